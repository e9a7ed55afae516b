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

const badge, arrow = 30, 16 // the sides of a pointer at the screen's edge, and of its arrow

// Pointer stands for something that is off the screen or under a panel.
type Pointer struct {
	Foe  int // its id, or 0 for the goal
	Rect paint.Rect
}

// DrawPointers points to each foe in sight that cannot be seen, and to the goal. It follows the drawing of all else.
func (h *HUD) DrawPointers(c *widget.Context, s *Space) (pointers []Pointer) {
	defer c.Omit(len(c.Quads))
	v := h.Stage.View
	if r, way, hidden := h.edge(c, s, v.Aim().At); v.Aim().Known && hidden && !touches(r, s.taken) && !occupied(v, h.Stage.Tile(r.Centre())) {
		c.Icon(c.Arrow(way), paint.Around(r.Centre().Add(way.Mul(7)), 16, 16), c.Gold)
		c.Icon(c.Symbol(widget.Star), paint.Around(r.Centre().Sub(way.Mul(6)), 18, 18), paint.White)
		pointers = append(pointers, Pointer{Rect: r})
	}
	for _, a := range slices.Backward(v.Actors) {
		if r, way, hidden := h.edge(c, s, a.At); a.Side == view.Foe && hidden {
			r = s.aside(c, r, pointers)
			edge := widget.Shade(art.Blood, 3)
			if !a.Threat() {
				edge = c.Dim
			}
			tip := r.Clamp(r.Centre().Add(way.Mul(badge)))
			clip := c.Clip
			c.Clip = r
			c.Plate(r, widget.Shade(art.Blood, 0), edge)
			c.Icon(h.Stage.SpeciesIcon(a.Species, a.Modifier), r.Inset(2, 2), paint.White)
			c.Clip = clip
			c.Icon(c.Arrow(way), paint.Around(tip, arrow, arrow), edge)
			pointers = append(pointers, Pointer{a.ID, r.Inset(-arrow/2, -arrow/2)})
		}
	}
	return pointers
}

// aside moves a pointer along the screen's edge to the nearest spot where it hides no foe and no other pointer, if there is one.
func (s *Space) aside(c *widget.Context, r paint.Rect, others []Pointer) paint.Rect {
	const stride, farthest = 6, 5 * badge
	along := paint.Pt(1, 0)
	if min(r.X, c.Screen.W-r.Right()) <= arrow {
		along = paint.Pt(0, 1)
	}
	for by := 0.0; by <= farthest; by += stride {
		for _, sign := range [...]float64{1, -1} {
			spot := r.Moved(along.X*by*sign, along.Y*by*sign)
			whole := spot.Inset(-arrow/2, -arrow/2)
			if spot.Within(c.Screen) == spot && !whole.Overlaps(s.hero) && !touches(whole, s.taken) && !touches(spot, s.vital) &&
				!slices.ContainsFunc(others, func(p Pointer) bool { return p.Rect.Overlaps(spot) }) {
				return spot
			}
		}
	}
	return r
}

// occupied reports whether a mark on a tile would hide a creature, an item or a trap.
func occupied(v *view.View, tile grid.Point) bool {
	return v.ActorAt(tile) != nil || v.Content.Props.All[v.Map.At(tile).Prop].Hazard() ||
		slices.ContainsFunc(v.Items, func(it view.Item) bool { return it.At == tile })
}

// edge reports whether a tile cannot be seen, and if so gives the last open spot on the way to it, clear of the hero's tiles.
func (h *HUD) edge(c *widget.Context, s *Space, tile grid.Point) (r paint.Rect, way paint.Point, hidden bool) {
	from, to := h.Stage.Settles(h.Stage.View.Hero.At).Centre(), h.Stage.Settles(tile).Centre()
	if c.Screen.Inset(6, 6).Has(to) && !c.Covers(to) || from == to {
		return r, way, false
	}
	const stride, side = 4, badge + arrow
	length := math.Hypot(to.X-from.X, to.Y-from.Y)
	r, way = paint.Around(from, side, side), to.Sub(from).Mul(1/length)
	for next := r; length > 0 && next.Within(c.Screen) == next && !touches(next, s.taken); length -= stride {
		r, next = next, next.Moved(way.X*stride, way.Y*stride)
	}
	if r.Overlaps(s.hero) { // There is no room that way, so it stands beside them.
		if r.X = s.hero.X - side; way.X > 0 {
			r.X = s.hero.Right()
		}
	}
	return r.Within(c.Screen).Inset(arrow/2, arrow/2), way, true
}
