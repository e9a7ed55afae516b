package noise

import "lawfall/gen/seed"

// Solid is a smooth random value for every point of space. A sphere that is cut from it has no seam.
type Solid struct {
	key     uint64
	shift   int
	x, y, z int // where its lattice starts, so that no two layers are zero together
}

// NewSolid returns the seed's gradient noise whose hills and hollows are about 1<<shift across.
// The shift is from 8 to 30.
func NewSolid(s seed.Seed, shift int) Solid {
	return Solid{uint64(s), shift, s.Nth(0).Below(1 << shift), s.Nth(1).Below(1 << shift), s.Nth(2).Below(1 << shift)}
}

// At returns the value, which is within One/3 of zero about two times in three, and never beyond One.
func (f *Solid) At(x, y, z int) int {
	const bits, whole = 12, 1 << 12
	const dx, dy, dz = 0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f, 0x165667b19e3779f9
	x, y, z = (x+f.x)<<bits>>f.shift, (y+f.y)<<bits>>f.shift, (z+f.z)<<bits>>f.shift
	cell := f.key + uint64(x>>bits)*dx + uint64(y>>bits)*dy + uint64(z>>bits)*dz
	x, y, z = x&(whole-1), y&(whole-1), z&(whole-1)
	ease := func(t int) int { return t * t * (3*whole - 2*t) >> (2 * bits) }
	mix := func(a, b, t int) int { return a + (b-a)*t>>bits }
	u, v := ease(x), ease(y)
	near := mix(mix(slope(cell, x, y, z), slope(cell+dx, x-whole, y, z), u),
		mix(slope(cell+dy, x, y-whole, z), slope(cell+dx+dy, x-whole, y-whole, z), u), v)
	cell, w := cell+dz, z-whole
	far := mix(mix(slope(cell, x, y, w), slope(cell+dx, x-whole, y, w), u),
		mix(slope(cell+dy, x, y-whole, w), slope(cell+dx+dy, x-whole, y-whole, w), u), v)
	return max(-One, min(mix(near, far, ease(z))/72, One))
}

// slope returns the height of a lattice point's own plane at an offset from it.
func slope(corner uint64, x, y, z int) int {
	hash := (corner ^ corner>>29) * 0xbf58476d1ce4e5b9
	return int(int8(hash>>56))*x + int(int8(hash>>48))*y + int(int8(hash>>40))*z
}
