package scene

import (
	"slices"

	"lawfall/game/view"
	"lawfall/gen/art"
	"lawfall/gen/art/figure"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// lamp is anything that sheds light.
type lamp struct {
	at      grid.Point
	colour  rgb
	reach   int // in tiles
	flicker int // how far it may dip, out of 256
}

// longestReach is that of any lamp but the hero's, in tiles.
const longestReach = 5

// daylight returns the light of the sky at a minute since dawn.
func daylight(minute int) rgb {
	hours := [...]struct {
		minute int
		light  rgb
	}{
		{0, rgb{140, 120, 112}}, {110, rgb{134, 130, 122}}, {780, rgb{134, 130, 120}}, {view.Dusk, rgb{142, 108, 88}},
		{965, rgb{96, 76, 108}}, {view.Nightfall, rgb{54, 63, 96}}, {view.FirstLight, rgb{54, 63, 96}}, {1415, rgb{100, 84, 116}},
		{view.DayMinutes, rgb{140, 120, 112}},
	}
	minute, i := grid.Clamp(minute, 0, 1439), 1
	for hours[i].minute <= minute {
		i++
	}
	from, to := hours[i-1], hours[i]
	return from.light.towards(to.light, (minute-from.minute)*256/(to.minute-from.minute))
}

// ambient returns the light with no lamps on tiles in sight, and on remembered ones.
func ambient(v *view.View) (inSight, remembered rgb) {
	switch {
	case v.Place.Outdoors():
		sky := daylight(v.Sky.Minute)
		if v.Sky.Weather == "rain" {
			sky = sky.towards(rgb{40, 56, 86}, 70)
		}
		shade := 100 + int(sky[1])*3/4 // out of 256: by day, what is out of sight is only in shadow
		return sky, sky.times(shade).plus(rgb{0, 5, 16})
	case v.Place.Dark:
		return rgb{50, 52, 76}, rgb{32, 36, 62}
	}
	return rgb{98, 100, 118}, rgb{60, 68, 98}
}

// glow returns the light of a ramp's colour, whose strongest part is as given.
func glow(r art.Ramp, strength int) rgb {
	c := art.Mix(r.Shade(2), r.Shade(3), 110)
	return rgb{int32(c.R), int32(c.G), int32(c.B)}.times(strength * 256 / int(max(c.R, c.G, c.B)))
}

// findLamps lists every source of light in an area. Under the sun they count for nothing.
func (s *Scene) findLamps(area grid.Rect) {
	v, lamps, dark := s.view, s.lighting.lamps[:0], 256
	if v.Place.Outdoors() {
		dark = min(int(Unchanged+1-daylight(v.Sky.Minute)[1])*4, 256)
	}
	if dark <= 0 {
		s.lighting.lamps = lamps
		return
	}
	for at := range area.Intersect(v.Map.Bounds).Points() {
		if l, ok := s.lampAt(at); ok && !s.roofed(at) {
			lamps = append(lamps, l)
		}
	}
	for _, cloud := range v.Clouds {
		if cloud.Gas == item.Flames {
			lamps = append(lamps, lamp{cloud.At, glow(art.Ember, 70), 3, 90})
		}
	}
	for i := range v.Actors {
		if r, ok := s.aura(&v.Actors[i]); ok {
			lamps = append(lamps, lamp{v.Actors[i].At, glow(r, 64), 2 + figure.In(s.content).Size(v.Actors[i].Look)/art.Tile, 30})
		}
	}
	for _, it := range v.Items {
		if it.Guarded {
			lamps = append(lamps, lamp{it.At, glow(art.Violet, 70), 2, 20})
		}
	}
	if v.Hero.Full > 0 {
		lamps = append(lamps, lamp{v.Hero.At, rgb{80, 66, 34}, 7, 10})
		if r, ok := s.shed(&v.Hero.Body); ok {
			lamps = append(lamps, lamp{v.Hero.At, glow(r, 70), longestReach, 60})
		}
	}
	for i := range lamps {
		lamps[i].colour = lamps[i].colour.times(dark)
	}
	s.lighting.lamps = lamps
}

// lampAt returns the light that a cell's terrain or prop sheds.
func (s *Scene) lampAt(at grid.Point) (lamp, bool) {
	cell := s.view.Map.At(at)
	if name := s.content.Props.All[cell.Prop].Light; name != "" {
		r, _ := art.RampOf(name)
		if below := at.Add(grid.Pt(0, 1)); cell.Kind.Opaque() && !s.view.Map.At(below).Kind.Opaque() {
			at = below // It hangs on the wall's face.
		}
		if r == art.Ember || r == art.Gold {
			return lamp{at, glow(r, 104), longestReach, 34}, true
		}
		return lamp{at, glow(r, 84), longestReach - 1, 6}, true
	}
	switch sparse := (at.X+at.Y*2)%3 == 0; {
	case s.hasSconce(at):
		return lamp{at.Add(grid.Pt(0, 1)), glow(s.painter.Sconce(cell), 84), longestReach - 1, 40}, true
	case cell.Kind == tile.Lava && sparse:
		return lamp{at, rgb{62, 22, 2}, 3, 50}, true
	case cell.Kind == tile.Acid && sparse:
		return lamp{at, glow(art.Leaf, 26), 2, 30}, true
	case cell.Kind == tile.Anvil:
		return lamp{at, glow(art.Ember, 84), 3, 34}, true
	case cell.Kind == tile.StairsUp || cell.Kind == tile.Ladder:
		return lamp{at, rgb{56, 60, 60}, 3, 0}, true
	case cell.Kind == tile.StairsDown || cell.Kind == tile.Shaft:
		return lamp{at, glow(art.Gold, 64), 3, 12}, true
	}
	return lamp{}, false
}

// shed returns the colour of the light that one of a creature's statuses gives.
func (s *Scene) shed(b *view.Body) (art.Ramp, bool) {
	for _, held := range b.Statuses {
		if r, ok := art.RampOf(s.content.Statuses.Get(held.ID).Light); ok {
			return r, true
		}
	}
	return art.Ink, false
}

// aura returns the colour that a monster of a bright element glows in.
func (s *Scene) aura(a *view.Actor) (art.Ramp, bool) {
	if a.Is(item.Alight) {
		return art.Ember, !a.Sensed
	}
	if r, ok := s.shed(&a.Body); ok {
		return r, !a.Sensed
	}
	kind, modifier := s.content.Species.Get(a.Species), s.content.Modifiers.Get(a.Modifier)
	for _, element := range [...]struct {
		trait string
		ramp  art.Ramp
	}{{"fire", art.Ember}, {"frost", art.Ice}, {"storm", art.Water}, {"acid", art.Leaf}, {"shadow", art.Violet}} {
		if kind != nil && kind.Has(element.trait) || modifier != nil && slices.Contains(modifier.Traits, element.trait) {
			return element.ramp, !a.Sensed
		}
	}
	return art.Ink, false
}
