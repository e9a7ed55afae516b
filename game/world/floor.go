package world

import (
	"lawfall/dungeon"
	"lawfall/gen/content"
	"lawfall/gen/seed"
)

// Floor makes one floor of a dungeon or the citadel. The site indexes Sites, and
// the depth runs from 1 to its Floors.
func (p *Plan) Floor(c *content.Content, site, depth int) *dungeon.Floor {
	s, plan := p.FloorPlan(c, site, depth)
	floor := dungeon.Generate(c, s, plan)
	p.carve(c, site, depth, floor)
	wayside{c, floor}.postTrader(plan.Level)
	if depth == 1 && p.Sites[site].Kind == Dungeon {
		wayside{c, floor}.rackArms(s.Child("rack").Rand(), plan.Level)
	}
	for i := range floor.Monsters {
		if m := &floor.Monsters[i]; m.Species != plan.Warden && p.Length.Scale().Siege() {
			m.Tenths += siegeLead
		}
	}
	return floor
}

// siegeLead is what the monsters under a besieged town have over their level, in tenths, since the hero
// comes down with three boons. Their warden has none, so that its fight stays short.
const siegeLead = 2

// FloorPlan returns what a floor is generated from.
func (p *Plan) FloorPlan(c *content.Content, site, depth int) (seed.Seed, dungeon.Plan) {
	s := &p.Sites[site]
	plan := dungeon.Plan{
		Depth: depth, Depths: s.Floors, Level: p.LevelAt(site, depth), Law: p.Land.LawAt(s.At), Size: floorSize(p.Length),
		Architecture: s.Architecture, Warden: s.Warden, WardenName: s.WardenName, Reward: s.Reward,
		Gifts: append(share(s.Gifts, depth, s.Floors), p.sought(site, depth)...), Vignettes: share(s.Vignettes, depth, s.Floors),
	}
	if depth == 1 {
		plan.Guest = s.Guest
	}
	if p.onTrial(site, depth) {
		p.Tune.alter(c, &plan)
	}
	return p.seed("floors").Child(s.ID).Nth(depth), plan
}

// floorSize returns how large the floors of a length are.
func floorSize(l Length) int {
	return [...]int{Sprint: 0, Standard: 1, Epic: dungeon.MaxSize, Dash: 0, Endless: 0}[l]
}

// share returns one floor's part of things that are dealt out from the last floor up.
func share[T any](things []T, depth, floors int) (own []T) {
	for i := floors - depth; i < len(things); i += floors {
		own = append(own, things[i])
	}
	return own
}
