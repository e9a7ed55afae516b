package grid

import "slices"

// Unreached is the distance of a tile that a search did not get to.
const Unreached = 1 << 30

// Search finds distances and paths over eight-way steps. One value can be used
// again and again, and then allocates nothing. Ties always break the same way.
type Search struct {
	cost  Grid[int32] // one more than the cost, so that zero is unreached
	order []Point
	queue Queue[Point]

	strides     [Dirs]int // from a cell of cost to its neighbours, by sidesFirst
	next, limit int       // of a flood: the index in order of the tile to spread from, and the most steps
}

// sidesFirst makes straight paths win ties over zigzags.
var sidesFirst = [Dirs]Dir{North, East, South, West, NorthEast, SouthEast, SouthWest, NorthWest}

func (s *Search) reset(bounds Rect) {
	s.cost.Reset(bounds)
	s.order = s.order[:0]
	for i, d := range sidesFirst {
		s.strides[i] = s.cost.Index(bounds.Min.Step(d))
	}
}

// Flood counts the steps from the nearest source to each open tile in bounds,
// up to a limit. It returns the tiles reached, nearest first; the list is good
// until the next search.
func (s *Search) Flood(bounds Rect, limit int, open func(Point) bool, sources ...Point) []Point {
	s.Begin(bounds, limit, sources...)
	return s.Finish(open)
}

// Begin starts a Flood, which then spreads only as far as Reach or Finish takes it.
func (s *Search) Begin(bounds Rect, limit int, sources ...Point) {
	s.reset(bounds)
	s.next, s.limit = 0, limit
	for _, p := range sources {
		s.cost.Set(p, 1)
		s.order = append(s.order, p)
	}
}

// Reach spreads a flood until it knows the Dist of p, and returns that.
func (s *Search) Reach(p Point, open func(Point) bool) int {
	if s.cost.Bounds.Has(p) {
		s.spread(open, &s.cost.Cells[s.cost.Index(p)])
	}
	return s.Dist(p)
}

// Finish spreads a flood to its end, and returns what Flood does.
func (s *Search) Finish(open func(Point) bool) []Point {
	s.spread(open, new(int32))
	return s.order
}

// spread goes on with a flood for as long as a cost is unknown.
func (s *Search) spread(open func(Point) bool, awaited *int32) {
	bounds, cells := s.cost.Bounds, s.cost.Cells
	inner := bounds.Grow(-1)
	for ; s.next < len(s.order) && *awaited == 0; s.next++ {
		p := s.order[s.next]
		steps := s.cost.At(p)
		if int(steps) > s.limit {
			break
		}
		at, atEdge := s.cost.Index(p), !inner.Has(p)
		for side, stride := range &s.strides {
			if atEdge && !bounds.Has(p.Step(sidesFirst[side])) || cells[at+stride] != 0 {
				continue
			}
			cells[at+stride] = -1
			if q := p.Step(sidesFirst[side]); open(q) {
				cells[at+stride] = steps + 1
				s.order = append(s.order, q)
			}
		}
	}
}

// Dist returns the last search's cost of getting to p, or Unreached.
func (s *Search) Dist(p Point) int {
	if c := s.cost.At(p); c > 0 {
		return int(c) - 1
	}
	return Unreached
}

// Cheapest finds the cheapest way from a tile to any goal, where entering a tile
// has a positive cost, or zero if it is closed. The path leaves out the start,
// and is nil if there is none. The start is never a goal.
func (s *Search) Cheapest(bounds Rect, from Point, cost func(Point) int, goal func(Point) bool) []Point {
	s.reset(bounds)
	s.cost.Set(from, 1)
	s.queue.Clear()
	inner, cells := bounds.Grow(-1), s.cost.Cells
	for s.queue.Push(from, 1); s.queue.Len() > 0; {
		p, spent := s.queue.Pop()
		if p != from && goal(p) {
			return s.PathTo(p)
		}
		at, atEdge := s.cost.Index(p), !inner.Has(p)
		for side, stride := range &s.strides {
			if atEdge && !bounds.Has(p.Step(sidesFirst[side])) || cells[at+stride] != 0 {
				continue
			}
			// The cost belongs to the tile, so the first way to it is the cheapest.
			cells[at+stride] = -1
			q := p.Step(sidesFirst[side])
			if c := cost(q); c > 0 {
				cells[at+stride] = int32(spent + c)
				s.queue.Push(q, spent+c)
			}
		}
	}
	return nil
}

// PathTo returns the last search's way to p, leaving out its source, or nil if
// p was not reached.
func (s *Search) PathTo(p Point) []Point {
	if s.Dist(p) == Unreached {
		return nil
	}
	var path []Point
	for s.Dist(p) > 0 {
		path = append(path, p)
		here := p
		for _, d := range sidesFirst {
			if q := here.Step(d); s.Dist(q) < s.Dist(p) {
				p = q
			}
		}
	}
	slices.Reverse(path)
	return path
}
