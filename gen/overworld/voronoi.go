package overworld

import (
	"lawfall/gen/grid"
	"lawfall/gen/noise"
	"lawfall/gen/seed"
)

// voronoi divides the mesh among centres, one in each square of a coarse grid.
// Its borders wander.
type voronoi struct {
	centres grid.Grid[grid.Point] // in nodes
	owner   grid.Grid[uint8]      // each node's centre, as an index of centres.Cells
}

// newVoronoi makes across by across cells, at most 16 by 16. It gives each centre
// a few tries at finding a node that suits.
func newVoronoi(s seed.Seed, nodes grid.Rect, across int, suits func(grid.Point) bool) voronoi {
	const tries = 12
	v := voronoi{grid.New[grid.Point](grid.Box(0, 0, across, across)), grid.New[uint8](nodes)}
	r, side := s.Rand(), (nodes.W()+across-1)/across
	for i := range v.centres.Cells {
		for range tries {
			inside := grid.Pt(r.Between(side/6, side*5/6), r.Between(side/6, side*5/6))
			v.centres.Cells[i] = v.centres.Point(i).Mul(side).Add(inside)
			if suits(v.centres.Cells[i]) {
				break
			}
		}
	}
	east, south := noise.New(s.Nth(0), side), noise.New(s.Nth(1), side)
	for n := range nodes.Points() {
		wander := grid.Pt(east.At(n.X, n.Y), south.At(n.X, n.Y)).Mul(side * fraction / 6).Div(noise.One)
		v.owner.Set(n, v.nearest(n.Mul(fraction).Add(wander), n.Div(side)))
	}
	return v
}

// nearest returns the centre nearest to a position in fractions of a node, which
// lies in or beside that square.
func (v *voronoi) nearest(at, square grid.Point) uint8 {
	owner, least := 0, -1
	near := grid.Around(square, 1).Intersect(v.centres.Bounds)
	for y := near.Min.Y; y < near.Max.Y; y++ {
		for x := near.Min.X; x < near.Max.X; x++ {
			i := y*v.centres.Bounds.Max.X + x
			if d := at.Dist2(v.centres.Cells[i].Mul(fraction)); least < 0 || d < least {
				owner, least = i, d
			}
		}
	}
	return uint8(owner)
}
