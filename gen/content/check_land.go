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
		b := &c.Biomes.All[i]
		c.checkBiome(b, func(problem, mend string) { report("biome", b.ID, problem, mend) })
	}
	for i := range c.Finds.All {
		f := &c.Finds.All[i]
		c.checkFind(f, func(problem, mend string) { report("find", f.ID, problem, mend) })
	}
	for law, population := range Columns() {
		for height := range HeightBands {
			if !slices.ContainsFunc(c.Biomes.All, func(b Biome) bool { return b.Claims(law, population, height) }) {
				problem := fmt.Sprintf("no biome has law %d, population %d and height %d", law, population, height)
				report("biome", "", problem, "widen a biome's bands, or add one")
			}
		}
	}
}

func (c *Content) checkBiome(b *Biome, fault func(problem, mend string)) {
	b.Law.check("law", LawBands, fault)
	b.Population.check("population", PopulationBands, fault)
	b.Height.check("height", HeightBands, fault)
	if c.Materials.Get(b.Material) == nil {
		fault(fmt.Sprintf("there is no material %q", b.Material), `use one such as "meadow"`)
	}
	c.checkHabitats(fault, b.Habitat)
	if len(b.Fill) > MaxFills {
		fault(fmt.Sprintf("it has %d fills", len(b.Fill)), fmt.Sprintf("keep at most %d", MaxFills))
	}
	for _, fill := range b.Fill {
		if !slices.Contains([]Pattern{Strewn, Groves, Ponds, Strips, Rows, Ruins, Terraces}, fill.As) {
			fault(fmt.Sprintf("there is no pattern %q", fill.As), "use scatter, groves, ponds, strips, rows, ruins or terraces")
		}
		if fill.Share < 1 || fill.Share > 100 {
			fault(fmt.Sprintf("a fill's share is %d", fill.Share), "give a percentage from 1 to 100")
		}
		c.checkOutdoors(fill.Prop, fault, fill.Tile, fill.Rim)
	}
}

func (c *Content) checkFind(f *Find, fault func(problem, mend string)) {
	f.Law.check("law", LawBands, fault)
	c.checkHabitats(fault, f.Habitats...)
	if f.Weight < 1 || f.Stronger < 0 {
		fault("its weight is below 1, or stronger is below 0", "give a weight such as 5")
	}
	if len(f.Rows) != FindSize && !f.Small() || slices.ContainsFunc(f.Rows, func(row string) bool { return len(row) != len(f.Rows) }) {
		fault("its rows are not square", fmt.Sprintf("draw %[1]d rows of %[1]d plain letters, or just one", FindSize))
	}
	drawing := strings.Join(f.Rows, "")
	for _, letter := range []byte(drawing) {
		if !strings.ContainsRune(".$@", rune(letter)) && f.Letter(letter) == nil {
			fault(fmt.Sprintf("the letter %q is not in its key", letter), "add it to the key")
			break
		}
	}
	for _, key := range f.Key {
		c.checkOutdoors(key.Prop, fault, key.Tile)
	}
	if strings.Contains(drawing, "$") && !slices.Contains([]item.Rarity{Gold, item.Trash, item.Common, item.Rare}, f.Loot) {
		fault(fmt.Sprintf("its loot is %q", f.Loot), "use gold, trash, common or rare")
	}
	if strings.Contains(drawing, "@") != (len(f.Who) > 0) {
		fault(`it needs both an "@" and someone to stand there, or neither`, "add an @ to rows, or a species to who")
	}
	for _, word := range f.Who {
		if !slices.ContainsFunc(c.Species.All, func(s species.Species) bool { return s.ID == word || !f.Sells && s.Has(word) }) {
			fault(fmt.Sprintf("no species answers to %q", word), "name a species, or for monsters a trait")
		}
	}
}

func (b Bands) check(axis string, count int, fault func(problem, mend string)) {
	if b[0] < 0 || b[0] > b[1] || b[1] >= count {
		fault(fmt.Sprintf("its %s bands are %v", axis, b), fmt.Sprintf("give the first and the last, from 0 to %d", count-1))
	}
}

func (c *Content) checkHabitats(fault func(problem, mend string), ids ...string) {
	for _, id := range ids {
		if t := c.Traits.Get(id); t == nil || t.Kind != "habitat" {
			fault(fmt.Sprintf("there is no habitat %q", id), `use one such as "forest"`)
		}
	}
}

// checkOutdoors refuses an unknown prop, and terrain that leads to another floor.
func (c *Content) checkOutdoors(prop string, fault func(problem, mend string), kinds ...tile.Kind) {
	if c.Props.Get(prop) == nil {
		fault(fmt.Sprintf("there is no prop %q", prop), "add the prop, or mend its id")
	}
	for _, k := range kinds {
		if slices.Contains([]tile.Kind{tile.StairsDown, tile.StairsUp, tile.Chasm, tile.Crumbling}, k) {
			fault(fmt.Sprintf("%v cannot be outdoors", k), "use another terrain")
		}
	}
}
