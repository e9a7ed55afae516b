package scenery

import (
	"image"

	"lawfall/gen/art"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

const sheetColumns = 20

// PropSheet draws every prop side by side, in order, for looking over.
func PropSheet(c *content.Content) *image.NRGBA {
	book, props := DrawingsIn(c), c.Props.All
	var pictures []*image.NRGBA
	for i := range props {
		if props[i].ID != "" {
			pictures = append(pictures, book.Prop(&props[i], i%PlantVariants, 0).Image)
		}
	}
	return art.Sheet(pictures, sheetColumns, art.Mix(art.Stone.Shade(1), art.Moss.Shade(2), 90))
}

// Sampler returns a map with a row for each material, in which a patch of each
// terrain lies on its ground.
func Sampler(materials int) tile.Map {
	const pitch = 3 // tiles, of which a patch takes two
	m := tile.NewMap(grid.Box(0, 0, int(tile.Kinds-1)*pitch, materials*pitch+1))
	for at := range m.Bounds.Points() {
		cell := tile.Cell{Kind: tile.Ground, Material: uint8(min(at.Y/pitch, materials-1))}
		kind := tile.Ground + tile.Kind(at.X/pitch)
		size := 2
		if doorway(kind) || kind == tile.StairsDown || kind == tile.StairsUp {
			size = 1
		}
		if at.X%pitch < size && at.Y%pitch >= pitch-size {
			cell.Kind = kind
		}
		m.Set(at, cell)
	}
	return m
}
