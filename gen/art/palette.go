// Package art holds what all of the game's pictures share: one palette in named
// ramps, and a small canvas that text templates are stamped on.
package art

import "image/color"

// Ramp is a run of palette colours from shadow to light, shifting hue on the way.
type Ramp uint8

// The ramps.
const (
	Ink Ramp = iota
	Stone
	Bone
	Earth
	Sand
	Moss
	Leaf
	Teal
	Water
	Ice
	Violet
	Rose
	Blood
	Ember
	Gold
	Skin
	Ramps
)

// Shades is how many colours a ramp has: 0 is deep shadow, 2 the body colour and
// 4 the highlight.
const Shades = 5

// Ramps share some of their ends, which keeps the palette within 64 colours.
var ramps = [Ramps]struct {
	name   string
	shades [Shades]uint32
}{
	Ink:    {"ink", [Shades]uint32{0x0e0c16, 0x1c1a2b, 0x2f2d43, 0x4b4c61, 0x6d7084}},
	Stone:  {"stone", [Shades]uint32{0x2f2d43, 0x4b4c61, 0x6d7084, 0x959aa7, 0xc3c7cb}},
	Bone:   {"bone", [Shades]uint32{0x574c50, 0x877972, 0xb6a894, 0xddd2b8, 0xfbfaf2}},
	Earth:  {"earth", [Shades]uint32{0x2b1d24, 0x48312e, 0x6a4837, 0x906643, 0xb78d59}},
	Sand:   {"sand", [Shades]uint32{0x6a4837, 0x977851, 0xbd9f69, 0xdcc388, 0xfbeab2}},
	Moss:   {"moss", [Shades]uint32{0x182f2b, 0x374831, 0x55673b, 0x7b8b49, 0xaab463}},
	Leaf:   {"leaf", [Shades]uint32{0x182f2b, 0x25573a, 0x3f7f41, 0x6da849, 0xb2d764}},
	Teal:   {"teal", [Shades]uint32{0x182f2b, 0x1b5559, 0x27857d, 0x4cbd9f, 0xa5ecc8}},
	Water:  {"water", [Shades]uint32{0x1f1d47, 0x213c71, 0x2c619e, 0x448fc6, 0x99cae4}},
	Ice:    {"ice", [Shades]uint32{0x3f5786, 0x6d93bb, 0x99cae4, 0xcfe8f2, 0xfbfaf2}},
	Violet: {"violet", [Shades]uint32{0x1f1d47, 0x492b76, 0x7546ab, 0xa674d8, 0xd7b1f2}},
	Rose:   {"rose", [Shades]uint32{0x3e132a, 0x84306a, 0xc34f89, 0xee86ac, 0xfcc7d0}},
	Blood:  {"blood", [Shades]uint32{0x3e132a, 0x761d33, 0xb02c39, 0xe2534a, 0xf5b58e}},
	Ember:  {"ember", [Shades]uint32{0x761d33, 0xc1452c, 0xee7a2c, 0xffb13d, 0xfbeab2}},
	Gold:   {"gold", [Shades]uint32{0x6a4837, 0xad7429, 0xe0a832, 0xffda5e, 0xfbeab2}},
	Skin:   {"skin", [Shades]uint32{0x6a4837, 0xa8664c, 0xd8936b, 0xf5b58e, 0xfbeab2}},
}

// RampOf returns the ramp with that name, or Stone and false.
func RampOf(name string) (Ramp, bool) {
	for r := range Ramps {
		if ramps[r].name == name {
			return r, true
		}
	}
	return Stone, false
}

// Nth returns the ramp that names[i] names, or the fallback if there is none.
func Nth(names []string, i int, fallback Ramp) Ramp {
	if i < len(names) {
		if r, ok := RampOf(names[i]); ok {
			return r
		}
	}
	return fallback
}

// String returns the name that content files use.
func (r Ramp) String() string { return ramps[r].name }

// Shade returns one of the ramp's colours. Shades past either end give that end.
func (r Ramp) Shade(shade int) color.NRGBA {
	rgb := ramps[r].shades[min(max(shade, 0), Shades-1)]
	return color.NRGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255}
}

// Mix returns a moved towards b by a share out of 256.
func Mix(a, b color.NRGBA, share int) color.NRGBA {
	mix := func(a, b uint8) uint8 { return uint8(int(a) + (int(b)-int(a))*share>>8) }
	return color.NRGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), mix(a.A, b.A)}
}

// Fade returns the colour with that opacity.
func Fade(c color.NRGBA, alpha uint8) color.NRGBA {
	c.A = alpha
	return c
}
