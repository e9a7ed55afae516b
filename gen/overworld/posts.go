package overworld

import (
	"slices"

	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// Post is a place on a road that the citadel's servants hold.
type Post struct {
	At     grid.Point
	Facing grid.Dir // the side away from the pole
}

// PostReach is how many tiles from its middle a post takes up.
const PostReach = 3

// stationPosts spaces posts along every road that leads from the pole, on open stretches.
func (l *Land) stationPosts(places []grid.Point) {
	const (
		first, apart = 3, 6          // nodes from the pole, and from the last post
		clear        = BlockSize     // tiles from any place
		homeClear    = 7 * Spacing   // tiles from the first town, so that none is before the first dungeons
		leastApart   = 2 * BlockSize // tiles, so that no block has a part of two
	)
	type stretch struct {
		n    grid.Point
		left int // nodes until a post is due
	}
	m, pole := &l.Mesh, nearestNode(l.Pole)
	seen := map[grid.Point]bool{pole: true}
	suits := func(n grid.Point) bool {
		at := n.Mul(Spacing)
		near := func(place grid.Point) bool { return place.Dist(at) < clear }
		return m.Ground.At(n) == Open && l.bends(n) && m.River.At(n) == 0 && m.Barrier.At(n) == tile.Void && !l.nearTown(at, Spacing) &&
			at.Dist(l.Towns[0].At) > homeClear &&
			!slices.ContainsFunc(places, near) && !slices.ContainsFunc(l.Posts, func(p Post) bool { return p.At.Dist(at) < leastApart })
	}
	for open := []stretch{{pole, first}}; len(open) > 0; open = open[1:] {
		for d := range grid.Dirs {
			s := open[0]
			if !m.Roads.At(s.n).Has(d) || seen[s.n.Step(d)] {
				continue
			}
			if m.claimed(s.n) { // Each road from a place has its own.
				s.left = 0
			}
			if s.left <= 0 && suits(s.n) {
				l.Posts, s.left = append(l.Posts, Post{l.anchor(s.n), d &^ 1}), apart
			}
			seen[s.n.Step(d)], open = true, append(open, stretch{s.n.Step(d), s.left - 1})
		}
	}
}
