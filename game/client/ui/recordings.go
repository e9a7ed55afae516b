package ui

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"lawfall/game/client/widget"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/run/save"
	"lawfall/game/words"
	"lawfall/game/world"
	"lawfall/gen/mod"
)

// replayLinks returns the words of a message that are links to runs.
func replayLinks(text string) []string {
	return slices.DeleteFunc(strings.Fields(text), func(word string) bool { return !strings.Contains(word, "replay=") })
}

func readReplay(text string) (*replay.Recording, error) {
	link, err := world.ParseLink(text, time.Now())
	if err != nil {
		return nil, err
	}
	return replay.FromLink(link)
}

// openReplays watches the run in one link, and races those in several.
func (a *App) openReplays(text string) {
	if links := replayLinks(text); len(links) > 1 {
		a.raceLinks(links)
	} else if recording, err := readReplay(text); err != nil {
		a.refuse(err)
	} else {
		a.watch(recording)
	}
}

// raceLinks races the runs in links, if all of them can be read and are on one world.
func (a *App) raceLinks(links []string) {
	var runs []*replay.Recording
	for i, link := range links {
		recording, err := readReplay(link)
		if err == nil && i > 0 {
			first := runs[0].Settings
			first.Calling = ""
			err = race.Admit(first, recording.Settings)
		}
		if err != nil {
			a.refuse(fmt.Errorf("link %d cannot be raced: %w", i+1, err))
			return
		}
		runs = append(runs, recording)
	}
	if len(runs) == 0 {
		a.refuse(errors.New("there is no run in that: a run's link has #replay= in it"))
		return
	}
	a.race(runs...)
}

func (a *App) race(runs ...*replay.Recording) {
	for _, r := range runs {
		if err := a.library.AddGhost(r); err != nil {
			a.refuse(err)
			return
		}
	}
	settings := runs[0].Settings
	settings.Calling = "" // The player may race with any.
	a.open(settings.Link(a.site()))
}

// openFile opens a recording's file or a pack, or imports an export, by what it holds and not by its name.
func (a *App) openFile(name string, data []byte) {
	if save.IsBundle(data) || strings.HasSuffix(strings.ToLower(name), save.BundleExtension) {
		a.importData(data)
	} else if mod.Is(name, data) {
		p, err := mod.Read(name, data)
		a.usePack(name, p, err)
	} else if recording, err := replay.FromFile(data); err != nil {
		a.refuse(fmt.Errorf("%.60q cannot be opened: %w", name, err))
	} else {
		a.watch(recording)
	}
}

func (a *App) importData(data []byte) {
	summary, err := a.library.Import(data)
	if err != nil {
		a.refuse(err)
		return
	}
	a.loadSettings()
	a.screens = nil
	call(a.host.HideMenu)
	a.showRecords()
	a.notify(summary)
}

// watch opens the viewer. A run that this build cannot play shows its result, and why.
func (a *App) watch(r *replay.Recording) {
	player, err := a.library.Watch(r)
	a.awaitPack(err, func() { a.watch(r) })
	if err != nil {
		a.showResult(&r.Result, nil, func(col *widget.Column) { col.Say(words.Capital(err.Error())+".", col.Body.In(col.Gold)) })
		return
	}
	a.view(player)
}
