package overworld

import (
	"sync"

	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// Route returns waypoints from beside one tile to another, or nil if the mesh has
// no way there. Each is safe ground at most MaxLeg steps from the last, except the
// goal itself, which ends the list whatever it is. It keeps to roads unless they
// go far out of the way, and never needs a tool, a swim or a ferry.
func (l *Land) Route(from, to grid.Point) []grid.Point { return l.RouteRound(from, to, nil) }

// RouteRound is Route, keeping out of sight of some tiles where the land allows.
func (l *Land) RouteRound(from, to grid.Point, avoid []grid.Point) []grid.Point {
	const berth, nearCost = 13, 7 * plainCost // the former in tiles
	m := &l.Mesh
	start, ok := l.nearestWay(from)
	goal, found := l.nearestWay(to)
	if !ok || !found {
		return nil
	}
	s := surveys.Get().(*survey)
	defer surveys.Put(s)
	s.marks.Reset(m.bounds())
	s.round = 0
	way := s.find(start, goal, roadPace, func(n grid.Point, d grid.Dir, turn int) int {
		cost := m.walkCost(n, d, turn)
		for _, at := range avoid {
			if cost > 0 && at.Within(n.Step(d).Mul(Spacing), berth) {
				cost += nearCost
			}
		}
		return cost
	})
	if way == nil {
		return nil
	}
	var route []grid.Point
	for i, n := range way {
		if i > 0 {
			route = append(route, l.via(way[i-1], n)...)
		}
		route = append(route, l.anchor(n))
	}
	// Neither end doubles back to touch its node.
	for len(route) > 1 && from.Dist2(route[1]) <= route[0].Dist2(route[1]) {
		route = route[1:]
	}
	for n := len(route); n > 1 && to.Dist2(route[n-2]) <= route[n-1].Dist2(route[n-2]); n-- {
		route = route[:n-1]
	}
	if route[len(route)-1] != to {
		route = append(route, to)
	}
	return route
}

// surveys holds the space of finished searches for a route.
var surveys = sync.Pool{New: func() any { return new(survey) }}

// via returns any waypoint that is needed between two neighbours on a route.
func (l *Land) via(a, b grid.Point) []grid.Point {
	d := a.Toward(b)
	switch {
	case l.Mesh.Roads.At(a).Has(d):
		return []grid.Point{l.between(a, b)}
	case d&1 == 1 && (l.Mesh.claimed(a) || l.Mesh.claimed(b)):
		return []grid.Point{l.anchor(a.Step(d.Turn(1)))} // a site's gates are on its sides
	case d&1 == 1 && l.Tier(l.anchor(a)) != l.Tier(l.anchor(b)):
		return []grid.Point{l.anchor(a.Step(d.Turn(1)))} // ledges may lie across the slant, and never across a trail
	}
	return nil
}

// MaxLeg is the most steps in a straight line between a route's waypoints.
const MaxLeg = Spacing + 2*stray

// roadPace is what a traveller reckons a step by road to cost, against plainCost.
const roadPace = 6

func (m *Mesh) walkCost(n grid.Point, d grid.Dir, _ int) int {
	if m.Roads.At(n).Has(d) {
		return slant(roadPace, d)
	}
	open := func(p grid.Point) bool { return m.Ground.At(p).walkable() }
	if open(n) && open(n.Step(d)) && (d&1 == 0 || open(n.Step(d.Turn(1))) && open(n.Step(d.Turn(-1)))) {
		return slant(plainCost, d)
	}
	return 0
}

// nearestWay returns the nearest node that has a trail or a road, if one is near.
// It prefers one on the same side of any water or barrier.
func (l *Land) nearestWay(at grid.Point) (grid.Point, bool) {
	const reach, acrossCost = 3, 1000 // in nodes, and in tiles squared
	for _, jetty := range l.Jetties {
		if jetty.To == at {
			return jetty.Node, true
		}
	}
	price := func(n grid.Point, least int) int { // It is exact only if it is less than that.
		if !l.Mesh.onFoot(n) || near(n, at.Sub(n.Mul(Spacing))).Dist2(at) >= least {
			return unfit
		}
		anchor := l.anchor(n)
		cost := anchor.Dist2(at)
		if cost > stray*stray && cost < least && l.Mesh.Roads.At(n) == 0 && !l.TerrainAt(halfway(at, anchor)).Safe() {
			cost += acrossCost
		}
		return cost
	}
	nearest, least := grid.Point{}, min(price(nearestNode(at), unfit)+1, unfit) // That node rules out most others.
	for n := range grid.Around(nearestNode(at), reach).Points() {
		if cost := price(n, least); cost < least {
			nearest, least = n, cost
		}
	}
	return nearest, least < unfit
}

// Junction reports whether a tile is where a node's trails or road meet. Every site can be reached from one, under any law.
func (l *Land) Junction(at grid.Point) bool {
	n := nearestNode(at)
	return l.Mesh.onFoot(n) && l.anchor(n) == at
}

// Going returns what a route mostly has underfoot about a waypoint: Road, Track or Ground.
func (l *Land) Going(at grid.Point) tile.Kind {
	switch n := nearestNode(at); {
	case l.Mesh.Roads.At(n) == 0:
		return tile.Ground
	case l.LawNow(n.Mul(Spacing)) < roadLaw:
		return tile.Track
	}
	return tile.Road
}

// Fords reports whether a route wades a river about a waypoint.
func (l *Land) Fords(at grid.Point) bool {
	n := nearestNode(at)
	return l.Mesh.River.At(n) > 0 && l.Mesh.Roads.At(n) == 0
}
