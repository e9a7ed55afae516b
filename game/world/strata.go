package world

import (
	"slices"

	"lawfall/ecology"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/strata"
)

// Layer returns how many layers of ground under its realm's surface the address is, or 0 if it is no stratum.
func (a Address) Layer() int { return max(-a.Depth, 0) }

// OnFloor reports whether the address is a floor of a site.
func (a Address) OnFloor() bool { return a.Depth > 0 }

// AtLayer returns the address of a stratum of the same realm, or of its surface for 0.
func (a Address) AtLayer(layer int) Address { return Address{Realm: a.Realm, Depth: -layer} }

// Ground returns what lies under the land.
func (p *Plan) Ground(c *content.Content) *strata.Ground { return strata.New(c, p.Land, p.BuiltOn) }

// BuiltOn reports whether a tile of the surface belongs to a site or to the opening, whose ground never gives way.
func (p *Plan) BuiltOn(at grid.Point) bool {
	const verge = 2 // tiles
	return p.Opening.Area.Has(at) || p.PostAt(at) >= 0 ||
		slices.ContainsFunc(p.Sites, func(s Site) bool { return s.At.Dist(at) <= s.Radius+verge })
}

// Stratum makes the tiles, monsters and treasure of one block of a layer under the land, which no law changes.
func (p *Plan) Stratum(c *content.Content, layer int, block grid.Point) *content.Place {
	const tries, berth = 8, 6 // the latter in tiles from a ladder, so that nobody is met on arriving
	ground := p.Ground(c)
	place, stratum := &content.Place{Map: ground.Block(layer, block)}, c.Layer(layer)
	if stratum == nil || !p.Land.Law.Bounds.Has(block) {
		return place
	}
	r, galleries := p.Land.Seed.Child("dwellers").Nth(layer).At(block.X, block.Y).Rand(), ground.Galleries(layer, place.Map.Bounds)
	room := func(at grid.Point) []grid.Point {
		return slices.DeleteFunc(standingRoom(c, r, place, at), func(q grid.Point) bool {
			return place.Map.At(q).Kind.Stairs() || slices.ContainsFunc(galleries, func(g strata.Gallery) bool { return g.Ladder.Dist(q) < berth })
		})
	}
	for _, g := range galleries {
		if place.Map.Bounds.Has(g.End) {
			p.lodge(c, r, place, layer, room(g.End), layer == len(c.Layers()))
		}
	}
	for groups, try := (stratum.Groups+r.Below(100))/100, 0; groups > 0 && try < tries; try++ {
		const leastRoom, hoardOneIn = 8, 3
		inner := place.Map.Bounds.Grow(-groupRadius)
		if spots := room(inner.Min.Add(grid.Pt(r.Below(inner.W()), r.Below(inner.H())))); len(spots) >= leastRoom {
			p.lodge(c, r, place, layer, spots, layer > 1 && r.OneIn(hoardOneIn))
			groups--
		}
	}
	return place
}

// lodge puts a group of a layer's natives on some tiles, perhaps round a hoard.
func (p *Plan) lodge(c *content.Content, r *seed.Rand, place *content.Place, layer int, spots []grid.Point, hoards bool) {
	const asleepPercent = 60
	if len(spots) == 0 {
		return
	}
	stratum, level, asleep := c.Layer(layer), p.Land.Level(spots[0]), r.Percent(asleepPercent)
	// Deeper down live kinds that the land above is too mild for, though no stronger than the layer.
	group := ecology.Group(c, r, ecology.Wild{Habitat: seed.Pick(r, stratum.Habitats), Level: level + layer/2})
	pack := groupOf(spots[0].Div(place.Map.Bounds.W()))
	for i, spawn := range group[:min(len(group), len(spots))] {
		spawn.At, spawn.Level, spawn.Tenths, spawn.Asleep, spawn.Group = spots[i], level, stratum.Stronger, asleep, pack
		place.Monsters = append(place.Monsters, spawn)
	}
	if hoards {
		rarity := item.Common
		if layer == len(c.Layers()) {
			rarity = item.Rare
		}
		place.Treasure = append(place.Treasure, item.Treasure{Stack: c.Loot(r, rarity, level+layer/2), At: spots[len(spots)-1], Source: "hoard"})
	}
}
