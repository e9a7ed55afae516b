package search

import (
	"fmt"
	"slices"

	"lawfall/dungeon"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/species"
)

// candidate is one world being asked about. Each floor and walk is worked out when
// first needed, and only once.
type candidate struct {
	content *content.Content
	plan    *world.Plan
	floors  map[view.Address]*dungeon.Floor
	walks   map[[2]grid.Point]int
}

// start names the tile where a run begins.
const start = "start"

func (c *candidate) words() map[string]any {
	return map[string]any{
		"boss": c.onAnyFloor(func(f *dungeon.Floor, id string) bool {
			return slices.ContainsFunc(f.Ecologies, func(e dungeon.Ecology) bool { return e.Boss == id })
		}),
		"monster": c.onAnyFloor(func(f *dungeon.Floor, id string) bool {
			return slices.ContainsFunc(f.Monsters, func(m species.Spawn) bool { return m.Species == id })
		}),
		"loot": c.onAnyFloor(func(f *dungeon.Floor, id string) bool {
			return slices.ContainsFunc(lootOf(f), func(s item.Stack) bool { return s.ID == id || s.Affix == id })
		}),
		"mood":  c.onAnyFloor(func(f *dungeon.Floor, mood string) bool { return string(f.Mood) == mood }),
		"value": c.value,
		"warden": func(id string, site ...string) bool {
			return slices.ContainsFunc(c.plan.Sites, func(s world.Site) bool { return s.Warden == id && (site == nil || s.ID == site[0]) })
		},
		"level":        func(id string) int { return c.site(id).Level },
		"reward":       func(id string) string { return string(c.site(id).Reward) },
		"architecture": func(id string) string { return c.site(id).Architecture },
		"biome":        c.biome,
		"sites":        func(kind string) int { return len(c.ofKind(kind)) },
		"steps": func(site string, other ...string) int {
			return c.walk(c.site(append(other, start)[0]).At, c.site(site).At)
		},
		"route": func() int { return c.tour(c.plan.Start, c.ofKind(world.Dungeon), c.plan.Length.Scale().Seals) },
	}
}

func (c *candidate) site(id string) world.Site {
	if i := slices.IndexFunc(c.plan.Sites, func(s world.Site) bool { return s.ID == id }); i >= 0 {
		return c.plan.Sites[i]
	}
	return world.Site{At: c.plan.Start}
}

func (c *candidate) ofKind(kind string) (at []grid.Point) {
	for _, s := range c.plan.Sites {
		if s.Kind == kind {
			at = append(at, s.At)
		}
	}
	return at
}

// floorsAt returns the floors that a place names, or all of them if there is none.
func floorsAt(plan *world.Plan, place []string) (found []view.Address) {
	for i, s := range plan.Sites {
		for depth := 1; depth <= s.Floors; depth++ {
			if len(place) == 0 || place[0] == s.ID || place[0] == fmt.Sprint(s.ID, "/", depth) {
				found = append(found, view.Address{Site: i, Depth: depth})
			}
		}
	}
	return found
}

func (c *candidate) floor(at view.Address) *dungeon.Floor {
	if c.floors[at] == nil {
		c.floors[at] = c.plan.Floor(c.content, at.Site, at.Depth)
	}
	return c.floors[at]
}

func (c *candidate) onAnyFloor(has func(f *dungeon.Floor, id string) bool) func(id string, place ...string) bool {
	return func(id string, place ...string) bool {
		return slices.ContainsFunc(floorsAt(c.plan, place), func(at view.Address) bool { return has(c.floor(at), id) })
	}
}

func lootOf(f *dungeon.Floor) (loot []item.Stack) {
	for _, t := range f.Treasure {
		loot = append(loot, t.Stack)
	}
	for _, m := range f.Monsters {
		loot = append(loot, m.Carries...)
	}
	return loot
}

func (c *candidate) value(place ...string) (gold int) {
	for _, at := range floorsAt(c.plan, place) {
		for _, stack := range lootOf(c.floor(at)) {
			gold += c.content.Value(stack)
		}
	}
	return gold
}

func (c *candidate) biome(id string) (blocks int) {
	for block := range grid.Box(0, 0, c.plan.Land.Size, c.plan.Land.Size).Points() {
		if c.plan.Land.BlockBiome(block) == id {
			blocks++
		}
	}
	return blocks
}

// noWay is the length of a walk that cannot be made on foot.
const noWay = 1 << 20

// walk returns the steps along the route that the world map gives.
func (c *candidate) walk(from, to grid.Point) int {
	if steps, known := c.walks[[2]grid.Point{from, to}]; known || from == to {
		return steps
	}
	route, steps, at := c.plan.Route(c.content, from, to), 0, from
	if route == nil {
		steps = noWay
	}
	for _, next := range route {
		steps, at = steps+at.Dist(next), next
	}
	c.walks[[2]grid.Point{from, to}] = steps
	return steps
}

// tour returns the shortest walk through that many of the dungeons to the citadel.
func (c *candidate) tour(from grid.Point, dungeons []grid.Point, seals int) int {
	citadel, shortest := c.plan.Sites[c.plan.Realm().Last].At, noWay
	var extend func(at grid.Point, left []grid.Point, seals, steps int)
	extend = func(at grid.Point, left []grid.Point, seals, steps int) {
		if seals == 0 {
			shortest = min(shortest, steps+c.walk(at, citadel))
			return
		}
		for i, next := range left {
			// No walk is shorter than the straight line, which saves finding most routes.
			if steps+at.Dist(next)+next.Dist(citadel) < shortest {
				extend(next, slices.Delete(slices.Clone(left), i, i+1), seals-1, steps+c.walk(at, next))
			}
		}
	}
	extend(from, dungeons, seals, 0)
	return shortest
}
