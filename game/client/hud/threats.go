package hud

import (
	"math"
	"slices"

	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/gen/art"
	"lawfall/gen/grid"
)

const badge = 36 // the side of a mark at the screen's edge

// DrawPointers marks each foe in sight that is off the screen or under a panel, and
// points to the goal. It follows the drawing of every panel, and returns the ids of the foes marked.
func (h *HUD) DrawPointers(c *widget.Context) (marked []int) {
	v := h.Stage.View
	if at, way, hidden := h.edge(c, v.Goal.At); v.Goal.Known && hidden && h.Stage.Tile(at).Dist(v.Hero.At) > 2 && !occupied(v, h.Stage.Tile(at)) {
		c.Icon(c.Arrow(way), paint.Around(at.Add(way.Mul(10)), 26, 26), c.Gold)
		c.Icon(c.Symbol(widget.Star), paint.Around(at.Sub(way.Mul(9)), 20, 20), paint.White)
	}
	for _, a := range slices.Backward(v.Actors) {
		if at, way, hidden := h.edge(c, a.At); a.Side == view.Foe && hidden {
			r, edge := paint.Around(at.Sub(way.Mul(8)), badge, badge), widget.Shade(art.Blood, 3)
			if !a.Threat() {
				edge = c.Dim
			}
			c.Plate(r, widget.Shade(art.Blood, 0), edge)
			c.Icon(h.Stage.SpeciesIcon(a.Species, a.Modifier), r.Inset(2, 2), paint.White)
			c.Icon(c.Arrow(way), paint.Around(at.Add(way.Mul(16)), 26, 26), edge)
			marked = append(marked, a.ID)
		}
	}
	return marked
}

// occupied reports whether a mark on a tile would hide a creature or an item.
func occupied(v *view.View, tile grid.Point) bool {
	return v.ActorAt(tile) != nil || slices.ContainsFunc(v.Items, func(it view.Item) bool { return it.At == tile })
}

// edge reports whether a tile cannot be seen, and if so gives the last open spot on the way to it.
func (h *HUD) edge(c *widget.Context, tile grid.Point) (at, way paint.Point, hidden bool) {
	from, to := h.Stage.Rect(h.Stage.View.Hero.At).Centre(), h.Stage.Rect(tile).Centre()
	if c.Screen.Inset(6, 6).Has(to) && !c.Covers(to) || from == to {
		return at, way, false
	}
	const stride, clearance = 6, badge * 0.75
	length := math.Hypot(to.X-from.X, to.Y-from.Y)
	at, way = from, to.Sub(from).Mul(1/length)
	for ; length > 0 && c.Screen.Inset(clearance+stride, clearance+stride).Has(at) && !h.crowded(c, at.Add(way.Mul(clearance))); length -= stride {
		at = at.Add(way.Mul(stride))
	}
	return at, way, true
}

// crowded reports whether a mark at a point would run into a panel or the log.
func (h *HUD) crowded(c *widget.Context, at paint.Point) bool {
	return c.Covers(at) || slices.ContainsFunc(h.written, func(line paint.Rect) bool { return line.Inset(-badge/2, 0).Has(at) })
}
