package scenery

import (
	"strings"

	"lawfall/gen/art"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// These are drawn as they lie when passed going south, and are turned to suit.
const (
	// A lit slab, its sheer face, and the shadow below.
	ledge art.Template = `
	3333333333333333
	3443344334433443
	333##333333##333
	33#yy#3333#yy#33
	33#yyy#33#yyy#33
	333#yyy##yyy#333
	3333#yyyyyy#3333
	33333#yyyy#33333
	444444#yy#444444
	4444444##4444444
	1211121121112111
	1101110110111011
	0100100#00100100
	################
	================
	________________`
	// The beam that holds a barred door, on the side that it opens from.
	beam art.Template = `
	################
	rq#JJ#oooo#JJ#qr
	qp#IJJ#mm#JJI#pq
	####IJJ##JJI####
	....#IJJJJI#....
	.....#IJJI#.....
	......#II#......
	.......##.......`

	cracks art.Template = `
	......#y........
	.#y...#y....#y..
	..#y...#y..#y...
	...##y.#y.#y....
	.....#y###y.....
	......#==#y...##
	..###.#===####yy
	##yyy#====#yyy..
	yy....#==#y.....
	.....#y###y.....
	....#y.#y.#y....
	...#y..#y..##y..
	..##y.#y.....#y.
	.#y...#y......y.
	.vw#..vw#...v#..
	#uuv##uuv#.#uv#.`
)

// paintOneWay draws a ledge or a barred door, with an arrow the way that it is passed.
func (p *Painter) paintOneWay() {
	here := p.beside(0, 0)
	way, ok := here.Kind.Way()
	if !ok {
		return
	}
	picture, inks := ledge, dress(art.Stone, art.Bone, art.Gold)
	if here.Kind.IsBarred() {
		if picture = beam; !p.above {
			p.stamp("gate")
		}
	}
	for along, row := range strings.Fields(string(picture)) {
		if way == grid.North || way == grid.West {
			along = side - 1 - along
		}
		for across := range len(row) {
			if way.Offset().X == 0 {
				p.canvas.Dot(across, along, inks[row[across]])
			} else {
				p.canvas.Dot(along, across, inks[row[across]])
			}
		}
	}
}

// paintCracks marks a wall that a heavy blow would break.
func (p *Painter) paintCracks() {
	if p.beside(0, 0).Kind == tile.CrackedWall {
		p.canvas.Stamp(cracks, 0, 0, dress(art.Stone, art.Bone, art.Gold))
	}
}
