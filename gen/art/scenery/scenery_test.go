package scenery_test

import (
	"bytes"
	"image"
	"image/color"
	"testing"

	"lawfall/gen/art"
	"lawfall/gen/art/scenery"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

var builtin = content.Builtin()

// paint draws a map whose cells a function gives.
func paint(p *scenery.Painter, bounds grid.Rect, cell func(at grid.Point) tile.Cell) art.Canvas {
	m := tile.NewMap(bounds.Grow(2))
	for at := range m.Bounds.Points() {
		m.Set(at, cell(at))
	}
	c := art.NewCanvas(bounds.W()*art.Tile, bounds.H()*art.Tile)
	for at := range bounds.Points() {
		picture, _ := p.Cell(&m, at, true)
		to := at.Sub(bounds.Min).Mul(art.Tile)
		c.Draw(picture.NRGBA, to.X, to.Y)
	}
	return c
}

func grey(c art.Canvas, x, y int) int {
	return int(color.GrayModel.Convert(c.NRGBAAt(x, y)).(color.Gray).Y)
}

// The step from pixel to pixel must be small, and no greater across a tile's edge
// than across its middle.
func TestGroundIsQuietAndHidesTheGrid(t *testing.T) {
	p := scenery.NewPainter(builtin)
	for i, m := range builtin.Materials.All {
		c := paint(p, grid.Box(-6, -6, 12, 12), func(grid.Point) tile.Cell { return tile.Cell{Kind: tile.Ground, Material: uint8(i)} })
		var steps [art.Tile]int
		darkest, lightest := 255, 0
		for at := range grid.Box(art.Tile, art.Tile, 11*art.Tile, 11*art.Tile).Points() {
			here := grey(c, at.X, at.Y)
			steps[at.X%art.Tile] += grid.Abs(here - grey(c, at.X-1, at.Y))
			steps[at.Y%art.Tile] += grid.Abs(here - grey(c, at.X, at.Y-1))
			darkest, lightest = min(darkest, here), max(lightest, here)
		}
		if contrast := lightest - darkest; contrast < 10 || contrast > 60 {
			t.Errorf("%q: the ground spans %d levels of grey", m.ID, contrast)
		}
		if steps[0] > steps[art.Tile/2]*3/2 {
			t.Errorf("%q: steps at tile edges sum to %d, and in their middles to %d", m.ID, steps[0], steps[art.Tile/2])
		}
	}
}

func TestAStraightShoreIsDrawnRagged(t *testing.T) {
	c := paint(scenery.NewPainter(builtin), grid.Box(0, 0, 4, 8), func(at grid.Point) tile.Cell {
		return tile.Cell{Kind: [2]tile.Kind{tile.Ground, tile.Shallows}[grid.Clamp(at.X-1, 0, 1)]}
	})
	shores := map[int]bool{}
	for y := range c.Rect.Dy() {
		x := 0
		for c.NRGBAAt(x, y).A == 255 {
			x++
		}
		if shores[x] = true; grid.Abs(x-2*art.Tile) > 6 {
			t.Errorf("row %d: the shore strays to pixel %d, and misleads about which tile is wet", y, x)
		}
	}
	if len(shores) < 4 {
		t.Errorf("the shore keeps to the columns %v", shores)
	}
}

func TestEveryTerrainLooksDifferent(t *testing.T) {
	p := scenery.NewPainter(builtin)
	seen := map[string]tile.Kind{}
	for kind := tile.Ground; kind < tile.Kinds; kind++ {
		picture := string(paint(p, grid.Box(0, 0, 3, 3), func(at grid.Point) tile.Cell {
			if at == grid.Pt(1, 1) {
				return tile.Cell{Kind: kind, Material: uint8(builtin.Materials.Index("hall"))}
			}
			return tile.Cell{Kind: tile.Ground}
		}).Pix)
		if scenery.Overgrown(kind) {
			picture += string(p.Undergrowth(tile.Cell{Kind: kind}, 0).Image.Pix)
		}
		if shape := scenery.Working(kind); shape != "" {
			picture += string(scenery.DrawingsIn(builtin).Draw(item.Look{Shape: shape}, 0).Image.Pix)
		}
		if other, ok := seen[picture]; ok {
			t.Errorf("%v looks the same as %v", kind, other)
		}
		seen[picture] = kind
	}
}

func TestEveryMaterialAndPropIsDrawn(t *testing.T) {
	for _, fault := range scenery.Check(builtin) {
		t.Error(fault)
	}
	odd := &content.Content{}
	odd.Materials.All = []tile.Material{{ID: "odd", Ground: item.Look{Shape: "lino"}, Wall: item.Look{Shape: "rock"}}}
	odd.Props.All = []tile.Prop{{ID: "lamp", Look: item.Look{Shape: "torch"}}, {ID: "tree", Look: item.Look{Shape: "plant"}}}
	if faults := scenery.Check(odd); len(faults) != 2 || faults[0].ID != "odd" || faults[1].ID != "tree" {
		t.Errorf("the faults found are %v", faults)
	}
}

func TestPlantsVaryAndTreesStandTall(t *testing.T) {
	book := scenery.DrawingsIn(builtin)
	for _, form := range []string{"broadleaf", "conifer", "palm", "willow", "dead"} {
		tree := &tile.Prop{Solid: true, Look: item.Look{Shape: "plant", Parts: []string{form}}}
		var last *image.NRGBA
		for variant := range scenery.PlantVariants {
			picture := book.Prop(tree, variant, 0).Image
			if picture.Rect.Dy() <= art.Tile || last != nil && bytes.Equal(last.Pix, picture.Pix) {
				t.Errorf("%s %d is short, or a copy of the last", form, variant)
			}
			if !bytes.Equal(picture.Pix, book.Prop(tree, variant, 0).Image.Pix) {
				t.Errorf("%s %d grows differently each time", form, variant)
			}
			last = picture
		}
	}
}

func TestAnUnknownShapeStillShows(t *testing.T) {
	for _, solid := range []bool{false, true} {
		picture := scenery.DrawingsIn(builtin).Prop(&tile.Prop{Solid: solid, Look: item.Look{Shape: "no such thing"}}, 0, 0)
		if picture.Flat == solid || !bytes.Contains(picture.Image.Pix, []byte{255}) {
			t.Errorf("solid %v: flat %v, or blank", solid, picture.Flat)
		}
	}
}
