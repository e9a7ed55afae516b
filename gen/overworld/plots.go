package overworld

import (
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// Plot is a place where a site could stand.
type Plot struct {
	At    grid.Point
	Steps int // about how far it is to walk from the middle of the first town
}

// Plots returns the free plots at the middles of blocks, and at every node near the first town, nearest first.
func (l *Land) Plots() []Plot {
	const nearHome = 9 // nodes
	var walk grid.Search
	var plots []Plot
	home := l.Towns[0]
	open := func(n grid.Point) bool { return (l.Mesh.onFoot(n) || home.nodes().Has(n)) && !home.houses(n) }
	for _, n := range walk.Flood(l.Mesh.bounds(), grid.Unreached, open, nearestNode(home.At)) {
		if (n.X%2 == 1 && n.Y%2 == 1 || walk.Dist(n) <= nearHome) && l.free(n) {
			plots = append(plots, Plot{n.Mul(Spacing), walk.Dist(n) * Spacing})
		}
	}
	return plots
}

// free reports whether a node has dry, open ground all round it and no town near.
func (l *Land) free(n grid.Point) bool {
	for p := range grid.Around(n, 1).Points() {
		if l.Mesh.Ground.At(p) != Open || l.Mesh.Barrier.At(p) != tile.Void {
			return false
		}
	}
	return l.Mesh.River.At(n) == 0 && l.Mesh.Roads.At(n) == 0 && !l.nearTown(n.Mul(Spacing), Spacing+2*stray)
}

// Claim takes the free plot nearest to a tile, or failing that any open ground,
// and returns its middle, which can be reached on foot. Call it before Connect.
func (l *Land) Claim(near grid.Point) grid.Point {
	m, from := &l.Mesh, nearestNode(near)
	score := func(n grid.Point) int {
		switch {
		case m.Ground.At(n) != Open:
			return -2 * unfit
		case !l.free(n):
			return -unfit - n.Dist2(from)
		}
		return -n.Dist2(from)
	}
	n := from
	for reach := 1; score(n) <= -unfit && reach < 4*m.bounds().W(); reach *= 2 {
		n = best(grid.Around(from, reach).Intersect(m.bounds()), score)
	}
	m.Ground.Set(n, Claimed)
	return n.Mul(Spacing)
}
