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
	if !a.Alive() || r.Immune(a, s.ID) || does&item.Alight != 0 && doused(r, a) {
		return
	}
	if turns = min(bears(r, a, s, turns), maxStatusTurns); turns <= 0 {
		return
	}
	if does&(item.Helpless|item.Flees|item.Turncoat) != 0 {
		a.BreakOff()
	}
	i := slices.IndexFunc(a.Statuses, func(held view.Status) bool { return held.ID == s.ID })
	if i < 0 {
		i, a.Statuses, a.Qualities = len(a.Statuses), append(a.Statuses, view.Status{ID: s.ID}), a.Qualities|does
		r.To(a, fact.Fact{Kind: fact.Afflicted, By: c.By, Source: c.Source, Of: s.ID, Amount: turns})
	}
	held := &a.Statuses[i]
	if held.By = cmp.Or(idOf(c.By), held.By); s.Stacks == 0 {
		held.Turns = max(held.Turns, turns)
	} else if held.Turns = min(held.Turns+turns, s.Stacks); held.Turns == s.Stacks && len(s.Last) > 0 {
		climax(r, a, *held)
		held.Turns = 0
		dropEnded(r, a)
	}
}

// climax sets off what a status does at its end.
func climax(r *resolve.Resolver, a *state.Actor, held view.Status) {
	c, last := ByStatus(r, a, held), r.Content.Statuses.Get(held.ID).Last
	if c.By.IsHero() {
		c = ByHero(r, c.Source)
	}
	r.Fire(c, "", last, a.At)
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

func doused(r *resolve.Resolver, a *state.Actor) bool {
	return r.Proof(a, "fire") || r.Wet(a) || a.Is(item.Soaked)
}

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
		status := r.Content.Statuses.Get(s.ID)
		if r.ActorAt(a.At) != a {
			break
		}
		r.Queue(ByStatus(r, a, s), status.Each, a.At)
		if len(status.Last) > 0 && status.Stacks == 0 && s.Turns == 1 {
			climax(r, a, s)
		}
	}
	r.Settle()
	if len(a.Statuses) > 0 {
		for i := range a.Statuses {
			if held := &a.Statuses[i]; r.Quiet() || r.Content.Statuses.Get(held.ID).Stacks == 0 {
				held.Turns--
			}
		}
		dropEnded(r, a)
	}
}
