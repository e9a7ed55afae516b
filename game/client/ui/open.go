package ui

import (
	"cmp"
	"net/url"
	"time"

	"lawfall/game/client/prefs"
	"lawfall/game/client/screen"
	"lawfall/game/client/screen/records"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/run/session"
	"lawfall/game/words/english"
	"lawfall/game/world"
)

// opener turns seeds, links and files into a run to play or to watch, or says why it cannot.
type opener struct {
	library  *session.Library
	screens  *screen.Stack
	records  *records.Screen
	settings *prefs.Stored
	host     *Host
	site     func() string
	modes    modes
	handOver handOver

	openLeague func(text string) bool // reports whether the text was a league's link

	pack  string // the hash of the pack that new runs are played with
	retry func() // opens what was last refused for want of a pack
}

// modes is where an opener puts what it has opened.
type modes interface {
	play(*session.Run)
	watch(*replay.Player)
	enterTitle()
	goHome()
	atTitle() bool
	runInPlay() *session.Run
}

func (o *opener) open(text string) {
	if o.openLeague(text) {
		return
	}
	link, err := world.ParseLink(text, time.Now())
	if err != nil {
		o.refuse(err)
		return
	}
	if link.Replay != "" {
		o.openReplays(text)
		return
	}
	if link.Earlier() {
		o.beforeEarlier(link.Seed, func() { o.openEarlier(link.Settings, link.Address(""), nil) })
		return
	}
	o.start(link)
}

// start plays a link's world. Whatever is on screen stays there if it cannot be opened.
func (o *opener) start(link world.Link) {
	if _, daily := link.Seed.Day(); !daily { // The daily is the same for everyone.
		link.Offer(o.pack)
	}
	if err := o.library.AddRival(link); err != nil {
		o.refuse(err)
		return
	}
	if run := o.modes.runInPlay(); run != nil && race.Admit(link.Settings, run.Settings) == nil {
		o.modes.enterTitle() // The link may resume this very run, which must be let go first.
	}
	run, err := o.library.Open(world.Link{Settings: link.Settings})
	o.awaitPack(err, func() { o.start(link) })
	o.begin(run, err)
}

func (o *opener) roll(settings world.Settings) {
	settings.Pack = cmp.Or(settings.Pack, o.pack)
	o.begin(o.library.Roll(settings))
}

func (o *opener) rollQuery(query string) {
	var settings world.Settings
	values, err := url.ParseQuery(query)
	for _, name := range world.Parameters() {
		if err == nil && values.Has(name) {
			err = settings.Set(name, values.Get(name), time.Now())
		}
	}
	if err != nil {
		o.refuse(err)
		return
	}
	o.roll(settings)
}

func (o *opener) resume(u session.Unfinished) {
	if u.Settings.Earlier() {
		o.resumeEarlier(u)
		return
	}
	if run := o.modes.runInPlay(); run != nil && u.Is(run) {
		o.modes.enterTitle() // It must be let go before it can be opened.
	}
	o.begin(o.library.Resume(u))
}

// lastRun offers the last unfinished run to the host, and returns what resumes it, or nil.
func (o *opener) lastRun() (resume func()) {
	runs := o.library.Runs()
	if len(runs) == 0 {
		if o.host.OfferResume != nil {
			o.host.OfferResume("", 0)
		}
		return nil
	}
	if o.host.OfferResume != nil {
		o.host.OfferResume(runs[0].Settings.Link(o.site()), runs[0].Turns)
	}
	return func() { o.resume(runs[0]) }
}

// begin plays a run, or says why there is none.
func (o *opener) begin(run *session.Run, err error) {
	if err != nil {
		o.refuse(err)
		return
	}
	o.modes.play(run)
}

// refuse says why something cannot be opened, and leaves the screen as it is.
func (o *opener) refuse(err error) {
	if o.modes.atTitle() && o.host.ShowMenu != nil {
		o.host.ShowMenu(english.Capital(err.Error()))
		return
	}
	o.screens.Alert("That Cannot Be Opened", english.Capital(err.Error()))
	if run := o.modes.runInPlay(); run != nil {
		tell(o.host.SetLink, run.Link(o.site())) // The bad link may have been typed over it.
	}
}
