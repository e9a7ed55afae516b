package ship

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"lawfall/game/tools/release"
	"lawfall/web/site"
)

// carrying calls build with the go command's flags for a game that is stripped, knows its
// version and its site, and carries the earlier programs at the given paths. So one file plays every run.
func carrying(address Address, programs map[release.Release]string, build func(flags ...string) error) error {
	into, err := site.Go(nil, "list", "-f", "{{.Dir}}", "lawfall/game/tools/release")
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "lawfall")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	replace := map[string]string{}
	for r, path := range programs {
		packed := filepath.Join(dir, r.CarriedName())
		if err := compress(path, packed); err != nil {
			return err
		}
		replace[filepath.Join(into, r.CarriedName())] = packed
	}
	overlay, err := site.Overlay(dir, replace)
	if err != nil {
		return err
	}
	linker := "-ldflags=-s -w -X main.version=" + Version()
	if address != "" {
		linker += " -X lawfall/game/client/prefs.defaultSite=" + string(address)
	}
	return build(overlay, linker)
}

func compress(from, to string) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(data) // Writing to memory cannot fail.
	_ = w.Close()
	return os.WriteFile(to, packed.Bytes(), 0o644)
}

// Install puts the game where `go install` does, and returns its path.
func Install(address Address, progress release.Progress) (path string, err error) {
	earlier, err := release.Earlier()
	if err != nil {
		return "", err
	}
	programs := map[release.Release]string{}
	for _, r := range earlier {
		if programs[r], err = release.Program(r.Rules, progress); err != nil {
			if lack := r.Source(); errors.Is(lack, release.ErrNoSource) {
				err = lack
			}
			return "", fmt.Errorf("%w; `go install .` installs the game without it", err)
		}
	}
	err = carrying(address, programs, func(flags ...string) error {
		_, err := site.Go([]string{"CGO_ENABLED=0"}, append(append([]string{"install", "-trimpath"}, flags...), "lawfall")...)
		return err
	})
	if err != nil {
		return "", err
	}
	return site.Go(nil, "list", "-f", "{{.Target}}", "lawfall")
}
