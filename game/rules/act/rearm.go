package act

import (
	"slices"

	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// rearmTurns is how long a trap stays sprung, under the decree that sets it again.
const rearmTurns = 6

// noteSprung remembers a floor's trap, if a decree will set it again.
func noteSprung(r *resolve.Resolver, at grid.Point, trap *tile.Prop) {
	if !r.Foreseeing && !trap.Laid && r.Here.OnFloor() && r.Decreed(content.Rearm) && !slices.Contains(r.Here.Spine, at) {
		r.Here.Sprung = append(r.Here.Sprung, state.SprungTrap{At: at, Prop: trap.ID, Turn: r.Turn + rearmTurns})
	}
}

// Rearm sets the traps whose time has come, each once nobody stands on it.
func Rearm(r *resolve.Resolver) {
	if r.Foreseeing { // The list is the real game's.
		return
	}
	r.Here.Sprung = slices.DeleteFunc(r.Here.Sprung, func(t state.SprungTrap) bool {
		due := t.Turn <= r.Turn && r.ActorAt(t.At) == nil && r.Here.TreasureAt(t.At) < 0
		if due && r.Safe(t.At) {
			r.SetProp(t.At, t.Prop)
		}
		return due
	})
}
