package world_test

import (
	"slices"
	"testing"

	"lawfall/dungeon"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/seed/sweep"
	"lawfall/gen/species"
)

// eachSite calls visit with the deep sites of several worlds, and a way to make their floors.
func eachSite(visit func(s *world.Site, floor func(depth int) *dungeon.Floor)) {
	for code := range sweep.Size(12, 300) {
		p := world.New(builtin, world.Settings{Seed: seed.Code(code), Rules: world.Rules})
		for i := range p.Sites {
			if p.Sites[i].Floors > 0 {
				visit(&p.Sites[i], func(depth int) *dungeon.Floor { return p.Floor(builtin, i, depth) })
			}
		}
	}
}

// steps returns how long a safe walk is between two tiles, outside the arena.
func steps(f *dungeon.Floor, from, to grid.Point) int {
	var search grid.Search
	search.Flood(f.Map.Bounds, 40, func(p grid.Point) bool { return builtin.Tiles().Safe(f.Map.At(p)) && !f.Arena.Has(p) }, from)
	return search.Dist(to)
}

func TestATraderWaitsJustBeforeEveryArena(t *testing.T) {
	eachSite(func(s *world.Site, floor func(int) *dungeon.Floor) {
		f := floor(s.Floors)
		traders := slices.DeleteFunc(slices.Clone(f.Monsters), func(m species.Spawn) bool { return m.Species != world.Trader })
		gate := f.Spine[slices.IndexFunc(f.Spine, f.Arena.Has)]
		if len(traders) != 1 || steps(f, gate, traders[0].At) > 8 {
			t.Errorf("%s has its gate at %v, and the traders %+v", s.Name, gate, traders)
		}
	})
}

func TestEveryDungeonBeginsWithAChoiceOfThreePatterns(t *testing.T) {
	eachSite(func(s *world.Site, floor func(int) *dungeon.Floor) {
		if s.Kind != world.Dungeon {
			return
		}
		f, patterns := floor(1), map[item.Pattern]bool{}
		for _, found := range f.Treasure {
			if found.Source != item.Racked {
				continue
			}
			patterns[builtin.Resolve(found.Stack).Pattern] = true
			if !slices.ContainsFunc(f.Spine, func(p grid.Point) bool { return p.Dist(found.At) <= 2 && steps(f, p, found.At) <= 2 }) {
				t.Errorf("%s has a weapon far from the way, at %v", s.Name, found.At)
			}
		}
		if len(patterns) != 3 || patterns[""] {
			t.Errorf("%s offers %v", s.Name, patterns)
		}
	})
}
