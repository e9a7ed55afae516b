package scenery

import (
	"image"
	"math"

	"lawfall/gen/art"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// WeatherSide is the side, in pixels, of a weather picture, which repeats.
const WeatherSide = period

// Weather draws a sheet of "rain", "snow" or "fog", to be drifted over the land.
func (p *Painter) Weather(kind string) *image.NRGBA {
	c := art.NewCanvas(WeatherSide, WeatherSide)
	if kind == "fog" {
		for at := range grid.Box(0, 0, WeatherSide, WeatherSide).Points() {
			const turn = 2 * math.Pi / WeatherSide
			bank := math.Sin(turn*float64(at.Y)+math.Sin(turn*float64(at.X))) * math.Cos(turn*float64(at.Y+at.X))
			thickness := grid.Clamp(int(bank*90)+p.grains.cloud.at(at.X, at.Y*3)/2+110, 0, 240)
			c.Dot(at.X, at.Y, art.Fade(art.Ice.Shade(3), uint8(8+thickness/24*5)))
		}
		return c.NRGBA
	}
	for i := range 36 {
		x, y := 3+speck(i, 0)%(WeatherSide-6), speck(i, 1)%(WeatherSide-6)
		if kind == "rain" {
			c.Line(x+2, y, x, y+5, art.Fade(art.Ice.Shade(3), uint8(70+i*2)))
		} else {
			c.Box(x, y, 1+i%3/2, 1+i%3/2, art.Fade(art.Bone.Shade(4), 230))
		}
	}
	return c.NRGBA
}

// Gas draws one of FlameFrames frames of a tile's gas, a little wider than the
// tile. Each gas has its own specks as well as its own colour.
func (p *Painter) Gas(gas item.Gas, frame int) Picture {
	const size = side + 8
	c := art.NewCanvas(size, size)
	if gas == item.Flames {
		for i, tongue := range [...]struct{ x, y, height int }{{12, 20, 18}, {17, 22, 11}, {6, 23, 10}, {12, 23, 8}} {
			flame(c, tongue.x, tongue.y, tongue.height, frame+i, art.Ember)
		}
		return Picture{Image: c.NRGBA}
	}
	style := [item.Gases]struct {
		ramp  art.Ramp
		alpha int
		speck art.Template
	}{
		item.Smoke: {art.Stone, 190, ""}, item.Miasma: {art.Leaf, 130, ".4. 4.4 .4."}, item.Spores: {art.Rose, 110, "4"},
		item.Firedamp: {art.Gold, 84, ".44. 4..4"}, item.Steam: {art.Ice, 140, ".* *. .*"},
	}[gas]
	for at := range grid.Box(0, 0, size, size).Points() {
		billow := p.grains.cloud.at(at.X*2+swell(2*frame)+int(gas)*20, at.Y*2+swell(2*frame+2))
		if depth := 135 + billow - at.Dist2(grid.Pt(size/2, size/2+1)); depth > 0 {
			shade := 3 - max(bands(at.Y-size/2-billow/8, 3), 0)
			c.Dot(at.X, at.Y, art.Fade(style.ramp.Shade(shade), uint8(style.alpha*min(depth/30+1, 3)/3)))
		}
	}
	for i := range 3 {
		c.Stamp(style.speck, 5+i*5, 5+(i*7+12-frame*3)%12, dress(style.ramp, style.ramp, style.ramp))
	}
	return Picture{Image: c.NRGBA}
}

// Shadow draws the shadow of something that many pixels wide.
func Shadow(width int) Picture {
	c := art.NewCanvas(width, 3+width/6)
	c.Oval(0, 0, width, c.Rect.Dy(), shadow(96))
	return Picture{Image: c.NRGBA}
}
