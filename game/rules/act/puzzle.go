package act

import (
	"slices"

	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// Brittle reports whether a heavy blow would break a tile: a cracked wall, or one that treasure glints in.
func Brittle(b *board.Board, p grid.Point) bool {
	kind := b.Cell(p).Kind
	return kind == tile.CrackedWall || kind == tile.Wall && b.Here.TreasureAt(p) >= 0
}

// Shatter is a heavy blow on a tile, which breaks it if it is brittle.
func Shatter(r *resolve.Resolver, p grid.Point, by *state.Actor) {
	if Brittle(r.Board, p) {
		Dig(r, p, by)
	}
}

// CanRoll reports whether the prop at p can be sent off in a direction. It keeps to
// its track, so it can never be left in the way of the stairs.
func CanRoll(b *board.Board, p grid.Point, d grid.Dir) bool {
	next := p.Step(d)
	return b.Prop(p).Rolls && d%2 == 0 && b.ActorAt(next) == nil && (clearTrack(b, next) || fillable(b, next))
}

func clearTrack(b *board.Board, p grid.Point) bool {
	return b.Cell(p).Kind == tile.Track && !b.Solid(p) && b.ActorAt(p) == nil
}

func fillable(b *board.Board, p grid.Point) bool {
	return !b.Cell(p).Kind.Safe() && !b.Solid(p) && b.ActorAt(p) == nil
}

// Roll sends the prop at p to the end of its track, springing any traps. There it bursts
// if it can and something is in its way. Otherwise it fills a hole, or strikes what stops it.
func Roll(r *resolve.Resolver, p grid.Point, d grid.Dir, by *state.Actor) {
	from, prop := p, r.Prop(p)
	r.SetProp(p, "")
	for clearTrack(r.Board, p.Step(d)) {
		p = p.Step(d)
		Spring(r, p, by)
	}
	r.Emit(fact.Fact{Kind: fact.Shot, By: by, From: from, To: p})
	switch end := p.Step(d); {
	case len(prop.Burst) == 0 && fillable(r.Board, end):
		r.SetKind(end, tile.Track)
		r.At(end, fact.Fact{Kind: fact.Broke, By: by})
	case r.Free(end):
		r.SetProp(p, prop.ID)
		RescueTreasure(r, p)
	default:
		r.SetProp(p, prop.ID)
		RescueTreasure(r, p)
		Shatter(r, end, by)
		Break(r, end, by)
		Break(r, p, by)
	}
}

// quench is what a flood does to bad ground: lava sets, and acid is washed out.
func quench(r *resolve.Resolver, p grid.Point) {
	switch r.Cell(p).Kind {
	case tile.Lava:
		r.SetKind(p, tile.Rubble)
	case tile.Acid:
		r.SetKind(p, tile.Shallows)
	default:
	}
}

// withdrawChoices takes away the treasure that one just taken was chosen over.
func withdrawChoices(r *resolve.Resolver, source string) {
	r.Here.Treasure = slices.DeleteFunc(r.Here.Treasure, func(t state.Treasure) bool {
		if t.Source == source {
			r.At(t.At, fact.Fact{Kind: fact.Blasted, Of: "shadow"})
		}
		return t.Source == source
	})
}
