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
}

// sidesFirst makes straight paths win ties over zigzags.
var sidesFirst = [Dirs]Dir{North, East, South, West, NorthEast, SouthEast, SouthWest, NorthWest}

func (s *Search) reset(bounds Rect) {
	s.cost.Reset(bounds)
	s.order = s.order[:0]
}

// Flood counts the steps from the nearest source to each open tile in bounds,
// up to a limit. It returns the tiles reached, nearest first; the list is good
// until the next search.
func (s *Search) Flood(bounds Rect, limit int, open func(Point) bool, sources ...Point) []Point {
	s.reset(bounds)
	for _, p := range sources {
		s.cost.Set(p, 1)
		s.order = append(s.order, p)
	}
	var strides [Dirs]int
	for i, d := range sidesFirst {
		strides[i] = s.cost.Index(bounds.Min.Step(d))
	}
	inner, cells := bounds.Grow(-1), s.cost.Cells
	for i := 0; i < len(s.order); i++ {
		p := s.order[i]
		steps := s.cost.At(p)
		if int(steps) > limit {
			break
		}
		at, atEdge := s.cost.Index(p), !inner.Has(p)
		for side, stride := range &strides {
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
	return s.order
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
	for s.queue.Push(from, 1); s.queue.Len() > 0; {
		p, spent := s.queue.Pop()
		if p != from && goal(p) {
			return s.PathTo(p)
		}
		for _, d := range sidesFirst {
			if q := p.Step(d); bounds.Has(q) && s.cost.At(q) == 0 {
				// The cost belongs to the tile, so the first way to it is the cheapest.
				s.cost.Set(q, -1)
				if c := cost(q); c > 0 {
					s.cost.Set(q, int32(spent+c))
					s.queue.Push(q, spent+c)
				}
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
