package overworld

import (
	"slices"

	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// Post is a place on a road that the citadel's servants hold while the land there is lawless.
type Post struct {
	At     grid.Point
	Facing grid.Dir // the side away from the pole
}

// PostReach is how many tiles from its middle a post takes up.
const PostReach = 3

// stationPosts spaces posts along every road that leads from the pole, on open stretches.
func (l *Land) stationPosts(places []grid.Point) {
	const first, clear = 5, 2*Spacing + PostReach // nodes from the pole; tiles from any place
	type stretch struct {
		n    grid.Point
		left int // nodes until a post is due
	}
	m, pole := &l.Mesh, nearestNode(l.Pole)
	seen, apart := map[grid.Point]bool{pole: true}, 10+l.Size/8
	suits := func(n grid.Point) bool {
		at := n.Mul(Spacing)
		near := func(place grid.Point) bool { return place.Dist(at) < clear }
		return m.Ground.At(n) == Open && l.bends(n) && m.River.At(n) == 0 && m.Barrier.At(n) == tile.Void && !l.nearTown(at, clear) &&
			!slices.ContainsFunc(places, near) && !slices.ContainsFunc(l.Posts, func(p Post) bool { return p.At.Dist(at) < apart*Spacing/3 })
	}
	for open := []stretch{{pole, first}}; len(open) > 0; open = open[1:] {
		for d := range grid.Dirs {
			s := open[0]
			if !m.Roads.At(s.n).Has(d) || seen[s.n.Step(d)] {
				continue
			}
			if s.left <= 0 && suits(s.n) {
				l.Posts, s.left = append(l.Posts, Post{l.anchor(s.n), d &^ 1}), apart
			}
			seen[s.n.Step(d)], open = true, append(open, stretch{s.n.Step(d), s.left - 1})
		}
	}
}
