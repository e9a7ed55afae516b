package release

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
)

// Program returns the path of the desktop program that plays an earlier rules version.
// On first need it is unpacked from this program, or else built from the clone that
// holds the working directory. With neither, the error names the command that is needed.
func Program(rules int, progress Progress) (string, error) {
	r, err := Of(rules)
	if err != nil {
		return "", err
	}
	name := ProgramName(runtime.GOOS, runtime.GOARCH)
	path, err := r.cached(name, func(path string) error {
		if packed, err := embedded.ReadFile(r.CarriedName()); err == nil {
			return unpack(packed, path)
		}
		return r.build(progress, "the game", path, name, "build", "-trimpath", "-ldflags=-s -w", "-o", name, ".")
	})
	if errors.Is(err, ErrNoSource) && !inShallowClone() {
		err = fmt.Errorf("this is for rules version %d, which this copy of the game lacks: run `make install` in a clone of Lawfall", rules)
	}
	return path, err
}

// ProgramName returns the name that a platform's download has.
func ProgramName(goos, goarch string) string {
	name := "lawfall-" + goos + "-" + goarch
	if goos == "windows" {
		name += ".exe"
	}
	return name
}

// CarriedName names the file that a build lays into this package, holding the release's
// program in gzip form, for the program that it makes to carry.
func (r Release) CarriedName() string { return fmt.Sprintf("releases.%d.gz", r.Rules) }

func unpack(packed []byte, path string) error {
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return err
	}
	program, err := io.ReadAll(reader)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o755)
	if err != nil {
		return err
	}
	_, err = file.Write(program)
	return errors.Join(err, file.Sync(), file.Close())
}
