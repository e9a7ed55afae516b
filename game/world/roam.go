package world

import (
	"slices"

	"lawfall/ecology"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/overworld"
	"lawfall/gen/seed"
)

// ShelterRadius is how many tiles from the start the only monster is the opening's.
const ShelterRadius = 24

// sheltered reports whether monsters round a tile could be too near the start.
func (p *Plan) sheltered(at grid.Point) bool { return p.Start.Dist(at) <= ShelterRadius+groupRadius }

// groupRadius is how many tiles from its middle a group stands.
const groupRadius = 2

// roam may put a group of monsters in a block, off the roads. Population makes that
// likelier, and law makes them weaker.
func (p *Plan) roam(c *content.Content, place *content.Place, block grid.Point) {
	const (
		emptyPercent, crowdedPercent = 10, 80 // of blocks
		actionPercent                = 30     // more for each notch of the slider
		asleepPercent                = 50
		tries                        = 4
	)
	r := p.seed("groups").At(block.X, block.Y).Rand()
	chance := emptyPercent + (crowdedPercent-emptyPercent)*int(p.Land.Population.At(block))/255
	if !r.Percent(chance * (100 + actionPercent*p.Tune.Slider(Action)) / 100) {
		return
	}
	inner := overworld.BlockBounds(block).Grow(-groupRadius)
	for range tries {
		at := inner.Min.Add(grid.Pt(r.Below(inner.W()), r.Below(inner.H())))
		if p.sheltered(at) || !p.Land.Wild(at) {
			continue
		}
		room, asleep := standingRoom(c, r, place, at), r.Percent(asleepPercent)
		group := ecology.Group(c, r, ecology.Wild{Habitat: p.habitat(c, at), Level: p.Land.Level(at)})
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
		if c.Tiles().Safe(place.Map.At(q)) && !slices.ContainsFunc(place.Treasure, func(t item.Treasure) bool { return t.At == q }) {
			room = append(room, q)
		}
	}
	seed.Shuffle(r, room)
	return room
}
