package world_test

import (
	"slices"
	"testing"

	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/lore"
	"lawfall/gen/seed/sweep"
	"lawfall/gen/town"
)

func TestEveryDoorInEveryTownCanBeReached(t *testing.T) {
	var sizes [town.City + 1]int
	for n, p := range worlds(sweep.Size(60, 1000)) {
		w := walk(p)
		for site := range p.Land.Towns {
			built := p.Town(builtin, site)
			sizes[p.Sites[site].Size]++
			goals := slices.Concat(built.Doors, built.Gates, []grid.Point{p.Sites[site].At, built.Stone})
			for i, post := range built.Posts {
				goals = append(goals, post.Work, post.Haunt, post.Home, built.Plot(i))
			}
			for _, ware := range built.Treasure {
				goals = append(goals, ware.At)
			}
			w.search.Flood(built.Map.Bounds, grid.Unreached, w.safe, built.Gates[0])
			for _, goal := range goals {
				if w.search.Dist(goal) == grid.Unreached {
					t.Errorf("world %d: %v, %+v in %s, cannot be reached", n, goal, built.Map.At(goal), p.Sites[site].ID)
				}
			}
		}
	}
	if slices.Contains(sizes[:], 0) {
		t.Errorf("towns of each size: %v", sizes)
	}
}

func TestTheRunStartsAtTheGateOfATownWithEveryService(t *testing.T) {
	for n, p := range worlds(sweep.Size(60, 1000)) {
		built := p.Town(builtin, 0)
		if built.Gates[0] != p.Gate {
			t.Errorf("world %d starts at %v, and its gate is at %v", n, p.Gate, built.Gates[0])
		}
		for _, trade := range []string{"reeve", "guard", "coachman", "innkeeper", "shopkeeper", "smith", "priest", "scholar"} {
			if !slices.ContainsFunc(built.People, func(who lore.Person) bool { return who.Trade == trade }) {
				t.Errorf("world %d has no %s", n, trade)
			}
		}
	}
}

func TestPeopleCanWalkTheirRoutines(t *testing.T) {
	for n, p := range worlds(20) {
		built := p.Town(builtin, 0)
		for _, post := range built.Posts {
			at := post.Home
			for _, goal := range []grid.Point{post.Work, post.Haunt, post.Home} {
				for steps := 0; at != goal; steps++ {
					next := built.Next(at, goal)
					if steps > 200 || next.Dist(at) != 1 || !builtin.Tiles().Safe(built.Map.At(next)) {
						t.Fatalf("world %d: the %s is stuck at %v on the way to %v", n, post.Trade, at, goal)
					}
					at = next
				}
			}
		}
	}
}

func TestPricesFollowLawAndPopulation(t *testing.T) {
	if best := town.Price(100, 255, 255); town.Price(100, 100, 255) <= best || town.Price(100, 255, 100) <= best {
		t.Error("goods are no dearer where law or people are few")
	}
}

func BenchmarkTown(b *testing.B) {
	p := world.New(builtin, world.Settings{})
	for b.Loop() {
		p.Story = &world.Story{Story: p.Story.Story, Atlas: p.Story.Atlas}
		p.Town(builtin, 0)
	}
}
