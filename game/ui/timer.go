package ui

import (
	"fmt"
	"strings"
	"time"

	"lawfall/game/race"
	"lawfall/game/replay"
	"lawfall/game/ui/hud"
	"lawfall/game/ui/paint"
	"lawfall/game/ui/widget"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/game/world"
)

// scoreboard is a run's clock and splits, and what they are measured against.
type scoreboard struct {
	*replay.Result
	plan    *world.Plan // nil if the run is of another version
	best    race.Records
	toBeat  *replay.Result
	whose   string
	byTurns bool
}

func (p *play) scoreboard() scoreboard {
	toBeat, whose := p.run.ToBeat()
	return scoreboard{&p.run.Result, p.run.Game.Plan, p.run.Best, toBeat, whose, p.library.Options().ByTurns}
}

// reading returns a time in whole seconds, or a number of turns, whichever is being raced.
func (s scoreboard) reading(clock time.Duration, turns int) string {
	if s.byTurns || s.Time == 0 && s.Turns > 1 {
		return fmt.Sprint(turns)
	}
	whole, _, _ := strings.Cut(race.Format(clock), ".")
	return whole
}

// gap returns how a split compares, in a colour that its sign and star repeat.
func (s scoreboard) gap(c *widget.Context, split replay.Split) (text string, colour paint.Colour, star bool) {
	gap := s.best.Gap(s.Result, split, s.toBeat)
	behind, lost := int64(gap.Behind.Time), int64(gap.Lost.Time)
	if text = race.FormatGap(gap.Behind.Time); s.byTurns || s.toBeat != nil && s.toBeat.Time == 0 {
		text, behind, lost = fmt.Sprintf("%+d", gap.Behind.Turns), int64(gap.Behind.Turns), int64(gap.Lost.Turns)
	}
	switch star = gap.HasSegment && lost < 0; {
	case !gap.Compared:
		return "", c.Dim, star
	case star:
		return text, c.Gold, true
	case behind > 0:
		return text, c.Bad, false
	}
	return text, c.Good, false
}

// drawTimer draws the clock, the turns and the latest splits at the top of a column.
func (p *play) drawTimer(c *widget.Context, column *paint.Rect) {
	options := p.library.Options()
	if options.HideTimer {
		return
	}
	s, clock := p.scoreboard(), p.run.Elapsed()
	text, colour := race.Format(clock), c.Plain
	switch {
	case s.Turns == 0:
		colour = c.Dim
	case s.Outcome != view.Unfinished:
		colour = map[view.Outcome]paint.Colour{view.Won: c.Gold, view.Died: c.Bad}[s.Outcome]
	case p.resting():
		text = text[:len(text)-len(".00")]
		c.Redraw(time.Second - clock%time.Second)
	default:
		const tenth = time.Second / 10
		text = text[:len(text)-1]
		c.Redraw(tenth - clock%tenth)
	}
	r := s.draw(c, column, text, colour, !options.HideSplits)
	c.Add(widget.Target{Label: "Timer", Tip: words.Capital(p.run.Category().String()), Rect: r, Do: p.showSplits, Aside: true})
	if p.marking {
		c.Frame(r, 3*c.Dot(), paint.White)
	}
}

// draw draws the panel with that text on its clock, and returns where it is.
func (s scoreboard) draw(c *widget.Context, column *paint.Rect, clock string, colour paint.Colour, withSplits bool) paint.Rect {
	const head = 30
	shown, line := 6, c.Small.Line()
	if hud.Compact(c) {
		shown = 1
	}
	splits, target := s.Splits[max(len(s.Splits)-shown, 0):], s.toBeat != nil
	if !withSplits {
		splits, target = nil, false
	}
	height := head + float64(len(splits))*line + 6
	if target {
		height += line
	}
	column.CutTop(-16) // The seed's button reaches further down than it is drawn.
	panel := column.CutTop(max(height, widget.Reach))
	column.CutTop(hud.Margin)
	c.Plate(paint.Box(panel.X, panel.Y, panel.W, height), c.Ground, c.Edge)
	r := panel.Inset(8, 2)
	top := r.CutTop(head)
	turns := fmt.Sprint("turn ", s.Turns)
	if hud.Compact(c) {
		turns = fmt.Sprint(s.Turns)
	}
	c.Text(turns, top.CutRight(c.Width(turns, c.Small)+2).Moved(0, 2), c.Small.At(paint.Right))
	c.Text(clock, top, paint.Style{Size: 20, Colour: colour})
	for _, split := range splits {
		row := r.CutTop(line)
		text, colour, star := s.gap(c, split)
		if text == "" {
			text = s.reading(split.Time, split.Turn)
		}
		c.Text(text, row.CutRight(c.Width(text, c.Small)+4), c.Small.In(colour).At(paint.Right))
		if star {
			c.Icon(c.Symbol(widget.Star), row.CutRight(14), paint.White)
		}
		c.Text(splitName(split, s.plan), row, c.Small.In(c.Plain))
	}
	if target {
		row, text := r.CutTop(line), s.target()
		c.Text(text, row.CutRight(c.Width(text, c.Small)+4), c.Small.In(c.Magic).At(paint.Right))
		c.Text(s.whose, row, c.Small.In(c.Magic))
	}
	return panel
}

// target returns the result to beat in a word.
func (s scoreboard) target() string {
	if s.toBeat.Outcome != view.Won {
		return fmt.Sprintf("stage %d", s.toBeat.Furthest())
	}
	return scoreboard{Result: s.toBeat, byTurns: s.byTurns}.reading(s.toBeat.Time, s.toBeat.Turns)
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

// addSplits adds a table of every split.
func (s scoreboard) addSplits(col *widget.Column) {
	if len(s.Splits) == 0 {
		return
	}
	col.Section("Splits")
	row := func(name string, style paint.Style, cells [3]string, gap paint.Colour) (spare paint.Rect) {
		r := col.Space.CutTop(style.Line() + 2)
		width := min(r.W/4.6, 84)
		for i := len(cells) - 1; i >= 0; i-- {
			if cell := style.At(paint.Right); i == 0 {
				spare = r.CutRight(width)
				col.Text(cells[i], spare, cell.In(gap))
			} else {
				col.Text(cells[i], r.CutRight(width), cell)
			}
		}
		col.Text(name, r, style)
		return spare
	}
	row("", col.Small, [3]string{s.whose, "Time", "Turn"}, col.Dim)
	for _, split := range s.Splits {
		gap, colour, star := s.gap(col.Context, split)
		clock := race.Format(split.Time)
		if s.Time == 0 {
			clock = ""
		}
		if cell := row(words.Capital(split.Name(s.plan)), col.Body, [3]string{gap, clock, fmt.Sprint(split.Turn)}, colour); star {
			cell.CutRight(col.Width(gap, col.Body))
			col.Icon(col.Symbol(widget.Star), cell.CutRight(20), paint.White)
		}
	}
	col.Next(0)
}

// showSplits opens the run's category, rivals and splits.
func (p *play) showSplits() {
	p.driver = nil
	p.push(func(c *widget.Context) {
		buttons := []widget.Button{{Label: "Racing options", Do: p.showRacing}, {Label: "Copy replay", Do: func() { p.shareReplay(p.run.Recording()) }}}
		c.Dialog(widget.Dialog{Title: "This Run", Width: 520, Buttons: buttons}, func(col *widget.Column) {
			addCategory(col, &p.run.Result)
			p.addRivals(col)
			p.scoreboard().addSplits(col)
		})
	})
}
