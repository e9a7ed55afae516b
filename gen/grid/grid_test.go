package grid_test

import (
	"slices"
	"testing"

	"lawfall/gen/grid"
	"lawfall/gen/seed"
)

func rubble(s seed.Seed) *grid.Grid[bool] {
	walls, r := grid.New[bool](grid.Box(-5, 3, 14, 14)), s.Rand()
	for i := range walls.Cells {
		walls.Cells[i] = r.Percent(22)
	}
	return &walls
}

func TestSightIsSymmetric(t *testing.T) {
	for s := range seed.Seed(20) {
		walls, sees := rubble(s), map[[2]grid.Point]bool{}
		for eye := range walls.Bounds.Points() {
			for _, p := range grid.See(nil, walls, eye, 8) {
				if !walls.At(eye) && !walls.At(p) {
					sees[[2]grid.Point{eye, p}] = true
				}
			}
		}
		for pair := range sees {
			if !sees[[2]grid.Point{pair[1], pair[0]}] {
				t.Fatalf("seed %d: %v sees %v, but not the reverse", s, pair[0], pair[1])
			}
		}
	}
}

func TestSightFillsItsDiscAndStopsAtAWall(t *testing.T) {
	walls, eye := grid.New[bool](grid.Around(grid.Point{}, 9)), grid.Point{}
	for y := -9; y <= 9; y++ {
		walls.Set(grid.Pt(3, y), true)
	}
	seen := grid.See(nil, &walls, eye, 6)
	for p := range walls.Bounds.Points() {
		if got := slices.Contains(seen, p); got != (eye.Within(p, 6) && p.X <= 3) {
			t.Errorf("%v seen: %v", p, got)
		}
	}
}

func TestFloodAndCheapestAgreeOnTheShortestWay(t *testing.T) {
	var flood, cheapest grid.Search
	for s := range seed.Seed(50) {
		walls := rubble(s)
		from, to := walls.Bounds.Min, walls.Bounds.Centre()
		flood.Flood(walls.Bounds, 999, func(p grid.Point) bool { return !walls.At(p) }, from)
		cost := func(p grid.Point) int { return map[bool]int{false: 3}[walls.At(p)] }
		way := cheapest.Cheapest(walls.Bounds, from, cost, func(p grid.Point) bool { return p == to })
		if len(way) != len(flood.PathTo(to)) || (way == nil) != (flood.Dist(to) == grid.Unreached) {
			t.Fatalf("seed %d: %d steps against %d", s, len(way), flood.Dist(to))
		}
		for _, p := range way {
			if walls.At(p) || p.Dist(from) != 1 {
				t.Fatalf("seed %d: %v cannot follow %v", s, p, from)
			}
			from = p
		}
	}
}

func TestQueueBreaksTiesFirstInFirstOut(t *testing.T) {
	var q grid.Queue[int]
	for i := range 30 {
		q.Push(i, i%3)
	}
	for i := range 30 {
		if value, priority := q.Pop(); priority != i/10 || value != i%10*3+i/10 {
			t.Fatalf("pop %d gave %d at priority %d", i, value, priority)
		}
	}
}

func TestSqrtRoundsDown(t *testing.T) {
	for _, root := range []int{1, 2, 3, 255, 256, 1 << 30} {
		if grid.Sqrt(root*root) != root || grid.Sqrt(root*root-1) != root-1 {
			t.Errorf("wrong at %d squared", root)
		}
	}
}

func TestAFloodSpreadOnDemandGivesTheSameDistances(t *testing.T) {
	var whole, lazy grid.Search
	for s := range seed.Seed(20) {
		walls, r := rubble(s), s.Rand()
		open := func(p grid.Point) bool { return !walls.At(p) }
		whole.Flood(walls.Bounds, 6, open, walls.Bounds.Centre())
		lazy.Begin(walls.Bounds, 6, walls.Bounds.Centre())
		for range 30 {
			if p := walls.Bounds.Centre().Add(grid.Pt(r.Between(-8, 8), r.Between(-8, 8))); lazy.Reach(p, open) != whole.Dist(p) {
				t.Fatalf("seed %d: %v is %d steps away, not %d", s, p, whole.Dist(p), lazy.Dist(p))
			}
		}
	}
}
