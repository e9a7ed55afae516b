package act

import (
	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// Landing returns where a step from a tile ends, if it is down a ledge: on the free
// tile nearest to the ledge's foot.
func Landing(b *board.Board, from grid.Point, d grid.Dir) (grid.Point, bool) {
	ledge := from.Step(d)
	kind := b.Cell(ledge).Kind
	if !kind.IsLedge() || !kind.Yields(d) {
		return from, false
	}
	way, _ := kind.Way()
	foot := ledge.Step(way)
	if b.Solid(foot) {
		return from, false
	}
	landing := b.FreeNear(foot)
	return landing, b.Free(landing) && landing.Dist(foot) <= 1
}

// Unbar opens a barred door for good.
func Unbar(r *resolve.Resolver, p grid.Point, by *state.Actor) {
	r.SetKind(p, tile.OpenDoor)
	r.At(p, fact.Fact{Kind: fact.Opened, By: by})
}
