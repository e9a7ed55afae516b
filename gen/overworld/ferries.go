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
		if len(l.Ferries) == l.Size/10 {
			break
		}
		there, back := l.jetty(c.from, c.to), l.jetty(c.to, c.from)
		ferry := Ferry{there.To, back.To}
		crowded := func(f Ferry) bool {
			return min(f[0].Dist(ferry[0]), f[0].Dist(ferry[1]), f[1].Dist(ferry[0]), f[1].Dist(ferry[1])) < apart*Spacing
		}
		if ferry[0].Dist(ferry[1]) > Spacing && !slices.ContainsFunc(l.Ferries, crowded) {
			l.Ferries, l.Jetties = append(l.Ferries, ferry), append(l.Jetties, there, back)
		}
	}
}

// jetty runs from a node on the shore towards one across the water, until it is deep.
func (l *Land) jetty(shore, across grid.Point) Stroke {
	s, d := Stroke{From: l.anchor(shore), Width: 2, Kind: tile.Bridge, Node: shore}, shore.Toward(across)
	for s.To = s.From; s.To.Dist(s.From) < Spacing && l.TerrainAt(s.To) != tile.Water; {
		s.To = s.To.Step(d)
	}
	return s
}

// buildJetties planks the part of each jetty that is not over firm, clear ground.
func (l *Land) buildJetties(m *tile.Map) {
	const decked = 3 // tiles from its end, whatever they stand on
	for _, s := range l.Jetties {
		s.paint(m, s.Width, func(cell *tile.Cell, p, _ grid.Point) {
			if cell.Prop = 0; !cell.Kind.Safe() || cell.Kind == tile.Shallows || p.Dist(s.To) <= decked {
				cell.Kind = s.Kind
			}
		})
	}
}
