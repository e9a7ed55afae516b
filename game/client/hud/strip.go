package hud

import (
	"fmt"
	"strconv"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/art"
)

// StripHeight is the height of a phone's one panel.
const StripHeight = widget.Reach

// AroundLabel names the part of the strip that unfolds all that a phone has no room for.
const AroundLabel = "Around you"

// drawStrip draws health, the place or the boss, and the ways to the map, the seed and the menu.
// On a wide screen they part, to leave the middle open.
func (h *HUD) drawStrip(c *widget.Context, v *view.View) {
	const vitals, widestPlace = 112, 170
	defer c.LimitText(1)()
	buttons := []widget.Target{
		{Label: input.Map.String(), Tip: "Pick a spot on it to travel there.", Do: h.Chart},
		{Label: "Seed", Tip: h.Seed + "\nCopies the link to this world.", Action: input.CopyLink, Do: h.CopySeed},
		{Label: input.Menu.String(), Tip: "The journal, settings and help.", Do: h.Menu},
	}
	r := paint.Box(0, 0, c.Screen.W, StripHeight)
	right := r.CutRight(float64(len(buttons)) * widget.Reach)
	if Narrow(c) {
		c.Panel(paint.Box(0, 0, c.Screen.W, StripHeight))
	} else {
		r.W = vitals + widestPlace
		c.Panel(r)
		c.Panel(right)
	}
	for i, symbol := range [...]*widget.Symbol{widget.Chart, widget.Sheets, widget.Cog} {
		t, tint := buttons[i], paint.White
		if t.Rect, t.Aside = right.CutLeft(widget.Reach), true; t.Do == nil {
			continue
		}
		side := 32.0
		if symbol == widget.Sheets {
			side, tint = 20, c.Dim
		}
		if c.Add(t) {
			tint = c.Gold
		}
		c.Icon(c.Symbol(symbol), paint.Around(t.Rect.Centre(), side, side), tint)
	}

	own := r.CutLeft(vitals)
	c.Add(widget.Target{Label: "Hero", Tip: "Your gear, gifts and strengths.", Rect: own, Do: h.Hero, Aside: true})
	own = own.Inset(5, 4)
	h.drawHealth(c, own.CutTop(20), c.Small.In(c.Plain))
	figures := paint.Style{Size: 12, Colour: c.Plain}
	Counter(c, &own, widget.Coin, strconv.Itoa(v.Hero.Gold), figures)
	if v.Place.Layer() > 0 {
		Counter(c, &own, widget.Nugget, strconv.Itoa(v.Hero.Ore), figures)
	} else if v.Hero.Keys > 0 {
		Counter(c, &own, widget.DoorKey, strconv.Itoa(v.Hero.Keys), figures)
	} else if v.Hero.SealsNeeded > 0 {
		Counter(c, &own, widget.Wax, fmt.Sprintf("%d/%d", v.Hero.Seals, v.Hero.SealsNeeded), figures)
	}

	c.Add(widget.Target{Label: AroundLabel, Tip: "Foes, the goal, quests, the clock and the seed.", Rect: r, Do: h.Around, Aside: true})
	if r = r.Inset(2, 4); boss(v) != nil {
		c.Text(english.Capital(boss(v).Name), r.CutTop(18), c.Small.In(c.Gold).At(paint.Centre))
		drawBossHealth(c, r.CutTop(17), boss(v))
	} else {
		drawWhereabouts(c, r, v)
	}
}

// drawWhereabouts draws the way to the goal, the floor and the clock.
func drawWhereabouts(c *widget.Context, r paint.Rect, v *view.View) {
	top, place := r.CutTop(19), fmt.Sprint("Day ", v.Sky.Day)
	if v.Place.Layer() > 0 {
		place = fmt.Sprintf("Layer %d/%d", v.Place.Layer(), v.Place.Depths)
	} else if v.Place.OnFloor() {
		place = fmt.Sprintf("Floor %d/%d", v.Place.Depth, v.Place.Depths)
	} else if v.Opening != nil && v.Opening.Siege {
		place = fmt.Sprintf("Assault %d/%d", v.Opening.Assault, v.Opening.Assaults)
	} else if v.Hero.SealsNeeded == 0 { // A dash has one thing left to do, and no day matters.
		place = "To the stairs"
	}
	drawBearing(c, paint.Around(top.CutLeft(20).Centre(), 20, 20), v)
	c.Icon(c.Symbol(widget.Unfold), top.CutRight(14), c.Dim)
	top.CutLeft(2)
	c.Text(place, top, c.Small.In(c.Gold))
	symbol, text, colour := clock(c, v)
	Counter(c, &r, symbol, text, paint.Style{Size: 12, Colour: colour})
}

// DrawStatuses hangs a chip for each of the hero's statuses, as many as there is room for.
func (h *HUD) DrawStatuses(c *widget.Context, s *Space) {
	v, band := h.Stage.View, s.Top
	if Compact(c) {
		defer c.LimitText(1.15)()
	} else {
		band = s.Log
	}
	var line paint.Rect
	for _, status := range v.Hero.Statuses {
		sign, ramp := "+", art.Teal
		if v.Content.Statuses.Get(status.ID).Bad() {
			sign, ramp = "!", art.Blood
		}
		text := fmt.Sprintf("%s %s %d", sign, english.Spaced(status.ID), status.Turns)
		width := c.Width(text, c.Small) + 14
		for range 4 { // places, if foes stand in the way
			if line.W < width {
				line = band.CutTop(c.Small.Line() + 4)
				band.CutTop(2)
			}
			chip := line.CutLeft(width)
			if line.CutLeft(2); s.Claim(chip) {
				c.Plate(chip, widget.Shade(ramp, 0), widget.Shade(ramp, 2))
				c.Text(text, chip, c.Small.In(c.Plain).At(paint.Centre))
				break
			}
		}
	}
}
