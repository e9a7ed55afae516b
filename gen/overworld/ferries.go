package overworld

import (
	"slices"

	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// Ferry is a boat's two landings.
type Ferry [2]grid.Point

// launchFerries puts boats on the crossings that save the most walking.
func (l *Land) launchFerries() {
	const (
		longest     = 12 // in nodes, as are the rest
		leastSaving = 2
		apart       = 10
	)
	type crossing struct {
		from, to grid.Point
		saving   int
	}
	m := &l.Mesh
	var walk grid.Search
	var crossings []crossing
	landing := func(n grid.Point) bool {
		return m.Ground.At(n) == Open && m.Roads.At(n) == 0 && m.Barrier.At(n) == tile.Void
	}
	for _, n := range walk.Flood(m.bounds(), grid.Unreached, m.onFoot, nearestNode(l.Towns[0].At)) {
		for d := range grid.Dirs {
			if m.Ground.At(n.Step(d)) >= Closed || !landing(n) {
				continue
			}
			to := n.Step(d)
			for m.Ground.At(to) < Closed && n.Dist(to) < longest {
				to = to.Step(d)
			}
			if far := walk.Dist(to); landing(to) && far != grid.Unreached && n.Dist(to) > 2 && far-walk.Dist(n) >= n.Dist(to)+leastSaving {
				crossings = append(crossings, crossing{n, to, far - walk.Dist(n)})
			}
		}
	}
	slices.SortStableFunc(crossings, func(a, b crossing) int { return b.saving - a.saving })
	for _, c := range crossings {
		ferry := Ferry{l.anchor(c.from), l.anchor(c.to)}
		crowded := func(f Ferry) bool {
			return min(f[0].Dist(ferry[0]), f[0].Dist(ferry[1]), f[1].Dist(ferry[0]), f[1].Dist(ferry[1])) < apart*Spacing
		}
		if len(l.Ferries) < l.Size/10 && !slices.ContainsFunc(l.Ferries, crowded) {
			l.Ferries = append(l.Ferries, ferry)
		}
	}
}
