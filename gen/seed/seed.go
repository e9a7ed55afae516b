// Package seed turns what a player types into a tree of independent random
// streams. Everything in a world descends from one Code.
package seed

// Seed is one node of the tree. Equal seeds give equal children and streams on
// every platform.
type Seed uint64

// Code is the 53-bit root of a world, in the form that players share.
type Code uint64

// Seed returns the root of the code's tree.
func (c Code) Seed() Seed { return Seed(mix(uint64(c))).Child("lawfall") }

// golden is 2^64 divided by the golden ratio: an odd step that visits every
// 64-bit value once.
const golden = 0x9e3779b97f4a7c15

// mix is the SplitMix64 finaliser, a bijection in which every input bit moves
// every output bit.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Child returns the seed of the named part. Adding a name disturbs no other.
func (s Seed) Child(name string) Seed {
	const fnvPrime = 0x100000001b3
	h := mix(uint64(s) + golden)
	for i := range len(name) {
		h = (h ^ uint64(name[i])) * fnvPrime
	}
	return Seed(mix(h))
}

// Nth returns the seed of the i-th sibling. No two siblings are equal.
func (s Seed) Nth(i int) Seed { return Seed(mix(mix(uint64(s)) + uint64(i+1)*golden)) }

// At returns the seed of a position.
func (s Seed) At(x, y int) Seed { return s.Nth(y<<32 + x) }

// Below returns the seed's one number in [0, n), for a single choice that needs
// no stream.
func (s Seed) Below(n int) int { return scale(uint64(s), n) }
