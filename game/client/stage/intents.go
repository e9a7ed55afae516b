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
// What is written lies over every arrow.
func (s *Stage) drawIntents(l *paint.List, c *widget.Context) {
	v := s.View
	threats := v.Threats()
	for i := range threats {
		a := &threats[i]
		if a.Intent.To != a.At && !a.Intent.Strikes {
			s.arrow(l, a.At, a.Intent.To, widget.Shade(art.Bone, 4), false)
		}
		if aim := s.nearestMark(a); aim != a.At {
			s.arrow(l, a.At, aim, widget.Shade(art.Ember, 3), true)
		}
	}
	s.drawBadges(l, c)
	for i := range threats {
		if a := &threats[i]; a.Intent.Begins && a.Intent.With != "" {
			s.Tag(l, c, a.At, words.Intent(a), c.Gold)
		} else if a.Intent.Begins && a.Next.Damage > 0 {
			s.Tag(l, c, a.At, strconv.Itoa(a.Next.Damage), c.Bad)
		}
	}
	for _, p := range s.priced() {
		if damage := v.Marked(p); damage > 0 {
			s.price(l, c, p, strconv.Itoa(damage))
		} else {
			s.price(l, c, p, "!") // a web, a hook or a curse
		}
	}
}

// priced returns the marked tiles that the hero is on or could step to.
func (s *Stage) priced() (tiles []grid.Point) {
	for p := range grid.Around(s.View.Hero.At, 1).Points() {
		if s.View.Threatened(p) && s.View.ActorAt(p) == nil {
			tiles = append(tiles, p)
		}
	}
	return tiles
}

// vital returns what no label may hide: the tiles of the hero, of foes and of prices.
func (s *Stage) vital() []paint.Rect {
	all := []paint.Rect{s.Rect(s.View.Hero.At)}
	for _, p := range s.priced() {
		all = append(all, s.Rect(p))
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
	start, short := 7.0, 3.0
	if to == s.View.Hero.At { // Several at once would hide the hero.
		start, short = 4, 7
	}
	way := middle(to).Sub(middle(from))
	length := math.Hypot(way.X, way.Y)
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
	for _, p := range dots {
		s.dot(l, p, 1.7, paint.Colour{0, 0, 0, 1})
	}
	for _, p := range dots {
		s.dot(l, p, 0.9, colour)
	}
}

// lettering returns the style of what is written on the map, which grows with the tiles and little with the text size.
func (s *Stage) lettering(c *widget.Context, colour paint.Colour) paint.Style {
	return paint.Style{Size: min(max(5*s.pixel, 11), c.Small.Size), Colour: colour, Align: paint.Centre}
}

// price writes a figure at a tile's foot, where it hides no face.
func (s *Stage) price(l *paint.List, c *widget.Context, tile grid.Point, text string) {
	style := s.lettering(c, paint.White)
	r, width := s.Rect(tile), c.Width(text, style)+4
	plate := paint.Box(r.Centre().X-width/2, r.Bottom()-style.Size-1, width, style.Size+1)
	l.Fill(plate, widget.Shade(art.Blood, 1))
	l.Text(text, plate, style)
}
