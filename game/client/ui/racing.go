package ui

import (
	"cmp"
	"strconv"
	"time"

	"lawfall/game/client/widget"
	"lawfall/game/run/race"
	"lawfall/game/run/race/livesplit"
	"lawfall/game/run/session"
	"lawfall/game/words"
)

// changeOptions changes the racing options, and what a run on screen is measured against.
func (a *App) changeOptions(change func(*session.Options)) {
	options := a.library.Options()
	change(&options)
	a.library.SetOptions(options)
	if p, playing := a.mode.(*play); playing {
		p.run.Compare()
	}
}

func (a *App) askName() {
	a.askText("Your Name", "It goes on your results and over your ghost.", a.library.Options().Runner, func(name string) {
		a.changeOptions(func(o *session.Options) { o.Runner = name })
	})
}

func (a *App) showRacing() {
	a.push(func(c *widget.Context) { c.Dialog(widget.Dialog{Title: "Racing", Width: 520}, a.addRacing) })
}

func (a *App) addRacing(col *widget.Column) {
	options := a.library.Options()
	choice := func(label string, field func(*session.Options) *bool, unset, set string) {
		index := 0
		if *field(&options) {
			index = 1
		}
		col.Choice(label, []string{unset, set}, index, func(i int) { a.changeOptions(func(o *session.Options) { *field(o) = i == 1 }) })
	}
	col.Row(widget.Row{Label: "Your name", Note: cmp.Or(options.Runner, "None"), Do: a.askName})
	choice("Race by", func(o *session.Options) *bool { return &o.ByTurns }, "The clock", "Turns")
	choice("Ghost of your best", func(o *session.Options) *bool { return &o.HideBest }, "Shown", "Hidden")
	choice("Timer", func(o *session.Options) *bool { return &o.HideTimer }, "Shown", "Hidden")
	choice("Splits", func(o *session.Options) *bool { return &o.HideSplits }, "Shown", "Hidden")
	col.Row(widget.Row{Label: "Race runs from links", Detail: "Paste one replay link, or several for the same world.", Do: func() {
		a.askText("Race Runs from Links", "Paste replay links, with spaces between them.", "", func(text string) { a.raceLinks(replayLinks(text)) })
	}})

	col.Section("LiveSplit")
	col.Redraw(time.Second / 2) // A timer may come or go.
	classic, one := a.library.TimerStatus()
	outlet := func(label, status string, field func(*session.Options) *session.Outlet) {
		choice(label, func(o *session.Options) *bool { return &field(o).On }, "Off", "On")
		if now := field(&options); now.On {
			col.Row(widget.Row{Label: "Port", Note: strconv.Itoa(now.Port), Detail: words.Capital(status), Do: func() { a.askPort(field) }})
		}
	}
	outlet("Drive LiveSplit", classic, func(o *session.Options) *session.Outlet { return &o.LiveSplit })
	if livesplit.CanServe {
		outlet("Serve LiveSplit One", one, func(o *session.Options) *session.Outlet { return &o.LiveSplitOne })
	}
	if p, playing := a.mode.(*play); playing {
		col.Buttons(widget.Button{Label: "Export splits for this run", Do: func() { a.exportSplits(p.run.Category(), p.run.Best) }})
	}
}

func (a *App) exportSplits(category race.Category, best race.Records) {
	a.download("lawfall-"+category.Settings.Get("length")+".lss", livesplit.Splits(category, best))
}

func (a *App) askPort(field func(*session.Options) *session.Outlet) {
	options := a.library.Options()
	a.askText("Port", "A port of this machine.", strconv.Itoa(field(&options).Port), func(text string) {
		if port, err := strconv.ParseUint(text, 10, 16); err != nil || port == 0 {
			a.notify("A port is a number from 1 to 65535.")
		} else {
			a.changeOptions(func(o *session.Options) { field(o).Port = int(port) })
		}
	})
}
