package scenery

import "lawfall/gen/grid"

// These are the grounds and walls that machines made, and have stopped mending.

// rusted lets the second colour eat into a surface in ragged patches.
func (g *grains) rusted(x, y int, t tone) tone {
	switch wear := g.cloud.broad(x+70, y+40); {
	case wear > 44:
		return tone{t.light - 6, 170}
	case wear > 30:
		return tone{t.light - 3, t.second + 50}
	}
	return t
}

// plate is riveted sheets, some of them with a tread.
func (g *grains) plate(x, y int) tone {
	const w, h = 27, 19
	u, v, id := course(x, y, w, h)
	t := tone{id%3*4 - 4, 16}
	switch {
	case u == 0 || v == 0:
		t.light = -22
	case v == 1 || u == 1:
		t.light += 7
	case (u == 3 || u == w-3) && (v == 3 || v == h-3):
		t.light = 20
	case id>>4&3 == 0 && u > 4 && u < w-4 && v > 2 && v < h-2 && (u+v>>1&1*2)&3 == 0 && v&1 == 0:
		t.light += 13
	}
	return g.rusted(x, y, t)
}

// grating is slotted panels over the dark.
func (g *grains) grating(x, y int) tone {
	const w, h = 22, 13
	switch u, v, id := course(x, y, w, h); {
	case u == 0 || v == 0:
		return tone{-20, 40}
	case id%3 != 0 && u > 2 && u < w-2 && v > 2 && v < h-2 && v != h/2 && u&1 == 1:
		return tone{-20, 150}
	default:
		return g.rusted(x, y, tone{4 + 6*(1/v), 10})
	}
}

// concrete is broad poured slabs, cracked, with a painted line along some joints.
func (g *grains) concrete(x, y int) tone {
	const w, h = 45, 37
	u, v, id := course(x, y, w, h)
	wear := g.cloud.broad(x, y)
	switch {
	case u == 0 || v == 0:
		return tone{-17, 60}
	case id&3 == 0 && (v == 3 || v == 4) && u%9 < 6 && wear < 24:
		return tone{22, 230}
	case wear > 22 && g.boulders.at(x/2, y/2).edge == 0:
		return tone{-16, 60}
	}
	return tone{id>>2%3*3 - 3 + 3*bands(wear, 24) + pebble(x, y, 3)/2, 14}
}

// asphalt is dark and fine, with tarred cracks and old reflectors.
func (g *grains) asphalt(x, y int) tone {
	if dx, dy, ok := mark(x/2, y/2, 3); ok && dx == 0 && dy == 0 && y&1 == 0 {
		return tone{50, 256}
	}
	if g.cloud.broad(x+300, y) > 14 && g.boulders.at(x/2, y/2).edge == 0 {
		return tone{-18, 0}
	}
	return tone{3*bands(g.cloud.broad(x, y), 24) + speck(x, y)&4, 0}
}

// circuit is tracks in the second colour, which run across cells and end in pads.
func (g *grains) circuit(x, y int) tone {
	const pitch = 11
	u, v := (x+pitch<<20)%pitch, (y+pitch<<20)%pitch
	i, j := (x+pitch<<20)/pitch, (y+pitch<<20)/pitch
	east, west, south, north := speck(i, j)%5 < 2, speck(i-1, j)%5 < 2, speck(j, i+99)%4 == 0, speck(j-1, i+99)%4 == 0
	u, v = u-pitch/2, v-pitch/2
	pad := east != west != (south != north)
	switch ring := max(grid.Abs(u), grid.Abs(v)); {
	case pad && ring == 0:
		return tone{-12, 0}
	case pad && ring == 1, v == 0 && (east && u >= 0 || west && u <= 0), u == 0 && (south && v >= 0 || north && v <= 0):
		return tone{17 + g.cloud.broad(x, y)/5, 150}
	}
	return tone{3 * bands(g.cloud.broad(x, y), 26), 10}
}

// hexes is six-sided tiles, a few of them in the second colour.
func (g *grains) hexes(x, y int) tone {
	const w, h, slant = 14, 12, 4
	u, v, id := course(x+(y+h<<20)/h*(w-1), y, w, h)
	edge := grid.Abs(2*u-w) * slant / w // how far down its pointed top begins
	if v < edge {
		_, _, id = course(x+((y+h<<20)/h-1)*(w-1), y-h, w, h)
	}
	if v == edge || u == 0 && v > edge {
		return tone{-17, 70}
	}
	t := tone{id%3*3 - 2 + 3*bands(g.cloud.broad(x, y), 26), 14}
	if id>>4%9 == 0 {
		t.second = 110
	}
	if v == edge+1 {
		return t.lit(7)
	}
	return t
}

// fused is sand that great heat has turned to sheets of glass, in the second colour.
func (g *grains) fused(x, y int) tone {
	s := g.boulders.at(x/2, y*2/3)
	switch glassy := int(s.id) < 110+2*g.cloud.at(x/6, y/6); {
	case !glassy:
		return tone{g.drift(x, y)/2 + pebble(x, y, 2), 20}
	case s.edge < 1:
		return tone{14, 130}
	case (x+y+int(s.id))%19 < 2 && s.edge > 4:
		return tone{6, 190}
	}
	return tone{-14 + int(s.id&6), 170}
}

// scrap is soil with sheets and bolts pressed into it.
func (g *grains) scrap(x, y int) tone {
	const w, h = 13, 9
	u, v, id := course(x, y, w, h)
	wide, high := 4+id>>4%7, 3+id>>8%4
	u, v = u-id>>10%3, v-id>>12%3
	switch {
	case id&255 > 56+g.cloud.at(x/w*3, y/h*3) || u < 0 || v < 0 || u > wide || v > high:
		return tone{4*bands(g.cloud.broad(x, y), 26) + pebble(x, y, 5), 40}
	case v == high || u == wide:
		return tone{-16, 60}
	}
	return tone{8 + 8*(1/(v+1)) - 9*(u&1)*(id>>3&1), 130 + id>>6&1*100}
}

// reclaimed is turf, through which paving in the second colour still shows.
func (g *grains) reclaimed(x, y int) tone {
	const w, h = 15, 11
	u, v, id := course(x, y, w, h)
	bare := g.cloud.at(x/5+20, y/4+60) + id&31 + g.cloud.at(x*2, y*2)/4
	switch {
	case bare < 28:
		return tone{6*bands(g.cloud.broad(x, y), 26) + tuft(x, y, 8), 30}
	case u == 0 || v == 0 || bare < 31:
		return tone{-16, 40}
	}
	return tone{8 + id>>5%3*4 + 7*(1/v), 210}
}

// panel is sheets of cladding. Some have a vent or a screen, and some have fallen from their wiring.
func (g *grains) panel(x, y, down int) tone {
	u, kind := x&15, faceOf(x, y, down)%8
	inner := u >= 4 && u <= 12 && down >= 3 && down <= 7
	switch {
	case down >= faceHeight-2 && kind&1 == 0:
		return tone{44 + 86*((x+down)>>1&1), 256 * ((x + down) >> 1 & 1)}
	case u == 0 || down >= faceHeight-2:
		return tone{58, 20}
	case inner && kind == 0:
		return tone{50 + 70*(down&1^1), 10}
	case inner && (kind == 1 || kind == 5) && down&1 == 0 && u > 4 && u < 7+speck(x>>4, y)%6:
		return tone{190, lamp}
	case inner && (kind == 1 || kind == 5):
		return tone{24, 0}
	case kind == 2 && u > 1 && u < 15 && down > 1:
		return tone{30 + 64*(1/((u+down*down/9)%4+1)), 200}
	}
	return tone{158 - 5*down + 12*(1/u), g.damp(x, y, down+3) - 40}
}

// conduit is three pipes, with couplings and gauges.
func (g *grains) conduit(x, y, down int) tone {
	pipe, v := (down+3)/4, (down+3)%4
	u := (x + pipe*9) % 23
	if u < 0 {
		u += 23
	}
	t := tone{[...]int{168, 124, 84, 30}[v] - 3*down, 20 + 210*(pipe&1^1)}
	switch {
	case u == 11 && v == 1 && pipe == 1:
		return tone{220, lamp}
	case u < 2:
		return tone{t.light/2 + 96 - 44*u, 0}
	}
	return t
}

// glass is a curtain wall. A few panes are lit, and a few are gone.
func (g *grains) glass(x, y, down int) tone {
	u, pane := x&7, speck(x>>3, y>>4)%7
	switch {
	case u == 0 || down == 0 || down >= faceHeight-2:
		return tone{150 - 5*down, 0}
	case pane == 0 && down > 1+grid.Abs(u-4):
		return tone{22, 120}
	case pane == 1 || pane == 4:
		return tone{200 - 9*down, lamp}
	case (x+down)%11&^1 == 0:
		return tone{170, 230}
	}
	return tone{126 - 8*down, 256}
}

// cast is concrete with the marks of its shuttering, a painted band and slits of light.
func (g *grains) cast(x, y, down int) tone {
	u, kind := x&15, faceOf(x, y, down)%5
	switch {
	case kind == 0 && u >= 4 && u <= 11 && down == 3:
		return tone{210, lamp}
	case kind == 0 && u >= 3 && u <= 12 && down >= 2 && down <= 4:
		return tone{40, 0}
	case (down == 6 || down == 7) && g.cloud.at(x*2, y*4) < 36:
		return tone{116 - 3*down, 240}
	case x&31 == 0, u&7 == 4 && down == 2:
		return tone{78, 20}
	}
	return tone{146 - 4*down - 14*max(bands(g.cloud.at(x*5, y/2), 30), 0), 10}
}

// racks is cabinets of machines that still blink.
func (g *grains) racks(x, y, down int) tone {
	u, n := x&7, speck(x>>3, y)
	switch {
	case u == 0:
		return tone{112 - 3*down, 10}
	case u == 7 || down&1 == 0:
		return tone{24, 60}
	case u == 1+n%3 && n>>4%3 != 0, u == 5 && n>>8%3 == 0:
		return tone{150 + n>>10&63, lamp}
	}
	return tone{76 - 2*down, 130}
}

// sheet is corrugated metal, patched with whatever came to hand.
func (g *grains) sheet(x, y, down int) tone {
	u, n := x&15, faceOf(x, y, down)
	switch window := n%3 == 0 && u >= 4 && u <= 11 && down >= 2 && down <= 6; {
	case window && (u == 4 || u == 11 || down == 2 || down == 6):
		return tone{44, 0}
	case window:
		return tone{230 - 14*down, lamp}
	case u == 0:
		return tone{60, 60}
	}
	return tone{136 - 4*down + 26*(x&1) + n>>4&15 - 16, max(n>>8&1*190, g.damp(x, y, down)-40)}
}

// wreckage is machines, crushed into courses by their own weight.
func (g *grains) wreckage(x, y, down int) tone {
	t := g.junk(x, y+x>>3&1, 1)
	if t.second != lamp {
		t.light -= 8 + 4*down
	}
	return t
}

// junk is the top of a heap of wreckage.
func (g *grains) junk(x, y, _ int) tone {
	u, v, id := course(x+speck(0, y/5)&7, y, 9, 5)
	if cut := 3 + id>>9%4; id&1 == 0 && u >= cut {
		u, id = u-cut, id>>2
	}
	t := tone{100 + id>>1%5*9, id >> 4 % 3 * 100}
	switch {
	case u == 0 || v == 0:
		return tone{56, 90}
	case id>>6%19 == 0 && u == 2 && v == 2:
		return tone{200, lamp}
	case v == 1:
		return t.lit(14)
	case id>>7&3 == 0 && u&1 == 0:
		return t.lit(-24)
	}
	return t
}

// trim is the top of a wall with a strip of light let into it, which has failed in places.
func (g *grains) trim(x, y, inset int) tone {
	switch {
	case inset == 3 && g.cloud.at(x>>3*5, y>>3*5) > -22:
		return tone{170, lamp}
	case inset == 3:
		return tone{44, 60}
	case inset > 3:
		return g.plate(x*2, y*2).lit(88)
	case x&15 == 8 || y&15 == 8:
		return tone{84, 10}
	}
	return tone{138 - 12*inset, 10}
}

// duct is the top of a wall that a pipe runs along.
func (g *grains) duct(x, y, inset int) tone {
	switch {
	case inset > 4:
		return g.grating(x, y).lit(92)
	case x&15 == 7 || y&15 == 7:
		return tone{156 - 8*inset, 0}
	}
	return tone{[...]int{84, 138, 108, 48}[inset-1], 200}
}

// lintel is the top of a wall that was poured.
func (g *grains) lintel(x, y, inset int) tone {
	if inset == 4 {
		return tone{92, 10}
	}
	t := g.concrete(x*2, y*2)
	return tone{t.light + 144 - 22*(inset/5), t.second / 3}
}

// corrugated returns the tone, about zero, of ribbed sheets that run down a slope.
func corrugated(along, down int) tone {
	const depth = 14
	v, n := (down+depth<<16)%depth, speck(along>>3&1, (down+depth<<16)/depth)
	t := tone{[...]int{14, 2, -16, -4}[along&3] + n&7, 10 + n>>4%3*24}
	switch {
	case v == depth-1:
		return tone{-34, 120}
	case v > 8+speck(along&15, n)%7:
		return tone{t.light - 8, 150}
	}
	return t
}

// solarRoof is rows of panels on a flat deck.
func solarRoof(x, y, height int) tone {
	const pitch = 15
	u, v := x&15, y%pitch
	switch {
	case y-v+pitch > height || v < 2 || u == 0:
		return tone{124 + speck(x&15, y)&4, 0}
	case v > 12:
		return tone{72 + 22*(v-13), 20}
	case v == 2 || v == 12 || u == 1:
		return tone{186 - 4*v, 90}
	case u%5 == 1 || v == 7:
		return tone{112, 256}
	case (u+v)&15 < 3:
		return tone{104 - 2*v, 256}
	}
	return tone{84 - 3*v, 256}
}

// glassRoof is a barrel vault of panes, with leaves under it.
func glassRoof(x, y, height int) tone {
	sheen := 176 - grid.Abs(y*3-height)*44/height
	switch leaf := speck(x&15>>1, y>>1); {
	case x&7 == 0 || y%13 == 6:
		return tone{sheen + 34, 0}
	case (x+y)&15 < 2:
		return tone{sheen + 14, 20}
	case y%13 > 7 && leaf&3 != 0:
		return tone{sheen - 54 + leaf>>4&15, 200}
	}
	return tone{sheen - 24, 50}
}
