package chart

import (
	"image/color"

	"lawfall/gen/art"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// grain returns a pixel's own number, from 0 to 65535.
func grain(x, y int) int { return seed.Seed(2).At(x, y).Below(1 << 16) }

// position turns a pixel's column or row into 256ths of a survey step.
func (ch *chart) position(pixel int) int {
	return pixel * overworld.BlockSize * 256 / (ch.Scale * ch.survey.step)
}

// paintRelief covers the canvas with hill-shaded land and banded sea, and inks the coast.
func (ch *chart) paintRelief() {
	side := ch.Rect.Dx()
	water := grid.New[bool](grid.Box(0, 0, side, side))
	for y := range side {
		for x := range side {
			height, slope, wet := ch.survey.between(ch.position(x), ch.position(y))
			if water.Cells[y*side+x] = wet > 128; wet > 128 {
				ch.SetNRGBA(x, y, sea(x, y, height))
			} else {
				ch.SetNRGBA(x, y, hillShade(ch.landColour(x, y, height), slope+grain(x, y)&7-4))
			}
		}
	}
	for i := 2 * side; i < len(water.Cells)-side; i++ {
		switch w := water.Cells; {
		case !w[i]:
		case !w[i-side]:
			ch.Dot(i%side, i/side, art.Earth.Shade(1))
		case !w[i-1] || !w[i+1] || !w[i+side] || !w[i-2*side]:
			ch.Dot(i%side, i/side, art.Fade(art.Ice.Shade(3), 130))
		}
	}
}

func sea(x, y, height int) color.NRGBA {
	depth := overworld.SeaHeight - height + (x+y)&1*14
	band := grid.Clamp(grid.Sqrt(max(depth, 0))/6, 0, 4)
	colour := art.Mix(art.Mix(art.Water.Shade(3), art.Teal.Shade(2), 70), art.Water.Shade(1), 50+band*48)
	if n := grain(x>>2, y); band > 1 && n%90 == 0 { // a wave
		return art.Mix(colour, art.Water.Shade(3), 90)
	}
	return colour
}

// hillShade lightens a colour with warm light, or darkens it with cool shadow, in steps.
func hillShade(colour color.NRGBA, slope int) color.NRGBA {
	steps := grid.Clamp(grid.Sqrt(grid.Abs(slope))/5-1, 0, 3)
	if slope > 0 {
		return art.Mix(colour, art.Sand.Shade(4), steps*22)
	}
	return art.Mix(colour, art.Water.Shade(0), steps*32)
}

func (ch *chart) landColour(x, y, height int) color.NRGBA {
	at := grid.Pt(x, y).Mul(overworld.BlockSize).Div(ch.Scale)
	switch ch.Overlay {
	case Law:
		return ch.Overlay.Colour(ch.land.LawNow(at))
	case Population:
		return ch.Overlay.Colour(ch.land.PopulationAt(at))
	case Height:
		return ch.Overlay.Colour((height - overworld.SeaHeight) * 255 / (overworld.MaxHeight - overworld.SeaHeight))
	}
	// Two nearby samples, picked at random, stipple one biome into the next.
	n, u, v := grain(x, y), ch.position(x), ch.position(y)
	a, b := ch.survey.at(u+n&255-128, v+n>>8-128), ch.survey.at(u-(n>>8-128)*3, v+(n&255-128)*3)
	switch {
	case a.wet > 0:
		return art.Sand.Shade(3)
	case a.terrain == tile.Cliff || a.terrain == tile.Wall:
		return art.Stone.Shade(2)
	case b.wet > 0:
		b = a
	}
	return art.Mix(ch.survey.covers[a.cover].colour, ch.survey.covers[b.cover].colour, 56)
}

// Colour returns the colour in which an overlay shows a value from 0 to 255. It
// rises in brightness as well as changing hue, in steps like contours.
func (o Overlay) Colour(value int) color.NRGBA {
	const steps = 9
	stops := [3]color.NRGBA{art.Leaf.Shade(1), art.Sand.Shade(2), art.Bone.Shade(4)}
	switch o {
	case Law:
		stops = [3]color.NRGBA{art.Blood.Shade(1), art.Ember.Shade(2), art.Teal.Shade(4)}
	case Population:
		stops = [3]color.NRGBA{art.Ink.Shade(2), art.Rose.Shade(2), art.Gold.Shade(4)}
	}
	along := grid.Clamp(value, 0, 255) * steps / 256 * 511 / (steps - 1)
	return art.Mix(stops[along>>8], stops[along>>8+1], along&255)
}
