package diorama

import (
	"image"

	"lawfall/game/client/paint"
	"lawfall/game/client/xr/space"
)

// solidAlpha tells a picture's body and outline from its painted shadow.
const solidAlpha = 190

// shape is a picture made solid, standing on the origin and facing south.
type shape struct {
	quads []Quad
	width float32 // of what casts a shadow
	clear int     // rows at the picture's foot that have nothing solid
}

// silhouette is how many steps from the outside each pixel of a picture is.
type silhouette struct {
	src    image.Rectangle
	inset  []int
	bounds image.Rectangle // of those that are inside at all, from the picture's corner
}

func silhouetteOf(atlas *image.RGBA, src image.Rectangle) *silhouette {
	w, h := src.Dx(), src.Dy()
	s := &silhouette{src: src, inset: make([]int, w*h)}
	for i := range s.inset {
		if x, y := i%w, i/w; atlas.RGBAAt(src.Min.X+x, src.Min.Y+y).A >= solidAlpha {
			s.inset[i] = 1 + min(s.at(x-1, y), s.at(x, y-1))
			s.bounds = s.bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	for i := len(s.inset) - 1; i >= 0; i-- {
		s.inset[i] = min(s.inset[i], 1+s.at(i%w+1, i/w), 1+s.at(i%w, i/w+1))
	}
	return s
}

func (s *silhouette) at(x, y int) int {
	if x < 0 || y < 0 || x >= s.src.Dx() || y >= s.src.Dy() {
		return 0
	}
	return s.inset[y*s.src.Dx()+x]
}

// point returns where a corner of a pixel is in the shape.
func (s *silhouette) point(x, y int, z float32) space.Vector {
	return space.V(float32(x)-float32(s.src.Dx())/2, float32(s.bounds.Max.Y-y), z)
}

func (s *silhouette) shape(b *builder) *shape {
	return &shape{b.quads, float32(s.bounds.Dx()), s.src.Dy() - s.bounds.Max.Y}
}

// card adds the picture itself, with its top pushed back and turned about its middle.
func (s *silhouette) card(b *builder, z, lean, yaw float32) {
	r, turn := s.bounds, space.Yaw(yaw)
	corner := func(x, y int, z float32) space.Vector { return turn.Turn(s.point(x, y, z)) }
	b.face([4]space.Vector{corner(r.Min.X, r.Min.Y, z-lean), corner(r.Max.X, r.Min.Y, z-lean), corner(r.Min.X, r.Max.Y, z), corner(r.Max.X, r.Max.Y, z)},
		spanOf(r.Add(s.src.Min)), paint.White, paint.White)
}

// carve makes a picture solid in layers, each thicker and further inside than the last, so
// that it is round where it is broad. Its outline stays thin, or it would be black from above.
func (s *silhouette) carve(thickness ...float32) *shape {
	var b builder
	s.card(&b, 0, 0, 0)
	for layer, half := range thickness {
		done := make([]bool, len(s.inset))
		fits := func(x, y int) bool { return s.at(x, y) >= layer+2 && !done[y*s.src.Dx()+x] }
		for i := range done {
			corner := image.Pt(i%s.src.Dx(), i/s.src.Dx())
			if !fits(corner.X, corner.Y) {
				continue
			}
			r := largest(corner, s.src.Size(), fits)
			for y := r.Min.Y; y < r.Max.Y; y++ {
				for x := r.Min.X; x < r.Max.X; x++ {
					done[y*s.src.Dx()+x] = true
				}
			}
			// No part is much deeper than it is broad, so a pole is not a plank. Boxes of one layer never share a face.
			z := min(half, float32(layer)+0.4+float32(s.breadth(corner, layer+2))/2)
			b.box(s.point(r.Min.X, r.Max.Y, -z), s.point(r.Max.X, r.Min.Y, z), spanOf(r.Add(s.src.Min)), paint.White)
		}
	}
	return s.shape(&b)
}

// breadth returns the length of the run along a row, through a pixel, that is so far inside.
func (s *silhouette) breadth(p image.Point, inset int) int {
	from, to := p.X, p.X
	for s.at(from-1, p.Y) >= inset {
		from--
	}
	for s.at(to, p.Y) >= inset {
		to++
	}
	return to - from
}

// widest returns the longest run of a row that is inside the outline.
func (s *silhouette) widest(y int) (from, length int) {
	for x := 0; x < s.src.Dx(); x++ {
		if n := s.breadth(image.Pt(x, y), 2); s.at(x, y) >= 2 && n > length {
			from, length = x, n
		}
	}
	return from, length
}

// dense reports whether most of the picture is one mass, as a tree's crown is and a fern is not.
func (s *silhouette) dense() bool {
	mass, all := 0, 0
	for y := range s.src.Dy() {
		_, n := s.widest(y)
		mass += n
	}
	for _, inset := range s.inset {
		all += min(inset, 1)
	}
	return mass*100 > all*52 && s.bounds.Dy() > 8
}

// round turns a picture on a lathe, and wraps it in itself.
func (s *silhouette) round() *shape {
	const sides, band = 8, 3
	type hoop struct{ x, y, radius float32 } // in the picture
	var hoops []hoop
	for y := s.bounds.Min.Y; y < s.bounds.Max.Y; y++ {
		from, n := s.widest(y)
		_, next := s.widest(y + 1)
		h, last := hoop{float32(from) + float32(n)/2, float32(y) + 0.5, float32(n)/2 + 0.5}, len(hoops)-1
		switch {
		case n == 0:
		case last < 0:
			hoops = append(hoops, hoop{h.x, h.y - 1, 0}, h)
		case next == 0, h.y-hoops[last].y >= band && max(h.radius, hoops[last].radius) > 3, next < n-4, h.radius < hoops[last].radius-2.5:
			hoops = append(hoops, h)
		}
	}
	var b builder
	for j := 1; j < len(hoops); j++ {
		upper, lower := hoops[j-1], hoops[j]
		slope := (lower.radius - upper.radius) / (lower.y - upper.y + max(lower.radius-upper.radius, upper.radius-lower.radius))
		for i := range sides {
			var q Quad
			facing := around(float32(i)+1, sides)
			shade := shadeOf(facing.X, facing.Z)
			colour := bright(paint.White, shade+(topShade+0.06-shade)*max(slope, 0)+0.3*min(slope, 0))
			for k := range q {
				h, way := [2]hoop{upper, lower}[k/2], around(float32(i+k%2)+0.5, sides)
				at := space.V(h.x-float32(s.src.Dx())/2, float32(s.bounds.Max.Y)-h.y, 0).Add(way.Mul(h.radius * 1.06))
				if j == len(hoops)-1 && k >= 2 {
					at.Y = 0
				}
				// The art looks down on a crown, so what is nearer is drawn lower.
				u, v := s.inside(h.x+way.X*max(h.radius-1, 0), h.y+max(slope, 0)*(1+max(way.Z, -way.Z)*h.radius*0.5), h.x, h.y)
				q[k] = Vertex{At: at, U: float32(s.src.Min.X) + u, V: float32(s.src.Min.Y) + v, Colour: colour}
			}
			b.quads = append(b.quads, q)
		}
	}
	return s.shape(&b)
}

// inside returns a point of the picture if it is within the outline, and else one on the way to another that is.
func (s *silhouette) inside(x, y, toX, toY float32) (float32, float32) {
	for i := 0; i < 4 && s.at(int(x), int(y)) < 2; i++ {
		x, y = x+(toX-x)/3, y+(toY-y)/3
	}
	return x, y
}

// tuft stands three of a picture across each other, for what is too sparse to be solid.
func (s *silhouette) tuft() *shape {
	var b builder
	for _, yaw := range [...]float32{0, 1.05, -1.05} {
		s.card(&b, 0, 0, yaw)
	}
	return s.shape(&b)
}

// rows stands a picture of blades in two rows that lean apart, so that they show from above.
func (s *silhouette) rows() *shape {
	var b builder
	tall := float32(s.bounds.Dy())
	s.card(&b, 4, tall*0.45, 0.12)
	if tall > 12 {
		s.card(&b, -3, tall*0.3, -0.2)
	}
	return &shape{quads: b.quads}
}
