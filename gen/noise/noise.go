// Package noise is two-dimensional OpenSimplex2 noise in fixed point, so that it
// gives the same values on every processor.
package noise

import "lawfall/gen/seed"

// One is the greatest size of a value: all lie in [-One, One].
const One = 1 << 12

// Positions on the lattice have this many bits after the point.
const (
	point  = 16
	unit   = 1 << point
	skew   = 23988 // (sqrt(3)-1)/2 of a unit, which turns triangles into half squares
	unskew = 13849 // (3-sqrt(3))/6 of a unit, which turns them back
	gain   = 99    // brings the greatest sum of three corners to just under One
)

// gradients are 24 evenly spread directions of length One, none along an axis.
var gradients = [24]struct{ x, y int }{
	{4061, 535}, {3784, 1567}, {3250, 2493}, {2493, 3250}, {1567, 3784}, {535, 4061},
	{-535, 4061}, {-1567, 3784}, {-2493, 3250}, {-3250, 2493}, {-3784, 1567}, {-4061, 535},
	{-4061, -535}, {-3784, -1567}, {-3250, -2493}, {-2493, -3250}, {-1567, -3784}, {-535, -4061},
	{535, -4061}, {1567, -3784}, {2493, -3250}, {3250, -2493}, {3784, -1567}, {4061, -535},
}

// Field is a smooth random value for every point of the plane.
type Field struct {
	key  seed.Seed
	step int // lattice units to one of the caller's
}

// New returns the seed's field whose hills and hollows are about size across.
func New(s seed.Seed, size int) Field { return Field{s, unit / max(size, 1)} }

// At returns the field's value.
func (f Field) At(x, y int) int { return sample(uint64(f.key), x*f.step, y*f.step) }

// Octaves returns the weighted mean of n layers, each twice as fine and half as
// strong as the last.
func (f Field) Octaves(x, y, n int) int {
	sum := 0
	for i := range n {
		sum += sample(uint64(f.key.Nth(i)), x*f.step<<i, y*f.step<<i) << (n - 1 - i)
	}
	return sum / (1<<n - 1)
}

// sample adds up the three corners of the triangle that holds the position.
func sample(key uint64, x, y int) int {
	lean := (x + y) * skew >> point
	x, y = x+lean, y+lean
	i, j := x>>point, y>>point
	x, y = x&(unit-1), y&(unit-1)
	lean = (x + y) * unskew >> point
	south := (x - y) >> 63 & 1 // which half of the square
	east := 1 - south
	x, y = x-lean, y-lean
	sum := corner(key, i, j, x, y) +
		corner(key, i+east, j+south, x-east*unit+unskew, y-south*unit+unskew) +
		corner(key, i+1, j+1, x-unit+2*unskew, y-unit+2*unskew)
	return sum * gain >> (point + 24)
}

// corner returns a lattice point's share at an offset from it, with point+24 more
// bits than a value has.
func corner(key uint64, i, j, dx, dy int) int {
	fade := max(unit/2-(dx*dx+dy*dy)>>point, 0)
	fade *= fade
	hash := (key ^ uint64(i)*0x9e3779b97f4a7c15 ^ uint64(j)*0xc2b2ae3d27d4eb4f) * 0xbf58476d1ce4e5b9
	g := gradients[(hash>>32)*uint64(len(gradients))>>32]
	return fade * fade >> 40 * (g.x*dx + g.y*dy)
}
