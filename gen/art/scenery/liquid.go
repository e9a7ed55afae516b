package scenery

import (
	"image"
	"image/color"

	"lawfall/gen/art"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// A liquid's picture repeats every LiquidSide pixels and every LiquidFrames frames.
const (
	LiquidSide   = 64
	LiquidFrames = 8
)

// How much of the north side of a hollow shows, in pixels.
const bankHeight, chasmHeight = 2, margin

// sunkenPixel returns a pixel of a pool or a chasm: its bank, or a glaze over
// the moving liquid that shows foam and depth.
func (p *Painter) sunkenPixel(s surface, sunken *mask, pa *patch, x, y int) color.NRGBA {
	drop := 1
	for drop <= chasmHeight && (p.above || sunken.has(x, y-drop)) {
		drop++
	}
	wx, wy := p.corner.X+x, p.corner.Y+y
	if s.texture == void {
		return p.chasmPixel(wx, wy, drop)
	}
	if drop <= bankHeight {
		return p.tones.of(blend{art.Earth, art.Stone}, tone{76 - 16*drop + speck(wx>>1, 0)&7, 70})
	}
	kind := [...]tile.Kind{tile.Water, tile.Lava, tile.Acid}[s.texture-water]
	if p.liquid == tile.Void {
		p.liquid = kind
	}
	if p.liquid != kind { // Only one liquid can move beneath a cell.
		return p.tones.of(s.blend, tone{textures[s.texture].light, 40})
	}
	shore := drop == bankHeight+1 || !sunken.has(x, y-1) || !sunken.has(x-1, y) || !sunken.has(x+1, y) || !sunken.has(x, y+1)
	switch {
	case shore && kind == tile.Water:
		return art.Fade(art.Ice.Shade(3), uint8(120+grid.Clamp(p.grains.cloud.at(wx*3, wy*3)*2, -90, 70)))
	case shore && kind == tile.Lava:
		return art.Ember.Shade(3)
	case shore:
		return art.Gold.Shade(4)
	case kind == tile.Water:
		return p.depthGlaze(pa, x, y)
	}
	return color.NRGBA{}
}

// depthGlaze darkens deep water in steps, so that wading and swimming are told apart.
func (p *Painter) depthGlaze(pa *patch, x, y int) color.NRGBA {
	deep, all := 0, 1
	for i, pull := range pulls((x+margin)%side, (y+margin)%side) {
		if pa.votes[i] != abstain {
			all += pull
		}
		if pa.cells[i].Kind == tile.Water {
			deep += pull
		}
	}
	wx, wy := p.corner.X+x, p.corner.Y+y
	switch depth := deep*256/all + p.grains.cloud.at(wx, wy*2)/2; {
	case depth > 170:
		return art.Fade(art.Water.Shade(1), uint8(172+10*bands(p.grains.cloud.broad(wx/2, wy), 24)))
	case depth > 110:
		return art.Fade(art.Water.Shade(1), 136)
	case !p.outdoors: // There is no sky in it.
		return art.Fade(art.Teal.Shade(1), 130)
	case depth > 60:
		return art.Fade(art.Water.Shade(2), 110)
	}
	return art.Fade(art.Teal.Shade(2), 70)
}

func (p *Painter) chasmPixel(wx, wy, drop int) color.NRGBA {
	rib := speck(wx>>1, 1)
	if fall := drop + rib&1 + rib>>1&1; drop <= chasmHeight && fall <= chasmHeight+1 {
		return p.tones.of(p.material(p.beside(0, 0)).stone, tone{84 - 7*fall + rib>>2&7, 50})
	}
	mist := 20 + 5*bands(p.grains.cloud.broad(wx/2, wy), 20) + max(pebble(wx, wy, 1), 0)
	return p.tones.of(blend{art.Ink, art.Water}, tone{mist, 150})
}

// Liquid draws one frame of Water, Lava or Acid.
func (p *Painter) Liquid(kind tile.Kind, frame int) *image.NRGBA {
	c := art.NewCanvas(LiquidSide, LiquidSide)
	pixel := p.ripple
	switch kind {
	case tile.Lava:
		if p.crust.pixels == nil {
			p.crust = newStones(LiquidSide, 6)
		}
		pixel = p.magma
	case tile.Acid:
		pixel = p.fizz
	}
	for y := range LiquidSide {
		for x := range LiquidSide {
			c.SetNRGBA(x, y, pixel(x, y, frame))
		}
	}
	return c.NRGBA
}

// swell is a wave from -2 to 2 over LiquidFrames steps.
func swell(phase int) int { return [LiquidFrames]int{0, 1, 2, 1, 0, -1, -2, -1}[phase&7] }

func (p *Painter) ripple(x, y, frame int) color.NRGBA {
	t := tone{124 + 8*bands(p.grains.cloud.at((x+swell(frame+y/4))*2, y*4), 30), 70}
	along := (x + y>>2*5) % LiquidSide
	if n := speck(along>>4, y>>2); y&3 == n&3 {
		age := (frame + n>>2) & 7
		if reach := [...]int{1, 2, 3, 3, 2, 1, 0, 0}[age]; grid.Abs(along&15-4-n>>5%5-age/2) < reach {
			t = tone{140 + reach*18, 30}
		}
	}
	return p.tones.of(blend{art.Water, art.Teal}, t)
}

func (p *Painter) magma(x, y, frame int) color.NRGBA {
	s := p.crust.at(x+swell(frame+y/8)/2, y)
	heat := 14 - int(s.edge)*2 + swell(frame+int(s.id)) + p.grains.cloud.at(x*2, y*2)/9
	switch {
	case heat > 14:
		return art.Ember.Shade(3)
	case heat > 5:
		return art.Ember.Shade(2)
	case heat > -8:
		return art.Ember.Shade(1)
	}
	return art.Ember.Shade(0)
}

func (p *Painter) fizz(x, y, frame int) color.NRGBA {
	t := tone{164 + 14*bands(p.grains.cloud.at((x+swell(frame+y/4))*2, y*6), 22), 50}
	if dx, dy, ok := mark(x, y, 7); ok {
		switch age, d := (frame+speck((x+y>>3*3)>>3, y>>3)>>12)&7, dx*dx+dy*dy; {
		case age < 2 && d == 0, age >= 2 && age < 5 && (d == 1 || d == 2) && dx+dy < 0, age == 5 && (d == 4 || d == 5):
			t = tone{236, 60}
		case age >= 2 && age < 5 && (d == 1 || d == 2):
			t = tone{112, 0}
		}
	}
	return p.tones.of(blend{art.Leaf, art.Gold}, t)
}
