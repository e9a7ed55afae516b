package lab

import (
	"fmt"
	"image/color"
	"slices"

	"lawfall/game/client/scene"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/game/world"
	"lawfall/gen/art"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
	"lawfall/gen/tile"
)

// AroundSinkhole returns the blocks about the sinkhole that is nearest to the start.
func AroundSinkhole(c *content.Content, plan *world.Plan) grid.Rect {
	const reach = 2 // blocks
	at := plan.Start
	if holes := plan.Ground(c).Sinkholes(plan.Land.Bounds()); len(holes) > 0 {
		at = slices.MinFunc(holes, func(a, b grid.Point) int { return a.Dist2(plan.Start) - b.Dist2(plan.Start) })
	}
	return grid.Around(at.Div(overworld.BlockSize), reach).Intersect(plan.Land.Law.Bounds)
}

// orderGround asks which blocks of which world to look under.
func orderGround(o *Order) (*world.Plan, grid.Rect) {
	o.length()
	plan := o.plan()
	at, last := AroundSinkhole(o.c, plan).Centre(), plan.Land.Size-1
	at = grid.Pt(o.number("x", at.X, 0, last, "blocks"), o.number("y", at.Y, 0, last, "blocks"))
	return plan, grid.Around(at, o.number("margin", 2, 0, 3, "blocks")).Intersect(plan.Land.Law.Bounds)
}

func makeStrata(o *Order) Result {
	plan, blocks := orderGround(o)
	layers := o.c.Layers()
	layer := o.layer(append(Each(layers, func(s *content.Stratum) string { return s.Name }), "cut away")...) + 1
	if layer > len(layers) {
		return Strata(o.c, plan, blocks)
	}
	return stratumResult(o.c, plan, layer, blocks, overlays(o, thingMarks()))
}

// Stratum returns some blocks of one layer of the ground.
func Stratum(c *content.Content, plan *world.Plan, layer int, blocks grid.Rect) Result {
	return stratumResult(c, plan, layer, blocks, func(tableau) {})
}

func joinStratum(c *content.Content, plan *world.Plan, layer int, blocks grid.Rect) *content.Place {
	return joinBlocks(blocks, func(block grid.Point) *content.Place { return plan.Stratum(c, layer, block) })
}

func stratumResult(c *content.Content, plan *world.Plan, layer int, blocks grid.Rect, mark func(tableau)) Result {
	area := joinStratum(c, plan, layer, blocks)
	return Result{
		Title: fmt.Sprintf("Layer %d: %s", layer, c.Layer(layer).Name),
		Data:  func() any { return stratumObject(c, layer, area) },
		Draw: func() *Figure {
			t := portray(scene.Survey(c, area, view.Address{}.AtLayer(layer)), area, area.Map.Bounds)
			mark(t)
			return t.Figure
		},
		Tree: func() []Node {
			return append(describeStratum(c.Layer(layer), area).Parts, describeThings(c, area, area.Map.Bounds)...)
		},
	}
}

// voxels is what a stratum is made of: each kind's symbol in `inspect`, its name, and its colour in a cutaway.
var voxels = [...]struct {
	kind   tile.Kind
	symbol byte
	name   string
	ramp   art.Ramp
	shade  int
}{
	{tile.Ore, '$', "ore", art.Gold, 3}, {tile.Ground, '.', "cavern", art.Ink, 1}, {tile.Water, '~', "river", art.Water, 2},
	{tile.Shallows, ',', "shallows", art.Water, 3}, {tile.Lava, '^', "magma", art.Ember, 2}, {tile.Ash, '.', "ash", art.Blood, 0},
	{tile.Shaft, 'O', "shaft", art.Bone, 4}, {tile.Ladder, 'U', "ladder", art.Bone, 4}, {tile.Anvil, 'T', "anvil", art.Rose, 3},
}

func stratumObject(c *content.Content, layer int, area *content.Place) object {
	o, symbols := mapObject(c, area, false), [tile.Kinds]byte{tile.Wall: '#', tile.Bedrock: '#'}
	for _, v := range voxels {
		symbols[v.kind] = v.symbol
	}
	o["rows"] = Each(slices.Collect(slices.Chunk(area.Map.Cells, area.Map.Bounds.W())), func(row []tile.Cell) string {
		return string(Each(row, func(cell tile.Cell) byte { return symbols[cell.Kind] }))
	})
	s := c.Layer(layer)
	o["place"], o["name"], o["corner"], o["hardness"], o["yield"] = fmt.Sprint("stratum/", layer), s.Name, pair(area.Map.Bounds.Min), s.Hardness, s.Yield
	return o
}

func describeStratum(s *content.Stratum, area *content.Place) Node {
	node := fact(s.Name, nil, measure("to dig a tile", s.Hardness, "turns"), measure("in a tile of a seam", s.Yield, "ore"))
	for _, v := range voxels {
		if n := count(area.Map.Cells, func(cell tile.Cell) bool { return cell.Kind == v.kind }); n > 0 {
			node.Parts = append(node.Parts, measure(v.name, n, "tiles"))
		}
	}
	return node
}

// Strata returns some blocks of the land with every layer under them, drawn as a stack of slabs.
func Strata(c *content.Content, plan *world.Plan, blocks grid.Rect) Result {
	slabs := []*content.Place{joinBlocks(blocks, plan.Law(c, world.Era{}).Block)}
	for i := range c.Layers() {
		slabs = append(slabs, joinStratum(c, plan, i+1, blocks))
	}
	return Result{
		Title: "The ground, cut away",
		Draw:  func() *Figure { return cutAway(c, slabs) },
		Tree: func() (nodes []Node) {
			for i, s := range c.Layers() {
				nodes = append(nodes, describeStratum(s, slabs[i+1]))
			}
			return nodes
		},
	}
}

// cutAway draws each slab slanting, under the last, and joins each shaft to its ladder.
func cutAway(c *content.Content, slabs []*content.Place) *Figure {
	const wide, deep, slant, thick, gap, margin = 8, 2, 2, 8, 14, 16 // pixels; the first three for each tile
	tiles, colours := slabs[0].Map.Bounds, scene.New(c)
	pitch := tiles.H()*deep + thick + gap
	f := blank(tiles.W()*wide+tiles.H()*slant+2*margin, len(slabs)*pitch-gap+2*margin)
	pixel := func(layer int, at grid.Point) grid.Point {
		at = at.Sub(tiles.Min)
		return grid.Pt(margin+at.X*wide+(tiles.H()-1-at.Y)*slant, margin+layer*pitch+at.Y*deep)
	}
	colour := func(layer int, cell tile.Cell) color.NRGBA {
		for _, v := range voxels {
			if layer > 0 && v.kind == cell.Kind {
				return v.ramp.Shade(v.shade)
			}
		}
		if cell.Kind.IsLedge() {
			cell.Kind = tile.Cliff
		}
		return colours.CellColour(cell)
	}
	for layer, slab := range slices.Backward(slabs) {
		for at := range tiles.Points() {
			p, own := pixel(layer, at), colour(layer, slab.Map.At(at))
			f.canvas().Box(p.X, p.Y, wide, deep+thick, art.Mix(own, art.Ink.Shade(0), 120))
			f.canvas().Box(p.X, p.Y, wide, deep, own)
		}
		name := "surface"
		if layer > 0 {
			name = c.Layer(layer).Name
		}
		f.label(english.Capital(name), grid.Pt(margin+tiles.H()*slant/3, margin+layer*pitch+thick), white())
	}
	for layer, slab := range slabs {
		for at := range tiles.Points() {
			if p := pixel(layer, at); slab.Map.At(at).Kind == tile.Shaft {
				f.canvas().Box(p.X+wide/2-1, p.Y, 2, pitch, art.Fade(white(), 170))
				f.canvas().Oval(p.X-1, p.Y-2, wide+2, 5, white())
				f.canvas().Oval(p.X+1, p.Y-1, wide-2, 3, art.Ink.Shade(0))
			}
		}
	}
	for _, v := range voxels {
		f.explain(v.name, v.ramp.Shade(v.shade))
	}
	return f
}
