package overworld

import (
	"slices"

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

// whittaker is the content's table of biomes.
type whittaker struct {
	biomes []content.Biome
	cells  [content.LawBands][content.PopulationBands][content.HeightBands]claims
}

// claims holds the biomes that may fill one cell: anywhere, and only where the law has fallen.
type claims struct{ usual, fallen []uint16 }

func newWhittaker(c *content.Content) *whittaker {
	t := &whittaker{biomes: c.Biomes.All}
	for i := range t.biomes {
		b := &t.biomes[i]
		for law, population := range content.Columns() {
			for height := range content.HeightBands {
				switch cell := &t.cells[law][population][height]; {
				case !b.Claims(law, population, height):
				case len(b.After) > 0:
					cell.fallen = append(cell.fallen, uint16(i))
				default:
					cell.usual = append(cell.usual, uint16(i))
				}
			}
		}
	}
	return t
}

// claims returns a node's cell of the table under a band of law.
func (l *Land) claims(t *whittaker, n grid.Point, law int) *claims {
	population, height := l.PopulationAt(n.Mul(Spacing)), int(l.Mesh.Relief.At(n))
	if l.Tract != nil {
		law, population, height = l.Tract.bend(law, population, height)
	}
	return &t.cells[law][population*content.PopulationBands/256][heightBand(height)]
}

// share returns the one of some biomes that a node's region has.
func (l *Land) share(biomes []uint16, n grid.Point) uint16 {
	switch len(biomes) {
	case 0:
		return 0
	case 1:
		return biomes[0]
	}
	return biomes[l.Seed.Child("biomes").Nth(int(l.Mesh.Region.At(n))).Below(len(biomes))]
}

// nodeBiome looks a node up again if the law there has changed band.
func (l *Land) nodeBiome(n grid.Point) uint16 {
	last := 2 * l.Size
	n = grid.Pt(grid.Clamp(n.X, 0, last), grid.Clamp(n.Y, 0, last))
	first := l.Mesh.Biome.At(n)
	if l.fall == nil {
		return first
	}
	was, now := LawBand(l.LawAt(n.Mul(Spacing))), LawBand(l.LawNow(n.Mul(Spacing)))
	if now == was {
		return first
	}
	cell := l.claims(l.table, n, now)
	for _, heir := range cell.fallen {
		if now < was && slices.Contains(l.table.biomes[heir].After, l.table.biomes[first].Material) {
			return heir
		}
	}
	return l.share(cell.usual, n)
}

// classify looks every node up in the Whittaker table.
func (l maker) classify(c *content.Content, forced string) {
	table := content.Derived(c, newWhittaker)
	l.Biomes = slices.Clone(c.Biomes.IDs)
	for n := range l.Mesh.bounds().Points() {
		l.Mesh.Biome.Set(n, l.share(l.claims(table, n, LawBand(l.LawAt(n.Mul(Spacing)))).usual, n))
	}
	if c.Biomes.Get(forced) != nil {
		l.force(c, forced)
	}
	l.describeRegions(c)
}

// force lays a patch of a biome where the land is most like its cell of the table.
func (l maker) force(c *content.Content, id string) {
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

// BiomeAt returns the id of the biome at a tile. In a margin, the ground may be that of the next.
func (l *Land) BiomeAt(at grid.Point) string {
	return l.Biomes[l.nodeBiome(biomeNode(at, l.warp().at(at)))]
}

// BlockBiome returns the id of the biome that a block's law, population and height pick.
func (l *Land) BlockBiome(block grid.Point) string {
	return l.Biomes[l.nodeBiome(middleNode(block))]
}

// biomeNode returns the node whose biome a tile has.
func biomeNode(at, warp grid.Point) grid.Point {
	return at.Mul(fraction / Spacing).Add(warp.Mul(2)).Add(grid.Pt(fraction/2, fraction/2)).Div(fraction)
}

// biomesNear returns the biomes of the nodes that can show in an area.
func (l *Land) biomesNear(area grid.Rect) grid.Grid[uint16] {
	biomes := grid.New[uint16](nodesNear(area, Spacing+2*stray))
	for i := range biomes.Cells {
		biomes.Cells[i] = l.nodeBiome(biomes.Point(i))
	}
	return biomes
}

// Look returns a number that changes whenever the law changes a block's ground.
func (l *Land) Look(block grid.Point) seed.Seed {
	look, biomes := l.Seed, l.biomesNear(BlockBounds(block))
	for i, biome := range biomes.Cells {
		if look = look.Nth(int(biome)); l.Mesh.Roads.At(biomes.Point(i)) != 0 {
			look = look.Nth(l.paving(biomes.Point(i)))
		}
	}
	return look
}
