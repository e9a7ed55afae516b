package mod

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
)

// How a zip and a bundle begin. A bundle is a folder as one run of bytes: for each
// file a line with its name, a line with its size, and its text. The page makes one
// of a folder that is dropped on it.
const (
	zipMark    = "PK\x03\x04"
	bundleMark = "lawfall pack\n"
)

// Is reports whether a file is meant as a pack, however faulty.
func Is(name string, data []byte) bool {
	return bytes.HasPrefix(data, []byte(zipMark)) || bytes.HasPrefix(data, []byte(bundleMark)) ||
		slices.Contains([]string{".zip", ".toml"}, strings.ToLower(path.Ext(name)))
}

// Read takes a zip, a bundle or a lone TOML file.
func Read(name string, data []byte) (*Pack, error) {
	if len(data) > MaxZip {
		return nil, fmt.Errorf("it is too big: a pack's file is at most %d MB", MaxZip>>20)
	}
	if rest, bundled := bytes.CutPrefix(data, []byte(bundleMark)); bundled {
		return unbundle(rest)
	}
	if bytes.HasPrefix(data, []byte(zipMark)) || !strings.EqualFold(path.Ext(name), ".toml") {
		return unzip(data)
	}
	p := new(Pack)
	return p, p.add(name, bytes.NewReader(data))
}

func unzip(data []byte) (*Pack, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if archive == nil {
		return nil, fmt.Errorf("it is not a folder, a .toml file or a whole zip: %w", err)
	}
	p, seen := new(Pack), 0
	for _, f := range archive.File {
		name := strings.ReplaceAll(f.Name, `\`, "/") // as some of Windows' own tools write it
		if path.IsAbs(name) || len(name) > 1 && name[1] == ':' || slices.Contains(strings.Split(name, "/"), "..") {
			return nil, errOutside(f.Name)
		}
		if hidden(name) {
			continue
		}
		switch seen++; {
		case seen > MaxFiles:
			return nil, errTooMany
		case f.Mode()&fs.ModeSymlink != 0:
			return nil, errOutside(f.Name)
		case !isTOML(name):
			continue
		}
		const encrypted = 1 // among a file's flags
		if f.Flags&encrypted != 0 {
			return nil, errors.New("it has a password: zip it again without one")
		}
		text, err := f.Open()
		if err != nil {
			return nil, fmt.Errorf("%.80q cannot be unzipped: %w", name, err)
		}
		if err := errors.Join(p.add(name, text), text.Close()); err != nil {
			return nil, err
		}
	}
	return p.finish()
}

// ReadFolder takes the TOML files in a folder and those below it. It follows no links.
func ReadFolder(folder fs.FS) (*Pack, error) {
	p, seen := new(Pack), 0
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case hidden(name) && entry.IsDir():
			return fs.SkipDir
		case hidden(name):
			return nil
		}
		switch seen++; {
		case seen > MaxFiles:
			return errTooMany
		case entry.Type()&fs.ModeSymlink != 0:
			return fmt.Errorf("%.80q is a link, which could lead outside the pack: put the file itself there", name)
		case !isTOML(name) || !entry.Type().IsRegular():
			return nil
		}
		text, err := folder.Open(name)
		if err != nil {
			return err
		}
		return errors.Join(p.add(name, text), text.Close())
	})
	if err != nil {
		return nil, err
	}
	return p.finish()
}

// Bundle returns the pack as bytes that Read takes.
func (p *Pack) Bundle() []byte {
	bundle := []byte(bundleMark)
	for _, f := range p.files {
		bundle = fmt.Appendf(bundle, "%s\n%d\n%s", f.name, len(f.text), f.text)
	}
	return bundle
}

func unbundle(data []byte) (*Pack, error) {
	p := new(Pack)
	for len(data) > 0 {
		name, rest, _ := bytes.Cut(data, []byte("\n"))
		digits, rest, _ := bytes.Cut(rest, []byte("\n"))
		size, err := strconv.Atoi(string(digits))
		if err != nil || size < 0 || size > len(rest) {
			return nil, errors.New("it is cut short")
		}
		if err := p.add(string(name), bytes.NewReader(rest[:size])); err != nil {
			return nil, err
		}
		data = rest[size:]
	}
	return p.finish()
}
