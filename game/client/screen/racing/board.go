// Package racing is what screens show of a race: the timer, splits, ghosts and results,
// the racing options, and the ways to share a run.
package racing

import (
	"fmt"
	"strings"
	"time"

	"lawfall/game/client/hud"
	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/game/world"
)

// Board is a run's clock and splits, and what they are measured against.
type Board struct {
	*replay.Result
	Plan    *world.Plan // nil if the run is of another version
	best    race.Records
	toBeat  *replay.Result
	whose   string
	byTurns bool
}

// Reading returns a time in whole seconds, or a number of turns, whichever is being raced.
func (s Board) Reading(clock time.Duration, turns int) string {
	if s.byTurns || s.Time == 0 && s.Turns > 1 {
		return fmt.Sprint(turns)
	}
	whole, _, _ := strings.Cut(race.Format(clock), ".")
	return whole
}

// standing is a gap as it is shown. Its sign and its star say what its colour does.
type standing struct {
	text   string
	colour paint.Colour
	star   bool // a best segment
}

// judge returns a gap in turns, or in time if that is being raced and both runs have a clock.
func (s Board) judge(c *widget.Context, gap race.Segment, timed bool) standing {
	text, behind := race.FormatGap(gap.Time), gap.Time > 0
	if s.byTurns || !timed {
		text, behind = fmt.Sprintf("%+d", gap.Turns), gap.Turns > 0
	}
	if behind {
		return standing{text: text, colour: c.Bad}
	}
	return standing{text: text, colour: c.Good}
}

// against returns how a split compares with another run, which may be nil.
func (s Board) against(c *widget.Context, split replay.Split, other *replay.Result) standing {
	if gap, ok := race.Behind(s.Result, split, other); ok {
		return s.judge(c, gap, other.Time > 0)
	}
	return standing{}
}

// segment returns how the way to a split compares with the best segment.
func (s Board) segment(c *widget.Context, split replay.Split) standing {
	gap, ok := s.best.Lost(s.Result, split.Stage)
	if !ok {
		return standing{}
	}
	shown := s.judge(c, gap, true)
	if shown.star = s.byTurns && gap.Turns < 0 || !s.byTurns && gap.Time < 0; shown.star {
		shown.colour = c.Gold
	}
	return shown
}

// draw takes the room that it needs from the right of a row.
func (g standing) draw(c *widget.Context, row *paint.Rect, style paint.Style) {
	c.Text(g.text, row.CutRight(c.Width(g.text, style)+3), style.In(g.colour).At(paint.Right))
	if g.star {
		c.Icon(c.Symbol(widget.Star), row.CutRight(style.Line()), paint.White)
	}
}

// Draw draws the panel with that text on its clock, and returns where it is.
func (s Board) Draw(c *widget.Context, column *paint.Rect, clock string, colour paint.Colour, withSplits bool) paint.Rect {
	const head = 30
	var rows []scoreRow
	if withSplits {
		rows = s.rows(c)
	}
	height := head + float64(len(rows))*c.Small.Line() + 6
	panel := column.CutTop(max(height, widget.Reach))
	column.CutTop(hud.Margin)
	c.Add(widget.Target{Rect: panel})
	c.Plate(paint.Box(panel.X, panel.Y, panel.W, height), c.Ground, c.Edge)
	r := panel.Inset(8, 2)
	top := r.CutTop(head)
	turns := fmt.Sprint("turn ", s.Turns)
	c.Text(turns, top.CutRight(c.Width(turns, c.Small)+2).Moved(0, 2), c.Small.At(paint.Right))
	c.Text(clock, top, paint.Style{Size: 20, Colour: colour})
	for _, row := range rows {
		line := r.CutTop(c.Small.Line())
		row.draw(c, &line, c.Small)
		c.Text(row.name, line, c.Small.In(row.ink))
	}
	return panel
}

// scoreRow is one line under the clock.
type scoreRow struct {
	name string
	ink  paint.Colour
	standing
}

// rows returns the latest splits, the last segment's gap and the result to beat.
func (s Board) rows(c *widget.Context) (rows []scoreRow) {
	const shown = 6
	var last standing
	for _, split := range s.Splits[max(len(s.Splits)-shown, 0):] {
		gap := s.against(c, split, s.toBeat)
		if gap.text == "" {
			gap = standing{text: s.Reading(split.Time, split.Turn), colour: c.Dim}
		}
		last = s.segment(c, split)
		gap.star = last.star
		rows = append(rows, scoreRow{splitName(split, s.Plan), c.Plain, gap})
	}
	if last.text != "" {
		rows = append(rows, scoreRow{"Segment", c.Dim, standing{text: last.text, colour: last.colour}})
	}
	if s.toBeat != nil {
		rows = append(rows, scoreRow{s.whose, c.Magic, standing{text: s.target(), colour: c.Magic}})
	}
	return rows
}

// target returns the result to beat in a word.
func (s Board) target() string {
	if s.toBeat.Settings.Length == world.Endless {
		return english.Count(s.toBeat.Furthest(), "realm")
	}
	if s.toBeat.Outcome != view.Won {
		return fmt.Sprintf("stage %d", s.toBeat.Furthest())
	}
	return Board{Result: s.toBeat, byTurns: s.byTurns}.Reading(s.toBeat.Time, s.toBeat.Turns)
}

// splitName is a name short enough for the HUD: a stage goes by its floor alone.
func splitName(split replay.Split, plan *world.Plan) string {
	switch {
	case split.Kind == replay.Seal:
		return "Seal"
	case split.Kind == replay.DungeonFloor && split.Depth > 1:
		return fmt.Sprint("Floor ", split.Depth)
	case split.Kind == replay.DungeonFloor:
		return "Dungeon"
	}
	return split.Name(plan)
}
