package board

import (
	"slices"

	"lawfall/gen/grid"
)

// Nearest returns the closest tile to p that fits, preferring those on this side
// of any wall. If there is none it returns p.
func (b *Board) Nearest(p grid.Point, fits func(grid.Point) bool) grid.Point {
	if fits(p) {
		return p
	}
	for _, reach := range [...]int{2, 10, 40} {
		open := func(q grid.Point) bool { return reach > 10 || !b.Solid(q) }
		found := b.Search.Flood(grid.Around(p, reach), reach, open, p)
		if i := slices.IndexFunc(found, fits); i >= 0 {
			return found[i]
		}
	}
	return p
}

// FreeNear returns the closest free tile to p.
func (b *Board) FreeNear(p grid.Point) grid.Point { return b.Nearest(p, b.Free) }

// Disc returns the tiles within a radius that a blast at the centre would reach, nearest first.
func (b *Board) Disc(centre grid.Point, radius int) []grid.Point {
	if radius == 0 {
		return []grid.Point{centre}
	}
	tiles := grid.See(make([]grid.Point, 0, (2*radius+2)*(2*radius+2)), &b.sight.opaque, centre, radius)
	slices.SortStableFunc(tiles, func(p, q grid.Point) int {
		return (p.Dist2(centre)-q.Dist2(centre))<<16 + (p.Y-q.Y)<<8 + p.X - q.X
	})
	return slices.Compact(tiles)
}

// scentSteps is how far round corners a hunter can follow the hero; thrice that in an arena.
const scentSteps = 14

// scent is each tile's distance from where the hero stood when it was first needed in a turn.
// It spreads only as far as the monsters that have no straight way ask.
type scent struct {
	grid.Search
	turn int
}

// ScentAt returns how many steps a tile is from the hero, or grid.Unreached.
func (b *Board) ScentAt(p grid.Point) int {
	if b.scent.turn != b.Turn {
		b.scent.turn = b.Turn
		steps := scentSteps
		if b.Here.Arena.Shut {
			steps *= 3
		}
		b.scent.Begin(grid.Around(b.You.At, steps).Intersect(b.Here.Map.Bounds), steps, b.You.At)
	}
	return b.scent.Reach(p, b.carriesScent)
}

// settleScent spreads this turn's scent to its end, so that it does not depend on who asked before the ground changed.
func (b *Board) settleScent() {
	if b.scent.turn == b.Turn {
		b.scent.Finish(b.carriesScent)
	}
}

func (b *Board) carriesScent(p grid.Point) bool {
	c := b.Cell(p)
	if c.Kind.IsLedge() { // A scent rises up a ledge, as a hunter can jump down it.
		way, _ := c.Kind.Way()
		return b.scent.Dist(p.Step(way)) != grid.Unreached
	}
	return c.Kind.Safe() && !b.Props.Solid(c)
}
