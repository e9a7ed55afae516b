package place

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/gen/grid"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

// openHatch makes stairs down where a floor's last lair boss fell this turn, so that a cleared floor need not
// be crossed again. It waits for the turn's end, since a preview cannot know which boss is the last.
func openHatch(r *resolve.Resolver) {
	fell := slices.IndexFunc(r.Facts, func(f fact.Fact) bool { return f.Kind == fact.Slain && f.Actor.Rank == species.Boss })
	if fell < 0 {
		return
	}
	here, boss := r.Here, r.Facts[fell].Actor
	guarded := func(t state.Treasure) bool { return act.Guard(r.Board, &t) != nil }
	if !slices.ContainsFunc(here.Treasure, guarded) && MakeHatch(r, boss.At) {
		r.At(here.Hatch, fact.Fact{Kind: fact.Opened, Of: fact.Hatch})
	}
}

// MakeHatch gives a floor its second way down, in sight and near a tile. It reports whether it did.
func MakeHatch(r *resolve.Resolver, near grid.Point) bool {
	here := r.Here
	if _, more := r.Realm.Below(here.Address); !more || here.Hatched {
		return false
	}
	at := r.Nearest(near, func(p grid.Point) bool {
		return r.Free(p) && r.Cell(p).Prop == 0 && here.TreasureAt(p) < 0 && act.Mutable(r.Board, p)
	})
	if r.Free(at) && r.Visible(at) {
		here.Hatch, here.Hatched = at, true
		r.SetKind(at, tile.StairsDown)
	}
	return here.Hatched
}
