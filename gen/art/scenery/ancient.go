package scenery

import "lawfall/gen/grid"

// These are the grounds and walls of people who build with earth, reed, hide and unhewn stone.

// beaten is clay that feet have packed, with straw trodden into it.
func (g *grains) beaten(x, y int) tone {
	t := g.mottle(x, y, 5)
	if dx, dy, ok := mark(x+11, y+70, 5); ok && dx >= -1 && dx <= 2 && dy == dx/2*(speck(x>>3, y>>3)&1) {
		return tone{16, 220}
	}
	return t.lit(pebble(x, y, 1))
}

// matting is reeds, woven over and under.
func (g *grains) matting(x, y int) tone {
	along, across := x&3, y&3
	if (x>>2+y>>2)&1 == 0 {
		along, across = across, along
	}
	return tone{[...]int{8, 2, 4, -12}[across] - 5*(along/3) + 4*bands(g.cloud.broad(x, y), 26), 50 + 40*((x>>2+y>>2)&1)}
}

// pelts is skins that overlap.
func (g *grains) pelts(x, y int) tone {
	s := g.boulders.at(x*2/3, y)
	if s.edge < 2 {
		return tone{-20, 60}
	}
	return tone{4*s.lit(3) + speck(x, y>>1)&7 - 4, int(s.id) % 3 * 70}
}

// faceOf returns a number that is the same all over one tile's width of a wall's front.
func faceOf(x, y, down int) int { return speck(x>>4, (y-down+3)>>4) }

// paintings are 13 pixels wide and 8 high.
var paintings = [...]string{
	"..........#.#" + "..######...#." + ".##########.." + "############." + "#.########..." + "..#.#..#.#..." + "..#.#..#.#..." + ".............",
	".......#.#.#." + "........###.." + ".........#..." + ".#########..." + "..#######...." + "..#.....#...." + ".#.#...#.#..." + ".............",
	"..#.#.#......" + "..#.#.#...#.." + "#.#####......" + ".######..#..." + "..#####......" + "...###....#.." + "...###......." + ".............",
	"..#......#..." + "#####..#####." + "..#..#...#..#" + "..#..#...#..#" + ".#.#.#..#.#.#" + "#...#..#...#." + "............." + ".............",
}

// painted is smooth cave rock, with beasts, hands and hunters on it in the second colour.
func (g *grains) painted(x, y, down int) tone {
	const width, height = 13, 8
	t := tone{146 - 4*down + 7*bands(g.cloud.at(x*2, y*3), 24), 0}
	if n, u, v := faceOf(x, y, down), x&15-1, down-2; n%5 < 3 && u >= 0 && u < width && v >= 0 && v < height {
		if n&64 != 0 {
			u = width - 1 - u
		}
		if paintings[n>>8%len(paintings)][v*width+u] == '#' {
			return tone{70 - 28*(n>>7&1), 256}
		}
	} else if g.pebbles.at(x, y/2).edge < 1 {
		return t.lit(-34)
	}
	return t
}

// megalith is upright slabs under lintels.
func (g *grains) megalith(x, y, down int) tone {
	u, _, id := course(x, 0, 11, 1)
	gap := 1 + id&1 + grid.Abs(down-7)/3
	switch lintel, _, _ := course(x+5, 0, 22, 1); {
	case down < 3 && lintel == 0, down == 3:
		return tone{44, 40}
	case down < 3:
		return tone{146 - 14*down + 6*bands(g.cloud.at(x*3, y*3), 30), 40}
	case u < gap:
		return tone{26, 60}
	case u == gap:
		return tone{140 - 3*down, 30}
	case id&6 == 0 && max(grid.Abs(u-6), grid.Abs(down-7)) == 2 != (u == 6 && down&^2 == 5): // a carved ring
		return tone{74, 60}
	}
	return tone{132 - 3*down - 3*u + 8*bands(g.cloud.at(x*3, y*2), 30), g.damp(x, y, down)}
}

// hide is skins laced between poles, with a zigzag in the second colour.
func (g *grains) hide(x, y, down int) tone {
	switch u := x & 15; {
	case u < 2:
		return tone{84 - 30*u, 0}
	case (u == 2 || u == 15) && down&1 == 1:
		return tone{190, 0}
	case down == 4+grid.Abs(x%6-3)%4 && faceOf(x, y, down)&1 == 0:
		return tone{84, 256}
	}
	return tone{158 - 3*down - 3*grid.Abs(x&15-8) + faceOf(x, y, down)>>4&15 + 5*bands(g.cloud.at(x*3, y*3), 30), 20}
}

// reed is bundles, lashed twice.
func (g *grains) reed(x, y, down int) tone {
	round := [...]int{-36, 14, 4, -10}[x&3]
	if down == 2 || down == 8 {
		return tone{84 + round/2, 256}
	}
	return tone{156 - 4*down + round + speck(x, y>>2)&15, 30}
}

// mudbrick is plaster with beam ends and a painted foot, fallen away here and there from its bricks.
func (g *grains) mudbrick(x, y, down int) tone {
	switch u := x & 7; {
	case (u == 3 || u == 4) && (down == 1 || down == 2):
		return tone{96 - 24*down, 130}
	case x&31 >= 6 && x&31 <= 9 && down >= 4 && down <= 6:
		return tone{24 + 4*down, 0}
	case down >= 8+x>>1&1:
		return tone{96, 230}
	case g.cloud.at(x*2, y*3) > 34:
		return tone{g.block(x, y, down, 5, 2).light + 10, 70}
	}
	return tone{170 - 3*down + 5*bands(g.cloud.at(x*3, y*3), 40), 10}
}

// palisade is logs on end.
func (g *grains) palisade(x, y, down int) tone {
	if down == 6+x>>2&1 && x&3 != 0 {
		return tone{150, 256}
	}
	return tone{112 - 3*down + [...]int{-56, 20, 4, -14}[x&3] + speck(x>>2, y>>4)&15 - speck(x, y>>1)&8, 20}
}

// daub is the rounded top of a wall of earth.
func (g *grains) daub(x, y, inset int) tone {
	return tone{[...]int{156, 170, 162, 140}[min(inset, 4)-1] + 5*bands(g.cloud.at(x*3, y*3), 30), 20}
}

// stakes is the top of a wall of poles or bundles.
func (g *grains) stakes(x, y, _ int) tone {
	if u, v := x&3, y&3; u != 0 && v != 0 {
		return tone{172 - 12*u - 12*v + speck(x>>2, y>>2)&15, 50}
	}
	return tone{58, 20}
}

// capstones is the top of a wall of great slabs.
func (g *grains) capstones(x, y, _ int) tone {
	s := g.boulders.at(x, y)
	if s.edge < 2 {
		return tone{56, 150}
	}
	return tone{124 + 10*s.lit(4) + int(s.id&12), 30 + 80*max(bands(g.cloud.at(x*2, y*2), 30), 0)}
}

// thatch returns the tone, about zero, of reeds that run down a slope in deep layers.
func thatch(along, down int) tone {
	n := speck(along&15, down>>3)
	if v := (down + n&1) & 7; v < 7 {
		return tone{3*v + n>>4&15 - 14, 60 + n>>8&63}
	}
	return tone{-30, 20}
}

// skins returns the tone, about zero, of hides that are sewn together.
func skins(along, down int) tone {
	const depth = 11
	row := (down + depth<<16) / depth
	u, v := (along+row*5)&15, (down+depth<<16)%depth
	switch {
	case v == 0 && u&3 == 1, u == 0 && v%3 == 1:
		return tone{40, 220}
	case v == 0 || u == 0:
		return tone{-30, 0}
	}
	return tone{10 - grid.Abs(u-8) - v + row&1*8 + speck(u, v>>1)&3, 30 + row%3*24}
}

// clayRoof is a flat roof of smoothed earth, with beams showing under it.
func clayRoof(x, y, _ int) tone {
	if x&7 == 0 && speck(x&15, y>>1)&3 != 0 {
		return tone{140, 60}
	}
	return tone{150 + speck(x&15>>1, y)&7, 70}
}
