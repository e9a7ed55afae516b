package content

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"

	"github.com/pelletier/go-toml/v2"
)

//go:embed data
var builtin embed.FS

// Builtin returns the game's own content. Its tests guarantee that it loads.
func Builtin() *Content {
	c, err := Load()
	if err != nil {
		panic(err)
	}
	return c
}

// Load reads the game's own content and then each pack's, whose entries add to
// it or replace those with the same id.
func Load(packs ...fs.FS) (*Content, error) { return load(packs, nil) }

// With is Load for files that are already decoded. Of entries that share an id, the last is kept.
func With(files ...File) (*Content, error) { return load(nil, files) }

func load(packs []fs.FS, decoded []File) (*Content, error) {
	c, f := new(Content), new(File)
	sections := c.sections(f)
	take := func(files ...File) {
		for _, *f = range files {
			for _, s := range sections {
				_ = s.add(anyLayer) // It refuses nothing.
			}
		}
	}
	if baked == "" {
		packs = append([]fs.FS{builtin}, packs...)
	} else {
		take(unbake(baked))
	}
	for layer, files := range packs {
		err := fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
			if err != nil || path.Ext(name) != ".toml" {
				return err
			}
			if err := decode(files, name, f); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			for _, s := range sections {
				if err := s.add(layer); err != nil {
					return fmt.Errorf("%s: %w", name, err)
				}
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	take(decoded...)
	for _, s := range sections {
		s.finish()
	}
	return c, nil
}

func decode(files fs.FS, name string, into *File) error {
	text, err := fs.ReadFile(files, name)
	if err != nil {
		return err
	}
	*into = File{}
	err = toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(into)
	if located := new(toml.DecodeError); errors.As(err, &located) {
		line, _ := located.Position()
		return fmt.Errorf("line %d: %v: %w", line, located.Key(), err)
	}
	return err
}
