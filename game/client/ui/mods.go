package ui

import (
	"errors"
	"fmt"

	"lawfall/game/client/stage"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/mod"
)

// mods is the content pack that the player has chosen.
type mods struct {
	hash  string // new runs are played with it
	retry func() // opens what was last refused for want of a pack
}

// UsePack chooses a pack for the runs that follow. It is safe to call from anywhere.
func (a *App) UsePack(name string, p *mod.Pack) { a.later(func() { a.usePack(name, p, nil) }) }

// usePack takes a pack, or the error from reading it.
func (a *App) usePack(name string, p *mod.Pack, err error) {
	var hash string
	if err == nil {
		hash, err = a.library.AddPack(p)
	}
	if err != nil {
		a.refuse(fmt.Errorf("the pack %.60q cannot be used:\n%w", name, err))
		return
	}
	retry := a.mods.retry
	a.mods = mods{hash: hash}
	news := fmt.Sprintf("New runs will use the pack %.60q (%s).", name, hash)
	if _, home := a.mode.(*title); home && a.host.ShowMenu != nil {
		a.host.ShowMenu("")
	} else {
		a.notify(news)
	}
	tell(a.host.ShowPack, news)
	call(retry)
}

// awaitPack notes how to try again, if an error says that a pack is missing.
func (a *App) awaitPack(err error, retry func()) {
	if a.mods.retry = nil; errors.As(err, new(world.PackError)) {
		a.mods.retry = retry
	}
}

// dress readies the stage for a run's content.
func (a *App) dress(c *content.Content) {
	if c != a.content {
		a.content, a.stage = c, stage.New(c)
	}
}
