package dungeon_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"lawfall/dungeon"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/seed/sweep"
	"lawfall/gen/tile"
	"lawfall/gen/vignette"
)

// passable says what is wrong with a floor's way across or its locks, if anything.
func passable(search *grid.Search, c *content.Content, f *dungeon.Floor) error {
	open := map[grid.Point]bool{}
	walk(search, c, f, f.Entry, open)
	if len(f.Spine) == 0 || f.Spine[0] != f.Entry || f.Spine[len(f.Spine)-1] != f.Exit || search.Dist(f.Exit) == grid.Unreached {
		return fmt.Errorf("no way from %v to %v", f.Entry, f.Exit)
	}
	if p, ok := stranded(c, f); ok {
		return fmt.Errorf("there is no way on from %v", p)
	}
	for i, p := range f.Spine {
		if !c.Tiles().Safe(f.Map.At(p)) || p.Dist(f.Spine[max(i-1, 0)]) > 1 {
			return fmt.Errorf("the spine breaks at %v", p)
		}
	}
	for _, t := range f.Treasure {
		if !f.Map.Bounds.Grow(-1).Has(t.At) {
			return fmt.Errorf("%s at %v is in the rim or beyond it", t.ID, t.At)
		}
		if (t.Source == "healing" || t.Source == "boss" || t.Source == "plot") && !beside(search, t.At) {
			return fmt.Errorf("%s at %v is out of reach", t.ID, t.At)
		}
	}
	// Any key fits any lock, so no order is fatal only if a lock in reach always has its key in reach.
	for range f.Locks {
		next := -1
		for i, lock := range f.Locks {
			if open[lock.At] || !beside(search, lock.At) {
				continue
			}
			hasKey := slices.ContainsFunc(f.Treasure, func(t item.Treasure) bool { return t.ID == "key" && t.At == lock.Key })
			if next = i; !hasKey || search.Dist(lock.Key) == grid.Unreached {
				return fmt.Errorf("the lock at %v comes before its key", lock.At)
			}
		}
		if next < 0 {
			return fmt.Errorf("one of the locks %v cannot be reached", f.Locks)
		}
		open[f.Locks[next].At] = true
		walk(search, c, f, f.Entry, open)
	}
	for i, cell := range f.Map.Cells {
		if cell.Kind == tile.LockedDoor && !open[f.Map.Point(i)] {
			return fmt.Errorf("the door at %v has no key", f.Map.Point(i))
		}
	}
	return nil
}

// idleLock returns a lock that can be walked round, if there is one.
func idleLock(search *grid.Search, f *dungeon.Floor) (grid.Point, bool) {
	for _, lock := range f.Locks {
		others := map[grid.Point]bool{}
		for _, other := range f.Locks {
			others[other.At] = other != lock
		}
		walk(search, builtin(), f, f.Entry, others)
		guards := false
		for _, d := range grid.Sides() {
			p := lock.At.Step(d)
			guards = guards || builtin().Tiles().Safe(f.Map.At(p)) && search.Dist(p) == grid.Unreached
		}
		if !guards {
			return lock.At, true
		}
	}
	return grid.Point{}, false
}

func TestExitNeedsNoToolAndEveryLockOpens(t *testing.T) {
	var search grid.Search
	n, locks := sweep.Size(3000, 10_000), 0
	for f := range floors("reach", n) {
		if err := passable(&search, builtin(), f.Floor); err != nil {
			t.Fatalf("%v: %v", f, err)
		}
		locks += len(f.Locks)
	}
	if locks < n*3/10 {
		t.Errorf("only %d locks were tried", locks)
	}
}

func TestKeysAreAFairWalkAwayAndLocksNest(t *testing.T) {
	var search grid.Search
	locks, fair, nested := 0, 0, 0
	for f := range floors("keys", sweep.Size(600, 10_000)) {
		if at, idle := idleLock(&search, f.Floor); idle {
			t.Errorf("%v: the lock at %v guards nothing", f, at)
		}
		all := map[grid.Point]bool{}
		walk(&search, builtin(), f.Floor, f.Entry, all)
		for _, lock := range f.Locks {
			all[lock.At] = true
			if !beside(&search, lock.At) {
				nested++
			}
		}
		for _, lock := range f.Locks {
			walk(&search, builtin(), f.Floor, lock.At, all)
			if locks++; search.Dist(lock.Key) >= 8 && search.Dist(lock.Key) <= 35 {
				fair++
			}
		}
	}
	t.Logf("%d locks, %d at a fair distance, %d nested", locks, fair, nested)
	if fair != locks || nested == 0 {
		t.Fail()
	}
}

// loops counts the obstacles big enough to flee round: those of a dozen tiles or
// more that do not touch the rim.
func loops(search *grid.Search, f *dungeon.Floor) (n int) {
	closed := func(p grid.Point) bool {
		_, oneWay := f.Map.At(p).Kind.Way()
		return !oneWay && !builtin().Tiles().Safe(f.Map.At(p))
	}
	seen := grid.New[bool](f.Map.Bounds)
	for p := range f.Map.Bounds.Points() {
		if !closed(p) || seen.At(p) {
			continue
		}
		part := search.Flood(f.Map.Bounds, grid.Unreached, closed, p)
		for _, q := range part {
			seen.Set(q, true)
		}
		if len(part) >= 12 && p != f.Map.Bounds.Min {
			n++
		}
	}
	return n
}

func TestThePlanIsObeyed(t *testing.T) {
	var once []string
	for _, v := range builtin().Vignettes.All {
		if v.Once == vignette.PerWorld {
			once = append(once, v.ID)
		}
	}
	gift := item.Stack{ID: "lawgiver", Title: "Old Promise", Count: 1}
	var search grid.Search
	for f := range floors("plan", sweep.Size(400, 5000), func(p *dungeon.Plan) {
		p.Gifts, p.Guest, p.Vignettes = []item.Stack{gift}, "yeti", []string{once[p.Law%len(once)]}
	}) {
		given := slices.ContainsFunc(f.Treasure, func(t item.Treasure) bool { return t.Stack == gift })
		if !given || !slices.Contains(f.Vignettes, f.plan.Vignettes[0]) || !slices.Contains(kinds(f.Floor), "yeti") {
			t.Fatalf("%v: gift %v, vignettes %v, species %v", f, given, f.Vignettes, kinds(f.Floor))
		}
		if err := passable(&search, builtin(), f.Floor); err != nil {
			t.Fatalf("%v: %v", f, err)
		}
	}
}

func TestAFloorDependsOnlyOnItsSeedAndPlan(t *testing.T) {
	fresh := content.Builtin()
	for _, f := range slices.Backward(slices.Collect(floors("again", 36))) {
		if !reflect.DeepEqual(f.Floor, dungeon.Generate(fresh, f.seed, f.plan)) {
			t.Fatalf("%v came out differently", f)
		}
	}
}

func TestEachStepCanBeSeenAlone(t *testing.T) {
	keys := slices.Index(dungeon.Steps(), "keys")
	for f := range floors("steps", 12) {
		bare := dungeon.Partial(builtin(), f.seed, f.plan, 1)
		nearly := dungeon.Partial(builtin(), f.seed, f.plan, keys)
		if len(bare.Monsters) > 0 || len(nearly.Locks) > 0 || !reflect.DeepEqual(nearly.Monsters, f.Monsters) {
			t.Fatalf("%v: the layers are not those of the whole floor", f)
		}
	}
}

func TestMoodsShapeTheFloor(t *testing.T) {
	marks := map[dungeon.Mood]tile.Kind{dungeon.Flooded: tile.Shallows, dungeon.RisingLava: tile.Lava, dungeon.Crumbling: tile.Crumbling}
	met := map[dungeon.Mood]int{}
	for f := range floors("moods", 600) {
		met[f.Mood]++
		count := 0
		for _, cell := range f.Map.Cells {
			if cell.Kind == marks[f.Mood] {
				count++
			}
		}
		if marks[f.Mood] != tile.Void && count < 3 {
			t.Errorf("%v: %s, with %d tiles of it", f, f.Mood, count)
		}
	}
	if len(met) != 6 || met[""] < 360 {
		t.Errorf("moods: %v", met)
	}
}

func BenchmarkFloor(b *testing.B) {
	var seeds []seed.Seed
	var all []dungeon.Plan
	for s, plan := range plans("bench", 1200) {
		seeds, all = append(seeds, s), append(all, plan)
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		dungeon.Generate(builtin(), seeds[i%len(all)], all[i%len(all)])
	}
}
