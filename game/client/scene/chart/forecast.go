package chart

import (
	"image"
	"image/color"

	"lawfall/game/world"
	"lawfall/gen/art"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
)

// ForecastDawns is how many dawns ahead a chart can show.
const ForecastDawns = 2

// Hatch returns the ink, if any, of a pixel of land that the front takes at the next dawn (0) or the one after (1).
// They differ in pattern, stripes and dots, and each has a dark ink and a light one, so that it shows on any land to any eye.
func Hatch(dawn, x, y int) (color.NRGBA, bool) {
	if dawn == 0 {
		return [...]color.NRGBA{art.Blood.Shade(0), art.Ember.Shade(2)}[(x+y)%2], (x+y)%4 < 2
	}
	return [...]color.NRGBA{art.Gold.Shade(4), art.Earth.Shade(0)}[y%2], x%4 == y%4/2*2
}

// paintForecast draws the front, and hatches the land that each dawn to come will put behind it.
func (ch *chart) paintForecast() {
	const pitch = 2 // pixels that share one look at the law
	side := ch.Rect.Dx()
	dawns := grid.New[int8](grid.Box(0, 0, side/pitch+1, side/pitch+1)) // until the front comes: 0 if it has, -1 at sea
	for i := range dawns.Cells {
		p := dawns.Point(i).Mul(pitch)
		if ch.survey.at(ch.position(p.X), ch.position(p.Y)).wet > 0 {
			dawns.Cells[i] = -1
			continue
		}
		at := p.Mul(overworld.BlockSize).Div(ch.Scale)
		for land := ch.land; land.LawNow(at) >= world.FrontLaw; land = ch.Next[dawns.Cells[i]-1] {
			if dawns.Cells[i]++; int(dawns.Cells[i]) > len(ch.Next) {
				break
			}
		}
	}
	for p := range grid.Box(0, 0, side, side).Points() {
		behind := func(d grid.Dir) bool { return dawns.At(p.Add(d.Offset().Mul(pitch)).Div(pitch)) == 0 }
		switch dawn := int(dawns.At(p.Div(pitch))); {
		case dawn <= 0:
		case behind(grid.North) || behind(grid.East) || behind(grid.South) || behind(grid.West):
			ch.Dot(p.X, p.Y, art.Blood.Shade(0))
		case dawn <= len(ch.Next):
			if ink, inked := Hatch(dawn-1, p.X, p.Y); inked {
				ch.Dot(p.X, p.Y, ink)
			}
		}
	}
}

// SketchSide is the side of a Sketch, in pixels.
const SketchSide = 48

// Sketch returns a small picture of a land's law alone, clear where there is sea. It is quick enough to make in any frame.
func Sketch(land *overworld.Land) *image.NRGBA {
	c := art.NewCanvas(SketchSide, SketchSide)
	bands := [...]color.NRGBA{art.Ink.Shade(2), art.Earth.Shade(2), art.Moss.Shade(3), art.Leaf.Shade(3)}
	for p := range grid.Box(0, 0, SketchSide, SketchSide).Points() {
		if at := p.Mul(2).Add(grid.Pt(1, 1)).Mul(land.Bounds().W()).Div(2 * SketchSide); land.Ashore(at) {
			c.Dot(p.X, p.Y, bands[overworld.LawBand(land.LawNow(at))])
		}
	}
	c.Outline(art.Bone.Shade(2))
	return c.NRGBA
}
