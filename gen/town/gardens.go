package town

import (
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// lampGap is the least number of tiles between street lamps.
const lampGap = 6

// dressSquare sets the well or fountain, lamps and a market on the square.
func (b *builder) dressSquare(r *seed.Rand) {
	b.kept.Set(b.centre, true)
	middle, inner := b.square.Centre(), b.square.Grow(-1)
	if b.plan.Size < Walled {
		b.block(middle, "well")
	} else {
		b.block(middle, "fountain")
	}
	for _, d := range grid.Sides() {
		b.haunts = append(b.haunts, middle.Step(d.Turn(1)))
		b.block(nearest(b.square, middle.Add(d.Turn(1).Offset().Mul(b.square.W()))), "lamp-post")
	}
	if b.plan.Size == Hamlet {
		return
	}
	wares := []string{"red-stall", "blue-stall", "founder-statue", "notice-board"}
	seed.Shuffle(r, wares)
	for i, d := range grid.Sides() {
		if p := nearest(inner, middle.Add(d.Turn(1).Offset().Mul(inner.W()))); b.block(p, wares[i]) {
			b.block(p.Step(p.Toward(grid.Pt(middle.X, p.Y))), seed.Pick(r, []string{"sack", "flower-pot", "crate", ""}))
		}
	}
}

// layGraveyard takes the free corner of town that is furthest from the first gate.
func (b *builder) layGraveyard() {
	var best grid.Rect
	for p := range b.Within.Points() {
		if r := grid.Box(p.X, p.Y, 5, 3); (best.Empty() || p.Dist2(b.Gates[0]) > best.Min.Dist2(b.Gates[0])) && b.all(r.Grow(1), lawn) {
			best = r
		}
	}
	for p := range best.Points() {
		b.uses.Set(p, yard)
		if d := p.Sub(best.Min); d.Y == 0 && d.X%2 == 0 {
			b.block(p, "gravestone")
		} else if d.Y > 0 {
			b.plots = append(b.plots, p)
		}
	}
	if !best.Empty() {
		b.Zones = append(b.Zones, content.Zone{Bounds: best, Name: "Graveyard"})
	}
}

// plant fills what was not built on with kitchen gardens, lamps, flowers and trees.
func (b *builder) plant(r *seed.Rand) {
	green := b.turf.Kind == tile.Grass
	for p := range b.Within.Points() {
		if plot := grid.Box(p.X, p.Y, r.Between(3, 5), r.Between(2, 3)); green && r.OneIn(8) && b.all(plot.Grow(1), lawn) {
			for q := range plot.Points() {
				b.uses.Set(q, yard)
				b.Map.SetKind(q, tile.Crop)
			}
			b.block(plot.Max.Step(grid.North), seed.Pick(r, []string{"haystack", "barrel", ""}))
		}
	}
	var lamps []grid.Point
	flowers := []string{"rose-bush", "marigolds", "lavender"}
	for p := range b.Within.Points() {
		if b.uses.At(p) != lawn {
			continue
		}
		kerb, wall := b.beside(p, street), b.beside(p, built)
		switch {
		case kerb && !wall && b.plan.Size >= Walled && !near(lamps, p, lampGap) && !b.square.Grow(3).Has(p):
			if b.block(p, "lamp-post") {
				lamps = append(lamps, p)
			}
		case b.Map.At(p.Step(grid.North)).Kind == tile.Wall && green && r.Percent(55):
			b.block(p, flowers[(p.X/5+p.Y)%len(flowers)])
		case wall && r.OneIn(14):
			b.block(p, seed.Pick(r, []string{"barrel", "crate", "sack", "flower-pot"}))
		case !wall && !kerb && green && r.OneIn(5):
			b.block(p, seed.Pick(r, []string{"orchard-tree", "orchard-tree", "blossom-tree"}))
		case green && r.OneIn(12):
			b.block(p, seed.Pick(r, flowers))
		}
	}
}

func (b *builder) beside(p grid.Point, u use) bool {
	for _, d := range grid.Sides() {
		if b.uses.At(p.Step(d)) == u {
			return true
		}
	}
	return false
}

func near(points []grid.Point, p grid.Point, steps int) bool {
	for _, q := range points {
		if q.Dist(p) < steps {
			return true
		}
	}
	return false
}
