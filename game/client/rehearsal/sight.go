package rehearsal

import (
	"fmt"
	"image"
	"math"

	"lawfall/game/client/paint"
	"lawfall/game/client/xr/diorama"
	"lawfall/game/client/xr/rig"
	"lawfall/game/client/xr/space"
)

// Find returns the middle of the pixels, in part of a picture, that have just that colour.
func Find(picture *image.RGBA, part image.Rectangle, colour paint.Colour) (middle paint.Point, found bool) {
	var box image.Rectangle
	part = part.Intersect(picture.Rect)
	for i := range part.Dx() * part.Dy() {
		x, y := part.Min.X+i%part.Dx(), part.Min.Y+i/part.Dx()
		c := picture.RGBAAt(x, y)
		if space.V(float32(c.R), float32(c.G), float32(c.B)).Sub(space.V(colour[0], colour[1], colour[2]).Mul(255)).Length() < 2.5 {
			box = box.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return paint.Pt(float64(box.Min.X+box.Max.X)/2, float64(box.Min.Y+box.Max.Y)/2), !box.Empty()
}

// Misplaced says which known point of the table an eye's picture does not have where a pinhole would put
// it, or nothing if all are right. They are the gems of the rim and, if asked for, the base of the hero's figure.
func (w *Wearer) Misplaced(picture *image.RGBA, eye space.Eye, hero bool) string {
	type point struct {
		name   string
		at     space.Vector
		colour paint.Colour
		slack  float64 // pixels
	}
	var points []point
	table := rig.Lay(w.Head)
	for i, gem := range diorama.Gems {
		points = append(points, point{fmt.Sprint("gem ", i), table.Pose().Place(gem.At.Mul(table.Radius)), gem.Colour, 1.5})
	}
	if hero { // The figure hides a part of its base.
		points = append(points, point{"the hero", w.Station.Diorama.TileAt(w.Survey().View.Hero.At), diorama.HeroBase, 7})
	}
	for _, p := range points {
		seen, size := eye.Inverse().Place(p.at), picture.Rect.Size()
		x := float64((seen.X/-seen.Z-eye.Left)/(eye.Right-eye.Left)) * float64(size.X)
		y := float64((eye.Up-seen.Y/-seen.Z)/(eye.Up-eye.Down)) * float64(size.Y)
		got, found := Find(picture, image.Rect(int(x), int(y), int(x), int(y)).Inset(-size.X/20), p.colour)
		if !found || math.Hypot(got.X-x, got.Y-y) > p.slack {
			return fmt.Sprintf("%s is at %v, and not at %.1f, %.1f", p.name, got, x, y)
		}
	}
	return ""
}

// Gaze returns a head at a point that looks at the table's middle.
func (w *Wearer) Gaze(from space.Vector) space.Pose {
	return space.Looking(from, rig.Lay(w.Head).Centre)
}

// Upright returns a picture from its pixels as OpenGL gives them: the bottom row first, and with any alpha.
func Upright(pixels []byte, size image.Point) *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		copy(picture.Pix[y*picture.Stride:][:picture.Stride], pixels[(size.Y-1-y)*picture.Stride:])
	}
	for alpha := 3; alpha < len(picture.Pix); alpha += 4 {
		picture.Pix[alpha] = 255
	}
	return picture
}
