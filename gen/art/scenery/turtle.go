package scenery

import (
	"math"

	"lawfall/gen/seed"
)

// twig is one stroke of a plant, in pixels from its root with y upwards.
type twig struct {
	x0, y0, x1, y1 float64
	fork           int // how many branchings from the trunk
}

// bud is where a plant's form puts a leaf, a cap or a flower.
type bud struct {
	x, y, heading float64
	luck          int // differs from bud to bud
}

// skeleton is a plant before it is painted.
type skeleton struct {
	twigs []twig
	buds  []bud
}

// walk reads a word: F grows forward and f moves unseen, + and - turn by about
// the angle in degrees, brackets hold a shorter branch, and L is a bud.
func walk(word string, angle, wobble float64, r *seed.Rand) (s skeleton) {
	const branchLength = 0.74 // of its parent's
	type turtle struct {
		x, y, heading, step float64
	}
	t, stack := turtle{step: 1}, []turtle{}
	about := func(n float64) float64 { return n * (1 + wobble*float64(r.Between(-100, 100))/100) }
	for _, letter := range word {
		switch letter {
		case 'F', 'f':
			from, step := t, about(t.step)
			t.x, t.y = t.x+math.Sin(t.heading)*step, t.y+math.Cos(t.heading)*step
			if letter == 'F' {
				s.twigs = append(s.twigs, twig{from.x, from.y, t.x, t.y, len(stack)})
			}
		case '+':
			t.heading += about(angle) * math.Pi / 180
		case '-':
			t.heading -= about(angle) * math.Pi / 180
		case '[':
			stack = append(stack, t)
			t.step *= branchLength
		case ']':
			t, stack = stack[len(stack)-1], stack[:len(stack)-1]
		case 'L':
			s.buds = append(s.buds, bud{t.x, t.y, t.heading, r.Below(1 << 16)})
		}
	}
	return s
}

// fit scales the skeleton to reach exactly so high, and at most so far to each side.
func (s *skeleton) fit(reach, height float64) {
	left, right, top := -0.01, 0.01, 0.01
	span := func(x, y float64) { left, right, top = min(left, x), max(right, x), max(top, y) }
	for _, t := range s.twigs {
		span(t.x1, t.y1)
	}
	for _, b := range s.buds {
		span(b.x, b.y)
	}
	ky := height / top
	across := func(x float64) float64 {
		if x < 0 {
			return x * min(reach/-left, ky*1.6)
		}
		return x * min(reach/right, ky*1.6)
	}
	for i, t := range s.twigs {
		s.twigs[i] = twig{across(t.x0), t.y0 * ky, across(t.x1), t.y1 * ky, t.fork}
	}
	for i, b := range s.buds {
		s.buds[i].x, s.buds[i].y = across(b.x), b.y*ky
	}
}
