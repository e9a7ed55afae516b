// Package records is the screens of runs in progress, past runs and bests.
package records

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"lawfall/game/client/paint"
	"lawfall/game/client/screen"
	"lawfall/game/client/screen/racing"
	"lawfall/game/client/stage"
	"lawfall/game/client/widget"
	"lawfall/game/run/codex"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/run/save"
	"lawfall/game/run/session"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/game/world"
	"lawfall/gen/content"
)

// Library is what the screens read of all that is kept.
type Library interface {
	Runs() []session.Unfinished
	History() race.History
	Recording(*race.Entry) (*replay.Recording, error)
	ContentFor(world.Settings) (*content.Content, error)
	Export() ([]byte, error)
	Codex() codex.Codex
	BuildOf(*replay.Recording) string
}

// Screen is the way to the records.
type Screen struct {
	Screens  *screen.Stack
	Exchange *screen.Exchange
	Sharing  *racing.Sharing
	Library  Library
	Pictures func() (*content.Content, stage.Icons) // the content that is on stage, and its icons

	Open     func(link string)
	Resume   func(session.Unfinished)
	PickFile func() // nil where files can only be dropped
}

// lists is what the first screen shows. They are read once, as it opens.
type lists struct {
	unfinished []session.Unfinished
	history    race.History // the latest first
	categories []race.History
	shown      int
}

const historyPage = 30 // runs

// Show opens the runs, with tabs for the bests and the racing options.
func (s *Screen) Show() {
	l, tab := &lists{unfinished: s.Library.Runs(), history: s.Library.History(), shown: historyPage}, 0
	slices.Reverse(l.history)
	l.categories = groupBy(l.history, func(e *race.Entry) race.Category { return race.CategoryOf(&e.Result) })
	buttons := []widget.Button{{Label: "Open or import", Do: s.PickFile}, {Label: "Export all", Do: s.export}}
	if s.PickFile == nil {
		buttons[0].Do = func() { s.Screens.Notify("Drop a .lawrun or .lawsave file on the window.") }
	}
	s.Screens.Push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: "Records", Width: 600, Height: 540, Buttons: buttons}, func(col *widget.Column) {
			switch col.Tabs(&tab, "Runs", "Bests", "Racing"); tab {
			case 0:
				s.addRuns(col, l)
			case 1:
				col.Buttons(widget.Button{Label: "Decrees, feats and the codex", Do: s.ShowCodex})
				s.addBests(col, l.categories)
			default:
				s.Sharing.Options.Add(col)
			}
		})
	})
}

// groupBy returns the runs that share each key, in the order in which the keys first come.
func groupBy[K comparable](history race.History, key func(*race.Entry) K) (groups []race.History) {
	index := map[K]int{}
	for _, e := range history {
		i, met := index[key(e)]
		if !met {
			i, index[key(e)], groups = len(groups), len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], e)
	}
	return groups
}

func date(t time.Time) string { return t.Format("2 Jan 2006, 15:04") }

func (s *Screen) addRuns(col *widget.Column, l *lists) {
	if len(l.unfinished) > 0 {
		col.Section("In progress")
	}
	for _, u := range l.unfinished {
		col.Row(widget.Row{
			Label: u.Settings.Get("seed"), Note: fmt.Sprint("turn ", u.Turns), Detail: race.Category{Settings: u.Settings}.Rules() + " · " + date(u.Played),
			Do: func() { s.Resume(u) },
		})
	}
	col.Section("History")
	if len(l.history) == 0 {
		col.Say("Every run that ends is kept here, with its recording.", col.Small)
	}
	s.addHistory(col, l.history, &l.shown)
}

// addHistory lists runs a page at a time.
func (s *Screen) addHistory(col *widget.Column, runs race.History, shown *int) {
	for _, e := range runs[:min(len(runs), *shown)] {
		row := widget.Row{
			Label: english.Capital(race.Headline(&e.Result)), Note: e.Settings.Get("seed"),
			Detail: race.CategoryOf(&e.Result).String() + " · " + date(e.ID.Time()), Do: func() { s.showEntry(e) },
		}
		if e.Outcome == view.Won {
			row.Colour = col.Good
		}
		col.Row(row)
	}
	if len(runs) > *shown {
		col.Buttons(widget.Button{Label: "Show more", Do: func() { *shown += historyPage }})
	}
}

// bestsRow sums up some runs under a label.
func bestsRow(label string, runs race.History, do func()) widget.Row {
	best := runs.Records()
	row := widget.Row{Label: label, Detail: fmt.Sprintf("Won %d of %d", best.Wins, best.Attempts), Do: do}
	if most := best.Furthest; most != nil && most.Settings.Length == world.Endless {
		row.Detail, row.Note = "The best of "+english.Count(best.Attempts, "run"), english.Count(most.Furthest(), "realm")
	}
	if best.Fastest != nil {
		row.Note = race.Format(best.Fastest.Time)
		row.Detail += fmt.Sprintf(" · fewest turns %d", best.Fewest.Turns)
	}
	return row
}

func (s *Screen) addBests(col *widget.Column, categories []race.History) {
	if len(categories) == 0 {
		col.Say("Each category and each seed keeps its fastest time and its fewest turns.", col.Small)
	}
	for _, runs := range categories {
		category := race.CategoryOf(&runs[0].Result)
		row := bestsRow(english.Capital(category.Conduct()), runs, func() { s.showBests(category.String(), runs) })
		row.Detail = category.Rules() + "\n" + row.Detail
		col.Row(row)
	}
}

// showBests opens the records of a category, or of one seed in it.
func (s *Screen) showBests(name string, runs race.History) {
	best, shown := runs.Records(), historyPage
	seeds := groupBy(runs, func(e *race.Entry) string { return e.Settings.Get("seed") })
	export := func() { s.Sharing.Options.ExportSplits(race.CategoryOf(&runs[0].Result), best) }
	s.Screens.Push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: "Bests", Width: 600, Buttons: []widget.Button{{Label: "Export LiveSplit splits", Do: export}}}, func(col *widget.Column) {
			col.Say(english.Capital(name), c.Body.At(paint.Centre))
			if most := best.Furthest; most != nil && most.Settings.Length == world.Endless {
				col.Row(widget.Row{Label: "Most realms freed", Note: fmt.Sprint(most.Furthest()), Do: func() { s.showEntry(most) }})
			}
			if best.Wins > 0 {
				col.Row(widget.Row{Label: "Fastest", Note: race.Format(best.Fastest.Time), Do: func() { s.showEntry(best.Fastest) }})
				col.Row(widget.Row{Label: "Fewest turns", Note: fmt.Sprint(best.Fewest.Turns), Do: func() { s.showEntry(best.Fewest) }})
			}
			addSegments(col, best, replay.Stages(runs[0].Settings.Length))
			if len(seeds) == 1 {
				col.Section("Runs")
				s.addHistory(col, runs, &shown)
				return
			}
			col.Section("By seed")
			for _, own := range seeds[:min(len(seeds), shown)] {
				code := own[0].Settings.Get("seed")
				col.Row(bestsRow(code, own, func() { s.showBests(name+" · "+code, own) }))
			}
			if len(seeds) > shown {
				col.Buttons(widget.Button{Label: "Show more", Do: func() { shown += historyPage }})
			}
		})
	})
}

func addSegments(col *widget.Column, best race.Records, stages []string) {
	if len(best.Segments) == 0 || best.Segments[0] == (race.Segment{}) {
		return
	}
	col.Section("Best segments")
	for i, segment := range best.Segments {
		if segment != (race.Segment{}) {
			col.Pair(stages[i], fmt.Sprintf("%s · %s", race.Format(segment.Time), english.Count(segment.Turns, "turn")))
		}
	}
}

// showEntry opens one run of the history.
func (s *Screen) showEntry(e *race.Entry) {
	recording, err := s.Library.Recording(e)
	again := widget.Button{Label: "Play this seed", Do: func() { s.Open(e.Settings.Link(s.Exchange.Site())) }}
	s.showResult(&e.Result, []widget.Button{again}, func(col *widget.Column) {
		_, unplayable := s.Library.ContentFor(e.Settings)
		if err == nil && !e.Settings.Earlier() {
			err = unplayable
		}
		if err != nil {
			col.Say(english.Capital(err.Error())+".", col.Body.In(col.Bad))
		} else {
			s.Sharing.Add(col, func() *replay.Recording { return recording }, func() string { return s.Library.BuildOf(recording) })
		}
	})
}

// ShowUnplayable opens the result of a run that cannot be watched, and says why not.
func (s *Screen) ShowUnplayable(r *replay.Result, why error) {
	s.Screens.Announce(english.Capital(why.Error()) + ".")
	s.showResult(r, nil, func(col *widget.Column) { col.Say(english.Capital(why.Error())+".", col.Body.In(col.Gold)) })
}

// showResult opens what a recording says of its run, which needs no rules to read.
func (s *Screen) showResult(r *replay.Result, buttons []widget.Button, more func(*widget.Column)) {
	s.Screens.Push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: cmp.Or(r.Runner, "A Run"), Width: 540, Buttons: buttons}, func(col *widget.Column) {
			col.Say(english.Capital(race.Headline(r)), c.Heading.At(paint.Centre))
			racing.AddCategory(col, r)
			more(col)
			racing.Board{Result: r}.AddSplits(col)
		})
	})
}

func (s *Screen) export() {
	if data, err := s.Library.Export(); err != nil {
		s.Screens.Alert("Nothing Was Exported", english.Capital(err.Error()))
	} else {
		s.Exchange.Download(save.BundleName, data)
	}
}
