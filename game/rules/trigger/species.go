package trigger

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/gen/content"
	"lawfall/gen/item"
	"lawfall/gen/species"
)

// stanceTurns is what a stance's status is renewed to, which is enough that it never lapses by itself.
const stanceTurns = 2

// round is the moment that comes at the end of each turn of an arena's fight.
const round = "round"

// fightMoment is a moment that only a species can wait for. It comes to everyone in a closed arena for whom Meets says so.
type fightMoment struct {
	ID    string
	Kind  fact.Kind
	Meets func(f *fact.Fact, m *state.Actor) bool
}

// The other party to each is the fact's actor.
var fightMoments = []fightMoment{
	{"loss", fact.Slain, func(f *fact.Fact, m *state.Actor) bool { return f.Actor.Side == m.Side }},
	{"stride", fact.Stepped, func(f *fact.Fact, _ *state.Actor) bool { return f.Actor.IsHero() && f.By == nil }},
	{"ram", fact.Crashed, func(f *fact.Fact, m *state.Actor) bool { return f.Actor == m && f.Of == fact.Charging }},
	{"snared", fact.Sprung, func(f *fact.Fact, m *state.Actor) bool { return f.Actor == m }},
}

// FightMoments returns what a species' triggers can name besides the Moments.
func FightMoments() []string {
	ids := []string{round}
	for _, m := range fightMoments {
		ids = append(ids, m.ID)
	}
	return ids
}

func fireSpecies(o Occasion, moment string) {
	breed := o.Holder.Breed
	for i := range breed.On {
		if t := &breed.On[i]; t.When == moment {
			try(o, t, state.Source{}, breed.ID, i)
		}
	}
}

// hearFight tells a fact to those in a closed arena.
func hearFight(r *resolve.Resolver, f *fact.Fact) {
	for _, moment := range fightMoments {
		for _, m := range r.Here.Monsters {
			if moment.Kind == f.Kind && m.Alive() && r.InFight(m) && moment.Meets(f, m) {
				fireSpecies(Occasion{f, r, m, f.Actor}, moment.ID)
			}
		}
	}
	takeStances(r)
}

// Round ends a turn of the fight in a closed arena.
func Round(r *resolve.Resolver) {
	for _, m := range r.Here.Monsters {
		if m.Alive() && r.InFight(m) {
			fireSpecies(Occasion{noFact, r, m, r.You}, round)
		}
	}
	takeStances(r)
}

// takeStances gives an arena's master each status whose conditions hold, and ends the others.
func takeStances(r *resolve.Resolver) {
	m := r.Here.Master()
	if m == nil {
		return
	}
	for _, s := range m.Breed.While {
		switch {
		case holds(Occasion{noFact, r, m, r.You}, s.If):
			act.Inflict(r, m, s.Status, stanceTurns, resolve.Cause{})
		case m.Has(s.Status):
			act.EndStatuses(r, m, func(held *item.Status) bool { return held.ID == s.Status })
		}
	}
}

// CheckSpecies reports what is wrong with a species' triggers and stances.
func CheckSpecies(a content.Audit, s *species.Species) {
	check(a, s.On, false, FightMoments())
	for _, t := range s.On {
		renews := func(e item.Effect) bool {
			return slices.Contains([]item.Op{"heal", "drain", "summon", "restore"}, e.Do)
		}
		if t.Times == 0 && slices.ContainsFunc(t.Effects, renews) {
			a.Fault("a trigger could heal or bring creatures for ever", "give it times")
		}
	}
	for _, stance := range s.While {
		content.OneOf(a, "status", stance.Status, a.Statuses.IDs...)
		checkConditions(a, stance.If)
	}
	a.Given("rule that tells of its while", len(s.While) == 0 || s.Rule != "")
}
