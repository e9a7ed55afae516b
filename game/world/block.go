package world

import (
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
	"lawfall/gen/tile"
)

// Block makes the tiles, monsters and treasure of one block, in world coordinates.
// It is the same whatever was made before it, and all Void outside the world.
func (p *Plan) Block(c *content.Content, block grid.Point) *content.Place {
	return p.WatchBlock(c, block, nil)
}

// WatchBlock is Block, showing each layer as it is laid.
func (p *Plan) WatchBlock(c *content.Content, block grid.Point, watcher content.Watcher) *content.Place {
	place := p.wild(c, block, watcher)
	p.markSites(c, &place.Map)
	p.buildTowns(c, place)
	watcher.Laid("sites", place)
	return place
}

// wild makes a block as it is before any town is built on it.
func (p *Plan) wild(c *content.Content, block grid.Point, watcher content.Watcher) *content.Place {
	place := &content.Place{Map: p.Land.Fill(c, block)}
	if !p.Land.Law.Bounds.Has(block) {
		return place
	}
	watcher.Laid("ground", place)
	p.buildEntrances(c, &place.Map)
	p.Land.Pave(c, &place.Map)
	watcher.Laid("roads and rivers", place)
	found := p.stageFind(c, place, block)
	watcher.Laid("finds", place)
	p.Land.Tread(c, &place.Map)
	p.openWays(c, &place.Map)
	watcher.Laid("trails", place)
	if !found {
		p.roam(c, place, block)
	}
	p.open(c, place)
	watcher.Laid("monsters", place)
	return place
}

// openWays sets the stairs and the ferries, which stand on roads and jetties.
func (p *Plan) openWays(c *content.Content, m *tile.Map) {
	for i := range p.Sites {
		if site := &p.Sites[i]; site.Floors > 0 {
			m.SetKind(site.At, tile.StairsDown)
		}
	}
	for _, ferry := range p.Land.Ferries {
		for _, landing := range ferry {
			if m.Bounds.Has(landing) {
				m.SetProp(landing, c.Props.Index("ferry"))
			}
		}
	}
}

// habitat returns the trait of what lives at a tile.
func (p *Plan) habitat(c *content.Content, at grid.Point) string {
	if b := c.Biomes.Get(p.Land.BlockBiome(at.Div(overworld.BlockSize))); b != nil {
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
