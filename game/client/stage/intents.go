package stage

import (
	"math"
	"strconv"

	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/art"
	"lawfall/gen/grid"
)

// drawIntents shows what each foe will do and where, and the price of each marked tile that the hero could be on.
func (s *Stage) drawIntents(l *paint.List, c *widget.Context) {
	v := s.View
	for i := range v.Actors {
		a := &v.Actors[i]
		if !a.Threat() {
			continue
		}
		if a.Intent.To != a.At && !a.Intent.Strikes {
			s.arrow(l, a.At, a.Intent.To, widget.Shade(art.Bone, 4))
		}
		if aim := s.nearestMark(a); aim != a.At {
			s.arrow(l, a.At, aim, widget.Shade(art.Ember, 3))
		}
		if a.Intent.Begins && a.Intent.With != "" {
			s.Tag(c, a.At, words.Intent(a), c.Gold)
		} else if a.Intent.Begins && a.Next.Damage > 0 {
			s.Tag(c, a.At, strconv.Itoa(a.Next.Damage), c.Bad)
		}
	}
	for p := range grid.Around(v.Hero.At, 1).Points() {
		if damage := v.Marked(p); damage > 0 && v.ActorAt(p) == nil {
			s.price(c, p, strconv.Itoa(damage))
		}
	}
}

// nearestMark returns the tile nearest to the hero of those that a foe has marked, or its own.
func (s *Stage) nearestMark(a *view.Actor) grid.Point {
	best, hero := a.At, s.View.Hero.At
	for _, m := range s.View.Marks {
		if m.By == a.ID && (best == a.At || m.At.Dist2(hero) < best.Dist2(hero)) {
			best = m.At
		}
	}
	return best
}

// arrow points from the edge of one tile to just short of another's middle, in dots that end in a head.
func (s *Stage) arrow(l *paint.List, from, to grid.Point, colour paint.Colour) {
	const start, short, gap = 6, 5, 3 // pixels of art
	way := middle(to).Sub(middle(from))
	length := math.Hypot(way.X, way.Y)
	along := way.Mul(1 / length)
	across, tip := paint.Pt(-along.Y, along.X), middle(to).Sub(along.Mul(short))
	dots := []paint.Point{tip}
	for _, side := range [...]float64{-1, 1, -2, 2} {
		dots = append(dots, tip.Add(across.Mul(side)).Sub(along.Mul(math.Abs(side))))
	}
	for d := length - short - gap; d >= start; d -= gap {
		dots = append(dots, middle(from).Add(along.Mul(d)))
	}
	for _, p := range dots {
		s.dot(l, p, 2.4, paint.Colour{0, 0, 0, 0.7})
	}
	for _, p := range dots {
		s.dot(l, p, 1.3, colour)
	}
}

// price writes a figure in a tile's lower corner, where it hides no face.
func (s *Stage) price(c *widget.Context, tile grid.Point, text string) {
	r, width := s.Rect(tile), c.Width(text, c.Small)+4
	plate := paint.Box(r.X+r.W-width, r.Y+r.H-c.Small.Line(), width, c.Small.Line())
	c.Fill(plate, widget.Shade(art.Blood, 1))
	c.Text(text, plate, c.Small.In(paint.White).At(paint.Centre))
}
