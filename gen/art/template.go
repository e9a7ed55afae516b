package art

import (
	"image"
	"image/color"
	"strings"
)

// Template is a picture as text: rows of characters, parted by white space. Inks
// say what colour each character is; '.' is always clear.
type Template string

// Size returns the length of the longest row, and the number of rows.
func (t Template) Size() (size image.Point) {
	for row := range strings.FieldsSeq(string(t)) {
		size = image.Pt(max(size.X, len(row)), size.Y+1)
	}
	return size
}

// Inks gives each character of a template its colour. Recolouring a picture is
// stamping it with other inks.
type Inks [128]color.NRGBA

// Dress returns the usual inks: "01234" are the main ramp from dark to light,
// "abcde" the second and "ABCDE" the accent; '#' is black and '*' is white.
func Dress(main, second, accent Ramp) *Inks {
	inks := &Inks{'#': Ink.Shade(0), '*': Bone.Shade(4)}
	return inks.With('0', main).With('a', second).With('A', accent)
}

// With gives a ramp to the five characters from first, and returns the inks.
func (in *Inks) With(first byte, r Ramp) *Inks {
	for shade := range Shades {
		in[int(first)+shade] = r.Shade(shade)
	}
	return in
}

// Stamp draws a template with its top left corner at x, y.
func (c Canvas) Stamp(t Template, x, y int, inks *Inks) {
	for row := range strings.FieldsSeq(string(t)) {
		for i := range len(row) {
			c.Dot(x+i, y, inks[row[i]&127])
		}
		y++
	}
}
