package world_test

import (
	"fmt"
	"iter"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"github.com/fxamacker/cbor/v2"

	"lawfall/dungeon"
	"lawfall/game/world"
	"lawfall/game/world/mix"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
	"lawfall/gen/seed"
	"lawfall/gen/seed/sweep"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

var builtin = content.Builtin()

// worlds visits that many worlds: of each hundred, one is epic and a fifth are standard.
func worlds(count int) iter.Seq2[int, *world.Plan] {
	return func(yield func(int, *world.Plan) bool) {
		for n := range count {
			s := world.Settings{Seed: seed.Code(n)}
			if n%100 == 99 {
				s.Length = world.Epic
			} else if n%5 == 0 {
				s.Length = world.Standard
			}
			if !yield(n, world.New(builtin, s)) {
				return
			}
		}
	}
}

// walker makes a world's blocks as it comes to them.
type walker struct {
	*world.Plan
	c      *content.Content // in the world's age
	law    *world.Law
	blocks map[grid.Point]*content.Place
	search grid.Search
}

func walk(p *world.Plan) *walker { return walkIn(p, world.Era{}) }

func walkIn(p *world.Plan, era world.Era) *walker {
	c := p.In(builtin)
	return &walker{Plan: p, c: c, law: p.Law(c, era), blocks: map[grid.Point]*content.Place{}}
}

func (w *walker) place(at grid.Point) *content.Place {
	block := at.Div(overworld.BlockSize)
	if w.blocks[block] == nil {
		w.blocks[block] = w.law.Block(block)
	}
	return w.blocks[block]
}

func (w *walker) safe(at grid.Point) bool { return w.c.Tiles().Safe(w.place(at).Map.At(at)) }

// near visits the blocks that have a tile within so many steps.
func (w *walker) near(at grid.Point, steps int) iter.Seq[*content.Place] {
	return func(yield func(*content.Place) bool) {
		area := grid.Around(at, steps)
		blocks := grid.Rect{Min: area.Min.Div(overworld.BlockSize), Max: area.Max.Div(overworld.BlockSize).Add(grid.Pt(1, 1))}
		for block := range blocks.Points() {
			if !yield(w.place(block.Mul(overworld.BlockSize))) {
				return
			}
		}
	}
}

// follow returns every step of the route between two tiles, over safe tiles only, or nil.
func (w *walker) follow(from, to grid.Point) (steps []grid.Point) {
	const leeway = 8 // steps more than a straight line
	cost := w.safeSteps(func(p grid.Point) tile.Cell { return w.place(p).Map.At(p) })
	for _, next := range w.Route(w.c, from, to) {
		if from == next {
			continue
		}
		leg := w.search.Cheapest(grid.Around(from, from.Dist(next)+leeway), from, cost, func(p grid.Point) bool { return p == next })
		longest := overworld.MaxLeg
		if w.Opening.Area.Has(from) { // Its door may face away from the road.
			longest += w.Opening.Area.W()
		}
		if leg == nil || from.Dist(next) > longest || len(leg) > from.Dist(next)+leeway {
			return nil
		}
		steps, from = append(steps, leg...), next
	}
	return steps
}

func (w *walker) crossable(f *dungeon.Floor) bool {
	return w.search.Cheapest(f.Map.Bounds, f.Entry, w.safeSteps(f.Map.At), func(p grid.Point) bool { return p == f.Exit }) != nil
}

// safeSteps is the cost of a walk that takes safe tiles only.
func (w *walker) safeSteps(cell func(grid.Point) tile.Cell) func(grid.Point) int {
	return func(p grid.Point) int {
		if w.c.Tiles().Safe(cell(p)) {
			return 1
		}
		return 0
	}
}

// sitesUnreached returns those with at least so many floors that the route from the gate fails to reach.
func (w *walker) sitesUnreached(floors int) (names []string) {
	for _, site := range w.Sites {
		if site.Floors < floors {
			continue
		}
		goal := site.At // or beside it, where a well or a grave stands on the spot
		for d := grid.North; d < grid.Dirs && !w.safe(goal); d++ {
			goal = site.At.Step(d)
		}
		if goal != w.Start && w.follow(w.Start, goal) == nil || site.Floors > 0 && w.place(site.At).Map.At(site.At).Kind != tile.StairsDown {
			names = append(names, site.ID)
		}
	}
	return names
}

// unreached returns the sites and ferries that the route from the gate fails to reach.
func (w *walker) unreached() (names []string) {
	names = w.sitesUnreached(0)
	for _, f := range w.Land.Ferries {
		if back, ok := w.Ferry(f[1]); !ok || back != f[0] || w.follow(w.Start, f[0]) == nil || w.follow(w.Start, f[1]) == nil {
			names = append(names, fmt.Sprint("the ferry ", f))
		}
	}
	return names
}

func TestEverySiteCanBeReachedOnSafeGround(t *testing.T) {
	for n := range sweep.Size(mix.Round(), 20_000) {
		p := world.New(builtin, mix.Settings(builtin, n))
		w := walk(p)
		for i, site := range p.Sites {
			for depth := 1; depth <= site.Floors; depth++ {
				if !w.crossable(p.Floor(w.c, i, depth)) {
					t.Errorf("?%s: %s/%d has no safe way from its entry to its exit", p.Query(), site.ID, depth)
				}
			}
		}
		if lost := w.unreached(); lost != nil {
			t.Errorf("?%s: there is no way to %v", p.Query(), lost)
		}
	}
}

func TestTheOpeningIsCloseAndSafe(t *testing.T) {
	count := sweep.Size(60, 1000)
	var walks []int
	for n, p := range worlds(count) {
		w := walk(p)
		first := p.Sites[slices.IndexFunc(p.Sites, func(s world.Site) bool { return s.Kind == world.Dungeon })]
		steps := w.follow(p.Start, first.At)
		walks = append(walks, len(steps))
		if len(steps) > 75 {
			t.Errorf("world %d: the first dungeon is %d steps away", n, len(steps))
		}
		for place := range w.near(p.Start, world.ShelterRadius) {
			for _, m := range place.Monsters {
				if builtin.Species.Get(m.Species).Rank != species.Special && m.At.Dist(p.Start) <= world.ShelterRadius {
					t.Errorf("world %d: a level %d %s is %d steps from the start", n, m.Level, m.Species, m.At.Dist(p.Start))
				}
			}
		}
		if !w.safe(p.Start) || p.Land.Level(p.Gate) != 1 || steps == nil || first.Level != 1 {
			t.Errorf("world %d opens at level %d, %d steps from its first dungeon", n, p.Land.Level(p.Gate), len(steps))
		}
	}
	slices.Sort(walks)
	if t.Logf("steps to the first dungeon: %d to %d, median %d", walks[0], walks[count-1], walks[count/2]); walks[count/2] > 60 {
		t.Error("the first dungeon should be within about 60 steps")
	}
}

func TestDungeonsDiffer(t *testing.T) {
	for n, p := range worlds(40) {
		scale, dungeons, seen := p.Length.Scale(), 0, map[string]bool{}
		for _, site := range p.Sites {
			unique := append([]string{site.ID}, site.Vignettes...)
			for _, gift := range site.Gifts {
				unique = append(unique, gift.ID+gift.Title)
			}
			switch site.Kind {
			case world.Dungeon:
				dungeons++
				unique = append(unique, site.Warden, site.Architecture, "rich in "+string(site.Reward))
				if builtin.Species.Get(site.Warden).Rank != species.Warden || site.LevelAt(site.Floors) >= scale.TopLevel {
					t.Errorf("world %d: %s is held by %s and ends at level %d", n, site.ID, site.Warden, site.LevelAt(site.Floors))
				}
			case world.Citadel:
				if builtin.Species.Get(site.Warden).Rank != species.Tyrant || site.LevelAt(site.Floors) != scale.TopLevel {
					t.Errorf("world %d: the citadel is held by %s and ends at level %d", n, site.Warden, site.LevelAt(site.Floors))
				}
			}
			for _, word := range unique {
				if seen[word] {
					t.Errorf("world %d has %q twice", n, word)
				}
				seen[word] = true
			}
		}
		if dungeons != scale.Dungeons {
			t.Errorf("world %d has %d dungeons", n, dungeons)
		}
	}
}

func TestPlacesDependOnlyOnTheSeedAndSurviveASave(t *testing.T) {
	first := world.New(builtin, world.Settings{Seed: 5})
	saved, err := cbor.Marshal(world.New(builtin, world.Settings{
		Seed: 5, Calling: "any", Difficulty: world.Hard, Tune: world.Tune{Challenges: world.Frail},
	}))
	second := new(world.Plan)
	if err != nil || cbor.Unmarshal(saved, second) != nil {
		t.Fatal("the plan does not survive CBOR", err)
	}
	blocks, made := slices.Collect(first.Land.Law.Bounds.Grow(1).Points()), walk(first)
	for _, block := range blocks {
		made.place(block.Mul(overworld.BlockSize))
	}
	seed.Shuffle(seed.Seed(1).Rand(), blocks)
	for _, block := range blocks {
		got := second.Block(builtin, block)
		if !reflect.DeepEqual(got, made.blocks[block]) {
			t.Fatalf("block %v differs", block)
		}
		if inside := first.Land.Law.Bounds.Has(block); slices.Contains(got.Map.Cells, tile.Cell{}) == inside {
			t.Fatalf("block %v should be Void just if it is outside the world", block)
		}
	}
	for i, site := range first.Sites {
		if site.Floors > 0 && !reflect.DeepEqual(first.Floor(builtin, i, site.Floors), second.Floor(builtin, i, site.Floors)) {
			t.Errorf("the last floor of %s differs", site.ID)
		}
	}
}

func TestMemoryStaysFlatAcrossAnEpicWorld(t *testing.T) {
	p := world.New(builtin, world.Settings{Seed: 1, Length: world.Epic})
	for i := range p.Land.Towns { // each is built once and kept
		p.Town(builtin, i)
	}
	cross := func(rows grid.Rect) int {
		for block := range rows.Points() {
			p.Block(builtin, block)
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	before := cross(grid.Box(0, 40, p.Land.Size, 5))
	if grown := cross(grid.Box(0, 45, p.Land.Size, 30)) - before; grown > 64<<10 {
		t.Errorf("the heap grew by %d bytes", grown)
	}
	runtime.KeepAlive(p)
}

func BenchmarkBlock(b *testing.B) {
	p := world.New(builtin, world.Settings{Seed: 1, Length: world.Standard})
	var ashore []grid.Point
	for block := range p.Land.Law.Bounds.Points() {
		if p.Land.HeightAt(overworld.BlockBounds(block).Centre()) >= overworld.SeaHeight {
			ashore = append(ashore, block)
		}
	}
	for n := 0; b.Loop(); n++ {
		p.Block(builtin, ashore[n%len(ashore)])
	}
}
