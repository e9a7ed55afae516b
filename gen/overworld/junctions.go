package overworld

import (
	"iter"

	"lawfall/gen/grid"
)

// Clearing is a junction of trails in open country, which can be walked to under any law.
type Clearing struct {
	At       grid.Point
	Roadside bool // it can be seen from a road
}

// Clearings yields those whose nodes are within a margin of tiles of an area, by rows.
func (l *Land) Clearings(area grid.Rect, margin int) iter.Seq[Clearing] {
	m := &l.Mesh
	return func(yield func(Clearing) bool) {
		for n := range nodesNear(area, margin).Intersect(m.bounds()).Points() {
			if m.Ground.At(n) != Open || m.Roads.At(n) != 0 || m.River.At(n) != 0 || m.Barrier.At(n) != 0 {
				continue
			}
			c := Clearing{At: l.anchor(n)}
			for _, d := range grid.Sides() {
				c.Roadside = c.Roadside || m.Roads.At(n.Step(d)) != 0
			}
			if !yield(c) {
				return
			}
		}
	}
}

// NearestClearing returns the one closest to a tile. A land has hundreds, so if none is found it is the first town's square.
func (l *Land) NearestClearing(at grid.Point) grid.Point {
	nearest, found := l.Towns[0].At, false
	for margin := 2 * Spacing; !found && margin < 4*l.Bounds().W(); margin *= 2 {
		for c := range l.Clearings(grid.Around(at, 0), margin) {
			if l.Bounds().Has(c.At) && (!found || c.At.Dist2(at) < nearest.Dist2(at)) {
				nearest, found = c.At, true
			}
		}
	}
	return nearest
}
