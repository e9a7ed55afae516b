package figure

import (
	"image/color"

	"lawfall/gen/art"
	"lawfall/gen/item"
)

// cell is one pixel of a sprite, kept as a ramp and a shade so that it can still
// be recoloured.
type cell struct {
	kind  kind
	ramp  art.Ramp
	shade int
}

type kind uint8

const (
	empty kind = iota
	hide       // the body's main colour, which markings change
	solid
	glow // is not outlined
)

func (c cell) colour() color.NRGBA {
	// A black coat in true black would be lost in its own outline.
	if c.ramp == art.Ink && c.shade >= 0 {
		return art.Stone.Shade(c.shade - 1)
	}
	return c.ramp.Shade(c.shade)
}

// inks gives each character of a drawing its cell.
type inks [128]cell

// fixedInks are the materials that look the same whatever a figure's colours. Each
// takes five characters, from dark to light.
var fixedInks = [...]struct {
	first byte
	ramp  art.Ramp
}{
	{'5', art.Stone}, {'f', art.Skin}, {'k', art.Earth}, {'p', art.Bone}, {'u', art.Ice},
	{'F', art.Gold}, {'K', art.Ember}, {'P', art.Blood}, {'U', art.Leaf},
}

// dress returns the inks of a look: "01234" are its main ramp, "abcde" its second
// and "ABCDE" its accent.
func dress(look item.Look) inks {
	var in inks
	for _, fixed := range fixedInks {
		in.set(fixed.first, fixed.ramp, solid)
	}
	in['#'], in['*'] = cell{solid, art.Ink, -1}, cell{solid, art.Bone, 4}
	in.set('0', art.Nth(look.Colours, 0, art.Stone), hide)
	in.set('a', art.Nth(look.Colours, 1, art.Earth), solid)
	in.set('A', art.Nth(look.Colours, 2, art.Gold), solid)
	return in
}

func (in *inks) set(first byte, ramp art.Ramp, k kind) {
	for shade := range art.Shades {
		in[int(first)+shade] = cell{k, ramp, shade}
	}
}

// forParts returns the inks that parts take on a body. An emblem's "-+^" are
// three shades round the ink of the body's mark.
func (in inks) forParts(body *drawing) inks {
	for i, ch := range []byte("^+-") {
		in[ch] = in[body.mark]
		in[ch].shade = max(in[ch].shade+1-i, 0)
	}
	return in
}

// clothed returns the inks with the main and second ramps exchanged.
func (in inks) clothed() inks {
	main, second := in['0'].ramp, in['a'].ramp
	in.set('0', second, solid)
	in.set('a', main, solid)
	return in
}
