package world

import (
	"slices"

	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/species"
)

// Opening is what lies on the road from the gate to the first dungeon.
type Opening struct{ Loot, Fight grid.Point }

// findGate starts the run where the road to the first dungeon leaves the town.
func (p *Plan) findGate() {
	p.Start = p.Sites[0].Size.Gate(p.Sites[0].At, p.facing(0))
}

// stageOpening puts something to take and then something to fight on the hero's way.
func (p *Plan) stageOpening() {
	const lootSteps, fightSteps = 4, 11 // at least
	road := slices.DeleteFunc(p.Land.Route(p.Sites[0].At, p.firstDungeon().At), p.townBounds(0).Has)
	p.Opening.Loot = beyond(road, p.Start, lootSteps)
	p.Opening.Fight = beyond(road, p.Start, fightSteps)
}

// beyond returns the first waypoint that is at least so many steps from a tile, or
// else the last.
func beyond(route []grid.Point, from grid.Point, steps int) grid.Point {
	for _, at := range route {
		if at.Dist(from) >= steps {
			return at
		}
	}
	return route[len(route)-1]
}

// open adds whatever part of the opening falls in a block.
func (p *Plan) open(c *content.Content, place *content.Place) {
	if at := p.Opening.Loot; place.Map.Bounds.Has(at) {
		r := p.seed("opening").Rand()
		kind := seed.Pick(r, []item.Kind{item.Weapon, item.Armour, item.Wand, item.Charm})
		place.Treasure = append(place.Treasure, item.Treasure{Stack: c.LootOf(r, kind, item.Common, 1), At: at, Source: "opening"})
	}
	if at := p.Opening.Fight; place.Map.Bounds.Has(at) {
		r := p.seed("first fight").Rand()
		if foe := easyFoe(c, r, habitat(c, p.Land, at)); foe != "" {
			place.Monsters = append(place.Monsters, species.Spawn{
				Species: foe, Level: 1, At: at, Ecology: -1, Carries: []item.Stack{content.Coins(r, 2)},
			})
		}
	}
}

// easyFoe picks a species of the first tier that does little but walk up and bite.
func easyFoe(c *content.Content, r *seed.Rand, habitat string) string {
	const native = 6
	tricky := func(b species.Behaviour) bool {
		return b.Do != species.Pack && b.Do != species.Scavenge && b.Do != species.Coward
	}
	all := c.Species.All
	i := r.Weighted(len(all), func(i int) int {
		switch s := &all[i]; {
		case s.Rank != "" || s.Tier > 1 || slices.ContainsFunc(s.Behaviours, tricky):
			return 0
		case s.Has(habitat):
			return native
		}
		return 1
	})
	if i < 0 {
		return ""
	}
	return all[i].ID
}
