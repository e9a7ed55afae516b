package act

import (
	"slices"

	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/gen/species"
)

// secondWind is the one phase of a lair's boss that has none of its own.
var secondWind = []species.Phase{{Below: 50}}

// Phases returns the stages of a monster's fight.
func Phases(m *state.Actor) []species.Phase {
	if m.Rank == species.Boss && len(m.Breed.Phases) == 0 {
		return secondWind
	}
	return m.Breed.Phases
}

// leastHealth is what this turn's harm must leave a monster, so that each of its phases is fought:
// the start of the phase after next or, before the last, half of that one. A host's chief is kept whole until the hero has come upon it.
func leastHealth(r *resolve.Resolver, m *state.Actor) int {
	if m.Role == state.Chief && m.Origin.Kind == state.InHost && !slices.Contains(r.Sighted, m.Host) && !r.InSight(m) {
		return m.Health
	}
	phases, next := Phases(m), m.Phase
	if m.Phase > 0 && m.PhasedOn == r.Turn {
		next--
	}
	switch {
	case next >= len(phases):
		return 0
	case next+1 < len(phases):
		return (m.Full*phases[next+1].Below + 99) / 100
	}
	return max(1, m.Full*phases[next].Below/200)
}
