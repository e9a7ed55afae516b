// Package board holds sets of a floor's tiles as one machine word a row, so that
// a generator can grow, smooth, match and flood a whole floor in a few steps.
package board

import (
	"iter"
	"math/bits"

	"lawfall/gen/grid"
	"lawfall/gen/seed"
)

// The size of the board that floors are made on, in tiles.
const (
	W = 64
	H = 40
)

// Board is a set of tiles. Tiles outside the floor are never in it.
type Board [H]uint64

// Bounds returns the whole floor.
func Bounds() grid.Rect { return grid.Box(0, 0, W, H) }

// Of returns the set of those tiles.
func Of(points ...grid.Point) (b Board) {
	for _, p := range points {
		b.Add(p)
	}
	return b
}

// Rect returns the tiles of some rectangles.
func Rect(rects ...grid.Rect) (b Board) {
	for _, r := range rects {
		if r = r.Intersect(Bounds()); r.Empty() {
			continue
		}
		row := (uint64(1)<<r.W() - 1) << r.Min.X
		for y := r.Min.Y; y < r.Max.Y; y++ {
			b[y] |= row
		}
	}
	return b
}

// Disc returns the tiles within a radius of a point.
func Disc(centre grid.Point, radius int) (b Board) {
	for p := range grid.Around(centre, radius).Points() {
		if centre.Within(p, radius) {
			b.Add(p)
		}
	}
	return b
}

// Noise returns a set that holds each tile that many times in 32.
func Noise(r *seed.Rand, in32 int) (b Board) {
	for bit := bits.TrailingZeros(uint(in32)); bit < 5; bit++ {
		for y := range b {
			if in32>>bit&1 == 1 {
				b[y] |= r.Bits()
			} else {
				b[y] &= r.Bits()
			}
		}
	}
	return b
}

// Has reports whether p is in the set.
func (b *Board) Has(p grid.Point) bool { return uint(p.Y) < H && b[p.Y]>>uint(p.X)&1 == 1 }

// Add puts p in the set.
func (b *Board) Add(p grid.Point) {
	if uint(p.Y) < H {
		b[p.Y] |= 1 << uint(p.X)
	}
}

// Remove takes p out of the set.
func (b *Board) Remove(p grid.Point) {
	if uint(p.Y) < H {
		b[p.Y] &^= 1 << uint(p.X)
	}
}

// Put adds or removes p.
func (b *Board) Put(p grid.Point, in bool) {
	if b.Remove(p); in {
		b.Add(p)
	}
}

// And returns the tiles in both sets.
func (b Board) And(c Board) Board {
	for y := range b {
		b[y] &= c[y]
	}
	return b
}

// Or returns the tiles in either set.
func (b Board) Or(c Board) Board {
	for y := range b {
		b[y] |= c[y]
	}
	return b
}

// Minus returns the tiles that are not also in c.
func (b Board) Minus(c Board) Board {
	for y := range b {
		b[y] &^= c[y]
	}
	return b
}

// Else returns the set, or c if the set is empty.
func (b Board) Else(c Board) Board {
	if b.Empty() {
		return c
	}
	return b
}

// Empty reports whether the set has no tile.
func (b Board) Empty() bool { return b == Board{} }

// Count returns how many tiles the set has.
func (b Board) Count() (n int) {
	for _, row := range b {
		n += bits.OnesCount64(row)
	}
	return n
}

// Points visits the tiles by rows.
func (b Board) Points() iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		for y, row := range b {
			for ; row != 0; row &= row - 1 {
				if !yield(grid.Pt(bits.TrailingZeros64(row), y)) {
					return
				}
			}
		}
	}
}

// Pick returns one of the tiles at random, if there is any.
func (b Board) Pick(r *seed.Rand) (grid.Point, bool) {
	for p := range b.Some(r, 1) {
		return p, true
	}
	return grid.Point{}, false
}

// Some visits up to n different tiles in a random order.
func (b Board) Some(r *seed.Rand, n int) iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		var counts [H]uint8
		top, total := 0, 0
		for y, row := range &b {
			if row != 0 {
				counts[y] = uint8(bits.OnesCount64(row))
				total += int(counts[y])
			} else if total == 0 {
				top++
			}
		}
		for i := range min(n, total) {
			y, left := top, r.Below(total-i)
			for ; left >= int(counts[y]); y++ {
				left -= int(counts[y])
			}
			row := b[y]
			for range left {
				row &= row - 1
			}
			b[y] &^= row & -row
			if counts[y]--; !yield(grid.Pt(bits.TrailingZeros64(row), y)) {
				return
			}
		}
	}
}
