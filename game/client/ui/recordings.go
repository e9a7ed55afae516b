package ui

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/world"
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
func (o *opener) openReplays(text string) {
	if len(replayLinks(text)) > 1 {
		o.raceLinks(text)
	} else if recording, err := readReplay(text); err != nil {
		o.refuse(err)
	} else {
		o.watch(recording)
	}
}

// raceLinks races the runs in a message's links, if all of them can be read and are on one world.
func (o *opener) raceLinks(text string) {
	var runs []*replay.Recording
	for i, link := range replayLinks(text) {
		recording, err := readReplay(link)
		if err == nil && i > 0 {
			first := runs[0].Settings
			first.Calling = ""
			err = race.Admit(first, recording.Settings)
		}
		if err != nil {
			o.refuse(fmt.Errorf("link %d cannot be raced: %w", i+1, err))
			return
		}
		runs = append(runs, recording)
	}
	if len(runs) == 0 {
		o.refuse(errors.New("there is no run in that: a run's link has #replay= in it"))
		return
	}
	o.race(runs...)
}

func (o *opener) race(runs ...*replay.Recording) {
	settings := runs[0].Settings
	settings.Calling = "" // The player may race with any.
	o.beforeRacing(settings, func(afresh bool) { o.startRace(settings, runs, afresh) })
}

func (o *opener) startRace(settings world.Settings, runs []*replay.Recording, afresh bool) {
	addGhosts := func() (err error) {
		for _, r := range runs {
			err = cmp.Or(err, o.library.AddGhost(r))
		}
		return err
	}
	if settings.Earlier() {
		o.openEarlier(settings, settings.Link(""), addGhosts)
	} else if err := addGhosts(); err != nil {
		o.refuse(err)
	} else if afresh {
		o.begin(o.library.StartAfresh(settings))
	} else {
		o.open(settings.Link(o.site()))
	}
}

func (o *opener) watch(r *replay.Recording) {
	o.beforeSeeing(r.Settings.Seed, "Watch", func() { o.openViewer(r) })
}

// openViewer watches a recording. A run that cannot be played here shows its result, and why.
func (o *opener) openViewer(r *replay.Recording) {
	fail := func(err error) {
		o.awaitPack(err, func() { o.openViewer(r) })
		call(o.host.HideMenu)
		o.records.ShowUnplayable(&r.Result, err)
	}
	if r.Settings.Earlier() {
		o.handOver.pass(r.Settings, r.Link(""), nil, fail)
	} else if player, err := o.library.Watch(r); err != nil {
		fail(err)
	} else {
		o.retry = nil
		o.modes.watch(player)
	}
}
