package mind

import (
	"lawfall/game/rules/act"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/species"
)

// LairReach is how many tiles from its post a boss's lair extends.
const LairReach = 4

const (
	escortReach = 2  // tiles within which an escort will not let the hero by
	alertChance = 50 // percent each turn, that a monster on its own notices
)

// keepsLair reports whether m is an undisturbed boss, or its escort, that lets a hero outside the lair go by.
func keepsLair(r *resolve.Resolver, m *state.Actor) bool {
	if m.Mind != view.Unaware || m.FightsFor() != view.Foe || m.Health < m.Full || r.Here.Outdoors() {
		return false
	}
	for _, boss := range r.Here.Monsters {
		if boss.Rank == species.Boss && boss.Alive() && (boss == m || m.Group != 0 && boss.Group == m.Group) {
			return boss.Post.Dist(r.You.At) > LairReach && m.At.Dist(r.You.At) > escortReach
		}
	}
	return false
}

// notices reports whether a monster that is awake sees the hero. A group keeps watch, and never misses.
func notices(r *resolve.Resolver, m *state.Actor) bool {
	return m.At.Within(r.You.At, max(1, act.AlertRange-r.Stealth())) && r.Sees(m, r.You) && (m.Group != 0 || m.Roll(100) < alertChance)
}
