package diorama

import (
	"image"
	"math"
	"slices"

	"lawfall/game/client/paint"
	"lawfall/gen/grid"
)

// The diorama's own part of the texture. Tops and sides have a slot for each tile, which wraps round as the hero walks.
const (
	slots    = 64
	ownWidth = slots * side
)

var (
	topsAt  = image.Pt(paint.SheetSide, 0)
	sidesAt = image.Pt(paint.SheetSide, ownWidth)
	lightAt = image.Pt(paint.SheetSide, 2*ownWidth)
	globeAt = image.Rect(0, 0, 256, 128).Add(image.Pt(paint.SheetSide, 3*ownWidth))
	blotAt  = image.Rect(0, 0, 64, 64).Add(image.Pt(paint.SheetSide+512, 3*ownWidth))
)

// sheet collects what the texture has yet to be given.
type sheet struct {
	patches []paint.Upload
	light   []byte // as last given
}

// write takes a picture that has no gaps between its rows, and that nobody will change.
func (s *sheet) write(at image.Point, picture *image.RGBA) {
	s.patches = append(s.patches, paint.Upload{To: image.Rectangle{at, at.Add(picture.Rect.Size())}, Pix: picture.Pix})
}

func (*sheet) slot(region image.Point, at grid.Point) image.Point {
	return region.Add(image.Pt(at.X&(slots-1), at.Y&(slots-1)).Mul(side))
}

// put writes a tile's picture, and returns where.
func (s *sheet) put(region image.Point, at grid.Point, picture *image.RGBA) image.Point {
	s.write(s.slot(region, at), picture)
	return s.slot(region, at)
}

// shine writes a light map that lies over a rectangle of X and Z, and returns the Light of Values.
func (s *sheet) shine(light *image.RGBA, over span) [4]float32 {
	if light == nil || light.Rect.Empty() {
		return [4]float32{}
	}
	if !slices.Equal(s.light, light.Pix) {
		s.light = slices.Clone(light.Pix)
		s.write(lightAt, &image.RGBA{Pix: s.light, Rect: light.Rect})
	}
	x, z := float32(light.Rect.Dx())/(over.X1-over.X0), float32(light.Rect.Dy())/(over.Y1-over.Y0)
	return [4]float32{x, z, float32(lightAt.X) - over.X0*x, float32(lightAt.Y) - over.Y0*z}
}

// blot draws the soft, round shadow that things cast.
func blot() *image.RGBA {
	picture, half := image.NewRGBA(image.Rectangle{Max: blotAt.Size()}), float64(blotAt.Dx())/2
	for i := range blotAt.Dx() * blotAt.Dy() {
		out := math.Hypot(float64(i%blotAt.Dx())+0.5-half, float64(i/blotAt.Dx())+0.5-half) / (half - 1)
		picture.Pix[4*i+3] = uint8(255 * min(max(2.2*(1-out), 0), 1))
	}
	return picture
}
