package hud

import (
	"fmt"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/art"
)

const bailiffIsNear = 60 // turns

// drawSurroundings draws the minimap with the place's name, the clock and the seed.
func (h *HUD) drawSurroundings(c *widget.Context, column *paint.Rect, v *view.View) {
	line, chart := c.Small.Line()+3, 116.0
	r := column.CutTop(chart + 3*line + 8)
	column.CutTop(4)
	c.Panel(r)
	upper := r
	seed := widget.Target{Label: "Seed", Tip: "Copies the link to this world.", Rect: upper.CutBottom(widget.Reach), Action: input.CopyLink, Do: h.CopySeed, Aside: true}
	c.Add(widget.Target{Label: "Minimap", Tip: h.clockTip, Rect: upper, Do: h.Chart, Aside: true})
	r = r.Inset(4, 4)
	name := r.CutTop(line).Inset(3, 0)
	if place := v.Place; !place.Outdoors() {
		floor := fmt.Sprintf("%d/%d", max(place.Depth, place.Layer()), place.Depths)
		c.Text(floor, name.CutRight(c.Width(floor, c.Small)+4), c.Small.In(c.Plain).At(paint.Right))
	}
	c.Text(english.Capital(v.Place.Name), name, paint.Style{Size: min(c.Small.Size, r.W/9), Colour: c.Gold, Align: paint.Centre})
	h.minimap.Draw(c, h.Stage, r.CutTop(chart), v.Hero.At, c.Snap(2.6))
	symbol, text, colour := clock(c, v)
	hour := r.CutTop(line)
	hour = hour.Inset(max(hour.W-c.Width(text, c.Small)-24, 0)/2, 0).Moved(0, 1)
	Counter(c, &hour, symbol, text, c.Small.In(colour))

	if colour = c.Dim; c.Add(seed) {
		colour = c.Gold
	}
	c.Fill(r, c.Black.Fade(0.6))
	r = r.Inset(2, 0)
	c.Icon(c.Symbol(widget.Sheets), r.CutRight(20), colour)
	c.Text(h.Seed, r, paint.Style{Size: 13, Colour: colour, Align: paint.Centre})
}

func clock(c *widget.Context, v *view.View) (*widget.Symbol, string, paint.Colour) {
	switch left := v.Place.Bailiff; {
	case left == 0:
		return widget.Skull, "Bailiff is here!", c.Bad
	case left > bailiffIsNear:
		return widget.Skull, fmt.Sprintf("Bailiff in %d", left), c.Dim
	case left > 0:
		return widget.Skull, fmt.Sprintf("Bailiff in %d!", left), c.Bad
	case v.Sky.Minute >= view.Dusk:
		return widget.Moon, fmt.Sprintf("Dawn in %d", v.Sky.ToDawn), c.Dim
	}
	return widget.Sun, fmt.Sprintf("Dawn in %d", v.Sky.ToDawn), c.Dim
}

// ClockTip explains the count that the clock shows, then the other, and says where the hero is.
func ClockTip(v *view.View) string {
	const bailiff = "He walks through walls and cannot be hurt. Each new floor starts his count again.\n"
	tip := ""
	if left := v.Place.Bailiff; left > 0 {
		tip = "In " + english.Count(left, "turn") + " the Bailiff comes to hunt you. " + bailiff
	} else if left == 0 {
		tip = "The Bailiff is hunting you. " + bailiff
	}
	return tip + fmt.Sprintf("At dawn, in %s, monsters grow stronger.\n%s, danger %d. Day %d, turn %d.",
		english.Count(v.Sky.ToDawn, "turn"), english.Capital(v.Place.Name), v.Place.Level, v.Sky.Day, v.Turn)
}

// drawGoal draws what to do next, with an arrow towards it if that is known.
func (h *HUD) drawGoal(c *widget.Context, column *paint.Rect, v *view.View) {
	if v.Aim().Text == "" {
		return
	}
	const mark, pad = 30, 9
	style := c.Small.In(widget.Shade(art.Sand, 4))
	lines, width := c.Wrap(v.Aim().Text, column.W-mark-2*pad, style), 0.0
	for _, line := range lines {
		width = max(width, c.Width(line, style))
	}
	text := float64(len(lines)) * style.Line()
	r := column.CutTop(max(text+14, 34))
	column.CutTop(Margin)
	r = c.Panel(r.Inset((r.W-width-mark-2*pad)/2, 0)).Inset(pad-10, 0)
	drawBearing(c, paint.Around(r.CutLeft(mark).Centre(), 26, 26).Moved(-3, 0), v)
	r.Y += (r.H - text) / 2
	for _, line := range lines {
		c.Text(line, r.CutTop(style.Line()), style)
	}
}

// drawBearing points to the goal, or draws its star if the way is not known.
func drawBearing(c *widget.Context, r paint.Rect, v *view.View) {
	if way := v.Aim().At.Sub(v.Hero.At); v.Aim().Known && v.Aim().At != v.Hero.At {
		c.Icon(c.Arrow(paint.Pt(float64(way.X), float64(way.Y))), r, c.Gold)
	} else {
		c.Icon(c.Symbol(widget.Star), r, paint.White)
	}
}
