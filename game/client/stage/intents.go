package stage

import (
	"math"
	"slices"

	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/art"
	"lawfall/gen/grid"
)

// drawIntents shows what each foe will do and where. What is written lies over every arrow.
func (s *Stage) drawIntents(l *paint.List, c *widget.Context) {
	v := s.View
	for i := range v.Actors {
		a := &v.Actors[i]
		if !a.Threat() {
			continue
		}
		if a.Intent.To != a.At && !a.Intent.Strikes {
			s.arrow(l, a.At, a.Intent.To, widget.Shade(art.Bone, 4), false)
		}
		if aim := s.nearestMark(a); aim != a.At {
			s.arrow(l, a.At, aim, widget.Shade(art.Ember, 3), true)
		}
	}
	s.drawBadges(l, c)
	for i := range v.Actors {
		if a := &v.Actors[i]; a.Threat() && a.Intent.Begins && a.Intent.With != "" {
			s.written = append(s.written, s.Tag(l, c, a.At, words.Intent(a), c.Gold))
		}
	}
}

// vital returns what no label may hide: the tiles of the hero, of foes and of prices.
func (s *Stage) vital() []paint.Rect {
	all := []paint.Rect{s.Rect(s.View.Hero.At)}
	for _, p := range s.Prices {
		all = append(all, s.Rect(p.At))
	}
	for i := range s.View.Actors {
		if a := &s.View.Actors[i]; a.Side == view.Foe {
			all = append(all, s.Rect(a.At))
		}
	}
	return all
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

// arrow points from the edge of one tile to just short of another's middle. An attack's
// has a second head, so that it is not told from a step by its colour alone.
func (s *Stage) arrow(l *paint.List, from, to grid.Point, colour paint.Colour, attack bool) {
	const head, gap = 3, 0.75 // pixels of art
	const start = 7.0
	way := middle(to).Sub(middle(from))
	length, short := math.Hypot(way.X, way.Y), 3.0
	if to == s.View.Hero.At { // Several at once would hide the hero, and no step leads there.
		short, attack = 6*length/max(math.Abs(way.X), math.Abs(way.Y)), false
	}
	along := way.Mul(1 / length)
	across, tip := paint.Pt(-along.Y, along.X), middle(to).Sub(along.Mul(short))
	var dots []paint.Point
	for d := 0.0; d <= length-short-start; d += gap {
		back := tip.Sub(along.Mul(d))
		if dots = append(dots, back); d <= head {
			barbs := []paint.Point{back.Add(across.Mul(d * 0.8)), back.Sub(across.Mul(d * 0.8))}
			if dots = append(dots, barbs...); attack {
				dots = append(dots, barbs[0].Sub(along.Mul(head)), barbs[1].Sub(along.Mul(head)))
			}
		}
	}
	dots = slices.DeleteFunc(dots, s.onFigure)
	for _, p := range dots {
		s.dot(l, p, 1.7, paint.Colour{0, 0, 0, 1})
	}
	for _, p := range dots {
		s.dot(l, p, 0.9, colour)
	}
}

// onFigure reports whether a point, in pixels of art, is on the body of the hero or of anyone else.
func (s *Stage) onFigure(p paint.Point) bool {
	const body = 11
	tile := grid.Pt(int(math.Floor(p.X/art.Tile)), int(math.Floor(p.Y/art.Tile)))
	return (tile == s.View.Hero.At || s.View.ActorAt(tile) != nil) && paint.Around(middle(tile), body, body).Has(p)
}

// lettering returns the style of what is written on the map, which grows with the tiles and little with the text size.
func (s *Stage) lettering(c *widget.Context, colour paint.Colour) paint.Style {
	return paint.Style{Size: min(max(5*s.pixel, 11), c.Small.Size), Colour: colour, Align: paint.Centre}
}
