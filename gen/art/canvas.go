package art

import (
	"image"
	"image/color"

	"lawfall/gen/grid"
)

// Tile is the side of a map tile, in pixels.
const Tile = 16

// Canvas is an image to draw on. Drawing outside it does nothing.
type Canvas struct{ *image.NRGBA }

// NewCanvas returns a clear canvas with its corner at 0, 0.
func NewCanvas(w, h int) Canvas { return Canvas{image.NewNRGBA(image.Rect(0, 0, w, h))} }

// Filled reports whether anything is drawn at x, y.
func (c Canvas) Filled(x, y int) bool { return c.NRGBAAt(x, y).A != 0 }

// Dot lays a colour over one pixel, blending it if it is translucent.
func (c Canvas) Dot(x, y int, colour color.NRGBA) {
	if colour.A == 0 {
		return
	}
	if colour.A != 255 {
		if under := c.NRGBAAt(x, y); under.A != 0 {
			alpha := int(colour.A) + int(under.A)*(255-int(colour.A))/255
			colour = Fade(Mix(under, colour, int(colour.A)*256/alpha), uint8(alpha))
		}
	}
	c.SetNRGBA(x, y, colour)
}

// Box fills a rectangle.
func (c Canvas) Box(x, y, w, h int, colour color.NRGBA) {
	for j := range h {
		for i := range w {
			c.Dot(x+i, y+j, colour)
		}
	}
}

// Oval fills the ellipse that fits a rectangle.
func (c Canvas) Oval(x, y, w, h int, colour color.NRGBA) {
	for j := range h {
		for i := range w {
			if dx, dy := (2*i+1-w)*h, (2*j+1-h)*w; dx*dx+dy*dy <= w*w*h*h {
				c.Dot(x+i, y+j, colour)
			}
		}
	}
}

// Line draws a line one pixel wide, both ends included.
func (c Canvas) Line(x0, y0, x1, y1 int, colour color.NRGBA) {
	steps := max(grid.Abs(x1-x0), grid.Abs(y1-y0), 1)
	along := func(from, to, i int) int { return (from<<8 + (to-from)<<8*i/steps + 128) >> 8 }
	for i := range steps + 1 {
		c.Dot(along(x0, x1, i), along(y0, y1, i), colour)
	}
}

// Draw lays a picture over the canvas with its top left corner at x, y.
func (c Canvas) Draw(picture *image.NRGBA, x, y int) {
	b := picture.Rect
	for j := range b.Dy() {
		for i := range b.Dx() {
			c.Dot(x+i, y+j, picture.NRGBAAt(b.Min.X+i, b.Min.Y+j))
		}
	}
}

// Outline colours each clear pixel that has an opaque one on any of its four sides.
func (c Canvas) Outline(colour color.NRGBA) {
	solid := func(x, y int) bool { return c.NRGBAAt(x, y).A == 255 }
	var edge []image.Point
	for y := c.Rect.Min.Y; y < c.Rect.Max.Y; y++ {
		for x := c.Rect.Min.X; x < c.Rect.Max.X; x++ {
			if !solid(x, y) && (solid(x-1, y) || solid(x+1, y) || solid(x, y-1) || solid(x, y+1)) {
				edge = append(edge, image.Pt(x, y))
			}
		}
	}
	for _, p := range edge {
		c.Dot(p.X, p.Y, colour)
	}
}

// Sheet lays pictures out in rows of equal cells on a backdrop, for looking over.
func Sheet(pictures []*image.NRGBA, columns int, backdrop color.NRGBA) *image.NRGBA {
	const gap = 2
	var cell image.Point
	for _, p := range pictures {
		cell = image.Pt(max(cell.X, p.Rect.Dx()+gap), max(cell.Y, p.Rect.Dy()+gap))
	}
	sheet := NewCanvas(columns*cell.X+gap, (len(pictures)+columns-1)/columns*cell.Y+gap)
	sheet.Box(0, 0, sheet.Rect.Dx(), sheet.Rect.Dy(), backdrop)
	for i, p := range pictures {
		sheet.Draw(p, i%columns*cell.X+(cell.X+gap-p.Rect.Dx())/2, (i/columns+1)*cell.Y-p.Rect.Dy())
	}
	return sheet.NRGBA
}
