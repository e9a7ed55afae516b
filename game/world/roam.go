package world

import (
	"slices"

	"lawfall/ecology"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/overworld"
	"lawfall/gen/seed"
	"lawfall/gen/species"
	"lawfall/gen/tile"
	"lawfall/gen/vignette"
)

// ShelterRadius is how many tiles from the start the only monsters are the opening's.
const ShelterRadius = 24

// sheltered reports whether monsters round a tile could be too near the start, or the door of one of the first dungeons.
func (p *Plan) sheltered(at grid.Point) bool {
	return min(p.Start.Dist(at), p.Gate.Dist(at)) <= ShelterRadius+groupRadius ||
		slices.ContainsFunc(p.Sites, func(s Site) bool { return s.Kind == Dungeon && s.Rank == 0 && s.At.Dist(at) <= ShelterRadius })
}

// groupRadius is how many tiles from its middle a group stands.
const groupRadius = 2

// muster sets out a block's roadblock, or plays one of its wild groups as an encounter, and returns how many groups are
// left to roam. Population makes them more. There are none where a find has dwellers, or by a post.
func (law *Law) muster(place *content.Place, block grid.Point, found bool) (groups int) {
	const (
		emptyPercent, crowdedPercent = 8, 130 // groups in a hundred blocks
		actionPercent                = 30     // more for each notch of the slider
	)
	p := law.plan
	post, posted := p.postNear(block)
	if posted {
		law.blockRoad(place, post)
	}
	if posted || found {
		return 0
	}
	r, people := p.seed("encounters").At(block.X, block.Y).Rand(), int(p.Land.Population.At(block))
	chance := emptyPercent + (crowdedPercent-emptyPercent)*people*people/(255*255)
	if groups = (chance*(100+actionPercent*p.Tune.Slider(Action))/100 + r.Below(100)) / 100; groups > 0 && law.ambush(r, place) {
		groups--
	}
	return groups
}

// ambush sets out an encounter of the land's natives on open ground off the roads, and reports whether it found room.
func (law *Law) ambush(r *seed.Rand, place *content.Place) bool {
	const tries, most = 4, 3 // the latter in monsters
	c, p, inner := law.content, law.plan, place.Map.Bounds.Grow(-overworld.PostReach-1)
	for range tries {
		at := inner.Min.Add(grid.Pt(r.Below(inner.W()), r.Below(inner.H())))
		ground := grid.Around(at, overworld.PostReach+1)
		if p.sheltered(at) || !p.Land.Wild(at) || slices.ContainsFunc(place.Zones, func(z content.Zone) bool { return !z.Bounds.Intersect(ground).Empty() }) {
			continue
		}
		level := p.Land.Level(at)
		f, ok := muster(c, r, ecology.Wild{Habitat: habitat(c, law.Land, at), Level: level}, func(f *formation) bool { return f.size <= min(level+1, most) })
		if !ok {
			return false
		}
		f.at, f.turn, f.group = at, r.Below(vignette.Turns), groupOf(at.Div(overworld.BlockSize))
		if !slices.ContainsFunc(f.spots, func(s spot) bool {
			cell := place.Map.At(f.tile(s))
			return !cell.Kind.Safe() || cell.Kind == tile.Shallows || c.Props.All[cell.Prop].Opaque
		}) {
			f.stage(c, place)
			return true
		}
	}
	return false
}

// roam puts so many loose groups of monsters in a block, off the roads. Others roam a fallen town's streets.
func (law *Law) roam(place *content.Place, block grid.Point, groups int) {
	p := law.plan
	r := p.seed("groups").At(block.X, block.Y).Rand()
	for range groups {
		law.placeGroup(r, place, nil, func(at grid.Point) bool { return !p.sheltered(at) && p.Land.Wild(at) })
	}
	for site, state := range law.Towns {
		if state == Fallen && !p.siegeLines(site).Intersect(place.Map.Bounds).Empty() {
			law.placeGroup(r, place, raiders(law.content), func(at grid.Point) bool { return law.raided(site, at) })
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
		if c.Tiles().Safe(place.Map.At(q)) && vacant(place, q) {
			room = append(room, q)
		}
	}
	seed.Shuffle(r, room)
	return room
}

// vacant reports whether a tile has no treasure and no monster.
func vacant(place *content.Place, at grid.Point) bool {
	return !slices.ContainsFunc(place.Treasure, func(t item.Treasure) bool { return t.At == at }) &&
		!slices.ContainsFunc(place.Monsters, func(m species.Spawn) bool { return m.At == at })
}
