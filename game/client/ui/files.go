package ui

import (
	"errors"
	"fmt"
	"strings"

	"lawfall/game/run/replay"
	"lawfall/game/run/save"
	"lawfall/game/world"
	"lawfall/gen/mod"
)

// openFile opens a recording's file or a pack, or imports an export, by what it holds and not by its name.
func (o *opener) openFile(name string, data []byte) {
	if save.IsBundle(data) || strings.HasSuffix(strings.ToLower(name), save.BundleExtension) {
		o.importData(data)
	} else if mod.Is(name, data) {
		p, err := mod.Read(name, data)
		o.usePack(name, p, err)
	} else if recording, err := replay.FromFile(data); err != nil {
		o.refuse(fmt.Errorf("%.60q cannot be opened: %w", name, err))
	} else {
		o.watch(recording)
	}
}

func (o *opener) importData(data []byte) {
	summary, err := o.library.Import(data)
	if run := o.modes.runInPlay(); err == nil && run != nil && run.Overtaken() {
		o.modes.goHome()
		_, err = o.library.Import(data)
	}
	if err != nil {
		o.refuse(err)
		return
	}
	o.settings.Load()
	o.screens.Clear()
	call(o.host.HideMenu)
	o.records.Show()
	o.screens.Notify(summary)
}

// usePack takes a pack, or the error from reading it.
func (o *opener) usePack(name string, p *mod.Pack, err error) {
	var hash string
	if err == nil {
		hash, err = o.library.AddPack(p)
	}
	if err != nil {
		o.refuse(fmt.Errorf("the pack %.60q cannot be used:\n%w", name, err))
		return
	}
	retry := o.retry
	o.pack, o.retry = hash, nil
	news := fmt.Sprintf("New runs will use the pack %.60q (%s). The daily never does.", name, hash)
	if o.modes.atTitle() && o.host.ShowMenu != nil {
		o.host.ShowMenu("")
	} else {
		o.screens.Notify(news)
	}
	tell(o.host.ShowPack, news)
	call(retry)
}

// awaitPack notes how to try again, if an error says that a pack is missing.
func (o *opener) awaitPack(err error, retry func()) {
	if o.retry = nil; errors.As(err, new(world.PackError)) {
		o.retry = retry
	}
}
