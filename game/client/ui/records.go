package ui

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/run/save"
	"lawfall/game/run/session"
	"lawfall/game/view"
	"lawfall/game/words"
)

// archive is the screen of runs in progress, records and history. It reads them once, as it opens.
type archive struct {
	*App
	unfinished []session.Unfinished
	history    race.History // the latest first
	categories []race.History
	tab, shown int
}

const historyPage = 30 // runs

func (a *App) showRecords() {
	s := &archive{App: a, unfinished: a.library.Runs(), history: a.library.History(), shown: historyPage}
	slices.Reverse(s.history)
	s.categories = groupBy(s.history, func(e *race.Entry) race.Category { return race.CategoryOf(&e.Result) })
	buttons := []widget.Button{{Label: "Open or import", Do: a.host.PickFile}, {Label: "Export all", Do: a.export}}
	if a.host.PickFile == nil {
		buttons[0].Do = func() { a.notify("Drop a .lawrun or .lawsave file on the window.") }
	}
	a.push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: "Records", Width: 600, Height: 540, Buttons: buttons}, func(col *widget.Column) {
			col.Tabs(&s.tab, "Runs", "Bests", "Racing")
			[...]func(*widget.Column){s.addRuns, s.addBests, a.addRacing}[s.tab](col)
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

func (s *archive) addRuns(col *widget.Column) {
	if len(s.unfinished) > 0 {
		col.Section("In progress")
	}
	for _, u := range s.unfinished {
		col.Row(widget.Row{
			Label: u.Settings.Get("seed"), Note: fmt.Sprint("turn ", u.Turns), Detail: race.Category{Settings: u.Settings}.Rules() + " · " + date(u.Played),
			Do: func() { s.enter(&title{App: s.App}); s.begin(s.library.Resume(u)) },
		})
	}
	col.Section("History")
	if len(s.history) == 0 {
		col.Say("Every run that ends is kept here, with its recording.", col.Small)
	}
	s.addHistory(col, s.history, &s.shown)
}

// addHistory lists runs a page at a time.
func (a *App) addHistory(col *widget.Column, runs race.History, shown *int) {
	for _, e := range runs[:min(len(runs), *shown)] {
		row := widget.Row{
			Label: words.Capital(race.Headline(&e.Result)), Note: e.Settings.Get("seed"),
			Detail: race.CategoryOf(&e.Result).String() + " · " + date(e.ID.Time()), Do: func() { a.showEntry(e) },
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
	if best.Fastest != nil {
		row.Note = race.Format(best.Fastest.Time)
		row.Detail += fmt.Sprintf(" · fewest turns %d", best.Fewest.Turns)
	}
	return row
}

func (s *archive) addBests(col *widget.Column) {
	if len(s.categories) == 0 {
		col.Say("Each category and each seed keeps its fastest time and its fewest turns.", col.Small)
	}
	for _, runs := range s.categories {
		category := race.CategoryOf(&runs[0].Result)
		row := bestsRow(words.Capital(category.Conduct()), runs, func() { s.showBests(category.String(), runs) })
		row.Detail = category.Rules() + "\n" + row.Detail
		col.Row(row)
	}
}

// showBests opens the records of a category, or of one seed in it.
func (a *App) showBests(name string, runs race.History) {
	best, shown := runs.Records(), historyPage
	seeds := groupBy(runs, func(e *race.Entry) string { return e.Settings.Get("seed") })
	export := func() { a.exportSplits(race.CategoryOf(&runs[0].Result), best) }
	a.push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: "Bests", Width: 600, Buttons: []widget.Button{{Label: "Export LiveSplit splits", Do: export}}}, func(col *widget.Column) {
			col.Say(words.Capital(name), c.Body.At(paint.Centre))
			if best.Wins > 0 {
				col.Row(widget.Row{Label: "Fastest", Note: race.Format(best.Fastest.Time), Do: func() { a.showEntry(best.Fastest) }})
				col.Row(widget.Row{Label: "Fewest turns", Note: fmt.Sprint(best.Fewest.Turns), Do: func() { a.showEntry(best.Fewest) }})
			}
			addSegments(col, best, replay.Stages(runs[0].Settings.Length))
			if len(seeds) == 1 {
				col.Section("Runs")
				a.addHistory(col, runs, &shown)
				return
			}
			col.Section("By seed")
			for _, own := range seeds[:min(len(seeds), shown)] {
				code := own[0].Settings.Get("seed")
				col.Row(bestsRow(code, own, func() { a.showBests(name+" · "+code, own) }))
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
			col.Pair(stages[i], fmt.Sprintf("%s · %d turns", race.Format(segment.Time), segment.Turns))
		}
	}
}

// showEntry opens one run of the history.
func (a *App) showEntry(e *race.Entry) {
	recording, err := a.library.Recording(e)
	again := widget.Button{Label: "Play this seed", Do: func() { a.open(e.Settings.Link(a.site())) }}
	a.showResult(&e.Result, []widget.Button{again}, func(col *widget.Column) {
		_, unplayable := a.library.ContentFor(e.Settings)
		if err = cmp.Or(err, unplayable); err != nil {
			col.Say(words.Capital(err.Error())+".", col.Body.In(col.Bad))
		} else {
			a.addSharing(col, func() *replay.Recording { return recording })
		}
	})
}

// showResult opens what a recording says of its run, which needs no rules to read.
func (a *App) showResult(r *replay.Result, buttons []widget.Button, more func(*widget.Column)) {
	call(a.host.HideMenu)
	a.push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: cmp.Or(r.Runner, "A Run"), Width: 540, Buttons: buttons}, func(col *widget.Column) {
			col.Say(words.Capital(race.Headline(r)), c.Heading.At(paint.Centre))
			addCategory(col, r)
			more(col)
			scoreboard{Result: r}.addSplits(col)
		})
	})
}

func (a *App) export() {
	if data, err := a.library.Export(); err != nil {
		a.alert("Nothing Was Exported", words.Capital(err.Error()))
	} else {
		a.download(save.BundleName, data)
	}
}
