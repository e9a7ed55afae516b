package ui

import (
	"cmp"
	"fmt"
	"strings"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/view"
	"lawfall/game/words"
)

// addCategory adds what a run is ranked under, its seed and its version.
func addCategory(col *widget.Column, r *replay.Result) {
	col.Say(fmt.Sprintf("%s\nSeed %s · rules version %d", words.Capital(race.CategoryOf(r).String()), r.Settings.Get("seed"), r.Settings.Rules),
		col.Small.At(paint.Centre))
}

// addResult adds how a finished run stands, and the ways to share it.
func (p *play) addResult(col *widget.Column) {
	if verdict := p.verdict(); verdict != "" {
		col.Say(verdict, col.Body.In(col.Gold).At(paint.Centre))
	}
	addCategory(col, &p.run.Result)
	p.addSharing(col, p.run.Recording)
}

// verdict says which records the run took, or how far it is from them and from a rival.
func (p *play) verdict() string {
	r, best := &p.run.Result, p.run.Best
	if r.Outcome != view.Won || !r.Ranked() {
		return ""
	}
	var lines []string
	switch fastest, fewest := best.Beaten(r); {
	case best.Wins == 0:
		lines = append(lines, "Your first win here, and a time to beat!")
	case fastest && fewest:
		lines = append(lines, "New records for time and for turns!")
	case fastest:
		lines = append(lines, "A new record for time!")
	case fewest:
		lines = append(lines, "A new record for turns!")
	}
	against := func(name string, clock, turns *replay.Result) {
		text := fmt.Sprintf("%+d turns", r.Turns-turns.Turns)
		if clock.Time > 0 {
			text = race.FormatGap(r.Time-clock.Time) + ", " + text
		}
		lines = append(lines, "Against "+name+": "+text)
	}
	if best.Wins > 0 {
		against("your bests", &best.Fastest.Result, &best.Fewest.Result)
	}
	if rivals := p.run.Rivals; len(rivals) > 0 && rivals[0].Outcome == view.Won {
		against(cmp.Or(rivals[0].Runner, "your rival"), rivals[0], rivals[0])
	}
	return strings.Join(lines, "\n")
}

// addSharing adds the buttons that share one of the player's own runs. The recording is made only when one is pressed.
func (a *App) addSharing(col *widget.Column, recording func() *replay.Recording) {
	col.Buttons(
		widget.Button{Label: "Copy result", Action: input.CopyLink, Do: func() { a.copy("The result was", race.Boast(&a.signed(recording()).Result, a.site())) }},
		widget.Button{Label: "Copy replay", Do: func() { a.shareReplay(recording()) }},
	)
	col.Buttons(
		widget.Button{Label: "Watch", Do: func() { a.watch(a.signed(recording())) }},
		widget.Button{Label: "Save file", Do: func() { a.saveRecording(a.signed(recording())) }},
		widget.Button{Label: "Name: " + cmp.Or(a.library.Options().Runner, "none"), Do: a.askName},
	)
}

// signed puts the player's name, as it is now, on a recording of their own.
func (a *App) signed(r *replay.Recording) *replay.Recording {
	r.Runner = cmp.Or(a.library.Options().Runner, r.Runner)
	return r
}

func (a *App) shareReplay(r *replay.Recording) { a.copyReplay(a.signed(r)) }

// copyReplay copies a run's link, or offers its file if a chat would cut the link.
func (a *App) copyReplay(r *replay.Recording) {
	link := r.Link(a.site())
	copyLink := func() { a.copy("The replay's link was", link) }
	if len(link) <= replay.ChatLimit {
		copyLink()
		return
	}
	buttons := []widget.Button{
		{Label: "Save file", Do: func() { a.pop(); a.saveRecording(r) }, Chosen: true},
		{Label: "Copy anyway", Do: func() { a.pop(); copyLink() }},
	}
	text := fmt.Sprintf("This run's link has %d characters, and chats cut off at about %d. Send its file instead: your friend drops it on the game.", len(link), replay.ChatLimit)
	a.push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: "Too Long for a Chat", Width: 420, Buttons: buttons}, func(col *widget.Column) { col.Say(text, c.Body) })
	})
}

func (a *App) saveRecording(r *replay.Recording) { a.download(r.FileName(), r.File()) }

// download hands the player a file, and says where it went.
func (a *App) download(name string, data []byte) {
	if a.host.Download == nil {
		a.notify("Files cannot be saved here.")
	} else if where, err := a.host.Download(name, data); err != nil {
		a.alert("The File Cannot Be Saved", words.Capital(err.Error()))
	} else {
		a.notify("Saved to " + where + ".")
	}
}
