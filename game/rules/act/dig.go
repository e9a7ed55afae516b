package act

import (
	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// mine breaks a tile of ore. It is lost unless that is the hero's doing.
func mine(r *resolve.Resolver, p grid.Point, by *state.Actor) {
	f := fact.Fact{Kind: fact.Broke, By: by}
	if stratum := r.Stratum(); stratum != nil && by.IsHero() {
		f.Of, f.Amount, f.Seen = fact.Mined, stratum.Yield, true
		r.Hero.Ore += stratum.Yield
	}
	r.SetKind(p, tile.Rubble)
	r.At(p, f)
}

// Sinkable reports whether Sink would open a tile: dry ground with nothing of note on it, and a layer under it.
func Sinkable(b *board.Board, p grid.Point) bool {
	if b.Here.OnFloor() || b.Content.Layer(b.Here.Layer()+1) == nil || !b.Safe(p) || !Mutable(b, p) || board.Watery(b.Cell(p).Kind) || len(b.Prop(p).Use) > 0 {
		return false
	}
	_, moored := b.Plan.Ferry(p)
	return !b.Here.Outdoors() || !moored && !b.Plan.BuiltOn(p)
}

// Sink opens a shaft to the layer below. Nobody falls down one.
func Sink(r *resolve.Resolver, p grid.Point, by *state.Actor) {
	SetMouth(r, p, tile.Shaft)
	r.At(p, fact.Fact{Kind: fact.Broke, By: by, Of: fact.Sunk})
}

// SetMouth makes a tile one end of a shaft, for good.
func SetMouth(r *resolve.Resolver, p grid.Point, end tile.Kind) {
	r.SetCell(p, tile.Cell{Kind: end, Material: r.Cell(p).Material})
	for i := range r.Here.Repairs {
		if repair := &r.Here.Repairs[i]; repair.At == p {
			repair.Kind = end
		}
	}
}
