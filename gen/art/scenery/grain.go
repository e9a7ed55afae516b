package scenery

import "lawfall/gen/grid"

// period is the side, in pixels, of the tables that textures are read from.
const period = 128

// speck returns a number from 0 to 65535 that is unrelated to its neighbours'.
// It is called for every pixel, so it is much cheaper than a seed, and weaker.
func speck(x, y int) int {
	n := uint32(x)*0x9e3779b1 + uint32(y)*0x7feb352d
	return int((n ^ n>>15) * 0x846ca68b >> 16)
}

// ease is an S-curve over 0 to 256.
func ease(t int) int { return t * t * (768 - 2*t) >> 16 }

// cloud is smooth noise that repeats, from 0 to 255 and mostly near the middle.
type cloud [period][period]uint8

func (c *cloud) fill() {
	for _, octave := range [...]struct{ span, weight int }{{16, 140}, {8, 76}, {4, 40}} {
		n := period / octave.span
		knot := func(i, j int) int { return speck(i%n+octave.span<<8, j%n) & 255 }
		for j := range n {
			for i := range n {
				a, b, d, e := knot(i, j), knot(i+1, j), knot(i, j+1), knot(i+1, j+1)
				for y := range octave.span {
					v := ease(y * 256 / octave.span)
					left, right := a*(256-v)+d*v, b*(256-v)+e*v
					for x := range octave.span {
						u := ease(x * 256 / octave.span)
						c[j*octave.span+y][i*octave.span+x] += uint8((left*(256-u) + right*u) >> 16 * octave.weight >> 8)
					}
				}
			}
		}
	}
}

// at returns noise about zero, in blots half a tile wide.
func (c *cloud) at(x, y int) int { return int(c[y&(period-1)][x&(period-1)]) - 128 }

// broad returns noise about zero, in ragged patches several tiles wide.
func (c *cloud) broad(x, y int) int {
	return c.at((x+y>>2)>>2+40, y/3+70) + c.at(x*2, y*3)/4
}

// stone is one pixel of a field of packed stones.
type stone struct {
	id     uint8 // the same all over one stone
	edge   uint8 // how far inside it, in quarter pixels
	dx, dy int8  // from its centre, in pixels
}

// stones is a repeating Voronoi diagram.
type stones struct {
	size   int
	pixels []stone
}

func newStones(size, across int) stones {
	const fine = 4 // positions are in quarter pixels
	s := stones{size, make([]stone, size*size)}
	span := size * fine
	type site struct{ x, y, id int }
	sites := grid.New[site](grid.Box(-1, -1, across+2, across+2))
	for at := range sites.Bounds.Points() {
		n := speck((at.X+across)%across, (at.Y+across)%across+across<<8)
		sites.Set(at, site{(at.X*20 + 3 + n&15) * span / (across * 20), (at.Y*20 + 3 + n>>4&15) * span / (across * 20), n >> 8})
	}
	for i := range s.pixels {
		x, y := i%size*fine, i/size*fine
		first := sites.Index(grid.Pt(x*across/span-1, y*across/span-1))
		var nearest site
		best, next := 1<<30, 1<<30
		for row := range 3 {
			for _, c := range sites.Cells[first+row*(across+2):][:3] {
				if d := (x-c.x)*(x-c.x) + (y-c.y)*(y-c.y); d < best {
					nearest, best, next = c, d, best
				} else {
					next = min(next, d)
				}
			}
		}
		edge := (next - best) * across / (2 * span)
		s.pixels[i] = stone{uint8(nearest.id), uint8(edge), int8((x - nearest.x) / fine), int8((y - nearest.y) / fine)}
	}
	return s
}

func (s *stones) at(x, y int) stone { return s.pixels[(y&(s.size-1))*s.size+x&(s.size-1)] }

// lit returns 1 on the side of the stone that faces the light, at the top left,
// -1 on the far side and 0 between. The middle is as wide as flat.
func (s stone) lit(flat int) int {
	return -bands(int(s.dx)+2*int(s.dy), flat)
}

// bands steps noise into -1, 0 and 1, with zero as wide as given.
func bands(n, width int) int {
	switch {
	case n >= width:
		return 1
	case n <= -width:
		return -1
	}
	return 0
}

// mark scatters small marks, at most one in each 8 by 8 square and in that many
// squares out of 16. It returns where the pixel lies from its square's mark.
func mark(x, y, sixteenths int) (dx, dy int, ok bool) {
	x += y >> 3 * 3
	n := speck(x>>3, y>>3)
	return x&7 - 1 - n>>4&63*5>>6, y&7 - 1 - n>>10*5>>6, n&15 < sixteenths
}

// course lays blocks in staggered rows. It returns the pixel's place in its block,
// and a number that is the same all over the block.
func course(x, y, w, h int) (u, v, id int) {
	const far = 1 << 20 // keeps the division away from zero
	y += far * h
	x += far*w + y/h*(w/2+1)
	return x % w, y % h, speck(x/w, y/h)
}
