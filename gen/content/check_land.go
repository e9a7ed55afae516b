package content

import (
	"fmt"
	"slices"
	"strings"

	"lawfall/gen/item"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

func (c *Content) checkLand(report reporter) {
	for i := range c.Biomes.All {
		c.audit(report, "biome", c.Biomes.All[i].ID).biome(&c.Biomes.All[i])
	}
	for _, m := range c.Materials.All {
		a := c.audit(report, "material", m.ID)
		Exists(a, "material", &c.Materials, m.Margin, m.Mottle)
		Exists(a, "prop", &c.Props, slices.Concat(m.Litter, m.Landmarks)...)
	}
	for i := range c.Finds.All {
		c.audit(report, "find", c.Finds.All[i].ID).find(&c.Finds.All[i])
	}
	for law, population := range Columns() {
		for height := range HeightBands {
			if !slices.ContainsFunc(c.Biomes.All, func(b Biome) bool { return len(b.After) == 0 && b.Claims(law, population, height) }) {
				problem := fmt.Sprintf("no biome has law %d, population %d and height %d", law, population, height)
				report("biome", "", problem, "widen a biome's bands, or add one")
			}
		}
	}
}

func (a Audit) biome(b *Biome) {
	a.Given("name", b.Name != "")
	a.bands("law", b.Law, LawBands)
	a.bands("population", b.Population, PopulationBands)
	a.bands("height", b.Height, HeightBands)
	Exists(a, "material", &a.Materials, b.Material)
	for _, material := range b.After {
		Exists(a, "material", &a.Materials, material)
	}
	a.TraitOfKind("habitat", b.Habitat)
	a.Between("number of fills", len(b.Fill), 0, MaxFills)
	for _, fill := range b.Fill {
		OneOf(a, "pattern", fill.As, Strewn, Groves, Ponds, Strips, Rows, Ruins, Terraces)
		a.Between("fill's share", fill.Share, 1, 100)
		a.outdoors(fill.Prop, fill.Tile, fill.Rim)
	}
}

func (a Audit) find(f *Find) {
	a.Given("name", f.Name != "")
	a.Given("kind", f.Kind != "")
	a.bands("law", f.Law, LawBands)
	for _, habitat := range f.Habitats {
		a.TraitOfKind("habitat", habitat)
	}
	Exists(a, "material", &a.Materials, f.Material)
	a.Between("weight", f.Weight, 1, 1000)
	a.Between("stronger", f.Stronger, 0, species.MaxLevel)
	if len(f.Rows) != FindSize && !f.Small() || slices.ContainsFunc(f.Rows, func(row string) bool { return len(row) != len(f.Rows) }) {
		a.Fault("its rows are not square", fmt.Sprintf("draw %[1]d rows of %[1]d plain letters, or just one", FindSize))
	}
	drawing := strings.Join(f.Rows, "")
	for _, letter := range slices.Compact(slices.Sorted(slices.Values([]byte(drawing)))) {
		a.Given(fmt.Sprintf("key for the letter %q", letter), strings.IndexByte(".$@", letter) >= 0 || f.Letter(letter) != nil)
	}
	for _, key := range f.Key {
		a.outdoors(key.Prop, key.Tile)
	}
	if strings.Contains(drawing, "$") {
		OneOf(a, "loot", f.Loot, Gold, item.Trash, item.Common, item.Rare)
	}
	a.Given("species in who for its @", len(f.Who) > 0 || !strings.Contains(drawing, "@"))
	for _, word := range f.Who {
		if !slices.ContainsFunc(a.Species.All, func(s species.Species) bool { return s.ID == word || !f.Sells && s.Has(word) }) {
			a.Fault(fmt.Sprintf("no species answers to %q", word), "name a species, or for monsters a trait")
		}
	}
}

func (a Audit) bands(axis string, b Bands, count int) {
	a.Between("first "+axis+" band", b[0], 0, count-1)
	a.Between("last "+axis+" band", b[1], b[0], count-1)
}

// outdoors refuses an unknown prop, and terrain that leads to another floor.
func (a Audit) outdoors(prop string, kinds ...tile.Kind) {
	Exists(a, "prop", &a.Props, prop)
	for _, k := range kinds {
		if slices.Contains([]tile.Kind{tile.StairsDown, tile.StairsUp, tile.Shaft, tile.Ladder, tile.Chasm, tile.Crumbling}, k) {
			a.Fault(fmt.Sprintf("%v cannot be outdoors", k), "use another terrain")
		}
	}
}
