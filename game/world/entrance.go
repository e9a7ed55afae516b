package world

import (
	"slices"

	"lawfall/dungeon/layout"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// buildEntrances clears the ground of each site outside the towns, and builds round
// the stairs of those that have any.
func (p *Plan) buildEntrances(c *content.Content, m *tile.Map) {
	for i := range p.Sites {
		site := &p.Sites[i]
		if site.Kind == Town || !m.Bounds.Grow(site.Radius+1).Has(site.At) {
			continue
		}
		p.clear(m, site.At, site.Radius+1)
		if site.Floors > 0 {
			p.buildEntrance(c, m, site)
		}
	}
}

// buildEntrance rings the stairs with the stone of the floors below, square if they
// were built and round if they were not, and strews the yard with the warden's signs.
// Roads and trails later cut the gates.
func (p *Plan) buildEntrance(c *content.Content, m *tile.Map, site *Site) {
	const signPercent = 22
	architecture, luck := layout.Named(site.Architecture), p.seed("entrances")
	material, signs, r := uint8(c.Materials.Index(architecture.Material)), signsOf(c, site.Warden), site.Radius
	for q := range grid.Around(site.At, r).Intersect(m.Bounds).Points() {
		off, roll := q.Sub(site.At), luck.At(q.X, q.Y)
		inside, wall := site.At.Within(q, r-1), site.At.Within(q, r)
		if architecture.Built {
			turret := min(grid.Abs(off.X), grid.Abs(off.Y)) >= r-r/3
			inside, wall = site.At.Dist(q) < r && !turret, true
		}
		cell := tile.Cell{Kind: tile.Ground, Material: material}
		switch {
		case !inside && wall:
			cell.Kind = tile.Wall
		case !inside:
			continue
		case grid.Abs(off.X) == r/2 && grid.Abs(off.Y) == r/2:
			cell.Prop = uint16(c.Props.Index("beacon"))
		case len(signs) > 0 && site.At.Dist(q) > 1 && roll.Below(100) < signPercent:
			cell.Prop = signs[roll.Nth(0).Below(len(signs))]
		}
		m.Set(q, cell)
	}
}

// signsOf returns the harmless props that go with a species' lair.
func signsOf(c *content.Content, id string) (props []uint16) {
	s := c.Species.Get(id)
	if s == nil {
		return nil
	}
	theme := c.Theme(s)
	for i := range c.Props.All {
		prop := &c.Props.All[i]
		if !prop.Solid && len(prop.Trap)+len(prop.Use)+len(prop.Burst) == 0 &&
			slices.ContainsFunc(prop.Traits, func(t string) bool { return slices.Contains(theme, t) }) {
			props = append(props, uint16(i))
		}
	}
	return props
}
