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
	cobbles
	flags
	plaza
	tiles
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
	paint func(p *Painter, x, y int) tone
	// spread is its percentage of extra pull at a border. One that spreads stays
	// joined across diagonals.
	spread int
	rim    int // added to the light along its border
}{
	cave:     {"cave", 88, (*Painter).cave, 0, 0},
	turf:     {"turf", 122, (*Painter).turf, 0, 8},
	hoar:     {"hoar", 174, (*Painter).hoar, 0, 8},
	litter:   {"litter", 92, (*Painter).litter, 0, -10},
	bog:      {"bog", 78, (*Painter).bog, 0, -8},
	sand:     {"sand", 186, (*Painter).sand, 0, 0},
	dunes:    {"dunes", 176, (*Painter).dunes, 0, 0},
	cracked:  {"cracked", 100, (*Painter).cracked, 0, 0},
	slag:     {"slag", 70, (*Painter).cracked, 0, 0},
	gravel:   {"gravel", 108, (*Painter).gravel, 0, -12},
	snow:     {"snow", 208, (*Painter).snow, 0, 0},
	rime:     {"rime", 118, (*Painter).snow, 0, 0},
	cobbles:  {"cobbles", 122, (*Painter).cobbles, 0, -10},
	flags:    {"flags", 82, (*Painter).flags, 0, -10},
	plaza:    {"plaza", 150, (*Painter).flags, 0, -16},
	tiles:    {"tiles", 78, (*Painter).tiles, 0, -10},
	lawn:     {"", 104, (*Painter).lawn, 25, -10},
	furrows:  {"", 84, (*Painter).furrows, 25, -10},
	cinders:  {"", 52, (*Painter).gravel, 25, 10},
	scree:    {"", 0, (*Painter).scree, 25, 0},
	mire:     {"", 58, (*Painter).mire, 25, 10},
	glaze:    {"", 176, (*Painter).glaze, 25, 36},
	fissured: {"", 92, (*Painter).fissured, 60, -50},
	paving:   {"", 146, (*Painter).cobbles, 110, -22},
	dirt:     {"", 128, (*Painter).dirt, 120, -10},
	water:    {light: 96},
	lava:     {light: 140},
	acid:     {light: 160},
	void:     {light: 12},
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
func (p *Painter) mottle(x, y, depth int) tone {
	return tone{depth * bands(p.cloud.broad(x, y), 26), 84 + 22*bands(p.cloud.broad(y+200, x+90), 22)}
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

func (p *Painter) turf(x, y int) tone {
	return p.mottle(x, y, 7).lit(tuft(x, y, 7) + pebble(x, y, 1)/2)
}

// hoar is pale turf on which the second ramp lies in crisp patches, as frost does.
func (p *Painter) hoar(x, y int) tone {
	lies := func(y int) bool { return p.cloud.at(x*3/4, y*3/2)+p.cloud.at(x/7+50, y/5)/2 > 36 }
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
	return tone{4 * bands(p.cloud.broad(x, y), 26), 70}
}

func (p *Painter) lawn(x, y int) tone {
	t := p.mottle(x, y, 4)
	return tone{t.light + tuft(x, y, 11) + tuft(x+43, y+21, 6)/2, t.second / 2}
}

func (p *Painter) litter(x, y int) tone {
	t := p.mottle(x, y, 5)
	if dx, dy, ok := mark(x+19, y+52, 5); ok && dy == 0 && dx>>1 == 0 {
		return tone{14, 0}
	}
	return t.lit(tuft(x, y, 4))
}

func (p *Painter) bog(x, y int) tone {
	t := p.mottle(x, y, 4)
	switch here, above := p.cloud.at(x, y*2), p.cloud.at(x, y*2-2); {
	case here > 48 && above <= 48:
		return tone{-14, 160}
	case here > 48:
		return tone{-6, 170}
	}
	return t.lit(tuft(x, y, 4))
}

func (p *Painter) sand(x, y int) tone { return p.mottle(x, y, 4).lit(pebble(x, y, 2) * 2 / 3) }

// drift returns the light of wind-blown ridges.
func (p *Painter) drift(x, y int) int {
	if p.cloud.at(x/2+60, y+30) < -8 {
		return 0
	}
	return [...]int{10, -9, -5, 0, 0, 0, 0, 0, 0, 0, 4}[(y+x/7+p.cloud.at(x/3, y/4)/9+1<<20)%11]
}

func (p *Painter) dunes(x, y int) tone {
	t := p.mottle(x, y, 4)
	return tone{t.light + p.drift(x, y), t.second / 2}
}

func (p *Painter) snow(x, y int) tone {
	t := p.mottle(x, y, 5)
	return tone{t.light + p.drift(x/2, y), t.second * 2 / 3}
}

func (p *Painter) cracked(x, y int) tone {
	s := p.boulders.at(x, y)
	t := p.mottle(x, y, 4)
	if s.edge < 2 && p.cloud.broad(x+300, y) > -10 {
		return tone{-16, t.second + 40}
	}
	return t.lit(int(s.id&1) * 4)
}

func (p *Painter) fissured(x, y int) tone {
	s := p.pebbles.at(x*2/3, y*2/3)
	if s.edge < 2 {
		return tone{-58, 0}
	}
	return tone{12 * s.lit(2), 64}
}

func (p *Painter) gravel(x, y int) tone {
	t := p.mottle(x, y, 5)
	if s := p.pebbles.at(x, y); int(s.id) < 36+p.cloud.broad(x+500, y) && s.edge > 2 {
		return t.lit(5 + 17*s.lit(2))
	}
	return t.lit(pebble(x, y, 7))
}

func (p *Painter) scree(x, y int) tone {
	switch s := p.pebbles.at(x*5/4, y*3/2); {
	case s.id > 150 || s.edge < 1:
		return tone{-6 + pebble(x, y, 12), 90}
	case s.edge < 4 && s.dy > 0:
		return tone{-22, 90}
	default:
		return tone{14 + 10*s.lit(2), 130}
	}
}

func (p *Painter) cave(x, y int) tone {
	t := p.mottle(x, y, 4)
	if s := p.boulders.at(x, y*3/2); int(s.id) < 90+p.cloud.at(x/3+500, y/3)*2 && s.edge > 0 {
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

func (p *Painter) cobbles(x, y int) tone {
	s := p.pebbles.at(x, y*5/4)
	if s.edge < 2 {
		return tone{-16, 130}
	}
	return tone{int(s.id%3)*4 - 2 + 4*s.lit(3), 50 + int(s.id>>6)*22}
}

// slab shades one pixel of a bevelled paving stone, which moss and wear cross.
func (p *Painter) slab(x, y, u, v int, t tone) tone {
	wear := p.cloud.broad(x, y)
	switch {
	case u == 0 || v == 0:
		return tone{min(-18+max(wear, 0)/3, -4), t.second + max(wear, 0)*2}
	case v == 1:
		return t.lit(6)
	case wear < -30 && p.boulders.at(x, y).edge == 0:
		return t.lit(-12)
	}
	return t.lit(4 * bands(p.cloud.at(x*2, y*2), 50))
}

func (p *Painter) flags(x, y int) tone {
	u, v, id := course(x, y, 19, 9)
	if cut := 7 + id>>4%6; id&3 != 0 && u >= cut {
		u, id = u-cut, id>>3
	}
	return p.slab(x, y, u, v, tone{id>>2%3*4 - 4, 40 + id>>6%4*16})
}

func (p *Painter) tiles(x, y int) tone {
	a, b := x+y, x-y
	check := (a>>4 + b>>4) & 1
	return p.slab(x, y, a&15, b&15, tone{speck(a>>4, b>>4)&4 - 6*check, 24 + 56*check})
}

func (p *Painter) furrows(x, y int) tone {
	return tone{[...]int{8, 4, 0, -10}[y&3] + 4*bands(p.cloud.at(x*3, y), 30), 90}
}

func (p *Painter) mire(x, y int) tone {
	t := p.bog(x*2, y)
	if dx, dy, ok := mark(x, y, 6); ok && dy == 0 && grid.Abs(dx) < 2 {
		return tone{30, 0}
	}
	return tone{t.light, t.second / 2}
}

func (p *Painter) glaze(x, y int) tone {
	if p.boulders.at(x/2, y/2).edge == 0 {
		return tone{16, 0}
	}
	return tone{12 * bands(p.cloud.at((x+y)*2, (x-y)/4), 30), 70}
}

func (p *Painter) dirt(x, y int) tone { return p.mottle(x*2, y*2, 5).lit(pebble(x, y, 6)) }
