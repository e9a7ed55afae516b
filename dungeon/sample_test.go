package dungeon_test

import (
	"fmt"
	"iter"
	"sync"

	"lawfall/dungeon"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

var builtin = sync.OnceValue(content.Builtin)

// sample is a floor and what it was made from.
type sample struct {
	*dungeon.Floor
	seed seed.Seed
	plan dungeon.Plan
}

func (s sample) String() string { return fmt.Sprintf("seed %d, %+v", s.seed, s.plan) }

// plans visits the plans of n floors of every architecture, depth, level and warden.
func plans(name string, n int) iter.Seq2[seed.Seed, dungeon.Plan] {
	architectures := append(dungeon.Architectures(), dungeon.Citadel)
	var wardens []string
	for _, s := range builtin().Species.All {
		if s.Rank == species.Warden || s.Rank == species.Tyrant {
			wardens = append(wardens, s.ID)
		}
	}
	return func(yield func(seed.Seed, dungeon.Plan) bool) {
		r := seed.Seed(0).Child(name).Rand()
		for i := range n {
			depths := r.Between(3, 6)
			plan := dungeon.Plan{
				Depth: r.Between(1, depths), Depths: depths, Level: r.Between(1, species.MaxLevel), Law: r.Below(256), Size: r.Below(dungeon.MaxSize + 1),
				Architecture: architectures[i%len(architectures)], Warden: seed.Pick(r, wardens),
				Reward: seed.Pick(r, []item.Kind{item.Weapon, item.Potion, item.Gold}),
			}
			if !yield(seed.Seed(r.Bits()), plan) {
				return
			}
		}
	}
}

// floors visits the floors of those plans, each first changed by any edits.
func floors(name string, n int, edits ...func(*dungeon.Plan)) iter.Seq[sample] {
	return func(yield func(sample) bool) {
		for s, plan := range plans(name, n) {
			for _, edit := range edits {
				edit(&plan)
			}
			if !yield(sample{dungeon.Generate(builtin(), s, plan), s, plan}) {
				return
			}
		}
	}
}

// walk searches the floor from a tile with no tool, through the locks that are open.
func walk(search *grid.Search, c *content.Content, f *dungeon.Floor, from grid.Point, open map[grid.Point]bool) {
	search.Flood(f.Map.Bounds, grid.Unreached, func(p grid.Point) bool {
		cell := f.Map.At(p)
		return c.Tiles().Safe(cell) || cell.Kind == tile.LockedDoor && open[p]
	}, from)
}

// beside reports whether the last search got to a tile or next to it.
func beside(search *grid.Search, p grid.Point) bool {
	for q := range grid.Around(p, 1).Points() {
		if search.Dist(q) != grid.Unreached {
			return true
		}
	}
	return false
}

// holds reports whether a cell is that terrain or has that prop, or its biting twin.
func holds(cell tile.Cell, id string) bool {
	prop := builtin().Props.All[cell.Prop].ID
	m := builtin().Manifests.Get(id)
	return cell.Kind.String() == id || prop == id || m != nil && m.Biter != "" && m.Biter == prop
}
