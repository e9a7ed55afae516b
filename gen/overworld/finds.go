package overworld

import (
	"slices"

	"lawfall/gen/grid"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// Spot is a place kept for something to find.
type Spot struct {
	At       grid.Point
	Roadside bool
	Small    bool // one tile, on a way; any other has five by five, and trails only brush its edge
}

// A block's entry in Land.Finds holds which of its four nodes has the find, and these.
const (
	findHere = 4 << iota
	findRoadside
	findSmall
)

// Find returns a block's spot, if it has one.
func (l *Land) Find(block grid.Point) (Spot, bool) {
	v := int(l.Finds.At(block))
	n := block.Mul(2).Add(grid.Pt(v&1, v>>1&1))
	spot := Spot{squareMiddle(n), v&findRoadside != 0, v&findSmall != 0}
	if spot.Small {
		spot.At = l.anchor(n)
	}
	return spot, v&findHere != 0
}

// scatterFinds spaces finds along the roads, and then over all other open ground.
// Each takes the square south-east of a node. Where no square fits, as on a bridge
// or a narrow shore, a small find stands on the way itself.
func (l *Land) scatterFinds(s seed.Seed) {
	m := &l.Mesh
	l.Finds = grid.New[uint8](l.Law.Bounds)
	f := finder{l, grid.New[bool](m.bounds()), grid.New[bool](m.bounds())}
	for _, town := range l.Towns {
		cross(&f.crowded, town.nodes().Grow(1))
		cross(&f.served, town.nodes().Grow(1))
	}
	var roadside, lattice, wild, ways []grid.Point
	for n := range m.bounds().Points() {
		if m.onFoot(n) && !m.claimed(n) {
			ways = append(ways, n)
		}
		switch fits, roads := m.square(n); {
		case !fits:
		case roads > 0:
			roadside = append(roadside, n)
		case (n.X+3*n.Y)%10 == 0: // a slanting lattice, which no straight walk slips through
			lattice = append(lattice, n)
		default:
			wild = append(wild, n)
		}
	}
	seed.Shuffle(s.Rand(), wild)
	f.squares(roadside, findRoadside)
	f.wayside(slices.DeleteFunc(slices.Clone(ways), func(n grid.Point) bool { return m.Roads.At(n) == 0 }))
	f.squares(append(lattice, wild...), 0)
	f.wayside(ways)
}

// finder knows which nodes are too near a find to have one, and which are near
// enough to one to need none.
type finder struct {
	*Land
	crowded, served grid.Grid[bool]
}

func cross(marks *grid.Grid[bool], area grid.Rect) {
	for n := range area.Points() {
		marks.Set(n, true)
	}
}

func (f *finder) keep(n grid.Point, flags int, serves grid.Rect) {
	const apart = 2 // nodes
	f.Finds.Set(n.Div(2), uint8(findHere|flags|n.X&1|n.Y&1<<1))
	cross(&f.crowded, grid.Around(n, apart))
	cross(&f.served, serves)
}

func (f *finder) squares(nodes []grid.Point, flags int) {
	for _, n := range nodes {
		if !f.crowded.At(n) {
			f.keep(n, flags, grid.Box(n.X, n.Y, 2, 2).Grow(1))
		}
	}
}

func (f *finder) wayside(nodes []grid.Point) {
	for _, n := range nodes {
		// An anchor can stray into the block before its node's.
		if block := n.Div(2); !f.served.At(n) && f.Finds.At(block) == 0 && f.anchor(n).Div(BlockSize) == block {
			f.keep(n, findSmall, grid.Around(n, 2))
		}
	}
}

// square reports whether the square south-east of a node is dry, open and not
// crossed by a road, and how many of its corners roads pass.
func (m *Mesh) square(n grid.Point) (fits bool, roads int) {
	for corner := range grid.Box(n.X, n.Y, 2, 2).Points() {
		if m.Ground.At(corner) != Open || m.River.At(corner) > 0 || m.Barrier.At(corner) != tile.Void {
			return false, 0
		}
		roads += min(int(m.Roads.At(corner)), 1)
	}
	return !m.Roads.At(n).Has(grid.SouthEast) && !m.Roads.At(n.Step(grid.East)).Has(grid.SouthWest), roads
}

// Wild reports whether a tile is out on open ground, away from roads, sites and towns.
func (l *Land) Wild(at grid.Point) bool {
	const verge = Spacing - 1 // tiles from a road's or a site's node
	for n := range nodesNear(grid.Around(at, 0), verge).Points() {
		if l.Mesh.Roads.At(n) != 0 || l.Mesh.claimed(n) {
			return false
		}
	}
	return l.Mesh.Ground.At(nearestNode(at)) == Open && !l.nearTown(at, Spacing/2)
}
