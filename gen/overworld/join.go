package overworld

import (
	"slices"

	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// join opens the fewest passes and fords that make all open ground one piece.
// Scraps too small to be worth a pass are closed instead.
func (l maker) join() {
	const scrap = 12 // in nodes
	m := &l.Mesh
	for _, piece := range m.pieces(Ground.walkable) {
		if len(piece) < scrap && !slices.ContainsFunc(piece, m.claimed) {
			l.giveUp(piece)
		}
	}
	var frontier grid.Queue[grid.Point]
	seen, back := grid.New[bool](m.bounds()), grid.New[grid.Dir](m.bounds())
	var reach func(from grid.Point, spent int)
	enter := func(n grid.Point) {
		for _, inside := range m.flood(n, &seen, Ground.walkable) {
			reach(inside, 0)
		}
	}
	reach = func(from grid.Point, spent int) {
		for _, d := range grid.Sides() {
			switch n := from.Step(d); {
			case seen.At(n) || m.Ground.At(n) < Closed:
			case m.Ground.At(n) == Closed:
				seen.Set(n, true)
				back.Set(n, d.Turn(4))
				frontier.Push(n, spent+l.breachCost(n))
			default:
				var way []grid.Point
				for p := from; m.Ground.At(p) == Closed; p = p.Step(back.At(p)) {
					way = append(way, p)
				}
				l.open(way)
				enter(n)
			}
		}
	}
	for enter(nearestNode(l.Towns[0].At)); frontier.Len() > 0; {
		reach(frontier.Pop())
	}
}

// giveUp closes ground, and forgets any pass on it.
func (l *Land) giveUp(piece []grid.Point) {
	l.Mesh.setGround(piece, Closed)
	l.Passes = slices.DeleteFunc(l.Passes, func(p Pass) bool { return slices.Contains(piece, nearestNode(p.At)) })
}

func (l maker) breachCost(n grid.Point) int {
	switch {
	case l.abroad(n):
		return 30
	case l.Mesh.Barrier.At(n) == tile.Void:
		return 1
	case l.Regions[l.Mesh.Region.At(n)].Impassable:
		return 12
	}
	return 3
}
