package lab

import (
	"fmt"
	"slices"

	"lawfall/game/scene/chart"
	"lawfall/gen/art"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
)

// mark is an overlay, and how it is drawn on one kind of figure.
type mark[F any] struct {
	name, label string
	draw        func(F)
}

func landMarks() []mark[atlas] {
	return []mark[atlas]{
		{"sites", "Sites", atlas.markSites},
		{"peaks", "Peaks of the fields", atlas.markPeaks},
		{"mainland", "Mainland", atlas.markMainland},
		{"regions", "Regions and passes", atlas.markRegions},
		{"danger", "Monster levels", atlas.markDanger},
		{"whittaker", "The Whittaker table", atlas.markBiomes},
	}
}

func (a atlas) markSites() {
	for _, site := range a.plan.Sites {
		colour := white()
		if site.Floors > 0 {
			colour = chart.DangerRamp(site.Level).Shade(4)
		}
		a.caption(site.Name, a.under(site.At), colour)
	}
}

func (a atlas) markPeaks() {
	land := a.plan.Land
	a.ring("most lawful", land.Towns[0].At, art.Teal)
	a.ring("most lawless", land.Pole, art.Blood)
	relief := &land.Mesh.Relief
	a.ring("highest", relief.Point(slices.Index(relief.Cells, slices.Max(relief.Cells))).Mul(overworld.Spacing), art.Bone)
	for _, t := range land.Towns[1:] {
		a.ring("a peak of population", t.At, art.Gold)
	}
}

func (a atlas) markMainland() {
	const island = 0
	ground := &a.plan.BareLand(a.c, overworld.Raised).Mesh.Ground
	a.washLand(func(tile grid.Point) int {
		for node := range grid.Box(tile.X/overworld.Spacing, tile.Y/overworld.Spacing, 2, 2).Grow(1).Points() {
			if ground.At(node) == overworld.Open {
				return nowhere
			}
		}
		return island
	}, 110)
	a.explain("islands, out of reach", hue(island))
}

func (a atlas) markRegions() {
	land := a.plan.Land
	a.washLand(land.RegionAt, 40)
	for _, r := range land.Regions {
		colour := white()
		if r.Sea {
			colour = art.Ice.Shade(3)
		}
		a.label(r.Name, a.pixel(r.At), colour)
	}
	for _, p := range land.Passes {
		a.ring("pass", p.At, art.Gold)
	}
}

func (a atlas) markDanger() {
	land := a.plan.Land
	a.washLand(land.Level, 70)
	for level := 1; level <= land.LevelFor(0); level++ {
		a.explain(fmt.Sprint("level ", level), hue(level))
		if at, ok := heartOf(land, func(block grid.Point) bool { return land.Level(middle(block)) == level }); ok {
			a.label(fmt.Sprint("level ", level), a.pixel(at), white())
		}
	}
}

func middle(block grid.Point) grid.Point { return overworld.BlockBounds(block).Centre() }

// heartOf returns the tile of dry land that is deepest among some blocks.
func heartOf(land *overworld.Land, among func(block grid.Point) bool) (heart grid.Point, found bool) {
	in := grid.New[bool](land.Law.Bounds)
	for block := range in.Bounds.Points() {
		in.Set(block, among(block) && land.HeightAt(middle(block)) >= overworld.SeaHeight)
	}
	most := 0
	for block := range in.Bounds.Points() {
		if !in.At(block) {
			continue
		}
		if n := count(slices.Collect(grid.Around(block, 2).Points()), in.At); n > most {
			heart, most = middle(block), n
		}
	}
	return heart, most > 0
}

// biomeSizes counts the blocks of each biome, and lists those that have any, largest first.
func biomeSizes(c *content.Content, land *overworld.Land) (blocks, present []int) {
	blocks = make([]int, len(c.Biomes.All))
	for block := range land.Law.Bounds.Points() {
		i := c.Biomes.Index(land.BlockBiome(block))
		if blocks[i]++; blocks[i] == 1 {
			present = append(present, i)
		}
	}
	slices.SortStableFunc(present, func(a, b int) int { return blocks[b] - blocks[a] })
	return blocks, present
}

func describeBiomes(c *content.Content, land *overworld.Land) Node {
	blocks, present := biomeSizes(c, land)
	return listing("biomes", present, func(i int) Node { return measure(c.Biomes.All[i].Name, blocks[i], "blocks") })
}

// markBiomes colours the land as the table does.
func (a atlas) markBiomes() {
	land := a.plan.Land
	a.washLand(func(tile grid.Point) int { return a.c.Biomes.Index(land.BiomeAt(tile)) }, 150)
	blocks, present := biomeSizes(a.c, land)
	for _, i := range present {
		if at, ok := heartOf(land, func(block grid.Point) bool { return land.BlockBiome(block) == a.c.Biomes.IDs[i] }); ok {
			a.label(a.c.Biomes.All[i].Name, a.pixel(at), white())
		}
	}
	a.Table = whittaker(a.c, blocks)
}

// whittaker returns the table from which law, population and height pick a biome.
func whittaker(c *content.Content, blocks []int) *Table {
	laws := [content.LawBands]string{"lawless", "wild", "uneasy", "lawful"}
	peoples := [content.PopulationBands]string{"empty", "sparse", "settled", "crowded"}
	heights := [content.HeightBands]string{"sea", "shore", "lowland", "upland", "highland", "peaks"}
	t := &Table{Caption: "Law, population and height pick a biome. Those with a colour are in this world.", Head: append([]string{""}, heights[:]...)}
	for law, population := range content.Columns() {
		row := make([][]Swatch, 1+len(heights))
		row[0] = []Swatch{{Text: laws[law] + ", " + peoples[population]}}
		for i := range c.Biomes.All {
			s := swatch(c.Biomes.All[i].Name, hue(i))
			if blocks[i] == 0 {
				s.Colour = ""
			}
			for height := range heights {
				if c.Biomes.All[i].Claims(law, population, height) {
					row[1+height] = append(row[1+height], s)
				}
			}
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}
