// Package overworld makes the land: its shape, law, population, biomes, regions,
// rivers and roads. All of that is planned on a coarse mesh, from which the tiles
// of any block follow on demand, in any order.
package overworld

import (
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/seed"
)

// BlockSize is how many tiles across a block is.
const BlockSize = 16

// Constraints is what a world asks of its land.
type Constraints struct {
	Size     int    // in blocks a side, at least 16
	TopLevel int    // of monsters in the most lawless land
	Span     int    // tiles from the first town to the pole, as near as the land allows
	Biome    string // must occur, if not empty
	Flanks   int    // pairs of towns that stand on either hand of the way to the pole, evenly along it

	LoneTown bool   // there is no town but the first
	Tract    *Tract // if it is part of a larger world
}

// Land is a whole overworld as plain data. Positions are in tiles unless a
// comment says otherwise.
type Land struct {
	Seed           seed.Seed
	Size, TopLevel int
	Tract          *Tract // nil for an island

	// Each of these holds the value at the middle of each block, and reaches both
	// 0 and 255.
	Law, Population, Height grid.Grid[uint8]

	Towns   []Town     // the peaks of population; the first is the most lawful place
	Pole    grid.Point // the most lawless place
	Regions []Region
	Passes  []Pass
	Ferries []Ferry
	Posts   []Post
	Jetties []Stroke // each from a trail to a ferry's landing

	Biomes []string // the ids that Mesh.Biome indexes
	Mesh   Mesh
	Finds  grid.Grid[uint8] // by block; read it with Find

	// These are set only on a land that After returned.
	fall  *Field[int16]
	table *whittaker
}

// Town is the square of land set aside for a settlement.
type Town struct {
	At     grid.Point
	Radius int // may be changed to fit what is built, until Connect
}

// houses reports whether a node is in the town and on neither of its avenues.
func (t Town) houses(n grid.Point) bool {
	square := nearestNode(t.At)
	return n.X != square.X && n.Y != square.Y && t.nodes().Has(n)
}

// nodes returns those whose trails would touch the town.
func (t Town) nodes() grid.Rect { return nodesNear(grid.Around(t.At, t.Radius), stray+1) }

// Layer is how far the making of a land has gone.
type Layer int

// The layers, in the order they are laid.
const (
	Raised     Layer = iota // out of the sea
	Drained                 // by rivers and lakes
	Settled                 // with population, towns and law
	Divided                 // into regions
	Classified              // into biomes
	Bordered                // by barriers, with passes
	Joined                  // wherever those cut the mainland apart
)

// Generate makes the land as far as a layer; once Joined it lacks only roads. The
// same seed and constraints always give the same land.
func Generate(c *content.Content, s seed.Seed, want Constraints, last Layer) *Land {
	l := maker{&Land{Seed: s, Size: want.Size, TopLevel: want.TopLevel, Tract: want.Tract, Mesh: newMesh(want.Size)}}
	layers := [...]func(){
		Raised:     func() { l.raise(s.Child("continents")) },
		Drained:    l.drain,
		Settled:    func() { l.settle(s.Child("people"), want) },
		Divided:    func() { l.divide(s.Child("regions")) },
		Classified: func() { l.classify(c, want.Biome) },
		Bordered:   func() { l.closeBorders(s.Child("borders")) },
		Joined:     l.join,
	}
	for _, lay := range layers[:last+1] {
		lay()
	}
	return l.Land
}

// Bounds returns all the land's tiles.
func (l *Land) Bounds() grid.Rect { return grid.Box(0, 0, l.Size*BlockSize, l.Size*BlockSize) }

// BlockBounds returns a block's tiles.
func BlockBounds(block grid.Point) grid.Rect {
	return grid.Box(block.X*BlockSize, block.Y*BlockSize, BlockSize, BlockSize)
}

// After returns the land once its law has fallen by so much, or risen where that is
// negative. Only its biomes and the paving of its roads differ.
func (l *Land) After(c *content.Content, fall Field[int16]) *Land {
	after := *l
	after.fall, after.table = &fall, content.Derived(c, newWhittaker)
	return &after
}

// LawAt returns the law at a tile, from 0 to 255, as the world began.
func (l *Land) LawAt(at grid.Point) int { return betweenBlocks(&l.Law, at) }

// FallAt returns how much lawlessness has come to a tile since, even if it had no law to lose.
func (l *Land) FallAt(at grid.Point) int {
	if l.fall == nil {
		return 0
	}
	return l.fall.Value(at)
}

// LawNow returns the law that is left at a tile, from 0 to 255.
func (l *Land) LawNow(at grid.Point) int { return grid.Clamp(l.LawAt(at)-l.FallAt(at), 0, 255) }

// PopulationAt returns the population at a tile, from 0 to 255.
func (l *Land) PopulationAt(at grid.Point) int { return betweenBlocks(&l.Population, at) }

// Level returns how strong the monsters at a tile are, as the world began.
func (l *Land) Level(at grid.Point) int { return l.LevelFor(l.LawAt(at)) }

// LevelFor returns how strong monsters are under that much law.
func (l *Land) LevelFor(law int) int { return 1 + (255-grid.Clamp(law, 0, 255))*l.TopLevel/256 }

// betweenBlocks blends the values of the four blocks whose middles are nearest.
func betweenBlocks(field *grid.Grid[uint8], at grid.Point) int {
	const finer = fraction / BlockSize
	return blend(field, (at.X-BlockSize/2)*finer, (at.Y-BlockSize/2)*finer)
}

// maker is a land while it is being made. Its methods are the steps that change it.
type maker struct{ *Land }
