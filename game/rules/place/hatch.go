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

// openHatch makes stairs down where a floor's last lair boss fell, so that a cleared floor need not be crossed again.
func openHatch(r *resolve.Resolver, boss *state.Actor) {
	here := r.Here
	guarded := func(t state.Treasure) bool { return act.Guard(r.Board, &t) != nil }
	if _, more := r.Realm.Below(here.Address); !more || boss.Rank != species.Boss || here.Hatched || r.Foreseeing || slices.ContainsFunc(here.Treasure, guarded) {
		return
	}
	at := r.Nearest(boss.At, func(p grid.Point) bool {
		return r.Free(p) && r.Cell(p).Prop == 0 && here.TreasureAt(p) < 0 && act.Mutable(r.Board, p)
	})
	if r.Free(at) && r.Visible(at) {
		here.Hatch, here.Hatched = at, true
		r.SetKind(at, tile.StairsDown)
		r.At(at, fact.Fact{Kind: fact.Opened, Of: fact.Hatch})
	}
}
