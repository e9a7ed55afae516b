package scenery

import "lawfall/gen/grid"

// masonry is a style of wall.
type masonry uint8

const (
	rock masonry = iota
	strata
	basalt
	soil
	shored
	crystal
	painted
	megalith
	wreckage
	// The rest are built, and have square corners.
	brick
	ashlar
	fieldstone
	timber
	gothic
	ossuary
	hide
	reed
	mudbrick
	palisade
	panel
	conduit
	glass
	cast
	racks
	sheet
	masonryCount
)

var masonries = [masonryCount]struct {
	name string
	// face returns the tone at a world pixel that lies so far down the wall's front.
	face func(g *grains, x, y, down int) tone
}{
	rock: {"rock", (*grains).rock}, strata: {"strata", (*grains).strata}, basalt: {"basalt", (*grains).basalt},
	soil: {"soil", (*grains).soil}, shored: {"shored", (*grains).shored}, crystal: {"crystal", (*grains).crystal},
	brick: {"brick", (*grains).brick}, ashlar: {"ashlar", (*grains).ashlar},
	fieldstone: {"fieldstone", (*grains).fieldstone}, timber: {"timber", (*grains).timber},
	gothic: {"gothic", (*grains).gothic}, ossuary: {"ossuary", (*grains).ossuary},
	painted: {"painted", (*grains).painted}, megalith: {"megalith", (*grains).megalith}, hide: {"hide", (*grains).hide},
	reed: {"reed", (*grains).reed}, mudbrick: {"mudbrick", (*grains).mudbrick}, palisade: {"palisade", (*grains).palisade},
	wreckage: {"wreckage", (*grains).wreckage}, panel: {"panel", (*grains).panel}, conduit: {"conduit", (*grains).conduit},
	glass: {"glass", (*grains).glass}, cast: {"concrete", (*grains).cast}, racks: {"racks", (*grains).racks},
	sheet: {"sheet", (*grains).sheet},
}

// tops holds the styles that have a top of their own: its tone at a world pixel that lies so far inside its edge.
var tops = [masonryCount]func(g *grains, x, y, inset int) tone{
	megalith: (*grains).capstones, hide: (*grains).stakes, reed: (*grains).stakes, palisade: (*grains).stakes, mudbrick: (*grains).daub,
	wreckage: (*grains).junk, panel: (*grains).trim, glass: (*grains).trim, racks: (*grains).trim,
	conduit: (*grains).duct, sheet: (*grains).duct, cast: (*grains).lintel,
}

func masonryOf(name string) masonry {
	for m := range masonryCount {
		if masonries[m].name == name {
			return m
		}
	}
	return rock
}

// crag is the open top of a cliff: weathered boulders with growth between them.
func (g *grains) crag(x, y int) tone {
	// Ledges follow the contours of a noise, each with a lit lip above a shaded drop.
	level := func(y int) int { return (g.cloud.at(x/2+100, y*2/3+300) + g.pebbles.at(x, y).lit(1)*2 + 128) / 22 }
	here := level(y)
	t := tone{118 + 4*here + pebble(x, y, 6), 36}
	switch {
	case level(y-1) > here || level(y-2) > here:
		return tone{78 + speck(x, y>>2)&15, 50}
	case level(y+1) != here:
		return t.lit(16)
	case here < 5:
		return tone{t.light + tuft(x, y, 8), 150}
	}
	return t
}

// bedrock is the top of a rock wall, which darkens away from the open.
func (g *grains) bedrock(x, y, inset int) tone {
	s := g.pebbles.at(x*3/4, y*3/4)
	light := [...]int{140, 132, 122, 108, 88, 64, 42, 24, 22}[inset-1+int(s.id&1)]
	if s.edge < 1 {
		return tone{light * 2 / 3, 90}
	}
	return tone{light + light/9*s.lit(2), 50 + 70*max(bands(g.cloud.broad(x, y), 20), 0)}
}

// coping is the top of a built wall: a kerb of cut stones round a dark core.
func (g *grains) coping(x, y, inset int) tone {
	switch {
	case inset > 4:
		return tone{72 - 6*inset + 3*g.pebbles.at(x, y).lit(2), 50}
	case inset == 4:
		return tone{64, 50}
	case x&7 == 4 || y&7 == 7:
		return tone{112, 50}
	}
	return tone{134 + speck((x+4)>>3, y>>3)&12, 36}
}

// battlement is the top of a built wall under the sky: merlons round a paved walk.
func (g *grains) battlement(x, y, inset int) tone {
	switch {
	case inset > 4:
		return g.flags(x*3/2, y*3/2).lit(128)
	case inset == 4:
		return tone{92, 90}
	case x&7 == 4 || x&7 == 5 || y&7 > 5:
		return tone{112, 70}
	}
	return tone{164 + speck((x+2)>>3, (y+2)>>3)&12, 30}
}

// beam is the top of a timber wall, with its roof off: oak on each side of the daub.
func (g *grains) beam(x, y, inset int) tone {
	switch {
	case inset > 4:
		return tone{48 + 5*g.pebbles.at(x, y).lit(2), 40}
	case inset == 4:
		return tone{34, 0}
	}
	return tone{84 - 6*inset + speck(x>>2, y>>2)&7, 0}
}

// damp returns the second ramp's share on a face: stains that rise from its foot.
func (g *grains) damp(x, y, down int) int {
	if g.cloud.at(x, y*2)+down*7 > 84 {
		return 170
	}
	return 44
}

func (g *grains) rock(x, y, down int) tone {
	s := g.pebbles.at(x, y/2)
	if s.edge < 2 {
		return tone{62 - 2*down, 60}
	}
	return tone{122 - 5*down - 11*grid.Sign(int(s.dx)) + int(s.id&8), g.damp(x, y, down)}
}

func (g *grains) strata(x, y, down int) tone {
	layer := down + g.cloud.at(x, 0)/50 + 3
	t := tone{124 - 3*down + [...]int{10, 0, -20}[layer%3], 40 + layer/3%2*110}
	if g.pebbles.at(x/2, y/4).edge == 0 {
		return t.lit(-16)
	}
	return t
}

func (g *grains) basalt(x, y, down int) tone {
	n := speck(x>>2, y>>4)
	t := tone{92 - 4*down + [...]int{16, 4, -4, -26}[x&3] + n&8, 24}
	if down == 2+n>>4%8 {
		return tone{t.light - 18, 130}
	}
	return t
}

func (g *grains) soil(x, y, down int) tone {
	if n := speck(x, y>>4); n&7 == 0 && down < 2+n>>3%6 {
		return tone{84 - 3*down, 230}
	}
	return tone{118 - 5*down + 10*bands(g.cloud.at(x*2, y*5), 24) + 2*pebble(x, y, 12), 20}
}

func (g *grains) shored(x, y, down int) tone {
	switch post := (x + 3<<20) % (2 * side); {
	case down == 1 || down == 2:
		return tone{134 - 20*down + speck(x>>2, y)&8, 256}
	case post >= 6 && post < 10:
		return tone{[...]int{116, 96, 84, 44}[post-6] - down, 256}
	}
	return g.rock(x, y, down).lit(-10)
}

func (g *grains) crystal(x, y, down int) tone {
	s := g.pebbles.at(x+y/2, y/3)
	if s.edge < 1 {
		return tone{204 - 5*down, 0}
	}
	return tone{176 - 7*down - 20*grid.Sign(int(s.dx)) + int(s.id&16), 110}
}

// block shades one pixel of coursed stone.
func (g *grains) block(x, y, down, w, h int) tone {
	u, v, id := course(x+y>>4*5, down+y>>4*h*4, w, h)
	t := tone{124 - 3*down + id%3*7, g.damp(x, y, down) + id>>4&31}
	switch {
	case u == 0 || v == 0:
		return tone{70 - 2*down, t.second}
	case id>>8&15 == 0:
		return t.lit(-24)
	case v == 1:
		return t.lit(10)
	}
	return t
}

func (g *grains) brick(x, y, down int) tone { return g.block(x, y, down, 7, 3) }

func (g *grains) ashlar(x, y, down int) tone {
	if frieze := x & 3; down == 2 || down == 3 {
		return tone{84 + 30*((frieze>>1+down)&1), 200}
	}
	return g.block(x, y, down, 11, 5).lit(8)
}

func (g *grains) fieldstone(x, y, down int) tone {
	s := g.pebbles.at(x, y*3/2)
	if s.edge < 2 {
		return tone{60, 130}
	}
	return tone{116 - 2*down + 12*s.lit(2) + int(s.id&12), g.damp(x, y, down)}
}

func (g *grains) timber(x, y, down int) tone {
	u, bay := x&15, (x>>4+y>>4)&3
	switch pane := bay&1 == 0 && u >= 5 && u <= 11 && down >= 2 && down <= 7; {
	case u < 2 || down == 0 || down >= faceHeight-2:
		return tone{82 - 10*(u&1), 256}
	case pane && (u == 5 || u == 8 || u == 11 || down == 2 || down == 7):
		return tone{100, 256}
	case pane:
		return tone{26 + 6*down, 0}
	case bay == 1 && (u-2)*2/3 == down, bay == 3 && (15-u)*2/3 == down:
		return tone{88, 256}
	case down == 1:
		return tone{160, 40}
	}
	return tone{200 + 8*bands(g.cloud.at(x*3, y*3), 40), 20}
}

func (g *grains) gothic(x, y, down int) tone {
	u := x & 15
	arch := min(down-1, 3) - grid.Abs(2*u-19)/2
	switch {
	case u < 4:
		return tone{[...]int{50, 128, 104, 72}[u] - 2*down, 10}
	case x>>4&1 == 0 && down < 9 && arch > 0:
		return tone{44 + 5*down + 10*(u&1), 256}
	case x>>4&1 == 0 && down <= 9 && arch >= 0:
		return tone{122, 10}
	}
	return tone{g.block(x, y, down, 8, 5).light - 22, 20}
}

func (g *grains) ossuary(x, y, down int) tone {
	const niche = "" +
		" ..... " +
		"..###.." +
		".#####." +
		".#.#.#." +
		".#####." +
		"..#.#.."
	if u, v := x&15-4, down-3; speck(x>>4, y>>4)%5 < 2 && u >= 0 && u < 7 && v >= 0 && v < 6 {
		switch niche[v*7+u] {
		case '#':
			return tone{186 - 9*v, 256}
		case '.':
			return tone{26, 0}
		}
	}
	return g.block(x, y, down, 9, 3).lit(-8)
}
