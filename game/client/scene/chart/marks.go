package chart

import (
	"image/color"
	"slices"

	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/art"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

// stroke draws a road's or a river's stroke, moved by some pixels.
func (ch *chart) stroke(s overworld.Stroke, dx, dy int, colour color.NRGBA) {
	from, to := ch.pixel(s.From), ch.pixel(s.To)
	ch.Line(from.X+dx, from.Y+dy, to.X+dx, to.Y+dy, colour)
}

func (ch *chart) paintRivers() {
	for s := range ch.land.Rivers(ch.land.Bounds()) {
		if ch.land.TerrainAt(s.From) == tile.Water {
			continue
		}
		colour := art.Mix(art.Water.Shade(2), art.Water.Shade(3), 90)
		for i := range (s.Width*ch.Scale + 2*overworld.BlockSize - 1) / (2 * overworld.BlockSize) {
			ch.stroke(s, i, 0, colour)
			ch.stroke(s, 0, i, colour)
		}
	}
}

// paintRoads draws roads pale and bordered, tracks thin and brown, and ferries dotted.
func (ch *chart) paintRoads() {
	roads := slices.Collect(ch.land.Roads(ch.land.Bounds()))
	for _, s := range roads {
		ch.stroke(s, 0, 1, art.Earth.Shade(1))
		if s.Kind == tile.Road {
			ch.stroke(s, 1, 0, art.Earth.Shade(1))
		}
	}
	for _, s := range roads {
		colour := art.Sand.Shade(2)
		if s.Kind == tile.Road {
			colour = art.Sand.Shade(4)
		}
		ch.stroke(s, 0, 0, colour)
	}
	for _, ferry := range ch.land.Ferries {
		from, to := ch.pixel(ferry[0]), ch.pixel(ferry[1])
		for i, n := 0, from.Dist(to); i < n; i += 3 {
			at := from.Add(to.Sub(from).Mul(i).Div(n))
			ch.Dot(at.X, at.Y, art.Bone.Shade(4))
		}
	}
}

const (
	peak      art.Template = "....#.... ...#*#... ..#4*10.. ..43*110. .43321110 433221110"
	crag      art.Template = "...#... ..#30.. .43210. 4332110"
	roundTree art.Template = ".32. 3221 2110 .a.."
	pointTree art.Template = "..2.. .321. .210. 32110 ..a.."
	deadTree  art.Template = "1.1 .1. .0."
	tent      art.Template = "..D.. .DCB. DC#BB"
	field     art.Template = "333 ... 333"
)

// paintGlyphs draws peaks and dense woods where the land cannot be crossed, and
// scattered trees and fields where it can.
func (ch *chart) paintGlyphs() {
	const pitch = 4 // pixels
	for y := 0; y < ch.Rect.Dy(); y += pitch - 1 {
		for x := y % 2 * pitch / 2; x < ch.Rect.Dx(); x += pitch {
			n := grain(x, y)
			at := grid.Pt(x+n&1+n>>9&1, y+n>>10&1)
			if glyph, ramp := ch.glyph(ch.survey.at(ch.position(at.X), ch.position(at.Y)), n>>1%100); glyph != "" {
				size := glyph.Size()
				inks := art.Dress(ramp, art.Earth, ramp)
				inks['#'] = ramp.Shade(0)
				for shade := 0; shade < art.Shades && ramp != art.Stone; shade++ { // Woods take on the land's colour.
					inks['0'+shade] = art.Mix(ramp.Shade(shade), art.Moss.Shade(shade), 110)
				}
				ch.Stamp(glyph, at.X-size.X/2, at.Y-size.Y+2, inks)
			}
		}
	}
}

func (ch *chart) glyph(s *sample, percentile int) (art.Template, art.Ramp) {
	const snowline = 2600
	cover := &ch.survey.covers[s.cover]
	switch {
	case s.terrain == tile.Thicket:
		return roundTree, art.Moss
	case s.terrain.Solid() && percentile < 45 && s.height > snowline:
		return peak, art.Stone
	case s.terrain.Solid() && percentile < 75:
		return crag, art.Stone
	case s.terrain != tile.Ground:
	case cover.farmed && percentile < 12:
		return field, art.Sand
	case cover.tree != nil && percentile < min(cover.woods*3/2, 50):
		look := cover.tree.Look
		ramp := art.Nth(look.Colours, 0, art.Leaf)
		if slices.Contains(look.Parts, "conifer") {
			return pointTree, ramp
		} else if slices.Contains(look.Parts, "dead") || slices.Contains(look.Parts, "cactus") {
			return deadTree, ramp
		}
		return roundTree, ramp
	}
	return "", art.Ink
}

// SiteRadius is how many pixels a site's mark reaches from its middle, pips included.
const SiteRadius = 9

// DangerRamp returns the colour that stands for a level of danger.
func DangerRamp(level int) art.Ramp {
	return [...]art.Ramp{art.Leaf, art.Gold, art.Ember, art.Blood, art.Rose}[grid.Clamp(level/2, 0, 4)]
}

func (ch *chart) paintSites() {
	for _, site := range ch.Sites {
		if site.Known {
			mark, at := siteMark(site), ch.pixel(site.At)
			ch.Draw(mark.NRGBA, at.X-SiteRadius, at.Y-SiteRadius)
		}
	}
}

// siteMark draws a site, with a pip beneath for each level of danger.
func siteMark(site view.Site) art.Canvas {
	var glyph art.Template = `..ddd.. .deedc. .de#dc. .d###c. .de#dc. .dd#cb. 3322110`
	switch site.Kind {
	case world.Town:
		glyph = `.....D..... ....DCB.... .D..dec.D.. DCB.dacDCB. CCBDdecCCBB dedCBBdeedc daddecdaedc dacdacdadcc`
	case world.Dungeon:
		glyph = `..44433.. .43ddd32. 43d###c21 33#####21 32#####11 32#####10`
	case world.Citadel:
		glyph = `.....D..... ....DCB.... 3.2.321.2.1 332.3D1.210 3D2232122D0 32122211110 321#1#1#110 3211###1100 2211#C#1100`
	}
	if site.State == world.Fallen {
		glyph = `....C...... .3..DC..C.. .32CEDC.DC. .32CEEC3C.. 432.DC.32.3 4322112322. 43#221#3221 32#21##2#11`
	}
	c, size := art.NewCanvas(2*SiteRadius+1, 2*SiteRadius+1), glyph.Size()
	inks := art.Dress(art.Stone, art.Bone, art.Blood)
	if site.Kind == world.Dungeon {
		inks.With('0', DangerRamp(site.Level))
	}
	if site.Cleared {
		inks.With('0', art.Stone)
	}
	if site.State == world.Fallen {
		inks.With('A', art.Ember)
	}
	c.Stamp(glyph, SiteRadius-size.X/2, SiteRadius+3-size.Y, inks)
	if site.Kind == world.Dungeon || site.Kind == world.Citadel {
		const row = species.MaxLevel / 2
		for i := 0; i < min(site.Level, species.MaxLevel) && !site.Cleared; i++ {
			count := min(site.Level-i/row*row, row)
			c.Box(SiteRadius-count*3/2+i%row*3+1, SiteRadius+4+i/row*3, 2, 2, DangerRamp(site.Level).Shade(3))
		}
	}
	if site.State == world.Besieged {
		for _, at := range [...]grid.Point{{X: 1, Y: 5}, {X: 13, Y: 5}, {X: 2, Y: 13}, {X: 7, Y: 14}, {X: 12, Y: 13}} {
			c.Stamp(tent, at.X, at.Y, inks)
		}
	}
	c.Outline(art.Ink.Shade(0))
	return c
}
