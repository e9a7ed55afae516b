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
func Load(packs ...fs.FS) (*Content, error) {
	var own []File
	var err error
	if baked != "" {
		own = []File{unbake(baked)}
	} else if own, err = decodeAll(builtin); err != nil {
		return nil, err
	}
	c := build(own...)
	for _, pack := range packs {
		files, err := decodeAll(pack)
		if err != nil {
			return nil, err
		}
		c = c.lay(files)
	}
	return c.alone(), nil
}

// With is Load for files that are already decoded. Of entries that share an id, the last is kept.
func With(files ...File) (*Content, error) {
	c, err := Load()
	if err != nil {
		return nil, err
	}
	return c.lay(files).alone(), nil
}

// alone makes the content the game's own, from which its other ages are made.
func (c *Content) alone() *Content {
	c.family = &family{ages: map[string]*Content{"": c}}
	return c
}

// build makes the tables. Later entries replace earlier ones with the same id.
func build(files ...File) *Content {
	c, f := new(Content), new(File)
	sections := c.sections(f)
	for _, *f = range files {
		for _, s := range sections {
			s.add()
		}
	}
	for _, s := range sections {
		s.finish()
	}
	return c
}

// decodeAll reads every TOML file of a folder, in which no id may be used twice.
func decodeAll(folder fs.FS) (files []File, err error) {
	f := new(File)
	sections := new(Content).sections(f)
	err = fs.WalkDir(folder, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".toml" {
			return err
		}
		err = decode(folder, name, f)
		for _, s := range sections {
			if ids := s.add(); len(ids) > 0 && err == nil {
				err = fmt.Errorf("the id %q is used twice", ids[0])
			}
		}
		if files = append(files, *f); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		return nil
	})
	return files, err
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
