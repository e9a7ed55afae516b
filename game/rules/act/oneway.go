package act

import (
	"slices"

	"lawfall/game/rules/board"
	"lawfall/game/rules/command"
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

// BoxedIn reports whether p is in a pocket of the land, such as a gap among cliffs,
// that the hero is outside and could never walk out of.
func BoxedIn(b *board.Board, p grid.Point) bool {
	const far = command.MaxRange
	if !b.Here.Outdoors() {
		return false
	}
	var search grid.Search
	open := func(q grid.Point) bool { return !b.Solid(q) || !b.Here.Map.Bounds.Has(q) }
	return !slices.ContainsFunc(search.Flood(grid.Around(p, far), far, open, p), func(q grid.Point) bool {
		return q == b.You.At || search.Dist(q) == far
	})
}

// topple sends an actor that is pushed at a ledge over it, and reports whether it could fall there.
func topple(r *resolve.Resolver, a *state.Actor, d grid.Dir, c resolve.Cause) bool {
	const fallBurns = 3 // times a turn's burning
	landing, falls := Landing(r.Board, a.At, d)
	if !falls || a.IsHero() && BoxedIn(r.Board, landing) {
		return false
	}
	if Step(r, a, landing, c.By); a.Alive() && !r.Floats(a) {
		c.User, c.Means = nil, resolve.Crash
		r.Emit(fact.Fact{Kind: fact.Crashed, By: c.By, Actor: a, From: landing, To: landing, Of: fact.Fall})
		Harm(r, a, burnDamage(r, a)*fallBurns, "", c)
	}
	return true
}
