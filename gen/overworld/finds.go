package overworld

import (
	"lawfall/gen/grid"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// A block's entry in Land.Finds holds which quarter of it has the find, and these.
const (
	findHere     = 4
	findRoadside = 8
)

// Find returns the middle of the place kept in a block for something to find, if
// there is one. Trails pass at least two tiles from it.
func (l *Land) Find(block grid.Point) (at grid.Point, roadside, ok bool) {
	v := int(l.Finds.At(block))
	square := block.Mul(2).Add(grid.Pt(v&1, v>>1&1))
	return square.Mul(Spacing).Add(grid.Pt(Spacing/2, Spacing/2)), v&findRoadside != 0, v&findHere != 0
}

// scatterFinds spaces finds along the roads, and then over all other open ground.
// Each takes one square between four nodes.
func (l *Land) scatterFinds(s seed.Seed) {
	const apart = 2 // squares left empty round each
	m := &l.Mesh
	l.Finds = grid.New[uint8](l.Law.Bounds)
	taken := grid.New[bool](m.bounds())
	var roadside, wild []grid.Point
	for square := range m.bounds().Points() {
		switch fits, roads := m.square(square); {
		case fits && roads >= 2:
			roadside = append(roadside, square)
		case fits:
			wild = append(wild, square)
		}
	}
	seed.Shuffle(s.Rand(), wild)
	for i, square := range append(roadside, wild...) {
		if taken.At(square) || l.nearTown(square.Mul(Spacing), BlockSize) {
			continue
		}
		for p := range grid.Around(square, apart).Points() {
			taken.Set(p, true)
		}
		v := findHere | square.X&1 | square.Y&1<<1
		if i < len(roadside) {
			v |= findRoadside
		}
		l.Finds.Set(square.Div(2), uint8(v))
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

// Wild reports whether a tile is out on open ground, away from roads and towns.
func (l *Land) Wild(at grid.Point) bool {
	const verge = Spacing - 1 // tiles from a road's node
	for n := range nodesNear(grid.Around(at, 0), verge).Points() {
		if l.Mesh.Roads.At(n) != 0 {
			return false
		}
	}
	return l.Mesh.Ground.At(nearestNode(at)) == Open && !l.nearTown(at, Spacing/2)
}
