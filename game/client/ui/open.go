package ui

import (
	"net/url"
	"strings"
	"time"

	"lawfall/game/run/session"
	"lawfall/game/words"
	"lawfall/game/world"
)

// Open plays a seed, a phrase or a link. Like Roll, OpenFile and Show, it takes
// effect at the next Update, and is safe to call from anywhere.
func (a *App) Open(text string) { a.later(func() { a.open(text) }) }

func (a *App) open(text string) {
	link, err := world.ParseLink(text, time.Now())
	if err != nil {
		a.refuse(err)
		return
	}
	if link.Replay != "" {
		a.openReplays(text)
		return
	}
	a.enter(&title{App: a}) // The link may be this very run's, which must be let go first.
	link.Offer(a.mods.hash)
	run, err := a.library.Open(link)
	a.awaitPack(err, func() { a.open(text) })
	a.begin(run, err)
}

// Roll plays a random seed with the settings in a query, such as "length=epic".
func (a *App) Roll(query string) {
	a.later(func() {
		settings := world.Settings{Pack: a.mods.hash}
		values, err := url.ParseQuery(query)
		for _, name := range world.Parameters() {
			if err == nil && values.Has(name) {
				err = settings.Set(name, values.Get(name), time.Now())
			}
		}
		if err != nil {
			a.refuse(err)
			return
		}
		a.begin(a.library.Roll(settings))
	})
}

// OpenFile opens a file that was dropped or picked.
func (a *App) OpenFile(name string, data []byte) { a.later(func() { a.openFile(name, data) }) }

// Show opens one of the title's screens by its label, in any letter case.
func (a *App) Show(name string) {
	a.later(func() {
		for _, entry := range a.commonEntries() {
			if strings.EqualFold(entry.Label, name) {
				call(a.host.HideMenu)
				entry.Do()
			}
		}
	})
}

// begin plays a run, or says why there is none.
func (a *App) begin(run *session.Run, err error) {
	if err != nil {
		a.refuse(err)
		return
	}
	a.start(run)
}

// refuse says why something cannot be opened, and leaves the screen as it is.
func (a *App) refuse(err error) {
	if _, home := a.mode.(*title); home && a.host.ShowMenu != nil {
		a.host.ShowMenu(words.Capital(err.Error()))
	} else {
		a.alert("That Cannot Be Opened", words.Capital(err.Error()))
	}
}

// goHome leaves for the title.
func (a *App) goHome() {
	a.enter(&title{App: a})
	tell(a.host.SetLink, "")
	tell(a.host.ShowMenu, "")
}
