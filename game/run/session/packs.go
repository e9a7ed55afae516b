package session

import (
	"fmt"

	"lawfall/game"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/mod"
)

// packPrefix starts the stored name of a pack, which its hash ends.
const packPrefix = "pack-"

// AddPack checks a pack and keeps it, so that from now on any link, recording or
// save with its hash opens here.
func (l *Library) AddPack(p *mod.Pack) (hash string, err error) {
	if l.packed, err = p.Load(l.Content, game.Check); err != nil {
		return "", err
	}
	name := packPrefix + l.packed.Pack
	l.persist(name, func() error { return l.store.Write(name, p.Bundle()) }, nil)
	return l.packed.Pack, nil
}

// ContentFor returns the content that settings are played with, or an error that
// names the pack or the setting that is in the way.
func (l *Library) ContentFor(settings world.Settings) (*content.Content, error) {
	if settings.Pack == "" {
		return checked(l.Content, settings)
	}
	if l.packed == nil || l.packed.Pack != settings.Pack {
		bundle, err := l.store.Read(packPrefix + settings.Pack)
		if err != nil {
			return nil, settings.Check(l.Content)
		}
		kept, err := mod.Read("", bundle)
		if err == nil {
			l.packed, err = kept.Load(l.Content, game.Check)
		}
		if err != nil {
			return nil, fmt.Errorf("this needs the content pack %s, and the copy kept here cannot be used: %w", settings.Pack, err)
		}
	}
	return checked(l.packed, settings)
}

func checked(c *content.Content, settings world.Settings) (*content.Content, error) {
	if err := settings.Check(c); err != nil {
		return c, err
	}
	return settings.In(c), nil
}
