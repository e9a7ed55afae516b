package world

import (
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// Block makes one block as the world began.
func (p *Plan) Block(c *content.Content, block grid.Point) *content.Place {
	return p.Law(c, Era{}).Block(block)
}

// Block makes the tiles, monsters and treasure of one block, in world coordinates.
// It is the same whatever was made before it, and all Void outside the world.
// Its finds, and so its treasure, are the same under any law, but for a fallen town's wares.
func (law *Law) Block(block grid.Point) *content.Place { return law.WatchBlock(block, nil) }

// WatchBlock is Block, showing each layer as it is laid.
func (law *Law) WatchBlock(block grid.Point, watcher content.Watcher) *content.Place {
	c, p, place := law.content, law.plan, &content.Place{Map: law.Land.Fill(law.content, block)}
	if !p.Land.Law.Bounds.Has(block) {
		return place
	}
	watcher.Laid("ground", place)
	law.pitchCamps(&place.Map)
	p.buildEntrances(c, &place.Map)
	law.Land.Pave(c, &place.Map)
	watcher.Laid("roads and rivers", place)
	found := p.stageFind(c, place, block)
	watcher.Laid("finds", place)
	groups := law.muster(place, block, found)
	watcher.Laid("encounters", place)
	p.Land.Tread(c, &place.Map)
	p.moorFerries(c, &place.Map)
	watcher.Laid("trails", place)
	p.markSites(c, &place.Map)
	law.buildTowns(place)
	p.setStairs(&place.Map)
	p.open(c, place)
	p.Ground(c).Mark(&place.Map)
	watcher.Laid("sites", place)
	law.roam(place, block, groups)
	watcher.Laid("monsters", place)
	return place
}

// Look returns a number that differs between two laws if the block does.
func (law *Law) Look(block grid.Point) seed.Seed {
	look := law.Land.Look(block)
	for site, state := range law.Towns {
		if !law.plan.siegeLines(site).Intersect(overworld.BlockBounds(block)).Empty() {
			look = look.Nth(int(state))
		}
	}
	return look
}

// setStairs opens each dungeon, on whatever road or square is there.
func (p *Plan) setStairs(m *tile.Map) {
	for i := range p.Sites {
		if site := &p.Sites[i]; site.Floors > 0 {
			m.SetKind(site.At, tile.StairsDown)
		}
	}
}

func (p *Plan) moorFerries(c *content.Content, m *tile.Map) {
	for _, ferry := range p.Land.Ferries {
		for _, landing := range ferry {
			if m.Bounds.Has(landing) {
				m.SetProp(landing, c.Props.Index("ferry"))
			}
		}
	}
}

// habitat returns the trait of what lives at a tile.
func habitat(c *content.Content, land *overworld.Land, at grid.Point) string {
	if b := c.Biomes.Get(land.BlockBiome(at.Div(overworld.BlockSize))); b != nil {
		return b.Habitat
	}
	return ""
}

// clear rids a round patch of what grew there, and leaves water, roads and barriers alone.
func (p *Plan) clear(m *tile.Map, at grid.Point, radius int) {
	for q := range grid.Around(at, radius).Intersect(m.Bounds).Points() {
		if cell := &m.Cells[m.Index(q)]; at.Within(q, radius) {
			if cell.Prop = 0; !cell.Kind.Safe() && cell.Kind != tile.Water || cell.Kind == tile.Crop || cell.Kind == tile.TallGrass {
				cell.Kind = p.Land.TerrainAt(q)
			}
		}
	}
}
