package act

import (
	"cmp"
	"slices"

	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/item"
	"lawfall/gen/species"
)

const (
	maxStatusTurns = 500
	heroRootTurns  = 2 // the longest that the hero is kept from walking; a stun lasts one turn
	steadyTurns    = 5 // after being held, for which the hero or a boss cannot be again
	// BossHoldTurns is the longest that a boss is held, scared, blinded or confused.
	BossHoldTurns = 2
)

// Inflict gives a status, as far as the actor can be made to bear it.
func Inflict(r *resolve.Resolver, a *state.Actor, id string, turns int, c resolve.Cause) {
	s := r.Content.Statuses.Get(id)
	if a.IsHero() && s.Hero != "" {
		s = r.Content.Statuses.Get(s.Hero)
	}
	does := s.Qualities()
	if !a.Alive() || does&item.Alight != 0 && doused(r, a) {
		return
	}
	if turns = min(bears(r, a, s, turns), maxStatusTurns); turns <= 0 {
		return
	}
	if does&(item.Helpless|item.Flees|item.Turncoat) != 0 {
		a.BreakOff()
	}
	if i := slices.IndexFunc(a.Statuses, func(held view.Status) bool { return held.ID == s.ID }); i >= 0 {
		held := &a.Statuses[i]
		held.Turns, held.By = max(held.Turns, turns), cmp.Or(idOf(c.By), held.By)
		return
	}
	a.Statuses, a.Qualities = append(a.Statuses, view.Status{ID: s.ID, Turns: turns, By: idOf(c.By)}), a.Qualities|does
	r.To(a, fact.Fact{Kind: fact.Afflicted, By: c.By, Source: c.Source, Of: s.ID, Amount: turns})
}

// bears returns for how many of the turns an actor takes a status. What takes away the
// hero's or a boss's control is brief, and cannot be chained.
func bears(r *resolve.Resolver, a *state.Actor, s *item.Status, turns int) int {
	const control = item.Helpless | item.Rooted | item.Staggers | item.Flees | item.Blind
	hold := func(most int) int {
		if r.Turn < a.Steady {
			return 0
		}
		a.Steady = r.Turn + min(turns, most) + steadyTurns
		return min(turns, most)
	}
	spared := func(word string) bool { return a.Breed.Has(word) || a.Breed.Can(species.Part(word)) }
	switch does := s.Qualities(); {
	case a.IsHero() && does&item.Helpless != 0:
		return hold(1)
	case a.IsHero() && does&item.Rooted != 0:
		return hold(heroRootTurns)
	case a.IsHero():
	case s.Bad() && r.Warded(a), slices.ContainsFunc(s.Spares, spared), does&item.Turncoat != 0 && (a.IsMighty() || a.Side != view.Foe):
		return 0
	case a.IsMighty() && does&control != 0:
		return hold(BossHoldTurns)
	}
	return turns
}

func doused(r *resolve.Resolver, a *state.Actor) bool { return r.Proof(a, "fire") || r.Wet(a) }

// EndStatuses takes away those of an actor's statuses that are picked.
func EndStatuses(r *resolve.Resolver, a *state.Actor, pick func(*item.Status) bool) {
	for i := range a.Statuses {
		if pick(r.Content.Statuses.Get(a.Statuses[i].ID)) {
			a.Statuses[i].Turns = 0
		}
	}
	dropEnded(r, a)
}

func dropEnded(r *resolve.Resolver, a *state.Actor) {
	a.Statuses, a.Qualities = slices.DeleteFunc(a.Statuses, func(s view.Status) bool { return s.Turns <= 0 }), 0
	for _, s := range a.Statuses {
		a.Qualities |= r.Content.Statuses.Get(s.ID).Qualities()
	}
}

// Cure ends every bad status.
func Cure(r *resolve.Resolver, a *state.Actor) { EndStatuses(r, a, (*item.Status).Bad) }

// ByStatus is the cause of what a status does to its bearer.
func ByStatus(r *resolve.Resolver, a *state.Actor, s view.Status) resolve.Cause {
	return resolve.Cause{By: r.ByID(s.By), Source: state.Source{Kind: state.FromStatus, ID: s.ID}, From: a.At, Scale: burnDamage(r, a)}
}

// Endure runs one turn of what an actor stands in and of its statuses. It is a whole action.
func Endure(r *resolve.Resolver, a *state.Actor) {
	if r.GasAt(a.At) != item.Clear {
		breathe(r, a)
	}
	if !r.Cell(a.At).Kind.Safe() {
		standIn(r, a)
	}
	if a.Is(item.Alight) && doused(r, a) {
		EndStatuses(r, a, func(s *item.Status) bool { return s.Qualities()&item.Alight != 0 })
	}
	for _, s := range a.Statuses {
		if each := r.Content.Statuses.Get(s.ID).Each; len(each) > 0 && r.ActorAt(a.At) == a {
			r.Queue(ByStatus(r, a, s), each, a.At)
		}
	}
	r.Settle()
	if len(a.Statuses) > 0 {
		for i := range a.Statuses {
			a.Statuses[i].Turns--
		}
		dropEnded(r, a)
	}
}
