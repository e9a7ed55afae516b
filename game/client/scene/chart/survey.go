package chart

import (
	"image/color"

	"lawfall/gen/art"
	"lawfall/gen/art/scenery"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/noise"
	"lawfall/gen/overworld"
	"lawfall/gen/tile"
)

// survey is the land sampled so that a chart of any world costs about the same.
type survey struct {
	step    int // tiles between samples
	samples grid.Grid[sample]
	covers  []cover
}

type sample struct {
	height, slope int16 // the slope is positive where it faces the light
	wet           int16 // 256 in water
	terrain       tile.Kind
	cover         uint16
}

// cover is how a biome looks from far above.
type cover struct {
	colour color.NRGBA
	tree   *tile.Prop // its commonest
	woods  int        // the percentage of it under trees
	farmed bool
}

func newSurvey(c *content.Content, land *overworld.Land) survey {
	const across = 192      // samples, unless that is finer than the land is planned
	const ridgeSpacing = 14 // samples
	side := land.Bounds().W()
	s := survey{step: grid.Clamp(side/across, 2, overworld.Spacing)}
	s.samples = grid.New[sample](grid.Box(0, 0, side/s.step+2, side/s.step+2))
	painter, index := scenery.NewPainter(c), map[string]uint16{}
	for i, id := range land.Biomes {
		index[id] = uint16(i)
		s.covers = append(s.covers, coverOf(c, painter, c.Biomes.Get(id)))
	}
	for i := range s.samples.Cells {
		at, sample := s.samples.Point(i).Mul(s.step), &s.samples.Cells[i]
		if sample.height, sample.terrain = int16(land.HeightAt(at)), tile.Water; sample.height > overworld.SeaHeight/2 {
			sample.terrain, sample.cover = land.TerrainAt(at), index[land.BiomeAt(at)]
		}
		if sample.terrain == tile.Water || sample.terrain == tile.Shallows {
			sample.wet = 256
		}
	}
	s.shade(noise.New(land.Seed, ridgeSpacing))
	return s
}

// shade works out each sample's slope, lit from the north-west. High ground is
// first creased with ridges that are finer than the land's own plan.
func (s *survey) shade(ridges noise.Field) {
	heights := grid.New[int](s.samples.Bounds)
	for i, sample := range s.samples.Cells {
		if above := int(sample.height) - overworld.SeaHeight; above > 0 {
			at := heights.Point(i)
			heights.Cells[i] = above - grid.Abs(ridges.Octaves(at.X, at.Y, 2))*above/noise.One*(s.step+2)/22
		}
	}
	for i := range s.samples.Cells {
		at := s.samples.Point(i)
		rise := heights.At(at.Add(grid.Pt(1, 1))) - heights.At(at.Sub(grid.Pt(1, 1)))
		s.samples.Cells[i].slope = int16(rise * 5 / (s.step + 2))
	}
}

func coverOf(c *content.Content, painter *scenery.Painter, biome *content.Biome) (cv cover) {
	if biome == nil {
		return cover{colour: art.Moss.Shade(3)}
	}
	material := uint8(c.Materials.Index(biome.Material))
	cv.colour = painter.Colour(tile.Cell{Kind: tile.Ground, Material: material})
	most := 0
	for _, fill := range biome.Fill {
		if fill.Tile != tile.Void {
			cv.colour = art.Mix(cv.colour, painter.Colour(tile.Cell{Kind: fill.Tile, Material: material}), fill.Share)
		}
		cv.farmed = cv.farmed || fill.Tile == tile.Crop
		if prop := c.Props.Get(fill.Prop); prop != nil && prop.Solid && prop.Look.Shape == "plant" {
			if cv.woods += fill.Share; fill.Share > most {
				cv.tree, most = prop, fill.Share
			}
		}
	}
	// A wash of parchment makes the biomes sit together.
	cv.colour = art.Mix(cv.colour, art.Sand.Shade(3), 60)
	return cv
}

// at returns the sample nearest to a position given in 256ths of a step.
func (s *survey) at(x, y int) *sample {
	last := s.samples.Bounds.W() - 1
	return &s.samples.Cells[grid.Clamp((y+128)>>8, 0, last)*(last+1)+grid.Clamp((x+128)>>8, 0, last)]
}

// between returns the height, slope and wetness at a position given in 256ths of a step.
func (s *survey) between(x, y int) (height, slope, wet int) {
	w, u, v := s.samples.Bounds.W(), x&255, y&255
	first := y>>8*w + x>>8
	for i, share := range [4]int{(256 - u) * (256 - v), u * (256 - v), (256 - u) * v, u * v} {
		corner := &s.samples.Cells[first+i&1+i>>1*w]
		height, slope, wet = height+int(corner.height)*share, slope+int(corner.slope)*share, wet+int(corner.wet)*share
	}
	return height >> 16, slope >> 16, wet >> 16
}
