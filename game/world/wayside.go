package world

import (
	"slices"

	"lawfall/dungeon"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

// Trader is the species that waits before each arena.
const Trader = "trader"

// wayside finds room for things beside a floor's way from entry to exit.
type wayside struct {
	c *content.Content
	*dungeon.Floor
}

// spots returns the bare tiles off the way that are within some steps of one on it, nearest first.
// None is in the arena or right against its walls.
func (w wayside) spots(from grid.Point, steps int) []grid.Point {
	var search grid.Search
	open := func(p grid.Point) bool { return w.c.Tiles().Safe(w.Map.At(p)) && !w.Arena.Has(p) }
	return slices.DeleteFunc(search.Flood(w.Map.Bounds, steps, open, from), func(p grid.Point) bool {
		return !w.bare(p) || slices.Contains(w.Spine, p) || !w.Arena.Empty() && w.Arena.Grow(1).Has(p)
	})
}

func (w wayside) bare(p grid.Point) bool {
	cell := w.Map.At(p)
	return cell.Prop == 0 && cell.Kind.Safe() && !cell.Kind.Opaque() && !cell.Kind.Stairs() && cell.Kind != tile.Web && cell.Kind != tile.OpenDoor &&
		!slices.ContainsFunc(w.Treasure, func(t item.Treasure) bool { return t.At == p }) &&
		!slices.ContainsFunc(w.Monsters, func(m species.Spawn) bool { return m.At == p })
}

// postTrader sets the trader beside the last steps to the arena. Where those are a passage, he has a niche cut
// in its side, and failing that he stands in it and makes way.
func (w wayside) postTrader(level int) {
	const reach, furthest = 2, 6 // steps from the way, and along it from the gate
	gate := slices.IndexFunc(w.Spine, w.Arena.Has)
	if w.Arena.Empty() || gate < 0 {
		return
	}
	approach := slices.Clone(w.Spine[max(gate-furthest, 0):max(gate-1, 0)])
	slices.Reverse(approach)
	post := func(at grid.Point) {
		w.Monsters = append(w.Monsters, species.Spawn{Species: Trader, Level: level, At: at, Ecology: -1})
	}
	for _, p := range approach {
		if spots := w.spots(p, reach); len(spots) > 0 {
			post(spots[0])
			return
		}
		if niche, ok := w.niche(p); ok {
			w.Map.Set(niche, tile.Cell{Kind: tile.Ground, Material: w.Map.At(p).Material})
			post(niche)
			return
		}
	}
	for _, p := range slices.Backward(w.Spine[:gate]) {
		if w.bare(p) {
			post(p)
			return
		}
	}
}

// niche returns a tile of wall beside p that could be cut away without opening on to anything else.
func (w wayside) niche(p grid.Point) (grid.Point, bool) {
	for _, d := range grid.Sides() {
		q := p.Step(d)
		rock := w.Map.Bounds.Grow(-1).Has(q) && !w.Arena.Grow(1).Has(q) && !slices.ContainsFunc(w.Treasure, func(t item.Treasure) bool { return t.At == q })
		for _, r := range []grid.Point{q, q.Step(d), q.Step(d.Turn(1)), q.Step(d.Turn(-1)), q.Step(d.Turn(2)), q.Step(d.Turn(-2))} {
			rock = rock && (w.Map.At(r).Kind == tile.Wall || w.Map.At(r).Kind == tile.Void)
		}
		if rock {
			return q, true
		}
	}
	return p, false
}

// rackArms lays three weapons of different patterns near the entry, of which one can be taken.
func (w wayside) rackArms(r *seed.Rand, level int) {
	const (
		choices     = 3
		first       = 3 // steps along the way
		reach       = 2 // steps from it
		enchantment = 1 // so that each is better than the kit's
	)
	var arms []*item.Item
	for i := range w.c.Items.All {
		if it := &w.c.Items.All[i]; it.Kind == item.Weapon && it.Rarity == item.Common && it.Pattern != "" && it.Tier <= level+1 && !it.Cursed {
			arms = append(arms, it)
		}
	}
	seed.Shuffle(r, arms)
	// Those that the level has outgrown come last.
	slices.SortStableFunc(arms, func(a, b *item.Item) int { return min(b.Tier, level-1) - min(a.Tier, level-1) })
	for _, p := range w.Spine[min(first, len(w.Spine)):] {
		spots := w.spots(p, reach)
		if len(spots) < choices {
			continue
		}
		nearest := spots[0]
		slices.SortStableFunc(spots, func(a, b grid.Point) int { return a.Dist2(nearest) - b.Dist2(nearest) })
		for _, at := range spots[:choices] {
			if len(arms) == 0 {
				return
			}
			arm := arms[0]
			arms = slices.DeleteFunc(arms, func(it *item.Item) bool { return it.Pattern == arm.Pattern })
			w.Map.SetProp(at, w.c.Props.Index("pedestal"))
			w.Treasure = append(w.Treasure, item.Treasure{Stack: item.Stack{ID: arm.ID, Count: 1, Plus: enchantment}, At: at, Source: item.Racked})
		}
		return
	}
}
