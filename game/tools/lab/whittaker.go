package lab

import (
	"image/color"
	"slices"

	"lawfall/gen/art"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
)

// biomeColour follows the table: its hue is law, made greyer by population and paler by height.
func biomeColour(b *content.Biome) color.NRGBA {
	ramp := [content.LawBands]art.Ramp{art.Blood, art.Gold, art.Leaf, art.Violet}[b.Law[0]]
	byHeight := art.Mix(ramp.Shade(1), ramp.Shade(4), b.Height[0]*255/(content.HeightBands-1))
	return art.Mix(byHeight, art.Stone.Shade(3), b.Population[0]*42)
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
	const mostLabels = 14
	land := a.plan.Land
	a.washLand(func(tile grid.Point) int { return a.c.Biomes.Index(land.BiomeAt(tile)) }, func(i int) color.NRGBA { return biomeColour(&a.c.Biomes.All[i]) }, 235)
	blocks, present := biomeSizes(a.c, land)
	for _, i := range present[:min(len(present), mostLabels)] {
		if at, ok := heartOf(land, func(block grid.Point) bool { return land.BlockBiome(block) == a.c.Biomes.IDs[i] }); ok {
			a.label(a.c.Biomes.All[i].Name, a.pixel(at), white())
		}
	}
	a.Key, a.Table = nil, whittaker(a.c, blocks) // The colours of a field are now covered.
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
			s := swatch(c.Biomes.All[i].Name, biomeColour(&c.Biomes.All[i]))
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
