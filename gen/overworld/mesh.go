package overworld

import (
	"math/bits"

	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// Spacing is how many tiles apart the mesh's nodes are. Every other one is the
// middle of a block.
const Spacing = BlockSize / 2

// Mesh is the land in outline. Node (x, y) stands for the tiles round
// (x, y) times Spacing.
type Mesh struct {
	Relief  grid.Grid[uint16]
	Ground  grid.Grid[Ground]
	Biome   grid.Grid[uint16]
	Region  grid.Grid[uint8]
	Barrier grid.Grid[tile.Kind] // what closes a border or fills a region, or Void
	River   grid.Grid[uint8]     // its width in tiles, or 0
	Flow    grid.Grid[grid.Dir]  // the way downhill
	Roads   grid.Grid[Links]
}

// Ground says how a node can be walked.
type Ground uint8

// The kinds of ground. A safe trail joins each Open or Claimed node to those on
// its four sides, and all of them can be reached from the first town.
const (
	Sea Ground = iota
	Lake
	Closed // an island, a barrier or a deep river: crossed only by a road
	Built  // a town: crossed only by a road
	Open
	Claimed // a site stands exactly on the node
)

func (g Ground) walkable() bool { return g >= Open }

// Links is a set of directions in which a node is joined to its neighbours.
type Links uint8

// Has reports whether there is a link that way.
func (k Links) Has(d grid.Dir) bool { return k&(1<<d) != 0 }

// Count returns how many links there are.
func (k Links) Count() int { return bits.OnesCount8(uint8(k)) }

// ends returns the first and the last direction of a set that is not empty.
func (k Links) ends() (first, last grid.Dir) {
	return grid.Dir(bits.TrailingZeros8(uint8(k))), grid.Dir(bits.Len8(uint8(k)) - 1)
}

func newMesh(blocks int) Mesh {
	b := grid.Box(0, 0, 2*blocks+1, 2*blocks+1)
	return Mesh{
		Relief: grid.New[uint16](b), Ground: grid.New[Ground](b), Biome: grid.New[uint16](b),
		Region: grid.New[uint8](b), Barrier: grid.New[tile.Kind](b), River: grid.New[uint8](b),
		Flow: grid.New[grid.Dir](b), Roads: grid.New[Links](b),
	}
}

func (m *Mesh) bounds() grid.Rect { return m.Relief.Bounds }

func (m *Mesh) claimed(n grid.Point) bool { return m.Ground.At(n) == Claimed }

// onFoot reports whether a trail or a road leads through a node.
func (m *Mesh) onFoot(n grid.Point) bool { return m.Ground.At(n).walkable() || m.Roads.At(n) != 0 }

// flood returns the nodes joined to one by their sides, and marks them as seen.
func (m *Mesh) flood(from grid.Point, seen *grid.Grid[bool], within func(Ground) bool) []grid.Point {
	seen.Set(from, true)
	found := []grid.Point{from}
	for i := 0; i < len(found); i++ {
		for _, d := range grid.Sides() {
			if n := found[i].Step(d); m.bounds().Has(n) && !seen.At(n) && within(m.Ground.At(n)) {
				seen.Set(n, true)
				found = append(found, n)
			}
		}
	}
	return found
}

// pieces returns the separate stretches of ground of one sort.
func (m *Mesh) pieces(within func(Ground) bool) (pieces [][]grid.Point) {
	seen := grid.New[bool](m.bounds())
	for i, g := range m.Ground.Cells {
		if within(g) && !seen.Cells[i] {
			pieces = append(pieces, m.flood(seen.Point(i), &seen, within))
		}
	}
	return pieces
}

// nearestNode returns the node that stands for a tile.
func nearestNode(at grid.Point) grid.Point {
	return at.Add(grid.Pt(Spacing/2, Spacing/2)).Div(Spacing)
}

// middleNode returns the node at the middle of a block.
func middleNode(block grid.Point) grid.Point { return block.Mul(2).Add(grid.Pt(1, 1)) }

// nodesNear returns the nodes within a margin of tiles of an area.
func nodesNear(area grid.Rect, margin int) grid.Rect {
	area = area.Grow(margin)
	last := grid.Pt(Spacing-1, Spacing-1)
	return grid.Rect{Min: area.Min.Add(last).Div(Spacing), Max: area.Max.Add(last).Div(Spacing)}
}
