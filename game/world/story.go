package world

import (
	"slices"
	"sync"
	"sync/atomic"

	"lawfall/dungeon"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/lore"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// Story is a world's history and plot, with the map as they know it.
type Story struct {
	*lore.Story
	Atlas lore.Atlas

	threats atomic.Pointer[threats] // once the law has moved
	towns   sync.Map                // each site's *Settlement, once it has been built
	ways    sync.Map                // the waypoints between pairs of sites, once a host has needed them
}

// tell writes the history and the plot over the land, which name every place and
// add sites of their own.
func (p *Plan) tell(c *content.Content, s seed.Seed) {
	p.Story = new(Story)
	atlas := &p.Story.Atlas
	for _, region := range p.Land.Regions {
		known := lore.Region{At: region.At, Habitat: "sea", Impassable: region.Impassable || region.Sea, Neighbours: region.Neighbours}
		if biome := c.Biomes.Get(region.Biome); biome != nil && (!region.Sea || region.Abroad) {
			known.Habitat = biome.Habitat
		}
		atlas.Regions = append(atlas.Regions, known)
	}
	for i := range p.Sites {
		atlas.Sites = append(atlas.Sites, p.chart(i))
	}
	if p.Province != nil {
		atlas.Peoples = p.Province.peoples()
	}
	t := p.Tune
	taste := lore.Taste{Mystery: t.Slider(Mystery), Comedy: t.Slider(Comedy), Drama: t.Slider(Drama), Scope: t.Slider(Scope), Arc: t.Arc}
	p.Story.Story = lore.Write(c, s, atlas, taste, func(kind string, near grid.Point) lore.Site { return p.chart(p.addSite(kind, near)) })
	for i, region := range atlas.Regions {
		p.Land.Regions[i].Name = region.Name
	}
	for i, site := range atlas.Sites {
		p.Sites[i].Name, p.Sites[i].WardenName = site.Name, site.WardenName
	}
}

// gossip starts the rumours. It follows the roads, whose making may close a pass.
func (p *Plan) gossip(c *content.Content) {
	atlas := &p.Story.Atlas
	for _, pass := range p.Land.Passes {
		if p.TownAt(pass.At) < 0 { // a town has levelled it
			atlas.Passes = append(atlas.Passes, lore.Pass{At: pass.At, Region: p.Land.RegionAt(pass.At), Through: pass.Through.String()})
		}
	}
	p.Story.Spread(c, atlas)
}

// chart returns a site as the story knows it.
func (p *Plan) chart(site int) lore.Site {
	s := &p.Sites[site]
	known := lore.Site{Kind: s.Kind, At: s.At, Region: p.Land.RegionAt(s.At), Form: s.Architecture, Floors: s.Floors, Level: s.Level, Reward: s.Reward, Warden: s.Warden}
	if s.Kind == Town {
		known.Form = s.Size.String()
	}
	return known
}

// sought returns what the quests have hidden on a floor.
func (p *Plan) sought(site, depth int) (things []item.Stack) {
	for _, quest := range p.Story.Quests {
		for i := range quest.Beats {
			if beat := &quest.Beats[i]; beat.Site == site && beat.Depth == depth {
				things = append(things, beat.Item)
			}
		}
	}
	return things
}

// carve stands an inscribed stone near a floor's entry, which tells where on the
// floor something is.
func (p *Plan) carve(c *content.Content, site, depth int, f *dungeon.Floor) {
	s := p.seed("carvings").Nth(site).Nth(depth)
	topic, at, words := "stairs", f.Exit, lore.Words{}
	if depth == p.Sites[site].Floors {
		topic = "arena"
	}
	if i := slices.IndexFunc(f.Treasure, func(t item.Treasure) bool { return t.Source == "buried" }); i >= 0 && s.Below(4) == 0 {
		topic, at = "cache", f.Treasure[i].At
	}
	if i := slices.IndexFunc(f.Treasure, func(t item.Treasure) bool { return slices.Contains(p.sought(site, depth), t.Stack) }); i >= 0 {
		topic, at, words = "sought", f.Treasure[i].At, lore.Words{"thing", f.Treasure[i].Title}
	}
	for _, far := range []int{2, 1} {
		for d := range grid.Dirs {
			q := f.Entry.Add(d.Offset().Mul(far))
			if cell := f.Map.At(q); cell.Kind.Safe() && !cell.Kind.Opaque() && !cell.Kind.Stairs() && cell.Kind != tile.Web && cell.Prop == 0 && c.Tiles().Safe(f.Map.At(f.Entry.Step(d))) &&
				!slices.ContainsFunc(f.Treasure, func(t item.Treasure) bool { return t.At == q }) {
				f.Map.SetProp(q, c.Props.Index(StoneProp))
				f.Stone, f.Carving = q, lore.Carve(c, s, topic, words.With("way", q.Toward(at).String()))
				if depth == vaultDepth && p.Sites[site].Kind == Dungeon {
					p.addVault(wayside{c, f}, site, topic == "sought")
				}
				return
			}
		}
	}
}
