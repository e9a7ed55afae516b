package overworld

import (
	"slices"

	"lawfall/gen/grid"
)

// plainCost is the cost of a step to the next node over level, open ground.
const plainCost = 10

// survey finds cheap ways over the mesh, by A*. Unlike a search over tiles, the
// cost of a step can depend on its direction and on the step before.
type survey struct {
	marks grid.Grid[mark]
	round uint16
	queue grid.Queue[grid.Point]
}

type mark struct {
	spent int32
	round uint16 // a mark from an earlier search counts as none
	came  grid.Dir
	done  bool
}

// stepCost returns the cost of leaving a node in a direction after a turn of that
// many eighths, or 0 if there is no way.
type stepCost func(from grid.Point, d grid.Dir, turn int) int

// find returns a way that includes both ends, or nil. It heads for the goal as if
// each step left cost hope, so a greater hope is quicker and less thorough.
func (s *survey) find(from, to grid.Point, hope int, cost stepCost) []grid.Point {
	s.round++
	s.queue.Clear()
	s.marks.Set(from, mark{round: s.round})
	for s.queue.Push(from, 0); s.queue.Len() > 0; {
		n, _ := s.queue.Pop()
		here := &s.marks.Cells[s.marks.Index(n)]
		if n == to {
			return s.trace(from, to)
		}
		if here.done {
			continue
		}
		here.done = true
		for d := range grid.Dirs {
			next := n.Step(d)
			if !s.marks.Bounds.Has(next) {
				continue
			}
			there, turn := &s.marks.Cells[s.marks.Index(next)], 0
			if there.round == s.round && there.done {
				continue
			}
			if n != from {
				turn = min(int(d-here.came)&7, int(here.came-d)&7)
			}
			c := int32(cost(n, d, turn))
			if c > 0 && (there.round != s.round || here.spent+c < there.spent) {
				*there = mark{spent: here.spent + c, round: s.round, came: d}
				dx, dy := grid.Abs(to.X-next.X), grid.Abs(to.Y-next.Y)
				s.queue.Push(next, int(there.spent)+hope*(5*max(dx, dy)+2*min(dx, dy))/5)
			}
		}
	}
	return nil
}

func (s *survey) trace(from, to grid.Point) []grid.Point {
	way := []grid.Point{to}
	for n := to; n != from; {
		n = n.Step(s.marks.At(n).came.Turn(4))
		way = append(way, n)
	}
	slices.Reverse(way)
	return way
}

// slant scales the cost of a straight step to that of a step in the direction.
func slant(cost int, d grid.Dir) int { return cost + cost*2/5*int(d&1) }
