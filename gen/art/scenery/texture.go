package scenery

import "lawfall/gen/grid"

// texture is a pattern that ground is painted in.
type texture uint8

const (
	cave texture = iota
	turf
	hoar
	litter
	bog
	sand
	dunes
	cracked
	slag
	gravel
	snow
	rime
	beaten
	fused
	scrap
	reclaimed
	circuit
	// The rest have hard edges.
	cobbles
	flags
	plaza
	tiles
	matting
	pelts
	plate
	grating
	concrete
	asphalt
	hexes
	// The rest belong to kinds of terrain, whatever the material.
	lawn
	furrows
	cinders
	scree
	mire
	glaze
	fissured
	paving
	dirt
	// The rest are sunken.
	water
	lava
	acid
	void
	textureCount
)

var textures = [textureCount]struct {
	name  string
	light int // its mean brightness
	// paint returns the tone at a world pixel, with light relative to the mean.
	paint func(g *grains, x, y int) tone
	// spread is its percentage of extra pull at a border. One that spreads stays
	// joined across diagonals.
	spread int
	rim    int // added to the light along its border
}{
	cave:      {"cave", 88, (*grains).cave, 0, 0},
	turf:      {"turf", 122, (*grains).turf, 0, 8},
	hoar:      {"hoar", 174, (*grains).hoar, 0, 8},
	litter:    {"litter", 92, (*grains).litter, 0, -10},
	bog:       {"bog", 78, (*grains).bog, 0, -8},
	sand:      {"sand", 186, (*grains).sand, 0, 0},
	dunes:     {"dunes", 176, (*grains).dunes, 0, 0},
	cracked:   {"cracked", 100, (*grains).cracked, 0, 0},
	slag:      {"slag", 70, (*grains).cracked, 0, 0},
	gravel:    {"gravel", 108, (*grains).gravel, 0, -12},
	snow:      {"snow", 208, (*grains).snow, 0, 0},
	rime:      {"rime", 118, (*grains).snow, 0, 0},
	cobbles:   {"cobbles", 122, (*grains).cobbles, 0, -10},
	flags:     {"flags", 82, (*grains).flags, 0, -10},
	plaza:     {"plaza", 150, (*grains).flags, 0, -16},
	tiles:     {"tiles", 78, (*grains).tiles, 0, -10},
	beaten:    {"beaten", 132, (*grains).beaten, 0, 0},
	fused:     {"fused", 160, (*grains).fused, 0, 0},
	scrap:     {"scrap", 96, (*grains).scrap, 0, 0},
	reclaimed: {"reclaimed", 112, (*grains).reclaimed, 0, 0},
	circuit:   {"circuit", 70, (*grains).circuit, 0, 0},
	matting:   {"matting", 128, (*grains).matting, 0, -14},
	pelts:     {"pelts", 104, (*grains).pelts, 0, -14},
	plate:     {"plate", 86, (*grains).plate, 0, -14},
	grating:   {"grating", 80, (*grains).grating, 0, -14},
	concrete:  {"concrete", 112, (*grains).concrete, 0, -14},
	asphalt:   {"asphalt", 68, (*grains).asphalt, 0, 64},
	hexes:     {"hexes", 92, (*grains).hexes, 0, -14},
	lawn:      {"", 104, (*grains).lawn, 25, -10},
	furrows:   {"", 84, (*grains).furrows, 25, -10},
	cinders:   {"", 52, (*grains).gravel, 25, 10},
	scree:     {"", 0, (*grains).scree, 25, 0},
	mire:      {"", 58, (*grains).mire, 25, 10},
	glaze:     {"", 176, (*grains).glaze, 25, 36},
	fissured:  {"", 92, (*grains).fissured, 60, -50},
	paving:    {"", 146, (*grains).cobbles, 110, -22},
	dirt:      {"", 128, (*grains).dirt, 120, -10},
	water:     {light: 96},
	lava:      {light: 140},
	acid:      {light: 160},
	void:      {light: 12},
}

func groundOf(name string) texture {
	for t := range lawn {
		if textures[t].name == name {
			return t
		}
	}
	return cave
}

// mottle is the base of most ground: faint patches of light and of the second ramp.
func (g *grains) mottle(x, y, depth int) tone {
	return tone{depth * bands(g.cloud.broad(x, y), 26), 84 + 22*bands(g.cloud.broad(y+200, x+90), 22)}
}

// tuft returns the light that a scatter of tiny grass blades adds.
func tuft(x, y, sixteenths int) int {
	switch dx, dy, ok := mark(x, y, sixteenths); {
	case !ok:
	case dy == 0 && (dx == 0 || dx == 2):
		return 16
	case dy == 1 && dx >= 0 && dx <= 2:
		return -14
	}
	return 0
}

// pebble returns the light that a scatter of small stones adds.
func pebble(x, y, sixteenths int) int {
	switch dx, dy, ok := mark(x+35, y+83, sixteenths); {
	case !ok || dx < 0 || dx > 1:
	case dy == 0:
		return 18 - 6*dx
	case dy == 1:
		return -14
	}
	return 0
}

func (g *grains) turf(x, y int) tone {
	return g.mottle(x, y, 7).lit(tuft(x, y, 7) + pebble(x, y, 1)/2)
}

// hoar is pale turf on which the second ramp lies in crisp patches, as frost does.
func (g *grains) hoar(x, y int) tone {
	lies := func(y int) bool { return g.cloud.at(x*3/4, y*3/2)+g.cloud.at(x/7+50, y/5)/2 > 36 }
	switch {
	case lies(y) && lies(y+1):
		return tone{48, 224}
	case lies(y):
		return tone{26, 224}
	case lies(y - 1):
		return tone{-8, 60}
	}
	if blade := tuft(x, y, 9); blade != 0 {
		return tone{max(blade*2, -8), 70 + 5*blade}
	}
	return tone{4 * bands(g.cloud.broad(x, y), 26), 70}
}

func (g *grains) lawn(x, y int) tone {
	t := g.mottle(x, y, 4)
	return tone{t.light + tuft(x, y, 11) + tuft(x+43, y+21, 6)/2, t.second / 2}
}

func (g *grains) litter(x, y int) tone {
	t := g.mottle(x, y, 5)
	if dx, dy, ok := mark(x+19, y+52, 5); ok && dy == 0 && dx>>1 == 0 {
		return tone{14, 0}
	}
	return t.lit(tuft(x, y, 4))
}

func (g *grains) bog(x, y int) tone {
	t := g.mottle(x, y, 4)
	switch here, above := g.cloud.at(x, y*2), g.cloud.at(x, y*2-2); {
	case here > 48 && above <= 48:
		return tone{-14, 160}
	case here > 48:
		return tone{-6, 170}
	}
	return t.lit(tuft(x, y, 4))
}

func (g *grains) sand(x, y int) tone { return g.mottle(x, y, 4).lit(pebble(x, y, 2) * 2 / 3) }

// drift returns the light of wind-blown ridges.
func (g *grains) drift(x, y int) int {
	if g.cloud.at(x/2+60, y+30) < -8 {
		return 0
	}
	return [...]int{10, -9, -5, 0, 0, 0, 0, 0, 0, 0, 4}[(y+x/7+g.cloud.at(x/3, y/4)/9+1<<20)%11]
}

func (g *grains) dunes(x, y int) tone {
	t := g.mottle(x, y, 4)
	return tone{t.light + g.drift(x, y), t.second / 2}
}

func (g *grains) snow(x, y int) tone {
	t := g.mottle(x, y, 5)
	return tone{t.light + g.drift(x/2, y), t.second * 2 / 3}
}

func (g *grains) cracked(x, y int) tone {
	s := g.boulders.at(x, y)
	t := g.mottle(x, y, 4)
	if s.edge < 2 && g.cloud.broad(x+300, y) > -10 {
		return tone{-16, t.second + 40}
	}
	return t.lit(int(s.id&1) * 4)
}

func (g *grains) fissured(x, y int) tone {
	s := g.pebbles.at(x*2/3, y*2/3)
	if s.edge < 2 {
		return tone{-58, 0}
	}
	return tone{12 * s.lit(2), 64}
}

func (g *grains) gravel(x, y int) tone {
	t := g.mottle(x, y, 5)
	if s := g.pebbles.at(x, y); int(s.id) < 36+g.cloud.broad(x+500, y) && s.edge > 2 {
		return t.lit(5 + 17*s.lit(2))
	}
	return t.lit(pebble(x, y, 7))
}

func (g *grains) scree(x, y int) tone {
	switch s := g.pebbles.at(x*5/4, y*3/2); {
	case s.id > 150 || s.edge < 1:
		return tone{-6 + pebble(x, y, 12), 90}
	case s.edge < 4 && s.dy > 0:
		return tone{-22, 90}
	default:
		return tone{14 + 10*s.lit(2), 130}
	}
}

func (g *grains) cave(x, y int) tone {
	t := g.mottle(x, y, 4)
	if s := g.boulders.at(x, y*3/2); int(s.id) < 90+g.cloud.at(x/3+500, y/3)*2 && s.edge > 0 {
		switch { // a slab of bare rock
		case s.edge < 5 && s.dy > 0:
			return t.lit(-14)
		case s.edge < 5 && s.dy < 0:
			return tone{13, 150}
		}
		return tone{4 + int(s.id&4), 150}
	}
	return t.lit(pebble(x, y, 3))
}

func (g *grains) cobbles(x, y int) tone {
	s := g.pebbles.at(x, y*5/4)
	if s.edge < 2 {
		return tone{-16, 130}
	}
	return tone{int(s.id%3)*4 - 2 + 4*s.lit(3), 50 + int(s.id>>6)*22}
}

// slab shades one pixel of a bevelled paving stone, which moss and wear cross.
func (g *grains) slab(x, y, u, v int, t tone) tone {
	wear := g.cloud.broad(x, y)
	switch {
	case u == 0 || v == 0:
		return tone{min(-18+max(wear, 0)/3, -4), t.second + max(wear, 0)*2}
	case v == 1:
		return t.lit(6)
	case wear < -30 && g.boulders.at(x, y).edge == 0:
		return t.lit(-12)
	}
	return t.lit(4 * bands(g.cloud.at(x*2, y*2), 50))
}

func (g *grains) flags(x, y int) tone {
	u, v, id := course(x, y, 19, 9)
	if cut := 7 + id>>4%6; id&3 != 0 && u >= cut {
		u, id = u-cut, id>>3
	}
	return g.slab(x, y, u, v, tone{id>>2%3*4 - 4, 40 + id>>6%4*16})
}

func (g *grains) tiles(x, y int) tone {
	a, b := x+y, x-y
	check := (a>>4 + b>>4) & 1
	return g.slab(x, y, a&15, b&15, tone{speck(a>>4, b>>4)&4 - 6*check, 24 + 56*check})
}

func (g *grains) furrows(x, y int) tone {
	return tone{[...]int{8, 4, 0, -10}[y&3] + 4*bands(g.cloud.at(x*3, y), 30), 90}
}

func (g *grains) mire(x, y int) tone {
	t := g.bog(x*2, y)
	if dx, dy, ok := mark(x, y, 6); ok && dy == 0 && grid.Abs(dx) < 2 {
		return tone{30, 0}
	}
	return tone{t.light, t.second / 2}
}

func (g *grains) glaze(x, y int) tone {
	if g.boulders.at(x/2, y/2).edge == 0 {
		return tone{16, 0}
	}
	return tone{12 * bands(g.cloud.at((x+y)*2, (x-y)/4), 30), 70}
}

func (g *grains) dirt(x, y int) tone { return g.mottle(x*2, y*2, 5).lit(pebble(x, y, 6)) }
