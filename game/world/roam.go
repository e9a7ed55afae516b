package world

import (
	"slices"

	"lawfall/ecology"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/species"
)

// ShelterRadius is how many tiles from the start the only monster is the opening's.
const ShelterRadius = 24

// sheltered reports whether monsters round a tile could be too near the start.
func (p *Plan) sheltered(at grid.Point) bool { return p.Start.Dist(at) <= ShelterRadius+groupRadius }

// groupRadius is how many tiles from its middle a group stands.
const groupRadius = 2

// roam puts groups of monsters in a block, off the roads. Population makes them
// more, and law makes them weaker. Others camp round a besieged town, and hold a fallen one.
func (law *Law) roam(place *content.Place, block grid.Point) {
	const (
		emptyPercent, crowdedPercent = 8, 130 // groups in a hundred blocks
		actionPercent                = 30     // more for each notch of the slider
	)
	p := law.plan
	r := p.seed("groups").At(block.X, block.Y).Rand()
	people := int(p.Land.Population.At(block))
	chance := emptyPercent + (crowdedPercent-emptyPercent)*people*people/(255*255)
	for range (chance*(100+actionPercent*p.Tune.Slider(Action))/100 + r.Below(100)) / 100 {
		law.placeGroup(r, place, nil, func(at grid.Point) bool { return !p.sheltered(at) && p.Land.Wild(at) })
	}
	for site, state := range law.Towns {
		if state != Standing && !p.siegeLines(site).Intersect(place.Map.Bounds).Empty() {
			law.placeGroup(r, place, raiders, func(at grid.Point) bool { return law.raided(site, at) })
		}
	}
}

func (law *Law) placeGroup(r *seed.Rand, place *content.Place, who []string, suits func(grid.Point) bool) {
	const asleepPercent, tries = 50, 6
	c, inner := law.content, place.Map.Bounds.Grow(-groupRadius)
	for range tries {
		at := inner.Min.Add(grid.Pt(r.Below(inner.W()), r.Below(inner.H())))
		if !suits(at) {
			continue
		}
		room, asleep := standingRoom(c, r, place, at), r.Percent(asleepPercent)
		group := ecology.Group(c, r, ecology.Wild{Habitat: habitat(c, law.Land, at), Level: law.Land.Level(at), Who: who})
		for i, spawn := range group[:min(len(group), len(room))] {
			spawn.At, spawn.Asleep = room[i], asleep
			place.Monsters = append(place.Monsters, spawn)
		}
		return
	}
}

// standingRoom returns the safe, empty tiles round a point, in a random order.
func standingRoom(c *content.Content, r *seed.Rand, place *content.Place, at grid.Point) (room []grid.Point) {
	for q := range grid.Around(at, groupRadius).Points() {
		if c.Tiles().Safe(place.Map.At(q)) && !slices.ContainsFunc(place.Treasure, func(t item.Treasure) bool { return t.At == q }) &&
			!slices.ContainsFunc(place.Monsters, func(m species.Spawn) bool { return m.At == q }) {
			room = append(room, q)
		}
	}
	seed.Shuffle(r, room)
	return room
}
