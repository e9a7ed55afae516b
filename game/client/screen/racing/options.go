package racing

import (
	"cmp"
	"strconv"
	"time"

	"lawfall/game/client/screen"
	"lawfall/game/client/widget"
	"lawfall/game/run/race"
	"lawfall/game/run/race/livesplit"
	"lawfall/game/run/session"
	"lawfall/game/words/english"
)

// Library is where the racing options are kept.
type Library interface {
	Options() session.Options
	SetOptions(session.Options)
	TimerStatus() (classic, one string)
}

// Options is the screen of racing options.
type Options struct {
	Screens  *screen.Stack
	Exchange *screen.Exchange
	Library  Library
	Run      func() *session.Run // the one in play, or nil

	RaceLinks func(text string)
}

// change changes the racing options, and what a run on screen is measured against.
func (s *Options) change(edit func(*session.Options)) {
	options := s.Library.Options()
	edit(&options)
	s.Library.SetOptions(options)
	if run := s.Run(); run != nil {
		run.Compare()
	}
}

func (s *Options) askName() {
	s.Exchange.AskName("Your Name", "It goes on your results and over your ghost.", s.Library.Options().Runner, func(name string) {
		s.change(func(o *session.Options) { o.Runner = name })
	})
}

// Show opens the options on a screen of their own.
func (s *Options) Show() {
	s.Screens.Push(func(c *widget.Context) { c.Dialog(widget.Dialog{Title: "Racing", Width: 520}, s.Add) })
}

// Add adds the options to a column.
func (s *Options) Add(col *widget.Column) {
	options := s.Library.Options()
	choice := func(label string, field func(*session.Options) *bool, unset, set string) {
		index := 0
		if *field(&options) {
			index = 1
		}
		col.Choice(label, []string{unset, set}, index, func(i int) { s.change(func(o *session.Options) { *field(o) = i == 1 }) })
	}
	col.Row(widget.Row{Label: "Your name", Note: cmp.Or(options.Runner, "None"), Do: s.askName})
	choice("Race by", func(o *session.Options) *bool { return &o.ByTurns }, "The clock", "Turns")
	choice("Ghost of your best", func(o *session.Options) *bool { return &o.HideBest }, "Shown", "Hidden")
	choice("Timer", func(o *session.Options) *bool { return &o.HideTimer }, "Shown", "Hidden")
	choice("Splits", func(o *session.Options) *bool { return &o.HideSplits }, "Shown", "Hidden")
	col.Row(widget.Row{Label: "Race runs from links", Detail: "Paste one replay link, or several for the same world.", Do: func() {
		s.Exchange.AskText("Race Runs from Links", "Paste replay links, with spaces between them.", "", s.RaceLinks)
	}})

	col.Section("LiveSplit")
	col.Redraw(time.Second / 2) // A timer may come or go.
	classic, one := s.Library.TimerStatus()
	outlet := func(label, status string, field func(*session.Options) *session.Outlet) {
		choice(label, func(o *session.Options) *bool { return &field(o).On }, "Off", "On")
		if now := field(&options); now.On {
			col.Row(widget.Row{Label: "Port", Note: strconv.Itoa(now.Port), Detail: english.Capital(status), Do: func() { s.askPort(field) }})
		}
	}
	outlet("Drive LiveSplit", classic, func(o *session.Options) *session.Outlet { return &o.LiveSplit })
	if livesplit.CanServe {
		outlet("Serve LiveSplit One", one, func(o *session.Options) *session.Outlet { return &o.LiveSplitOne })
	}
	if run := s.Run(); run != nil {
		col.Buttons(widget.Button{Label: "Export splits for this run", Do: func() { s.ExportSplits(run.Category(), run.Best) }})
	}
}

// ExportSplits hands the player a LiveSplit file of a category's records.
func (s *Options) ExportSplits(category race.Category, best race.Records) {
	s.Exchange.Download("lawfall-"+category.Settings.Get("length")+".lss", livesplit.Splits(category, best))
}

func (s *Options) askPort(field func(*session.Options) *session.Outlet) {
	options := s.Library.Options()
	s.Exchange.AskText("Port", "A port of this machine.", strconv.Itoa(field(&options).Port), func(text string) {
		if port, err := strconv.ParseUint(text, 10, 16); err != nil || port == 0 {
			s.Screens.Notify("A port is a number from 1 to 65535.")
		} else {
			s.change(func(o *session.Options) { field(o).Port = int(port) })
		}
	})
}
