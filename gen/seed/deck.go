package seed

import "math/bits"

// Deck deals every number in [0, n) once before any repeats, without storing
// them, by stepping a full-period linear feedback shift register.
type Deck struct{ state, taps, n, shift uint32 }

// Deck returns a deck of n cards, where 0 < n < 1<<20.
func (s Seed) Deck(n int) Deck {
	// Galois taps with a full period, by register width.
	taps := [...]uint32{
		1: 0x1, 2: 0x3, 3: 0x6, 4: 0xc, 5: 0x14, 6: 0x30, 7: 0x60, 8: 0xb8, 9: 0x110, 10: 0x240,
		11: 0x500, 12: 0xe08, 13: 0x1c80, 14: 0x3802, 15: 0x6000, 16: 0xd008, 17: 0x12000,
		18: 0x20400, 19: 0x72000, 20: 0x90000,
	}
	width := bits.Len(uint(n))
	return Deck{
		state: uint32(1 + s.Nth(0).Below(1<<width-1)),
		taps:  taps[width],
		n:     uint32(n),
		shift: uint32(s.Nth(1).Below(n)),
	}
}

// Deal returns the next card.
func (d *Deck) Deal() int {
	for {
		d.state = d.state>>1 ^ -(d.state&1)&d.taps
		if d.state <= d.n {
			return int((d.state + d.shift) % d.n)
		}
	}
}
