package overworld

import (
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/noise"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// Fill returns a block's natural ground: water, barriers and what each biome
// grows. Each tile depends only on where it is, so blocks meet
// with no seam. The caller builds on it, and calls Pave and Tread.
func (l *Land) Fill(c *content.Content, block grid.Point) tile.Map {
	m := tile.NewMap(BlockBounds(block))
	if !l.Law.Bounds.Has(block) {
		return m
	}
	f := filler{land: l, content: c, chance: l.Seed.Child("fill"), warp: l.warp(), biomes: l.biomesNear(m.Bounds)}
	f.patches = [...]noise.Field{noise.New(f.chance.Nth(0), 13), noise.New(f.chance.Nth(1), 9)}
	f.nearTown = l.nearTown(m.Bounds.Centre(), BlockSize)
	for p := range m.Bounds.Points() {
		m.Cells[m.Index(p)] = f.cell(p)
	}
	return m
}

// filler holds what the tiles of one block share.
type filler struct {
	land     *Land
	content  *content.Content
	chance   seed.Seed
	warp     warp
	biomes   grid.Grid[uint16] // by node
	patches  [2]noise.Field
	nearTown bool
	covers   []cover
}

// cover is a biome with its ids looked up.
type cover struct {
	biome    uint16
	material uint8
	fill     []content.Fill
	props    [content.MaxFills]uint16
}

func (f *filler) cover(biome uint16) *cover {
	for i := range f.covers {
		if f.covers[i].biome == biome {
			return &f.covers[i]
		}
	}
	v := cover{biome: biome}
	if b := f.content.Biomes.Get(f.land.Biomes[biome]); b != nil {
		v.material, v.fill = uint8(f.content.Materials.Index(b.Material)), b.Fill[:min(len(b.Fill), len(v.props))]
		for i := range v.fill {
			v.props[i] = uint16(f.content.Props.Index(v.fill[i].Prop))
		}
	}
	f.covers = append(f.covers, v)
	return &f.covers[len(f.covers)-1]
}

func (f *filler) cell(at grid.Point) tile.Cell {
	l, warp := f.land, f.warp.at(at)
	p := onMesh(at, warp)
	s := spot{at: at, onMesh: p, height: l.heightAt(p), luck: f.chance.At(at.X, at.Y)}
	cover := f.cover(f.biomes.At(biomeNode(at, warp)))
	cell := tile.Cell{Kind: l.terrainAt(p, s.height), Material: cover.material}
	if cell.Kind != tile.Ground {
		return cell
	}
	for i := range cover.fill {
		layer := &cover.fill[i]
		switch f.pattern(layer, i, &s) {
		case body:
			cell.Prop = cover.props[i]
			if layer.Tile != tile.Void {
				cell.Kind = layer.Tile
			}
			if layer.As == content.Ruins && cell.Kind == tile.Wall {
				cell.Material = uint8(f.content.Materials.Index("ruin"))
			}
		case bare:
			cell.Kind, cell.Prop = max(layer.Tile, tile.Ground), 0
		case hedge:
			cell.Kind, cell.Prop = tile.Ground, cover.props[i]
		case rim:
			cell.Kind, cell.Prop = max(layer.Rim, tile.Ground), 0
		case debris:
			cell.Kind, cell.Prop = tile.Rubble, 0
		case none:
			continue
		}
		if cell.Prop != 0 || cell.Kind != tile.Grass && cell.Kind != tile.Ash && cell.Kind != tile.Ground {
			break // nothing more grows here
		}
	}
	if f.nearTown && !cell.Kind.Safe() && l.nearTown(at, 0) {
		cell.Kind = tile.Ground
	}
	return cell
}
