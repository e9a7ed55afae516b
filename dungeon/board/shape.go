package board

import (
	"math/bits"

	"lawfall/gen/grid"
)

// Keep narrows the set to the tiles from which that offset leads into c.
func (b *Board) Keep(c *Board, offset grid.Point) {
	first, end := grid.Clamp(-offset.Y, 0, H), grid.Clamp(H-offset.Y, 0, H)
	clear(b[:first])
	clear(b[end:])
	// A rotation and a mask make one shift that goes either way.
	mask := ^uint64(0) >> max(offset.X, 0) << max(-offset.X, 0)
	for y := first; y < end; y++ {
		b[y] &= bits.RotateLeft64(c[y+offset.Y], -offset.X) & mask
	}
}

// Where returns the tiles from which every one of the steps leads into c.
func (b Board) Where(c Board, steps ...grid.Dir) Board {
	for _, d := range steps {
		b.Keep(&c, d.Offset())
	}
	return b
}

// wide spreads a row by a tile each way.
func wide(row uint64) uint64 { return row | row<<1 | row>>1 }

// beside returns the rows above and below y, merged.
func (b *Board) beside(y int) (rows uint64) {
	if y > 0 {
		rows = b[y-1]
	}
	if y < H-1 {
		rows |= b[y+1]
	}
	return rows
}

// Grow returns the set with all eight neighbours of its tiles.
func (b Board) Grow() (c Board) {
	for y := 1; y < H-1; y++ {
		c[y] = wide(b[y-1] | b[y] | b[y+1])
	}
	c[0], c[H-1] = wide(b[0]|b[1]), wide(b[H-2]|b[H-1])
	return c
}

// GrowSides returns the set with the four side neighbours of its tiles.
func (b Board) GrowSides() (c Board) {
	for y := 1; y < H-1; y++ {
		c[y] = b[y-1] | wide(b[y]) | b[y+1]
	}
	c[0], c[H-1] = wide(b[0])|b[1], b[H-2]|wide(b[H-1])
	return c
}

// Creep returns the set with all of open that it reaches in so many steps.
func (b Board) Creep(open Board, steps int) Board {
	for range steps {
		var above uint64
		for y := range H - 1 {
			above, b[y] = b[y], b[y]|wide(above|b[y]|b[y+1])&open[y]
		}
		b[H-1] |= wide(above|b[H-1]) & open[H-1]
	}
	return b
}

// Furthest returns the tiles of the set that are furthest from c, whatever lies between.
func (b Board) Furthest(c Board) Board {
	for rest := b.Minus(c); !rest.Empty() && !c.Empty(); rest = b.Minus(c) {
		b, c = rest, c.Grow()
	}
	return b
}

// Shrink returns the tiles whose eight neighbours are all in the set.
func (b Board) Shrink() Board { return b.Minus(Rect(Bounds()).Minus(b).Grow()) }

// Smooth runs the cave automaton: each round keeps the tiles of whose 3 by 3
// square at least five are in the set.
func (b Board) Smooth(rounds int) Board {
	add := func(x, y, z uint64) (sum, carry uint64) { return x ^ y ^ z, x&y | z&(x^y) }
	for range rounds {
		var next Board
		for y := 1; y < H-1; y++ {
			low, high := add(b[y-1], b[y], b[y+1])
			ones, carried := add(low<<1, low, low>>1)
			twos, fours := add(high<<1, high, high>>1)
			next[y] = fours&(ones|twos|carried) | twos&carried&ones
		}
		b = next
	}
	return b
}

// Between returns the tiles of the set that lie in a passage one tile wide: with
// walls on two facing sides, and the set on the other two.
func (b Board) Between(walls Board) Board {
	across := b.Where(walls, grid.North, grid.South).Where(b, grid.East, grid.West)
	return across.Or(b.Where(walls, grid.East, grid.West).Where(b, grid.North, grid.South))
}

// DeadEnds returns the tiles of the set with walls on three sides.
func (b Board) DeadEnds(walls Board) (ends Board) {
	for _, d := range grid.Sides() {
		ends = ends.Or(b.Where(walls, d, d.Turn(2), d.Turn(4)))
	}
	return ends
}

// Spare reports whether p can be taken from the set without parting the tiles
// beside it, judging by its eight neighbours alone.
func (b *Board) Spare(p grid.Point) bool {
	groups := 0
	for _, d := range grid.Sides() {
		if b.Has(p.Step(d)) && !(b.Has(p.Step(d.Turn(1))) && b.Has(p.Step(d.Turn(2)))) {
			groups++
		}
	}
	return groups <= 1
}
