package ui

import (
	"fmt"
	"slices"

	"lawfall/game/client/widget"
	"lawfall/game/run/race"
	"lawfall/game/run/session"
	"lawfall/game/world"
	"lawfall/gen/seed"
)

// Nothing costs a first try without asking. These are the questions.

func aboutFirstTry(try session.Unfinished) string {
	return fmt.Sprintf("Your first try at %s (%s) is at turn %d.", try.Settings.Get("seed"), race.Category{Settings: try.Settings}.Rules(), try.Turns)
}

// choose puts a question, from under a page's menu if need be.
func (o *opener) choose(title, text string, answers ...widget.Button) {
	call(o.host.HideMenu)
	o.screens.Choose(title, text, answers...)
}

// beforeSeeing does something that shows another run on a seed, after asking if that
// would cost a first try. The verb is what it does, such as "Watch".
func (o *opener) beforeSeeing(code seed.Code, verb string, see func()) {
	no, yes := widget.Button{Label: "No", Chosen: true}, widget.Button{Label: verb + " anyway", Do: see}
	if try, found := o.library.FirstTry(code); found {
		o.choose("Spoil Your First Try?", aboutFirstTry(try)+" Seeing another run on that seed marks it as assisted, for good.", no, yes)
	} else if o.library.DailyUntried(code) {
		o.choose("Spoil Today's Daily?", "You have not played today's daily. Once you have seen a run on it, yours counts only as practice.", no, yes)
	} else {
		see()
	}
}

// beforeEarlier is beforeSeeing for a link to an earlier version, whose build counts a seed as
// seen when it opens. A first try of that version is most likely what the link resumes.
func (o *opener) beforeEarlier(code seed.Code, open func()) {
	if try, found := o.library.FirstTry(code); found && !try.Settings.Earlier() {
		o.beforeSeeing(code, "Play", open)
	} else {
		open()
	}
}

// mayStart reports whether a new run on a seed would cost no first try. If it would, the
// player is asked, and start is called on a yes.
func (o *opener) mayStart(code seed.Code, start func()) bool {
	try, found := o.library.FirstTry(code)
	if found {
		o.choose("Spoil Your First Try?", aboutFirstTry(try)+" A move in this other run marks it as assisted, for good.",
			widget.Button{Label: "Go back to it", Do: func() { o.resume(try) }, Chosen: true}, widget.Button{Label: "Play anyway", Do: start})
	}
	return !found
}

// beforeRacing offers a race from 0:00 where a run is in progress on the world, and otherwise asks as beforeSeeing does.
func (o *opener) beforeRacing(settings world.Settings, race func(afresh bool)) {
	run, found := o.library.InProgress(settings)
	if !found {
		o.beforeSeeing(settings.Seed, "Race", func() { race(false) })
		return
	}
	text := fmt.Sprintf("You have a run on this world at turn %d, and its clock has run on. If you start again, it stays saved under Records.", run.Turns)
	answers := []widget.Button{
		{Label: "Race from 0:00", Do: func() { race(true) }}, {Label: "Race in that run", Do: func() { race(false) }}, {Label: "Cancel"},
	}
	if _, atStake := o.library.FirstTry(settings.Seed); atStake {
		text += " Either way your first try is marked as assisted, for good."
		answers = slices.Concat(answers[2:], answers[:2]) // A stray press must cost nothing.
	}
	answers[0].Chosen = true
	o.choose("Race from the Start?", text, answers...)
}
