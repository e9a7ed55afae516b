package hud

import (
	"fmt"
	"strconv"
	"time"

	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/art"
)

// Counter draws a symbol and a figure at the left of a line, and cuts them from it.
func Counter(c *widget.Context, line *paint.Rect, symbol *widget.Symbol, text string, style paint.Style) {
	c.Icon(c.Symbol(symbol), paint.Around(line.CutLeft(20).Centre(), 20, 18), paint.White)
	line.CutLeft(2)
	c.Text(text, line.CutLeft(min(c.Width(text, style), line.W)), style)
	line.CutLeft(5)
}

func (h *HUD) drawVitals(c *widget.Context, column *paint.Rect, v *view.View) {
	hero := &v.Hero
	r := column.CutTop(62)
	column.CutTop(Margin)
	c.Panel(r)
	c.Add(widget.Target{Label: "Hero", Tip: "Your gear, gifts and strengths.", Rect: r, Do: h.Hero, Aside: true})
	r = r.Inset(7, 7)
	portrait := r.CutLeft(48)
	c.Shade(portrait, widget.Shade(art.Water, 0), widget.Shade(art.Ink, 3))
	c.Icon(h.Stage.HeroIcon(), portrait, paint.White)
	r.CutLeft(7)
	gear := r.CutRight(24).Moved(2, 0)
	for _, slot := range [...]int{view.WeaponSlot, view.ArmourSlot} {
		well := gear.CutTop(24).Inset(1, 1)
		if c.Fill(well, c.Raised); hero.Slots[slot].ID != "" {
			c.Icon(h.Stage.ItemIcon(hero.Slots[slot].ID), well, paint.White)
		}
	}
	r.CutRight(2)
	h.drawHealth(c, r.CutTop(24), c.Body)
	r.CutTop(4)
	figures := c.Small.In(c.Plain)
	if hero.SealsNeeded > 0 {
		Counter(c, &r, widget.Wax, fmt.Sprintf("%d/%d", hero.Seals, hero.SealsNeeded), figures)
	}
	Counter(c, &r, widget.Coin, strconv.Itoa(hero.Gold), figures)
	if hero.Keys > 0 && r.W > 28 {
		Counter(c, &r, widget.DoorKey, strconv.Itoa(hero.Keys), figures)
	} else if (hero.Ore > 0 || v.Place.Layer() > 0) && r.W > 28 {
		Counter(c, &r, widget.Nugget, strconv.Itoa(hero.Ore), figures)
	}
}

func (h *HUD) drawHealth(c *widget.Context, bar paint.Rect, style paint.Style) {
	hero := &h.Stage.View.Hero
	full := float64(max(hero.Full, 1))
	share, trail := float64(hero.Health)/full, float64(h.trail)/full
	if trail > share && !c.Still {
		trail += (share - trail) * c.Progress(h.wounded+150*time.Millisecond, 350*time.Millisecond)
	} else {
		trail = 0
	}
	c.Bar(bar, share, trail, art.Blood)
	c.Text(fmt.Sprintf("%d / %d", max(hero.Health, 0), hero.Full), bar, style.At(paint.Centre).Outlined())
}

// boss returns the nearest boss that is in the fight, or nil.
func boss(v *view.View) *view.Actor {
	for i := range v.Actors {
		if a := &v.Actors[i]; a.Rank.IsBoss() && a.Threat() {
			return a
		}
	}
	return nil
}

// drawBoss shows the boss's health, and reports whether there is one.
func (h *HUD) drawBoss(c *widget.Context, column *paint.Rect, v *view.View) bool {
	a := boss(v)
	if a == nil {
		return false
	}
	r := column.CutTop(c.Heading.Line() + 32)
	column.CutTop(Margin)
	r = r.Inset(max(r.W-420, 0)/2, 0)
	c.Ornate(r)
	r = r.Inset(10, 5)
	c.Text(english.Capital(a.Name), r.CutTop(c.Heading.Line()), c.Heading.At(paint.Centre))
	drawBossHealth(c, r.CutTop(19), a)
	return true
}

func drawBossHealth(c *widget.Context, bar paint.Rect, a *view.Actor) {
	c.Bar(bar, float64(a.Health)/float64(max(a.Full, 1)), 0, art.Violet)
	c.Text(fmt.Sprintf("%d / %d", a.Health, a.Full), bar, paint.Style{Size: 13, Colour: c.Plain, Align: paint.Centre, Outline: true})
}
