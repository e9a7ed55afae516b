package overworld

import (
	"slices"

	"lawfall/gen/grid"
)

// Tract is a piece of a larger world, for a land to be made from in place of an island of its own.
// The land keeps exactly its heights and its rivers from the border outwards, so it fits its neighbours.
type Tract struct {
	Climate
	Outline    []grid.Point     // the border's corners
	Depth      grid.Grid[int16] // by node: Heartland in the middle, 0 on the border, and less beyond
	Relief     grid.Grid[uint16]
	Population grid.Grid[uint8] // by node
	Crossings  []Crossing
}

// Heartland is the Depth of a tract's middle.
const Heartland = 1 << 12

// Crossing is where a river passes a tract's border.
type Crossing struct {
	Node    grid.Point
	Outward grid.Dir
	Leaves  bool // and does not enter
}

// Climate is how a land differs from a temperate one. Each part runs from about -120 to 120.
type Climate struct{ Warmth, Rain int }

// The climates at which the land's look changes.
const (
	Cold = -30
	Hot  = 40
	Dry  = -25
)

// bend moves a place in the Whittaker table to where the biomes suit the climate. Cold land is like high land,
// and wet like crowded. Deserts and jungles are in the second band of law, so heat leads there.
func (c Climate) bend(law, population, height int) (int, int, int) {
	const chill = 32 // height for each degree
	if height >= SeaHeight {
		height += chill * max(Cold-c.Warmth, 0)
	}
	if c.Warmth > Hot && (law == 2 || law == 3 && c.Rain < Dry) {
		law--
	}
	return law, grid.Clamp(population+c.Rain, 0, 255), height
}

// abroad reports whether a node is on a tract's border or beyond it.
func (l *Land) abroad(n grid.Point) bool { return l.Tract != nil && l.Tract.Depth.At(n) <= 0 }

// adopt takes the tract's heights. If they leave too little room for a run, its middle is lifted until they do.
func (l maker) adopt() {
	const leastMainland, step = 860, 130 // nodes; height
	m, t := &l.Mesh, l.Tract
	for lift := 0; ; lift += step {
		for i, height := range t.Relief.Cells {
			out := Heartland - max(int(t.Depth.Cells[i]), 0)
			m.Relief.Cells[i] = min(height+uint16(lift-lift*out*out*out/(Heartland*Heartland*Heartland)), MaxHeight)
			if m.Ground.Cells[i] = Open; m.Relief.Cells[i] < SeaHeight {
				m.Ground.Cells[i] = Sea
			}
		}
		m.fillPuddles()
		for i, depth := range t.Depth.Cells {
			if depth > 0 {
				continue
			}
			if m.Relief.Cells[i], m.Ground.Cells[i] = t.Relief.Cells[i], Closed; m.Relief.Cells[i] < SeaHeight {
				m.Ground.Cells[i] = Sea
			}
		}
		if slices.ContainsFunc(m.pieces(Ground.walkable), func(piece []grid.Point) bool { return len(piece) >= leastMainland }) {
			return
		}
	}
}

// drainTract fills the hollows that cannot spill over the border, and then leads all the rain to the sea or to
// the one river that leaves. With neither, it ends in a lake.
func (l maker) drainTract() {
	const riverWidth = brookWidth + 3
	m := &l.Mesh
	l.rise(l.abroad, l.abroad, true)
	crossing := func(n grid.Point) *Crossing {
		if i := slices.IndexFunc(l.Tract.Crossings, func(c Crossing) bool { return c.Node == n }); i >= 0 {
			return &l.Tract.Crossings[i]
		}
		return nil
	}
	leaves := func(n grid.Point) bool { return l.abroad(n) && crossing(n) != nil && crossing(n).Leaves }
	order := l.rise(leaves, l.abroad, false)
	if len(order) == 0 {
		sink := best(m.bounds(), func(n grid.Point) int {
			return min(int(l.Tract.Depth.At(n))-Heartland/4, 0)*unfit - int(m.Relief.At(n))
		})
		for n := range grid.Around(sink, 1).Points() {
			m.Ground.Set(n, Lake)
		}
		order = l.rise(func(n grid.Point) bool { return n == sink }, l.abroad, false)
	}
	rain := grid.New[int32](m.bounds())
	for _, c := range l.Tract.Crossings {
		flow := c.Outward
		if !c.Leaves {
			flow = flow.Turn(4)
		}
		for n := c.Node; m.Ground.At(n) != Sea; n = n.Step(c.Outward) {
			m.River.Set(n, riverWidth)
			m.Flow.Set(n, flow)
		}
		if !c.Leaves {
			rain.Set(c.Node.Step(flow), 6*l.brook())
		}
	}
	l.gather(order, &rain)
	for _, c := range l.Tract.Crossings {
		if c.Leaves {
			m.traceSource(c.Node, &rain)
		}
	}
	for _, n := range slices.Backward(order) { // A river that had to climb to the border cuts a gorge.
		if next := n.Step(m.Flow.At(n)); m.River.At(n) > 0 && !l.abroad(next) {
			m.Relief.Set(next, min(m.Relief.At(next), m.Relief.At(n)))
		}
	}
}

// traceSource follows the wettest way up from a node, and makes it a brook until it comes to a river.
func (m *Mesh) traceSource(n grid.Point, rain *grid.Grid[int32]) {
	for {
		up := best(grid.Around(n, 1), func(up grid.Point) int {
			if up == n || up.Step(m.Flow.At(up)) != n {
				return -1
			}
			return int(rain.At(up))
		})
		if up.Step(m.Flow.At(up)) != n || rain.At(up) == 0 || m.River.At(up) > 0 {
			return
		}
		m.River.Set(up, brookWidth)
		n = up
	}
}

// meetNeighbours brings the population towards the tract's own, and wholly so at the border.
func (l maker) meetNeighbours() {
	const ownShare, margin = 3 * fraction / 4, Heartland / 5
	for block := range l.Population.Bounds.Points() {
		n := middleNode(block)
		share := ownShare * grid.Clamp(int(l.Tract.Depth.At(n)), 0, margin) / margin
		l.Population.Set(block, uint8((int(l.Population.At(block))*share+int(l.Tract.Population.At(n))*(fraction-share))/fraction))
	}
}

// Beyond reports whether a tile is in one of the tract's neighbours.
func (t *Tract) Beyond(at grid.Point) bool {
	return blend(&t.Depth, at.X*fraction/Spacing, at.Y*fraction/Spacing) < 0
}
