package mind

import (
	"lawfall/game/rules/act"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
)

const alertChance = 50 // percent each turn, that a monster on its own notices

// notices reports whether a monster that is awake sees the hero. A group keeps watch, and never misses.
func notices(r *resolve.Resolver, m *state.Actor) bool {
	return m.At.Within(r.You.At, max(1, act.AlertRange-r.Stealth())) && r.Sees(m, r.You) && (m.Group != 0 || m.Roll(100) < alertChance)
}
