package overworld

import (
	"slices"

	"lawfall/gen/grid"
)

// fraction is one whole cell, for positions between cells and for ranks.
const fraction = 256

// blend returns a field's value at a position in fractions of a cell. Beyond the
// edge it is the edge's.
func blend[T ~uint8 | ~uint16 | ~int16](field *grid.Grid[T], x, y int) int {
	w := field.Bounds.Max.X
	x, y = grid.Clamp(x, 0, (w-1)*fraction-1), grid.Clamp(y, 0, (w-1)*fraction-1)
	c := field.Cells[y/fraction*w+x/fraction:]
	return mix(int(c[0]), int(c[1]), int(c[w]), int(c[w+1]), x%fraction, y%fraction)
}

// mix blends the values at the corners of a cell, given by rows.
func mix(a, b, c, d, x, y int) int {
	top, bottom := a*fraction+(b-a)*x, c*fraction+(d-c)*x
	return (top*fraction + (bottom-top)*y + fraction*fraction/2) / (fraction * fraction)
}

// topRank is the rank of the greatest value.
const topRank = 1 << 12

// ranker returns a function that says what share of the sample lies below a
// value. The sample's least has rank 0, and only its greatest has topRank.
func ranker(sample []int) func(int) int {
	const bins = 1 << 12
	low, high := slices.Min(sample), slices.Max(sample)
	bin := func(v int) int { return (grid.Clamp(v, low, high) - low) * bins / max(high-low, 1) }
	below := make([]int, bins+2)
	for _, v := range sample {
		below[bin(v)+1]++
	}
	for i := range bins + 1 {
		below[i+1] += below[i]
	}
	return func(v int) int { return below[bin(v)] * topRank / max(below[bins], 1) }
}

// blur spreads each value evenly over a square, twice, which comes near to a bell.
func blur(field *grid.Grid[int], radius int) {
	w := field.Bounds.W()
	sums := make([]int, w+1)
	for pass := range 4 {
		along, across := 1, w
		if pass%2 == 1 {
			along, across = w, 1
		}
		for line := range w {
			cells := field.Cells[line*across:]
			for i := range w {
				sums[i+1] = sums[i] + cells[i*along]
			}
			for i := range w {
				cells[i*along] = (sums[min(i+radius+1, w)] - sums[max(i-radius, 0)]) / (2*radius + 1)
			}
		}
	}
}

// best returns the first point of an area with the highest score.
func best(area grid.Rect, score func(grid.Point) int) grid.Point {
	at, top := area.Min, score(area.Min)
	for p := range area.Points() {
		if s := score(p); s > top {
			at, top = p, s
		}
	}
	return at
}

// distance returns how far apart two points are in a straight line.
func distance(a, b grid.Point) int { return grid.Sqrt(a.Dist2(b)) }
