package content

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"runtime"
	"slices"
	"strings"
	"sync"
)

// Each folder here is the pack of an age that comes with the game.
//
//go:embed ages
var agePacks embed.FS

// Ages returns the ids of the ages that come with the game, earliest first.
func Ages() []string { return []string{"first", MiddleAge, "last"} }

// DefaultCalling returns the usual calling of one of those, for where its content is not to hand.
func DefaultCalling(age string) string {
	return cmp.Or(map[string]string{"first": "hunter", "last": "scavenger"}[age], MiddleCalling)
}

// family is one game in all its ages: the game's own content, or that with one pack.
type family struct {
	own *family // with no pack, if this has one
	// lay lays the pack over another age. It is nil if the pack is an age itself.
	lay   func(*Content) (*Content, error)
	fetch func(age string) (baked string, err error)

	lock sync.Mutex
	ages map[string]*Content // by the id that settings give
}

// FetchAgesWith says where a browser's build, which leaves the other ages out, gets each as Bake gave it.
func (c *Content) FetchAgesWith(fetch func(age string) (baked string, err error)) {
	c.family.fetch = fetch
}

// MarkPack makes content that came of Lay a pack's, with a hash. lay is how the pack is laid over any other age.
func (c *Content) MarkPack(hash string, lay func(*Content) (*Content, error)) {
	c.Pack, c.family = hash, &family{own: cmp.Or(c.family.own, c.family), ages: map[string]*Content{c.Age().ID: c}}
	if c.amended {
		c.family.lay = lay
	} else {
		c.family.ages[""] = c // The hash is all that a link need say.
	}
}

// InAge returns the same game, with any pack, in one of the Ages. It always gives the
// same value for an id, and is slow only the first time.
func (c *Content) InAge(id string) (*Content, error) {
	if id == MiddleAge {
		id = ""
	}
	if id == c.Age().ID {
		return c, nil
	}
	return c.family.inAge(id)
}

func (f *family) inAge(id string) (c *Content, err error) {
	f.lock.Lock()
	defer f.lock.Unlock()
	switch name := cmp.Or(id, MiddleAge); {
	case f.ages[id] != nil:
		return f.ages[id], nil
	case !slices.Contains(Ages(), name):
		return nil, fmt.Errorf("age must be one of %s, not %.20q", strings.Join(Ages(), ", "), id)
	case f.own == nil:
		if c, err = f.read(id); err != nil {
			return nil, fmt.Errorf("the %s age cannot be loaded: %w", name, err)
		}
	case f.lay == nil:
		return nil, fmt.Errorf("the pack is an age itself, so it cannot be played in the %s age", name)
	default:
		if c, err = f.own.inAge(id); err != nil {
			return nil, err
		}
		if c, err = f.lay(c); err != nil {
			return nil, fmt.Errorf("the pack cannot be played in the %s age: %w", name, err)
		}
	}
	c.family, f.ages[id] = f, c
	return c, nil
}

// read makes one of the game's own ages. The first condition is constant, so that the linker keeps the packs out of the download.
func (f *family) read(id string) (*Content, error) {
	if runtime.GOOS == "js" && baked != "" {
		if f.fetch == nil {
			return nil, fs.ErrNotExist
		}
		text, err := f.fetch(id)
		if err != nil {
			return nil, err
		}
		file, err := unbakeFetched(text)
		if err != nil {
			return nil, err
		}
		return build(file), nil
	}
	pack, _ := fs.Sub(agePacks, "ages/"+id) // The path is sound.
	files, err := decodeAll(pack)
	if err != nil {
		return nil, err
	}
	return f.ages[""].lay(files), nil
}
