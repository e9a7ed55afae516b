package town

import (
	"slices"

	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// offStreet is how many steps along a street people will take to save one across a garden.
const offStreet = 3

// chart finds the way to the square from every tile, gives those who go out an
// evening haunt, and finds everyone a burial plot.
func (b *builder) chart(r *seed.Rand) {
	b.inward = grid.New[uint8](b.Map.Bounds)
	var queue grid.Queue[grid.Point]
	var spare []grid.Point
	b.inward.Set(b.centre, 1)
	for queue.Push(b.centre, 0); queue.Len() > 0; {
		p, cost := queue.Pop()
		for _, d := range [...]grid.Dir{grid.North, grid.East, grid.South, grid.West} {
			q := p.Step(d)
			if b.inward.At(q) != 0 || !b.Within.Grow(2).Has(q) || !b.open(q) {
				continue
			}
			b.inward.Set(q, uint8(d.Turn(4))+1)
			if b.uses.At(q) == street {
				queue.Push(q, cost+1)
				continue
			}
			queue.Push(q, cost+offStreet)
			if b.uses.At(q) == lawn && b.Map.At(q).Prop == 0 {
				spare = append(spare, q)
			}
		}
	}
	slices.Reverse(spare)
	b.plots = append(append(b.plots, spare...), b.centre)
	seed.Shuffle(r, b.haunts)
	haunts := slices.DeleteFunc(b.haunts, func(p grid.Point) bool { return b.inward.At(p) == 0 })
	for i := range b.Posts {
		if post := &b.Posts[i]; post.Home != post.Work && len(haunts) > 0 {
			post.Haunt, haunts = haunts[0], haunts[1:]
		}
	}
	b.plots = slices.Clone(b.plots[:min(len(b.plots), len(b.Posts))])
}

// Next returns the tile after from on a townsperson's way to a goal: in towards
// the square, and out again where the goal's way branches off. It returns from
// itself at the goal, and outside the town.
func (t *Town) Next(from, goal grid.Point) grid.Point {
	if from == goal || t.inward.At(from) == 0 || t.inward.At(goal) == 0 {
		return from
	}
	for p := goal; ; p = t.in(p) {
		if p.Dist(from) == 1 {
			return p
		}
		if p == t.centre {
			return t.in(from)
		}
	}
}

func (t *Town) in(p grid.Point) grid.Point { return p.Step(grid.Dir(t.inward.At(p) - 1)) }

// Way returns waypoints across the town, by its streets, between two tiles that may
// lie outside it. It is empty if water is in the way.
func (t *Town) Way(c *content.Content, from, to grid.Point) (way []grid.Point) {
	const leg = 5 // steps
	inner := t.Map.Bounds.Grow(-1)
	start, goal := nearest(inner, from), nearest(inner, to)
	var search grid.Search
	path := search.Cheapest(t.Map.Bounds, start, func(p grid.Point) int {
		switch cell := t.Map.At(p); {
		case !c.Tiles().Safe(cell):
			return 0
		case cell.Kind == tile.Road || cell.Kind == tile.Bridge:
			return 1
		}
		return 2
	}, func(p grid.Point) bool { return p.Dist(goal) <= 1 })
	for i, p := range path {
		if i == 0 && start != from || (len(path)-1-i)%leg == 0 {
			way = append(way, p)
		}
	}
	return way
}

// Plot returns where the holder of a post is to be buried.
func (t *Town) Plot(post int) grid.Point { return t.plots[post%len(t.plots)] }
