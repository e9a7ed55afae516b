package planet

import (
	"slices"

	"lawfall/gen/grid"
	"lawfall/gen/overworld"
)

// A cell is laid flat on the overworld's mesh as a polygon whose corners are nodes. Each side passes through
// the same number of nodes, its posts, and each post is exactly the same point of the sphere for both cells.
const (
	// Blocks is the side of the land that holds a cell.
	Blocks = 24
	// Posts is how many a border has, with those at its ends.
	Posts = 12
)

var (
	middle   = grid.Pt(Blocks, Blocks)
	hexagon  = []grid.Point{{X: -1, Y: -2}, {X: 1, Y: -2}, {X: 2}, {X: 1, Y: 2}, {X: -1, Y: 2}, {X: -2}}
	pentagon = []grid.Point{{X: -1, Y: -2}, {X: 1, Y: -2}, {X: 2, Y: 1}, {Y: 2}, {X: -2, Y: 1}}
)

// Post returns the node that is a post of one of the shape's borders, counted clockwise.
func (s *Shape) Post(border, post int) grid.Point {
	outline := hexagon
	if len(s.Corners) == len(pentagon) {
		outline = pentagon
	}
	return middle.Add(outline[border%len(outline)].Mul(Posts - 1 - post)).Add(outline[(border+1)%len(outline)].Mul(post))
}

// ground is a point, and what changes too slowly to be worth finding afresh at every node.
type ground struct {
	at         Vec
	crust      Crust
	population int
}

// layout is a cell's flat coordinates.
type layout struct {
	Shape
	centre  ground
	corners []ground
	spokes  []grid.Point // from the middle to each corner, and then the first again
}

func (p *Planet) layOut(c Cell) *layout {
	sample := func(v Vec) ground {
		crust := p.Crust(v)
		return ground{v, crust, p.Population(v, crust)}
	}
	l := &layout{Shape: c.Shape()}
	l.centre = sample(l.Centre)
	for i, corner := range l.Corners {
		l.corners, l.spokes = append(l.corners, sample(corner)), append(l.spokes, l.Post(i, 0).Sub(middle))
	}
	l.corners, l.spokes = append(l.corners, l.corners[0]), append(l.spokes, l.spokes[0])
	return l
}

// at returns the ground at a node, and its depth as a Tract has it. On a border only that border's two corners count.
func (l *layout) at(n grid.Point) (g ground, depth int) {
	area := func(a, b grid.Point) int { return a.X*b.Y - a.Y*b.X }
	n, i := n.Sub(middle), 0
	for area(l.spokes[i], n) < 0 || area(n, l.spokes[i+1]) < 0 {
		i++
	}
	whole, left, right := area(l.spokes[i], l.spokes[i+1]), area(n, l.spokes[i+1]), area(l.spokes[i], n)
	own, a, b := &l.centre, &l.corners[i], &l.corners[i+1]
	mix := func(own, a, b int) int { return ((whole-left-right)*own + left*a + right*b) / whole }
	return ground{
		Vec{mix(own.at.X, a.at.X, b.at.X), mix(own.at.Y, a.at.Y, b.at.Y), mix(own.at.Z, a.at.Z, b.at.Z)},
		Crust{mix(own.crust.Rise, a.crust.Rise, b.crust.Rise), max(mix(own.crust.Range, a.crust.Range, b.crust.Range), 0)},
		grid.Clamp(mix(own.population, a.population, b.population), 0, 255),
	}, mix(overworld.Heartland, 0, 0)
}

// Tract returns a cell laid flat, with as much of its neighbours' ground as fills the square.
func (p *Planet) Tract(c Cell) *overworld.Tract {
	l, nodes := p.layOut(c), grid.Box(0, 0, 2*Blocks+1, 2*Blocks+1)
	t := &overworld.Tract{Climate: p.Climate(l.Centre), Depth: grid.New[int16](nodes), Relief: grid.New[uint16](nodes), Population: grid.New[uint8](nodes)}
	for n := range nodes.Points() {
		i := t.Depth.Index(n)
		g, depth := l.at(n)
		t.Depth.Cells[i], t.Relief.Cells[i], t.Population.Cells[i] = int16(depth), uint16(p.Height(g.at, g.crust, 0)), uint8(g.population)
	}
	outlet, drains := p.downhill(c)
	for border, next := range l.Neighbours {
		t.Outline = append(t.Outline, l.Post(border, 0).Mul(overworld.Spacing))
		if to, flows := p.downhill(next); flows && to == c || drains && outlet == next {
			if at, ok := lowestPost(t, &l.Shape, border, c < next); ok {
				away := l.spokes[border].Add(l.spokes[border+1])
				t.Crossings = append(t.Crossings, overworld.Crossing{Node: at, Outward: middle.Toward(middle.Add(away)), Leaves: drains && outlet == next})
			}
		}
	}
	return t
}

// downhill returns the neighbour that a cell's river runs to. It has none if it is by the sea, or lower than them all.
func (p *Planet) downhill(c Cell) (to Cell, ok bool) {
	const shore = 40 // the rise below which a cell has sea of its own to drain to
	level := func(crust Crust) int { return crust.Rise + crust.Range }
	own := p.Crust(c.Centre())
	lowest := level(own)
	for _, next := range c.touching() {
		if there := level(p.Crust(next.Centre())); there < lowest {
			to, lowest, ok = next, there, true
		}
	}
	return to, ok && own.Rise >= shore
}

// lowestPost returns where a river crosses a border, unless that is under the sea. The two cells
// count its posts from opposite ends, so one of them looks backwards, and they settle a tie alike.
func lowestPost(t *overworld.Tract, s *Shape, border int, backwards bool) (grid.Point, bool) {
	const margin = 3 // posts from each corner
	var posts []grid.Point
	for post := margin; post < Posts-margin; post++ {
		posts = append(posts, s.Post(border, post))
	}
	if backwards {
		slices.Reverse(posts)
	}
	at := slices.MinFunc(posts, func(a, b grid.Point) int { return int(t.Relief.At(a)) - int(t.Relief.At(b)) })
	return at, t.Relief.At(at) >= overworld.SeaHeight
}
