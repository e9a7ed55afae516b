// Package paint records pictures as lists of coloured quads over one texture, so
// that a whole layer of sprites, text and panels is a single draw call. It needs
// no display.
package paint

import (
	"image"
	"image/color"
	"math"
)

// Colour multiplies a picture's red, green, blue and alpha, which are
// premultiplied. Parts above 1 brighten.
type Colour [4]float32

// White leaves a picture as it is.
var White = Colour{1, 1, 1, 1}

// RGB converts a palette colour.
func RGB(c color.NRGBA) Colour {
	return Colour{float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255, 1}.Fade(float64(c.A) / 255)
}

// Fade returns the colour with its opacity scaled.
func (c Colour) Fade(opacity float64) Colour {
	k := float32(opacity)
	return Colour{c[0] * k, c[1] * k, c[2] * k, c[3] * k}
}

// Bright returns the colour with its light scaled.
func (c Colour) Bright(light float64) Colour {
	k := float32(light)
	return Colour{c[0] * k, c[1] * k, c[2] * k, c[3]}
}

// Glow returns the colour as light, which adds to what is under it.
func (c Colour) Glow() Colour { return Colour{c[0], c[1], c[2], 0} }

// Quad copies a part of the texture to a rectangle of device pixels, shaded from
// top to bottom. A source whose edges are swapped is mirrored.
type Quad struct {
	X0, Y0, X1, Y1 float32
	U0, V0, U1, V1 float32
	Top, Bottom    Colour
}

// List is quads in drawing order. Its methods take layout units, and land on
// whole device pixels.
type List struct {
	// Reword, if set, changes all text before it is measured or drawn. Doing so twice must change nothing more.
	Reword func(string) string

	Atlas *Atlas
	Unit  float64 // device pixels to a layout unit
	Clip  Rect    // nothing is drawn outside it
	Quads []Quad
	Cut   []string // the lines of text that did not fit

	// The rest is for a model of the picture.
	Lifts  []Lift
	Relief *Relief
	Globe  *Globe
}

// Begin empties the list for a picture of that size in device pixels.
func (l *List) Begin(size image.Point, unit float64) {
	l.Quads, l.Cut, l.Unit = l.Quads[:0], l.Cut[:0], unit
	l.Lifts, l.Relief, l.Globe = l.Lifts[:0], nil, nil
	l.Clip = Rect{0, 0, float64(size.X) / unit, float64(size.Y) / unit}
}

func (l *List) pixel(n float64) float32 { return float32(math.Floor(n*l.Unit + 0.5)) }

// Snap returns the nearest length that is a whole number of device pixels, and at least one.
func (l *List) Snap(length float64) float64 { return float64(max(l.pixel(length), 1)) / l.Unit }

// Fill paints a rectangle.
func (l *List) Fill(r Rect, c Colour) { l.Shade(r, c, c) }

// Shade paints a rectangle with a gradient from top to bottom.
func (l *List) Shade(r Rect, top, bottom Colour) {
	const u, v = solidSide / 2, SheetSide + solidSide/2
	l.add(Quad{l.pixel(r.X), l.pixel(r.Y), l.pixel(r.Right()), l.pixel(r.Bottom()), u, v, u, v, top, bottom})
}

// Frame paints a border inside a rectangle.
func (l *List) Frame(r Rect, width float64, c Colour) {
	width = l.Snap(width)
	for _, side := range [...]Rect{r.CutTop(width), r.CutBottom(width), r.CutLeft(width), r.CutRight(width)} {
		l.Fill(side, c)
	}
}

// Brackets paints the four corners of a rectangle, inside it.
func (l *List) Brackets(r Rect, length, width float64, c Colour) {
	for _, right := range [...]float64{0, 1} {
		for _, low := range [...]float64{0, 1} {
			l.Fill(Rect{r.X + right*(r.W-length), r.Y + low*(r.H-width), length, width}, c)
			l.Fill(Rect{r.X + right*(r.W-width), r.Y + width + low*(r.H-length-width), width, length - width}, c)
		}
	}
}

// Stretch draws a part of the texture over a rectangle.
func (l *List) Stretch(src image.Rectangle, r Rect, c Colour) {
	l.add(Quad{l.pixel(r.X), l.pixel(r.Y), l.pixel(r.Right()), l.pixel(r.Bottom()),
		float32(src.Min.X), float32(src.Min.Y), float32(src.Max.X), float32(src.Max.Y), c, c})
}

// Icon draws pixel art in the middle of a rectangle, at the largest whole scale that fits.
func (l *List) Icon(src image.Rectangle, r Rect, c Colour) {
	if src.Empty() {
		return
	}
	w, h := float64(src.Dx()), float64(src.Dy())
	scale := max(math.Floor(min(r.W/w, r.H/h)*l.Unit+0.01), 1) / l.Unit
	l.Stretch(src, Around(r.Centre(), w*scale, h*scale), c)
}

// FadeFrom scales the opacity of the quads from an index on.
func (l *List) FadeFrom(first int, opacity float64) {
	for i := first; i < len(l.Quads) && opacity < 1; i++ {
		q := &l.Quads[i]
		q.Top, q.Bottom = q.Top.Fade(opacity), q.Bottom.Fade(opacity)
	}
}

// Mirrored returns a source that draws flipped left to right.
func Mirrored(src image.Rectangle) image.Rectangle {
	src.Min.X, src.Max.X = src.Max.X, src.Min.X
	return src
}

func (l *List) add(q Quad) {
	if trim(&q.X0, &q.X1, &q.U0, &q.U1, l.pixel(l.Clip.X), l.pixel(l.Clip.Right())) &&
		trim(&q.Y0, &q.Y1, &q.V0, &q.V1, l.pixel(l.Clip.Y), l.pixel(l.Clip.Bottom())) {
		l.Quads = append(l.Quads, q)
	}
}

// trim cuts a span and its source down to low..high, and reports whether any is left.
func trim(from, to, srcFrom, srcTo *float32, low, high float32) bool {
	if *to <= *from || *to <= low || *from >= high {
		return false
	}
	if *from < low || *to > high {
		rate := (*srcTo - *srcFrom) / (*to - *from)
		*srcFrom += max(low-*from, 0) * rate
		*srcTo -= max(*to-high, 0) * rate
		*from, *to = max(*from, low), min(*to, high)
	}
	return true
}
