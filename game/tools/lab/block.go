package lab

import (
	"fmt"
	"slices"

	"lawfall/game/client/scene"
	"lawfall/game/client/scene/chart"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/art"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
	"lawfall/gen/tile"
)

func makeBlock(o *Order) Result {
	last := o.length().Scale().Blocks - 1
	o.settings.Tune.Biome = o.tailor("biome", "biome")
	o.sliders(world.Action)
	plan := o.plan()
	land := plan.Land
	at := plan.Sites[max(slices.IndexFunc(plan.Sites, func(s world.Site) bool { return s.Floors > 0 && s.Rank > 0 }), 0)].At // past the safe start
	if heart, ok := heartOf(land, func(block grid.Point) bool { return land.BlockBiome(block) == plan.Tune.Biome }); ok {
		at = heart
	}
	at = at.Div(overworld.BlockSize)
	at = grid.Pt(o.number("x", at.X, 0, last, "blocks"), o.number("y", at.Y, 0, last, "blocks"))
	blocks := grid.Around(at, o.number("margin", 1, 0, 2, "blocks")).Intersect(land.Law.Bounds)

	law := o.law(plan)
	land = law.Land

	var middleFilm film
	law.WatchBlock(at, middleFilm.watch)
	layer := o.layer(middleFilm.layers...)
	area := joinBlocks(blocks, func(block grid.Point) *content.Place {
		var f film
		law.WatchBlock(block, f.watch)
		return f.frames[layer]
	})
	biome := func(block grid.Point) string { return o.c.Biomes.Get(land.BlockBiome(block)).Name }
	markBlocks := func(t tableau) {
		for block := range blocks.Points() {
			r := pixels(overworld.BlockBounds(block))
			t.frame(r, art.Fade(white(), 120))
			t.caption(fmt.Sprintf("%d, %d: %s", block.X, block.Y, biome(block)), grid.Pt(r.Centre().X, r.Min.Y+2), white())
		}
	}
	r := areaResult(o.c, plan, law, area, overlays(o, append(thingMarks(), mark[tableau]{"blocks", "Blocks and their biomes", markBlocks}), "blocks"))
	r.Title = fmt.Sprintf("Block %d, %d: %s", at.X, at.Y, biome(at))
	r.Tree = func() []Node {
		return append([]Node{
			fact("region", land.Regions[land.RegionAt(middle(at))].Name), measure("law", land.LawNow(middle(at)), "of 255"),
			measure("population", land.Population.At(at), "of 255"), measure("height", land.Height.At(at), "of 255"),
			fact("monster level", land.Level(middle(at))), describeZones("places", area.Zones),
		}, describeThings(o.c, area, area.Map.Bounds)...)
	}
	return r
}

// Area returns a rectangle of blocks as one place.
func Area(c *content.Content, plan *world.Plan, law *world.Law, blocks grid.Rect) Result {
	return areaResult(c, plan, law, joinBlocks(blocks, law.Block), func(tableau) {})
}

func areaResult(c *content.Content, plan *world.Plan, law *world.Law, area *content.Place, mark func(tableau)) Result {
	return Result{
		Data: func() any { return mapObject(c, area, false) },
		Draw: func() *Figure {
			v := scene.Survey(c, area, view.Address{})
			v.Sites, v.Law = chart.Sites(plan, law), law
			t := portray(v, area, area.Map.Bounds)
			mark(t)
			return t.Figure
		},
	}
}

// joinBlocks makes one place of some blocks, in world coordinates.
func joinBlocks(blocks grid.Rect, generate func(grid.Point) *content.Place) *content.Place {
	joined := &content.Place{Map: tile.NewMap(grid.Rect{Min: blocks.Min.Mul(overworld.BlockSize), Max: blocks.Max.Mul(overworld.BlockSize)})}
	for at := range blocks.Points() {
		block := generate(at)
		joined.Map.Paste(block.Map.Grid)
		joined.Monsters = append(joined.Monsters, block.Monsters...)
		joined.Treasure = append(joined.Treasure, block.Treasure...)
		joined.Zones = append(joined.Zones, block.Zones...)
	}
	return joined
}
