// Package strata is the ground under a land: a volume of voxels, each a function of where it is,
// that is cut into blocks one layer at a time. It also marks the surface with what lies below.
package strata

import (
	"slices"

	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/noise"
	"lawfall/gen/overworld"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// Ground is all that lies under one land. Layers count down from 1.
type Ground struct {
	content *content.Content
	land    *overworld.Land
	built   func(grid.Point) bool
	chance  seed.Seed

	caverns, passages, seams, lodes, rivers, magma volume
}

// New returns the ground under a land, and costs next to nothing. No sinkhole or sign is put where the land is built on.
func New(c *content.Content, land *overworld.Land, built func(grid.Point) bool) *Ground {
	s := land.Seed.Child("strata")
	return &Ground{
		content: c, land: land, built: built, chance: s,
		caverns: newVolume(s.Child("caverns"), 20), passages: newVolume(s.Child("passages"), 30),
		seams: newVolume(s.Child("seams"), 16), lodes: newVolume(s.Child("lodes"), 34),
		rivers: newVolume(s.Child("rivers"), 84), magma: newVolume(s.Child("magma"), 38),
	}
}

// volume is smooth noise in three dimensions: two flat fields that slide across each other with depth,
// so that a shape changes from layer to layer and is still known in the next.
type volume struct{ a, b noise.Field }

func newVolume(s seed.Seed, size int) volume {
	return volume{noise.New(s.Nth(0), size), noise.New(s.Nth(1), size*2/3)}
}

// at returns a value that is spread nearly evenly between -50 and 50 over the middle of its range,
// so that a band of values n wide holds about n percent of the ground.
func (v volume) at(p grid.Point, layer int) int {
	const perPercent = noise.One * 3 / 100
	return (v.a.At(p.X+2*layer, p.Y+layer)*6/5 + v.b.At(p.X-layer, p.Y+layer)*4/5) / perPercent
}

// Block returns the tiles of one block of a layer. They are the same whatever was made before, and Void outside the world.
func (g *Ground) Block(layer int, block grid.Point) tile.Map {
	m, stratum := tile.NewMap(overworld.BlockBounds(block)), g.content.Layer(layer)
	if stratum == nil || !g.land.Law.Bounds.Has(block) {
		return m
	}
	galleries, material := g.Galleries(layer, m.Bounds), g.content.Materials.Index(stratum.Material)
	for i := range m.Cells {
		at := m.Point(i)
		m.Cells[i] = tile.Cell{Kind: g.voxel(at, layer, galleries), Material: uint8(material)}
		g.strew(&m.Cells[i], at, layer)
	}
	return m
}

// voxel returns what one tile of a layer is, given the galleries near it.
func (g *Ground) voxel(at grid.Point, layer int, galleries []Gallery) tile.Kind {
	if !g.land.Bounds().Grow(-1).Has(at) {
		return tile.Bedrock
	}
	near := grid.Unreached
	for i := range galleries {
		if kind := galleries[i].fitting(at); kind != tile.Void {
			return kind
		}
		near = min(near, galleries[i].gap(at))
	}
	switch kind := g.natural(at, layer, near); {
	case near > 0 || kind.Safe():
		return kind
	case kind == tile.Water:
		return tile.Shallows
	case kind == tile.Lava:
		return tile.Ash
	default:
		return tile.Ground
	}
}

// natural returns what nature left at a tile that is so far from a gallery. Near one the rock is
// hollower, which frays its walls, and every seam bears ore.
func (g *Ground) natural(at grid.Point, layer, near int) tile.Kind {
	const (
		shore     = 5  // percent of the layer, round its magma
		bank      = 2  // likewise, on each side of a river
		passage   = 7  // likewise
		frayReach = 3  // tiles
		fray      = 12 // percent, for each
	)
	s := g.content.Layer(layer)
	heat, stream := g.magma.at(at, layer)-50+s.Magma, 2*grid.Abs(g.rivers.at(at, layer))
	switch {
	case s.Magma > 0 && heat > 0:
		return tile.Lava
	case s.Magma > 0 && heat > -shore:
		return tile.Ash
	case stream < s.Rivers-2*bank:
		return tile.Water
	case stream < s.Rivers:
		return tile.Shallows
	case s.Rivers > 2*bank && stream < s.Rivers+2*bank:
		return tile.Ground
	case g.caverns.at(at, layer)+fray*max(frayReach-near, 0) > 50-s.Caverns, 2*grid.Abs(g.passages.at(at, layer)) < passage:
		return tile.Ground
	case g.veined(at, layer, near):
		return tile.Ore
	}
	return tile.Wall
}

// veined reports whether a tile is ore if it is rock at all.
func (g *Ground) veined(at grid.Point, layer, near int) bool {
	const (
		lodeReach = 4 // tiles
		lodeShare = 3 // one part in so many of the rock is a lode
	)
	return 2*grid.Abs(g.seams.at(at, layer)) < g.content.Layer(layer).Seams*lodeShare && (near <= lodeReach || g.lodes.at(at, layer) > 50-100/lodeShare)
}

// strew puts the material's litter on bare floor, in drifts.
func (g *Ground) strew(cell *tile.Cell, at grid.Point, layer int) {
	const thickPercent, thinPercent = 9, 2
	litter, luck, percent := g.content.Materials.All[cell.Material].Litter, g.chance.Nth(layer).At(at.X, at.Y), thinPercent
	if cell.Kind != tile.Ground || len(litter) == 0 {
		return
	}
	if g.seams.at(at, layer) > 0 {
		percent = thickPercent
	}
	if luck.Below(100) < percent {
		cell.Prop = uint16(g.content.Props.Index(litter[luck.Nth(0).Below(len(litter))]))
	}
}

// The props by which the surface tells of what is straight below.
const (
	SignOfOre    = "sign-of-ore"    // in the first layer
	SignOfCavern = "sign-of-cavern" // likewise
	SignOfRiver  = "sign-of-river"  // deep water, in any layer
	SignOfMagma  = "sign-of-magma"  // in any layer but the last
)

// Mark opens the sinkholes in a block of the surface, and puts signs on its bare ground. Neither bars any way.
func (g *Ground) Mark(m *tile.Map) {
	if g.content.Layer(1) == nil {
		return
	}
	for i := range m.Cells {
		cell, at := &m.Cells[i], m.Point(i)
		if cell.Prop == 0 && (cell.Kind == tile.Ground || cell.Kind == tile.Grass) {
			if sign := g.sign(at); sign != "" && !g.built(at) {
				cell.Prop = uint16(g.content.Props.Index(sign))
			}
		}
	}
	for _, at := range g.Sinkholes(m.Bounds) {
		m.Set(at, tile.Cell{Kind: tile.Shaft, Material: m.At(at).Material})
	}
}

// sign returns the one that a tile bears, if any. Ore is rare and worth telling, so its sign is the likeliest.
func (g *Ground) sign(at grid.Point) string {
	const sides, ofOre = 100, 30
	switch roll := g.chance.At(at.X, at.Y).Below(sides); {
	case roll < ofOre && g.veined(at, 1, grid.Unreached) && g.natural(at, 1, grid.Unreached) == tile.Ore: // The first is the cheaper.
		return SignOfOre
	case roll == 0 && g.natural(at, 1, grid.Unreached) == tile.Ground:
		return SignOfCavern
	case roll == 1 && slices.Contains(g.column(at), tile.Water):
		return SignOfRiver
	case roll == 2 && slices.Contains(g.column(at)[:len(g.content.Layers())-1], tile.Lava):
		return SignOfMagma
	}
	return ""
}

// column returns what nature left under a tile, from the top down.
func (g *Ground) column(at grid.Point) []tile.Kind {
	kinds := make([]tile.Kind, len(g.content.Layers()))
	for i := range kinds {
		kinds[i] = g.natural(at, i+1, grid.Unreached)
	}
	return kinds
}
