package content

import (
	"iter"

	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// The Whittaker table has this many bands along each axis.
const (
	LawBands        = 4
	PopulationBands = 4
	HeightBands     = 6 // the first is the sea
)

// MaxFills is the most layers that a biome can have.
const MaxFills = 6

// Columns visits every pair of a law band and a population band.
func Columns() iter.Seq2[int, int] {
	return func(yield func(law, population int) bool) {
		for i := range LawBands * PopulationBands {
			if !yield(i/PopulationBands, i%PopulationBands) {
				return
			}
		}
	}
}

// Bands is the first and the last band of a range.
type Bands [2]int

// Has reports whether the band is in the range.
func (b Bands) Has(band int) bool { return b[0] <= band && band <= b[1] }

// Biome is one kind of land. Biomes that claim the same cell of the table share
// it, region by region.
type Biome struct {
	ID, Name                string
	Law, Population, Height Bands
	Material                string
	Habitat                 string // the trait of the monsters that live here
	Fill                    []Fill // laid over plain ground, in order

	// After keeps the biome for where the law has fallen on land of one of these materials.
	After []string
}

// Claims reports whether the biome may fill that cell of the table.
func (b *Biome) Claims(law, population, height int) bool {
	return b.Law.Has(law) && b.Population.Has(population) && b.Height.Has(height)
}

// Fill is one layer of a biome: a terrain, a prop or both, in a pattern.
type Fill struct {
	As    Pattern
	Share int // the percentage of the land that the pattern takes up
	Tile  tile.Kind
	Prop  string
	Rim   tile.Kind // round ponds
}

// Pattern is how a fill is spread.
type Pattern string

// The patterns.
const (
	Strewn   Pattern = "scatter"  // lone tiles
	Groves   Pattern = "groves"   // loose clumps
	Ponds    Pattern = "ponds"    // solid patches
	Strips   Pattern = "strips"   // fields of Tile bounded by Prop, or rows of Prop alone
	Rows     Pattern = "rows"     // plots planted at even spaces
	Ruins    Pattern = "ruins"    // the broken walls of houses
	Terraces Pattern = "terraces" // ledges along the contours
)

// FindSize is how many tiles across a find is, unless it is small.
const FindSize = 5

// Way is the part of a find's description that gives directions.
const Way = "{way}"

// Find is a small scene that a walker comes upon in the wild.
type Find struct {
	ID, Name    string
	Kind        string // "camp", "shrine", "ruin", "lair", "hermit", "caravan" or "wayside"
	Description string // Way in it becomes the bearing of the nearest town or dungeon
	Law         Bands
	Habitats    []string // any, if empty
	Roadside    bool     // found only beside a road
	Weight      int

	// In Rows, '.' is cleared ground, '$' is loot, '@' is someone, and Key gives the rest.
	Rows     []string
	Key      []FindLetter
	Material string      // of its walls, if they are not the land's own rock
	Who      []string    // species or traits, for those who stand here
	Stronger int         // levels above the land's own
	Loot     item.Rarity // or "gold"
	Sells    bool        // the loot has a price
}

// FindLetter says what a letter in a find's rows stands for.
type FindLetter struct {
	Letter string
	Tile   tile.Kind
	Prop   string
}

// Small reports whether the find is a single tile, for where a whole one does not fit.
func (f *Find) Small() bool { return len(f.Rows) == 1 }

// Letter returns what the key says of a letter, or nil.
func (f *Find) Letter(letter byte) *FindLetter {
	for i := range f.Key {
		if f.Key[i].Letter == string(rune(letter)) {
			return &f.Key[i]
		}
	}
	return nil
}
