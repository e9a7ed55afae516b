package town

import (
	"slices"

	"lawfall/gen/grid"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// Tuning of the streets, in tiles but for the last.
const (
	blockLeast, blockMost = 7, 9 // from one junction to the next
	shortest              = 5    // stretch worth paving
	streetGap             = 5    // between streets that run side by side
	steepest              = 24   // the most that one stretch may climb, in units of height
)

// shoot is the growing tip of a street: the one module of an L-system whose rule is
//
//	shoot → stretch [left shoot] [right shoot] shoot
//
// The land prunes it. A stretch that is too steep or crowds another dies, and
// each new shoot lives with a chance that follows the population.
type shoot struct {
	at      grid.Point
	heading grid.Dir
}

// paveSquare lays the square, and a street from each side of it that has no avenue.
func (b *builder) paveSquare(r *seed.Rand) {
	for p := range b.square.Points() {
		b.Map.Set(p, b.cell(tile.Ground, masonry))
		b.uses.Set(p, street)
	}
	for _, d := range grid.Sides() {
		if slices.ContainsFunc(b.Gates, func(gate grid.Point) bool { return b.plan.Size.side(b.centre, gate) == d }) {
			continue
		}
		p := nearest(b.square, b.centre.Add(d.Offset().Add(d.Turn(2*r.Between(-1, 1)).Offset()).Mul(b.square.W())))
		for p = p.Step(d); b.Within.Grow(-3).Has(p); p = p.Step(d) {
			b.pave(p)
		}
	}
}

// growStreets starts from an axiom of shoots all along the avenues and the square.
func (b *builder) growStreets(r *seed.Rand) {
	var word []shoot
	for _, f := range b.frontages(r) {
		if r.Percent(70) {
			word = append(word, shoot{f.at, f.into})
		}
	}
	for len(word) > 0 {
		var next []shoot
		for _, s := range word {
			next = b.rewrite(r, s, next)
		}
		word = next
	}
}

// rewrite paves a shoot's stretch and appends the shoots that follow from it.
func (b *builder) rewrite(r *seed.Rand, s shoot, next []shoot) []shoot {
	end, joined := b.survey(s, r.Between(blockLeast, blockMost))
	if end.Dist(s.at) < shortest || b.uses.At(end) == wet || grid.Abs(b.plan.Height(end)-b.plan.Height(s.at)) > steepest {
		return next
	}
	for p := s.at; p != end; {
		p = p.Step(s.heading)
		b.pave(p)
	}
	for _, turn := range []int{-2, 2, 0} {
		if !joined && r.Percent(45+b.plan.Density(end)/5) {
			next = append(next, shoot{end, s.heading.Turn(turn)})
		}
	}
	return next
}

// survey returns how far a stretch can run, and whether it ends at another street.
func (b *builder) survey(s shoot, length int) (end grid.Point, joined bool) {
	end = s.at
	across := s.heading.Turn(2).Offset()
	for i := range length {
		p := end.Step(s.heading)
		if u := b.uses.At(p); u != lawn && (u != wet || i == length-1) || !b.Within.Grow(-2).Has(p) {
			return end, u == street
		}
		for off := -streetGap; off <= streetGap && i > 0; off++ {
			if q := p.Add(across.Mul(off)); !b.square.Has(q) && b.uses.At(q) == street && b.uses.At(q.Step(s.heading)) == street {
				return end, true
			}
		}
		end = p
	}
	return end, false
}
