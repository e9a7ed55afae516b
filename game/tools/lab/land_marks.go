package lab

import (
	"fmt"
	"image/color"
	"slices"

	"lawfall/game/client/scene/chart"
	"lawfall/gen/art"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
)

// mark is an overlay, and how it is drawn on one kind of figure.
type mark[F any] struct {
	name, label string
	draw        func(F)
}

func landMarks() []mark[atlas] {
	return []mark[atlas]{
		{"whittaker", "The Whittaker table", atlas.markBiomes},
		{"sites", "Sites", atlas.markSites},
		{"peaks", "Peaks of the fields", atlas.markPeaks},
		{"islands", "Islands", atlas.markIslands},
		{"regions", "Regions and passes", atlas.markRegions},
		{"danger", "Monster levels", atlas.markDanger},
	}
}

func (a atlas) markSites() {
	for _, site := range a.plan.Sites {
		colour := white()
		if site.Floors > 0 {
			colour = chart.DangerRamp(site.Level).Shade(4)
		}
		a.caption(site.Name, a.under(site.At), colour)
	}
}

func (a atlas) markPeaks() {
	land := a.plan.Land
	a.ring("most lawful", land.Towns[0].At, art.Teal)
	a.ring("most lawless", land.Pole, art.Blood)
	relief := &land.Mesh.Relief
	a.ring("highest", relief.Point(slices.Index(relief.Cells, slices.Max(relief.Cells))).Mul(overworld.Spacing), art.Bone)
	for _, t := range land.Towns[1:] {
		a.ring("a peak of population", t.At, art.Gold)
	}
}

func (a atlas) markIslands() {
	const island = 0
	ground := &a.plan.BareLand(a.c, overworld.Raised).Mesh.Ground
	a.washLand(func(tile grid.Point) int {
		for node := range grid.Box(tile.X/overworld.Spacing, tile.Y/overworld.Spacing, 2, 2).Grow(1).Points() {
			if ground.At(node) == overworld.Open {
				return nowhere
			}
		}
		return island
	}, hue, 110)
	a.explain("islands, out of reach", hue(island))
}

func (a atlas) markRegions() {
	land := a.plan.Land
	a.washLand(land.RegionAt, hue, 60)
	for _, r := range land.Regions {
		colour := white()
		if r.Sea {
			colour = art.Ice.Shade(3)
		}
		a.label(r.Name, a.pixel(r.At), colour)
	}
	for _, p := range a.drawn.Passes {
		a.ring("pass", p.At, art.Gold)
	}
}

func (a atlas) markDanger() {
	land := a.plan.Land
	colour := func(level int) color.NRGBA {
		return art.Mix(art.Leaf.Shade(4), art.Blood.Shade(2), (level-1)*255/max(land.LevelFor(0)-1, 1))
	}
	a.washLand(land.Level, colour, 130)
	for level := 1; level <= land.LevelFor(0); level++ {
		a.explain(fmt.Sprint("level ", level), colour(level))
		if at, ok := heartOf(land, func(block grid.Point) bool { return land.Level(middle(block)) == level }); ok {
			a.label(fmt.Sprint("level ", level), a.pixel(at), white())
		}
	}
}

func middle(block grid.Point) grid.Point { return overworld.BlockBounds(block).Centre() }

// heartOf returns the tile of dry land that is deepest among some blocks.
func heartOf(land *overworld.Land, among func(block grid.Point) bool) (heart grid.Point, found bool) {
	in := grid.New[bool](land.Law.Bounds)
	for block := range in.Bounds.Points() {
		in.Set(block, among(block) && land.HeightAt(middle(block)) >= overworld.SeaHeight)
	}
	most := 0
	for block := range in.Bounds.Points() {
		if !in.At(block) {
			continue
		}
		if n := count(slices.Collect(grid.Around(block, 2).Points()), in.At); n > most {
			heart, most = middle(block), n
		}
	}
	return heart, most > 0
}
