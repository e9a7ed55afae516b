package ui

import (
	"fmt"
	"slices"

	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/words"
)

// splitColumn is one column of the table of splits.
type splitColumn struct {
	heading string
	cell    func(replay.Split) standing
}

// columns returns those that have anything to show, from the right, in order of need.
func (s scoreboard) columns(c *widget.Context) []splitColumn {
	var best, rival *replay.Result
	if record := s.best.Raced(s.byTurns); record != nil {
		best = &record.Result
	}
	if s.toBeat != best {
		rival = s.toBeat
	}
	all := []splitColumn{
		{"Time", func(split replay.Split) standing { return standing{text: race.Format(split.Time), colour: c.Plain} }},
		{"Turn", func(split replay.Split) standing { return standing{text: fmt.Sprint(split.Turn), colour: c.Plain} }},
		{s.whose, func(split replay.Split) standing { return s.against(c, split, rival) }},
		{"Your best", func(split replay.Split) standing { return s.against(c, split, best) }},
		{"Segment", func(split replay.Split) standing { return s.segment(c, split) }},
	}
	if s.Time == 0 {
		all = all[1:]
	}
	return slices.DeleteFunc(all, func(column splitColumn) bool {
		return !slices.ContainsFunc(s.Splits, func(split replay.Split) bool { return column.cell(split).text != "" })
	})
}

// addSplits adds a table of every split, with as many columns as there is room for.
func (s scoreboard) addSplits(col *widget.Column) {
	if len(s.Splits) == 0 {
		return
	}
	const leastName = 90
	width, columns := 4.9*col.Body.Size, s.columns(col.Context)
	columns = columns[:min(len(columns), max(int((col.Space.W-leastName)/width), 1))]
	col.Section("Splits")
	r := col.Space.CutTop(col.Small.Line() + 2)
	for _, column := range columns {
		col.Text(column.heading, r.CutRight(width), col.Small.At(paint.Right))
	}
	for _, split := range s.Splits {
		r := col.Space.CutTop(col.Body.Line() + 2)
		for _, column := range columns {
			cell := r.CutRight(width)
			column.cell(split).draw(col.Context, &cell, col.Body)
		}
		col.Text(words.Capital(split.Name(s.plan)), r, col.Body)
	}
	col.Next(0)
}

// showSplits opens the run's category, rivals and splits.
func (p *play) showSplits() {
	p.driver = nil
	p.push(func(c *widget.Context) {
		buttons := []widget.Button{{Label: "Racing options", Do: p.showRacing}, {Label: "Copy replay", Do: func() { p.shareReplay(p.run.Recording()) }}}
		c.Dialog(widget.Dialog{Title: "This Run", Width: 600, Buttons: buttons}, func(col *widget.Column) {
			addCategory(col, &p.run.Result)
			p.addRivals(col)
			p.scoreboard().addSplits(col)
		})
	})
}
