package foresee

import (
	"slices"

	"lawfall/game/rules/fact"
	"lawfall/game/rules/state"
	"lawfall/game/view"
)

// changes sums up what a turn's facts do to each creature.
func changes(facts []fact.Fact) (list []view.Change) {
	of := func(a *state.Actor) *view.Change {
		i := slices.IndexFunc(list, func(c view.Change) bool { return c.ID == a.ID })
		if i < 0 {
			i, list = len(list), append(list, view.Change{ID: a.ID, Side: a.Side})
		}
		return &list[i]
	}
	for i := range facts {
		switch f := &facts[i]; f.Kind {
		case fact.Hurt:
			of(f.Actor).Damage += f.Amount
		case fact.Healed:
			of(f.Actor).Damage -= f.Amount
		case fact.Slain:
			of(f.Actor).Dies = true
		case fact.Summoned:
			of(f.Actor).Appears = true
		case fact.Afflicted:
			status := view.Status{ID: f.Of, Turns: 1}
			if held := slices.IndexFunc(f.Actor.Statuses, func(s view.Status) bool { return s.ID == f.Of }); held >= 0 {
				status = f.Actor.Statuses[held]
			}
			c := of(f.Actor)
			c.Gains = append(c.Gains, status)
		default:
		}
	}
	return list
}
