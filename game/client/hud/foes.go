package hud

import (
	"strconv"

	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/game/words/english"
	"lawfall/gen/art"
)

const foesListed = 4

// drawFoes lists the nearest threats, each with what a blow either way would take.
func (h *HUD) drawFoes(c *widget.Context, column *paint.Rect, v *view.View) {
	if v.Outcome != view.Unfinished {
		return
	}
	for i, listed := 0, 0; i < len(v.Actors) && listed < foesListed; i++ {
		foe := &v.Actors[i]
		if !foe.Threat() {
			continue
		}
		listed++
		height := 2*c.Small.Line() + 16
		if paint.Box(column.X, column.Y, column.W, height).Overlaps(h.Surroundings(c)) || column.Y+height > c.Screen.H*0.6 {
			return
		}
		r := column.CutTop(height)
		column.CutTop(2)
		r = c.Panel(r).Inset(-4, -4)
		c.Icon(h.Stage.SpeciesIcon(foe.Species, foe.Modifier), r.CutLeft(34), paint.White)
		r.CutLeft(6)
		top := r.CutTop(c.Small.Line())
		if state := words.Stance(foe); state != "" && c.Width(foe.Name+state, c.Small) < top.W {
			colour := c.Dim
			if foe.Mind == view.WindingUp {
				colour = c.Gold
			}
			c.Text(state, top.CutRight(c.Width(state, c.Small)+4), c.Small.In(colour).At(paint.Right))
		}
		c.Text(english.Capital(foe.Name), top, c.Small.In(c.Plain))
		full := float64(max(foe.Full, 1))
		c.Bar(r.CutBottom(8), float64(foe.Health-foe.Takes)/full, float64(foe.Health)/full, art.Blood)
		r, health := r.Moved(0, -1), strconv.Itoa(foe.Health)
		c.Text(health, r.CutRight(c.Width(health, c.Small)+4), c.Small.In(c.Bad).At(paint.Right))
		c.Text(words.Exchange(foe), r, c.Small)
	}
}
