package ui

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"lawfall/game/client/screen"
	"lawfall/game/client/widget"
	"lawfall/game/run/session"
	"lawfall/game/view"
	"lawfall/game/world"
)

// Earlier is the way to the builds that play earlier rules versions. They share this one's store.
type Earlier interface {
	// Prepare gets a version's build ready, or says how the player can. It is called on a
	// goroutine of its own, and tells progress if it is slow.
	Prepare(rules int, progress func(line string)) error
	// Open has that build open a link in this one's place, once any window has closed. It is
	// given the file of the link's pack, if there is one.
	Open(rules int, link string, pack []byte)
}

// handOver passes runs of earlier rules to their own builds.
type handOver struct {
	builds  Earlier
	library *session.Library
	screens *screen.Stack
	later   func(work func())
	leave   func() // lets go of all that is on screen
	inPlay  func() *session.Run
}

// pass hands over a link with those settings. If it cannot, nothing is changed and
// fail is told why. Otherwise first, if not nil, is done before the other build starts.
func (h *handOver) pass(settings world.Settings, link string, first func() error, fail func(error)) {
	pack, err := h.library.PackFile(settings)
	if h.builds == nil {
		err = world.VersionError(settings.Rules)
	}
	if err != nil {
		fail(err)
		return
	}
	wait := waiting{title: fmt.Sprint("Version ", settings.Rules)}
	go func() {
		err := h.builds.Prepare(settings.Rules, func(line string) {
			h.later(func() { wait.show(h.screens, line) })
		})
		h.later(func() {
			if !wait.end(h.screens) {
				return
			}
			if run := h.inPlay(); run != nil && run.Turns > 0 && run.Outcome == view.Unfinished && !run.Saved() {
				err = cmp.Or(err, errors.New("the run on screen could not be saved, and leaving for another version would lose it"))
			}
			if err == nil && first != nil {
				err = first()
			}
			if err != nil {
				fail(err)
				return
			}
			h.leave()
			h.builds.Open(settings.Rules, link, pack)
		})
	}()
}

// waiting is the dialog that shows while a build is made.
type waiting struct {
	title        string
	news, latest string
	layer        *screen.Layer
}

func (w *waiting) show(screens *screen.Stack, line string) {
	if w.layer != nil {
		w.latest = line
		return
	}
	w.news = line
	screens.Announce(line)
	w.layer = screens.Push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: w.title, Width: 440, Buttons: []widget.Button{{Label: "Not now", Do: screens.Pop}}}, func(col *widget.Column) {
			col.Say(w.news, c.Body)
			col.Say(cmp.Or(w.latest, "The run opens when that is done."), c.Small)
		})
	})
}

// end closes the dialog, and reports whether the player is still waiting.
func (w *waiting) end(screens *screen.Stack) bool {
	if w.layer == nil {
		return true
	}
	if !screens.IsTop(w.layer) {
		return false
	}
	screens.Pop()
	return true
}

// openEarlier hands over a link to a world.
func (o *opener) openEarlier(settings world.Settings, link string, first func() error) {
	o.handOver.pass(settings, link, first, func(err error) {
		o.awaitPack(err, func() { o.openEarlier(settings, link, first) })
		o.refuse(err)
	})
}

// resumeEarlier hands over a saved run by its link, which opens the last played of a world's saves.
func (o *opener) resumeEarlier(u session.Unfinished) {
	open := func() { o.openEarlier(u.Settings, u.Settings.Link(""), nil) }
	if !slices.ContainsFunc(o.library.Runs(), func(other session.Unfinished) bool {
		return other.Settings == u.Settings && other.Played.After(u.Played)
	}) {
		open()
		return
	}
	o.screens.Choose("Two Saves of One World", fmt.Sprintf("Version %d will open the later one. Choose turn %d in Records there.", u.Settings.Rules, u.Turns),
		widget.Button{Label: "Back"}, widget.Button{Label: "Go on", Do: open, Chosen: true})
}
