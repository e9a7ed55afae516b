package scene

import (
	"image"

	"lawfall/gen/art"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// Unchanged is the value in a light map that leaves a colour as it is.
const Unchanged = 128

// rgb is an amount of light, where Unchanged is full day.
type rgb [3]int32

func (c rgb) plus(d rgb) rgb { return rgb{c[0] + d[0], c[1] + d[1], c[2] + d[2]} }

// times scales the light by a share out of 256.
func (c rgb) times(share int) rgb {
	k := int32(share)
	return rgb{c[0] * k >> 8, c[1] * k >> 8, c[2] * k >> 8}
}

func (c rgb) towards(d rgb, share int) rgb { return c.times(256 - share).plus(d.times(share)) }

// inDread returns the light as the horror slider leaves it: dimmer and sickly above its usual notch, and warmer below.
func (c rgb) inDread(horror int) rgb {
	notch := [3]int32{-36, -26, -30} // out of 256
	if horror < 0 {
		notch = [3]int32{-16, -10, 0}
	}
	for i := range c {
		c[i] += c[i] * notch[i] * int32(horror) / 256
	}
	return c
}

// lighting is the light on an area. Shadows are cast only when the view or the
// area changes; each tick just adds the flicker.
type lighting struct {
	steady grid.Grid[rgb] // from the sky or the dungeon's gloom
	lamps  []lamp
	beams  []beam

	opaque grid.Grid[bool]
	seen   []grid.Point
	litBy  grid.Grid[int] // the last lamp to reach each tile, from 1
	total  grid.Grid[rgb]
	cover  grid.Grid[cover]
	packed []uint64 // each tile's total and cover in four lanes, to be averaged at once
}

// beam is one lamp's light on one tile.
type beam struct {
	index    int32 // into the area's cells
	lamp     int32
	strength int32 // out of 256
}

// cover says how light fades at the edge of what is known.
type cover uint8

const (
	unknown cover = 1 << iota
	open          // fades to black before an unknown tile
	walled        // is dark inside already, and needs no fading
)

// reuse gives a grid new bounds and zero cells, in its old memory if that is enough.
func reuse[T any](g *grid.Grid[T], bounds grid.Rect) {
	g.Bounds, g.Cells = bounds, append(g.Cells[:0], make([]T, bounds.W()*bounds.H())...)
}

// castLight works out what light reaches each tile of the window.
func (s *Scene) castLight() {
	area := s.window.Grow(1)
	s.fillAmbient(area)
	s.findLamps(area.Grow(longestReach))
	s.castBeams(area)
}

func (s *Scene) fillAmbient(area grid.Rect) {
	l, v := &s.lighting, s.view
	reuse(&l.steady, area)
	reuse(&l.cover, area)
	inSight, remembered := ambient(v)
	inSight, remembered = inSight.inDread(v.Horror), remembered.inDread(v.Horror)
	for at := range area.Points() {
		i, light := l.steady.Index(at), remembered
		switch kind := v.Map.At(at).Kind; kind {
		case tile.Void:
			l.cover.Cells[i] = unknown
			continue
		case tile.Wall, tile.Ore, tile.CrackedWall, tile.Bedrock, tile.Door, tile.LockedDoor:
			l.cover.Cells[i] = walled
		default:
			l.cover.Cells[i] = open
		}
		if v.Visible.At(at) {
			light = inSight
		}
		l.steady.Cells[i] = light
	}
	for _, house := range s.roofs { // A roof is seen whole if any of its walls is.
		light := remembered
		if s.seesAny(house) {
			light = inSight
		}
		for at := range house.Points() {
			l.steady.Set(at, light)
			l.cover.Set(at, open)
		}
	}
}

func (s *Scene) castBeams(area grid.Rect) {
	l, v, props := &s.lighting, s.view, s.content.Tiles()
	reuse(&l.opaque, area.Grow(longestReach))
	reuse(&l.litBy, area)
	for at := range l.opaque.Bounds.Points() {
		l.opaque.Cells[l.opaque.Index(at)] = props.Opaque(v.Map.At(at))
	}
	l.beams = l.beams[:0]
	for n, lamp := range l.lamps {
		l.seen = grid.See(l.seen[:0], &l.opaque, lamp.at, lamp.reach)
		edge := (lamp.reach + 1) * (lamp.reach + 1)
		for _, at := range l.seen {
			if !area.Has(at) || l.litBy.At(at) == n+1 || l.cover.At(at) == unknown {
				continue
			}
			l.litBy.Set(at, n+1)
			fall := 256 - at.Dist2(lamp.at)*256/edge
			strength := fall * fall >> 8 * (fall + 128) / 384
			if !v.Visible.At(at) {
				strength /= 3
			}
			l.beams = append(l.beams, beam{int32(l.steady.Index(at)), int32(n), int32(strength)})
		}
	}
}

// sum adds every lamp, as it flickers now, to the steady light.
func (l *lighting) sum(tick int) {
	reuse(&l.total, l.steady.Bounds)
	copy(l.total.Cells, l.steady.Cells)
	var colour rgb
	last := int32(-1)
	for _, b := range l.beams {
		if b.lamp != last {
			lamp := &l.lamps[b.lamp]
			last, colour = b.lamp, lamp.colour.times(256-luck(lamp.at.Add(grid.Pt(0, tick<<10)))%(lamp.flicker+1))
		}
		l.total.Cells[b.index] = l.total.Cells[b.index].plus(colour.times(int(b.strength)))
	}
	const knee = Unchanged + 8               // above this, more light adds ever less
	const glare, mostPaling = knee + 50, 190 // above this it pales, by up to so much of 256, so that fires do not turn all things orange
	for i, c := range l.total.Cells {
		if peak := max(c[0], c[1], c[2]); peak > knee {
			c = c.towards(rgb{peak, peak, peak}, grid.Clamp(2*int(peak-glare), 0, mostPaling))
			l.total.Cells[i] = c.times(int((knee + (peak-knee)*46/(peak-knee+50)) * 256 / peak))
		}
	}
}

// spread writes the light map, with a texel at the centre, the sides and the
// corners of each tile, so that light can fade to nothing within the last known one.
func (l *lighting) spread(f *Frame) {
	area := l.total.Bounds
	w, h := 2*area.W()-1, 2*area.H()-1
	if f.Light == nil || f.Light.Rect.Size() != image.Pt(w, h) {
		f.Light = image.NewRGBA(image.Rect(0, 0, w, h))
	}
	f.LightBounds = pixels(area).Inset(art.Tile / 4)
	l.packed = l.packed[:0]
	for i, c := range l.total.Cells {
		l.packed = append(l.packed, uint64(c[0])|uint64(c[1])<<16|uint64(c[2])<<32|uint64(l.cover.Cells[i])<<48)
	}
	const fades = uint64(unknown|open) << 48
	pix := f.Light.Pix
	for y := range h {
		upper, lower := l.packed[y/2*area.W():], l.packed[(y+1)/2*area.W():]
		for x := range w {
			a, b, c, d := upper[x>>1], upper[(x+1)>>1], lower[x>>1], lower[(x+1)>>1]
			sum := a + b + c + d
			if (a|b|c|d)&fades == fades {
				sum = 0
			}
			*(*[4]uint8)(pix[(y*w+x)*4:]) = [4]uint8{uint8(sum >> 2), uint8(sum >> 18), uint8(sum >> 34), 255}
		}
	}
}
