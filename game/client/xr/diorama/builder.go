package diorama

import (
	"image"
	"math"

	"lawfall/game/client/paint"
	"lawfall/game/client/xr/space"
)

// How bright a face is for the way that it looks. The art is lit from the north-west and seen from the south.
const (
	topShade   = 1.12
	southShade = 1.02
	westShade  = 0.9
	eastShade  = 0.72
	northShade = 0.8
)

// shadeOf returns the brightness of an upright face that looks along a level direction of unit length.
func shadeOf(x, z float32) float32 {
	across, along := float32(eastShade), float32(southShade)
	if x < 0 {
		across = westShade
	}
	if z < 0 {
		along = northShade
	}
	return across*x*x + along*z*z
}

func bright(c paint.Colour, light float32) paint.Colour { return c.Bright(float64(light)) }

func times(a, b paint.Colour) paint.Colour {
	return paint.Colour{a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]}
}

func mix(a, b paint.Colour, share float32) (c paint.Colour) {
	for i := range c {
		c[i] = a[i] + (b[i]-a[i])*share
	}
	return c
}

// span is a rectangle of the texture, or of the ground with Y for Z.
type span struct{ X0, Y0, X1, Y1 float32 }

func spanOf(r image.Rectangle) span {
	return span{float32(r.Min.X), float32(r.Min.Y), float32(r.Max.X), float32(r.Max.Y)}
}

// at returns the point that lies some shares across and down.
func (s span) at(across, down float32) (x, y float32) {
	return s.X0 + (s.X1-s.X0)*across, s.Y0 + (s.Y1-s.Y0)*down
}

// inner keeps the filter off the texels round a picture.
func (s span) inner() span {
	const by = 0.3
	dx, dy := min(max(s.X1-s.X0, -by), by), min(max(s.Y1-s.Y0, -by), by)
	return span{s.X0 + dx, s.Y0 + dy, s.X1 - dx, s.Y1 - dy}
}

// white is the part of the texture that plain colours are drawn from.
var white = span{2, paint.SheetSide + 2, 2, paint.SheetSide + 2}

// builder collects quads.
type builder struct {
	quads []Quad
	lit   float32 // of those that are added
}

// face adds a picture, shaded from top to bottom, between its top left, top right, bottom left and bottom right.
func (b *builder) face(corners [4]space.Vector, src span, top, bottom paint.Colour) {
	b.quads = append(b.quads, Quad{
		b.vertex(corners[0], src.X0, src.Y0, top), b.vertex(corners[1], src.X1, src.Y0, top),
		b.vertex(corners[2], src.X0, src.Y1, bottom), b.vertex(corners[3], src.X1, src.Y1, bottom),
	})
}

func (b *builder) vertex(at space.Vector, u, v float32, c paint.Colour) Vertex {
	return Vertex{At: at, U: u, V: v, Colour: c, Lit: b.lit}
}

// level adds a picture that lies at one height.
func (b *builder) level(r span, y float32, src span, top, bottom paint.Colour) {
	b.face([4]space.Vector{space.V(r.X0, y, r.Y0), space.V(r.X1, y, r.Y0), space.V(r.X0, y, r.Y1), space.V(r.X1, y, r.Y1)}, src, top, bottom)
}

// upright adds a picture that stands on the line between two points.
func (b *builder) upright(left, right space.Vector, height float32, src span, top, bottom paint.Colour) {
	up := space.V(0, height, 0)
	b.face([4]space.Vector{left.Add(up), right.Add(up), left, right}, src, top, bottom)
}

// box adds the top and sides of a box between two corners. The front and the back
// have a picture, and the other faces are drawn out from the texels along its edges.
func (b *builder) box(low, high space.Vector, src span, c paint.Colour) {
	side := func(x0, z0, x1, z1 float32, src span, shade float32) {
		b.upright(space.V(x0, low.Y, z0), space.V(x1, low.Y, z1), high.Y-low.Y, src, bright(c, shade), bright(c, shade))
	}
	in := src.inner()
	side(low.X, high.Z, high.X, high.Z, src, southShade)
	side(low.X, low.Z, high.X, low.Z, src, northShade)
	side(low.X, low.Z, low.X, high.Z, span{in.X0, src.Y0, in.X0, src.Y1}, westShade)
	side(high.X, low.Z, high.X, high.Z, span{in.X1, src.Y0, in.X1, src.Y1}, eastShade)
	b.level(span{low.X, low.Z, high.X, high.Z}, high.Y, span{src.X0, in.Y0, src.X1, in.Y0}, bright(c, topShade), bright(c, topShade))
}

// ring is a circle round an upright axis.
type ring struct {
	radius, y float32
	colour    paint.Colour
}

// around returns the level direction that is some steps of a full turn from the south.
func around(step float32, steps int) space.Vector {
	sin, cos := space.Sincos(2 * math.Pi * step / float32(steps))
	return space.V(sin, 0, cos)
}

// turn adds the surface through some rings, as a lathe makes it. Relief is how much a facet's facing shades it.
func (b *builder) turn(centre space.Vector, sides int, relief float32, rings ...ring) {
	for i := range sides {
		from, to, facing := around(float32(i), sides), around(float32(i+1), sides), around(float32(i)+0.5, sides)
		shade := 1 + relief*(shadeOf(facing.X, facing.Z)-1)
		for j, lower := range rings[1:] {
			upper := rings[j]
			on := func(r ring, way space.Vector) space.Vector {
				return centre.Add(way.Mul(r.radius)).Add(space.V(0, r.y, 0))
			}
			b.face([4]space.Vector{on(upper, from), on(upper, to), on(lower, from), on(lower, to)}, white, bright(upper.colour, shade), bright(lower.colour, shade))
		}
	}
}

// placing is where and how a shape is put.
type placing struct {
	at      space.Vector
	flip    bool // left to right
	turned  bool // to face the west
	stretch float32
	tint    paint.Colour
}

// place adds a copy of a shape.
func (b *builder) place(shape []Quad, p placing) {
	for _, q := range shape {
		for i := range q {
			v := &q[i]
			if p.flip {
				v.At.X = -v.At.X
			}
			if v.At.Y *= p.stretch; p.turned {
				v.At.X, v.At.Z = -v.At.Z, v.At.X
			}
			v.At, v.Colour, v.Lit = v.At.Add(p.at), times(v.Colour, p.tint), b.lit
		}
		b.quads = append(b.quads, q)
	}
}
