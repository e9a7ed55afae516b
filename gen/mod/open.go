package mod

import (
	"errors"
	"io"
	"os"
	"path/filepath"
)

// Open reads the pack at a path: a folder, a zip or a lone TOML file.
func Open(path string) (*Pack, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, errors.Unwrap(err)
	case info.IsDir():
		return ReadFolder(os.DirFS(path))
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a folder or a plain file")
	}
	saved, err := os.Open(path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	defer saved.Close()
	data, err := io.ReadAll(io.LimitReader(saved, MaxZip+1))
	if err != nil {
		return nil, err
	}
	return Read(filepath.Base(path), data)
}
