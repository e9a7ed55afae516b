package lab

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"

	"lawfall/gen/art"
	"lawfall/gen/grid"
)

// Figure is an opaque picture and its annotations. Lettering is left to whoever
// shows it, so that it is sharp at any size.
type Figure struct {
	Picture *image.RGBA `json:"-"`
	Labels  []Label     `json:"labels"` // the most needed first
	Key     []Swatch    `json:"key"`
	Table   *Table      `json:"table"`
}

// Swatch says what a colour stands for.
type Swatch struct {
	Text   string `json:"text"`
	Colour string `json:"colour"` // as CSS writes it
}

// Label is text at a pixel, counted from the picture's corner.
type Label struct {
	Swatch
	X     int  `json:"x"`
	Y     int  `json:"y"`
	Below bool `json:"below"` // it hangs from the pixel, and is not centred on it
}

// Table is a grid of swatches under a row of headings.
type Table struct {
	Caption string       `json:"caption"`
	Head    []string     `json:"head"`
	Rows    [][][]Swatch `json:"rows"`
}

func swatch(text string, c color.NRGBA) Swatch {
	return Swatch{text, fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)}
}

func white() color.NRGBA { return art.Bone.Shade(4) }

// hue returns the nth of a set of bright colours, in which neighbours differ most.
func hue(n int) color.NRGBA {
	ramps := [...]art.Ramp{art.Ember, art.Teal, art.Violet, art.Gold, art.Water, art.Rose, art.Leaf, art.Blood, art.Ice, art.Sand, art.Moss}
	return ramps[n%len(ramps)].Shade([...]int{3, 4, 2}[n/len(ramps)%3])
}

// blank returns an empty sheet for sprites to stand on.
func blank(w, h int) *Figure {
	f := &Figure{Picture: image.NewRGBA(image.Rect(0, 0, w, h))}
	f.canvas().Box(0, 0, w, h, art.Ink.Shade(2))
	return f
}

// canvas draws on the picture, whose opaque pixels are the same premultiplied.
func (f *Figure) canvas() art.Canvas { return art.Canvas{NRGBA: (*image.NRGBA)(f.Picture)} }

// stand draws a sprite with the middle of its foot at a pixel.
func (f *Figure) stand(sprite image.Image, foot grid.Point) {
	size := sprite.Bounds().Size()
	draw.Draw(f.Picture, image.Rectangle{Max: size}.Add(image.Pt(foot.X-size.X/2, foot.Y-size.Y)), sprite, sprite.Bounds().Min, draw.Over)
}

func (f *Figure) add(text string, at grid.Point, c color.NRGBA, below bool) {
	if corner := f.Picture.Rect.Min; text != "" && image.Point(at).In(f.Picture.Rect.Inset(-1)) {
		f.Labels = append(f.Labels, Label{swatch(text, c), at.X - corner.X, at.Y - corner.Y, below})
	}
}

func (f *Figure) label(text string, at grid.Point, c color.NRGBA) { f.add(text, at, c, false) }

func (f *Figure) caption(text string, at grid.Point, c color.NRGBA) { f.add(text, at, c, true) }

func (f *Figure) explain(text string, c color.NRGBA) { f.Key = append(f.Key, swatch(text, c)) }

// ring marks a pixel, with a caption.
func (f *Figure) ring(text string, at grid.Point, ramp art.Ramp) {
	f.canvas().Oval(at.X-3, at.Y-3, 7, 7, art.Ink.Shade(0))
	f.canvas().Oval(at.X-2, at.Y-2, 5, 5, ramp.Shade(4))
	f.caption(text, at.Add(grid.Pt(0, 4)), ramp.Shade(4))
}

// frame outlines a rectangle of pixels.
func (f *Figure) frame(r grid.Rect, c color.NRGBA) {
	on := f.canvas()
	on.Box(r.Min.X, r.Min.Y, r.W(), 1, c)
	on.Box(r.Min.X, r.Max.Y-1, r.W(), 1, c)
	on.Box(r.Min.X, r.Min.Y, 1, r.H(), c)
	on.Box(r.Max.X-1, r.Min.Y, 1, r.H(), c)
}

// nowhere is the area of a pixel that is to be left as it is.
const nowhere = -1

// wash tints the picture by numbered areas, each with a bright border.
func (f *Figure) wash(area func(pixel grid.Point) int, colour func(int) color.NRGBA, strength uint8) {
	r := f.Picture.Rect
	areas := grid.New[int](grid.Rect{Min: grid.Point(r.Min), Max: grid.Point(r.Max)}.Grow(1))
	for i := range areas.Cells {
		areas.Cells[i] = area(areas.Point(i))
	}
	w := areas.Bounds.W()
	for p := range areas.Bounds.Grow(-1).Points() {
		i, all := areas.Index(p), areas.Cells
		switch own := all[i]; {
		case own == nowhere:
		case own != all[i-1] || own != all[i+1] || own != all[i-w] || own != all[i+w]:
			f.canvas().Dot(p.X, p.Y, art.Fade(colour(own), 230))
		default:
			f.canvas().Dot(p.X, p.Y, art.Fade(colour(own), strength))
		}
	}
}
