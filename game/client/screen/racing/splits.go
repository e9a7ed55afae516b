package racing

import (
	"fmt"
	"slices"

	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/words/english"
)

// splitColumn is one column of the table of splits.
type splitColumn struct {
	heading string
	cell    func(replay.Split) standing
}

// columns returns those that have anything to show, from the right, in order of need.
func (s Board) columns(c *widget.Context) []splitColumn {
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

// AddSplits adds a table of every split, with as many columns as there is room for.
func (s Board) AddSplits(col *widget.Column) {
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
		col.Text(english.Capital(split.Name(s.Plan)), r, col.Body)
	}
	col.Next(0)
}

// AddCategory adds what a run is ranked under, its seed and its version.
func AddCategory(col *widget.Column, r *replay.Result) {
	col.Say(fmt.Sprintf("%s\nSeed %s · rules version %d", english.Capital(race.CategoryOf(r).String()), r.Settings.Get("seed"), r.Settings.Rules),
		col.Small.At(paint.Centre))
}
