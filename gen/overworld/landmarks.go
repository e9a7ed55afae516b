package overworld

import (
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// landmarkSquare returns the node south-east of which a block's landmark stands, if it has one. Every other
// block does, like the dark squares of a chessboard, if it has room away from its find; beside a road, if it can.
func (l *Land) landmarkSquare(block grid.Point) (square grid.Point, ok bool) {
	if (block.X+block.Y)&1 != 0 || !l.Law.Bounds.Has(block) {
		return square, false
	}
	first := l.Seed.Nth(-5).At(block.X, block.Y).Below(4)
	for i := range 4 {
		n := block.Mul(2).Add(grid.Pt((first+i)&1, (first+i)>>1&1))
		if fits, roads := l.Mesh.square(n); fits && !l.holdsFind(n) && (!ok || roads > 0) {
			square, ok = n, true
		}
	}
	return square, ok
}

func squareMiddle(n grid.Point) grid.Point { return n.Mul(Spacing).Add(grid.Pt(Spacing/2, Spacing/2)) }

func (l *Land) holdsFind(square grid.Point) bool {
	spot, ok := l.Find(square.Div(2))
	return ok && spot.At == squareMiddle(square)
}

// taken reports whether a find or a landmark has the square south-east of a node.
func (l *Land) taken(square grid.Point) bool {
	n, ok := l.landmarkSquare(square.Div(2))
	return ok && n == square || l.holdsFind(square)
}

// raiseLandmark sets up a block's landmark in a clearing. It has the same place in each material's list
// whatever the law, so that a mill becomes a ruined one.
func (l *Land) raiseLandmark(c *content.Content, m *tile.Map, at grid.Point, material uint8) {
	const clearing = 2 // tiles
	choices := c.Materials.All[material].Landmarks
	if len(choices) == 0 || l.TerrainAt(at) != tile.Ground {
		return
	}
	for p := range grid.Around(at, clearing).Points() {
		cell := &m.Cells[m.Index(p)]
		if at.Within(p, clearing) && c.Props.All[cell.Prop].Solid {
			cell.Prop = 0
		}
		if at.Dist(p) <= 1 && cell.Kind != tile.Grass && cell.Kind != tile.Ash && (p == at || !cell.Kind.IsLedge()) {
			cell.Kind = l.TerrainAt(p)
		}
	}
	m.SetProp(at, c.Props.Index(choices[l.Seed.Nth(-6).At(at.X, at.Y).Below(len(choices))]))
}
