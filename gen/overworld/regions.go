package overworld

import (
	"slices"

	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/seed"
)

// Region is a named part of the world.
type Region struct {
	Name       string     // given by the world's history
	At         grid.Point // its middle
	Biome      string     // its commonest
	Area       int        // of its mainland, in blocks
	Sea        bool       // it is nearly all water, or Abroad
	Abroad     bool       // it is dry land beyond a tract's border
	Impassable bool       // it is filled with crags or thicket
	Neighbours []int      // the regions that it meets on the mainland
}

// RegionAt returns the index of the region that holds a tile.
func (l *Land) RegionAt(at grid.Point) int { return int(l.Mesh.Region.At(nearestNode(at))) }

// divide cuts the world into regions, centred on the mainland where they can be.
func (l maker) divide(s seed.Seed) {
	m := &l.Mesh
	cells := newVoronoi(s, m.bounds(), 3+l.Size/16, func(n grid.Point) bool { return m.Ground.At(n).walkable() })
	m.Region, l.Regions = cells.owner, make([]Region, len(cells.centres.Cells))
	for n := range m.bounds().Points() {
		if !m.Ground.At(n).walkable() {
			continue
		}
		region := &l.Regions[m.Region.At(n)]
		region.Area++
		region.At = region.At.Add(n)
		for _, d := range grid.Sides() {
			other := int(m.Region.At(n.Step(d)))
			if other != int(m.Region.At(n)) && m.Ground.At(n.Step(d)).walkable() && !slices.Contains(region.Neighbours, other) {
				region.Neighbours = append(region.Neighbours, other)
			}
		}
	}
	const nodesInBlock, leastLand = 4, 5 // the least is in blocks
	for i := range l.Regions {
		region := &l.Regions[i]
		if region.Sea = region.Area < leastLand*nodesInBlock; region.Sea {
			middle := cells.centres.Cells[i]
			region.At, region.Abroad = middle.Mul(Spacing), l.Tract != nil && m.Ground.At(middle) != Sea
		} else {
			region.At = region.At.Mul(Spacing).Div(region.Area)
		}
		region.Area /= nodesInBlock
	}
}

// describeRegions finds each region's commonest biome.
func (l maker) describeRegions(c *content.Content) {
	m, biomes := &l.Mesh, len(c.Biomes.All)
	counts := make([]int, len(l.Regions)*biomes)
	for i, region := range m.Region.Cells {
		if m.Ground.Cells[i].walkable() != l.Regions[region].Sea {
			counts[int(region)*biomes+int(m.Biome.Cells[i])]++
		}
	}
	for i := range l.Regions {
		own := counts[i*biomes:][:biomes]
		l.Regions[i].Biome = l.Biomes[slices.Index(own, slices.Max(own))]
	}
}
