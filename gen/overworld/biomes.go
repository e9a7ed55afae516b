package overworld

import (
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/seed"
)

// lawless is the law below which the land itself sickens: the table's first band.
const lawless = 48

// LawBand returns the Whittaker table's band for a law from 0 to 255.
func LawBand(law int) int {
	if law < lawless {
		return 0
	}
	return 1 + (law-lawless)*(content.LawBands-1)/(256-lawless)
}

func heightBand(height int) int {
	band := 0
	for band < content.HeightBands-1 && height >= profile[band+1].height {
		band++
	}
	return band
}

// classify looks every node up in the Whittaker table.
func (l *Land) classify(c *content.Content, s seed.Seed, forced string) {
	var table [content.LawBands][content.PopulationBands][content.HeightBands][]uint16
	for i := range c.Biomes.All {
		b := &c.Biomes.All[i]
		l.Biomes = append(l.Biomes, b.ID)
		for law, population := range content.Columns() {
			for height := range content.HeightBands {
				if cell := &table[law][population][height]; b.Claims(law, population, height) {
					*cell = append(*cell, uint16(i))
				}
			}
		}
	}
	m := &l.Mesh
	for n := range m.bounds().Points() {
		i, at := m.Biome.Index(n), n.Mul(Spacing)
		cell := table[LawBand(l.LawAt(at))][l.PopulationAt(at)*content.PopulationBands/256][heightBand(int(m.Relief.Cells[i]))]
		if len(cell) > 0 {
			m.Biome.Cells[i] = cell[s.Nth(int(m.Region.Cells[i])).Below(len(cell))]
		}
	}
	if c.Biomes.Get(forced) != nil {
		l.force(c, forced)
	}
	l.describeRegions(c)
}

// force lays a patch of a biome where the land is most like its cell of the table.
func (l *Land) force(c *content.Content, id string) {
	const radius = 2 // in nodes
	b, m := c.Biomes.Get(id), &l.Mesh
	off := func(want content.Bands, band int) int { return max(want[0]-band, band-want[1], 0) }
	centre := middleNode(best(l.Law.Bounds, func(block grid.Point) int {
		n, at := middleNode(block), BlockBounds(block).Centre()
		if g := m.Ground.At(n); g != Open && !(g == Sea && b.Height.Has(0)) || l.nearTown(at, radius*Spacing) {
			return -unfit
		}
		return -off(b.Law, LawBand(l.LawAt(at))) - off(b.Height, heightBand(int(m.Relief.At(n)))) -
			off(b.Population, l.PopulationAt(at)*content.PopulationBands/256)
	}))
	for n := range grid.Around(centre, radius).Points() {
		if centre.Within(n, radius) {
			m.Biome.Set(n, uint16(c.Biomes.Index(id)))
		}
	}
}

// BiomeAt returns the id of the biome at a tile.
func (l *Land) BiomeAt(at grid.Point) string { return l.Biomes[l.biomeAt(at, l.warp().at(at))] }

// BlockBiome returns the id of the biome that a block's law, population and height pick.
func (l *Land) BlockBiome(block grid.Point) string {
	return l.Biomes[l.Mesh.Biome.At(middleNode(block))]
}

func (l *Land) biomeAt(at, warp grid.Point) uint16 {
	n := at.Mul(fraction / Spacing).Add(warp.Mul(2)).Add(grid.Pt(fraction/2, fraction/2)).Div(fraction)
	last := 2 * l.Size
	return l.Mesh.Biome.At(grid.Pt(grid.Clamp(n.X, 0, last), grid.Clamp(n.Y, 0, last)))
}
