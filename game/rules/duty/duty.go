// Package duty gives one member of each group something to do for the rest, and carries it out.
// Only those whom the hero saw as the turn began take part, so that a preview and the turn agree.
package duty

import (
	"lawfall/game/rules/act"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
)

const (
	leastGroup = 3
	// Reach is the tiles from the hero within which a bearer is in the fight, and its count falls.
	Reach = 5
)

// Appoint gives a monster that has come into sight its group's duty, if it is the one to bear it.
// Who does, and which it is, are keyed by where the group came from.
func Appoint(r *resolve.Resolver, m *state.Actor) {
	if m.Group == 0 || m.Appointed || !fit(m) {
		return
	}
	lot := func(a *state.Actor) int { return a.Seed.Child("duty").Below(1 << 30) }
	var group []*state.Actor
	for _, other := range r.Here.Monsters {
		if !ofGroup(m, other) || !other.Alive() {
			continue
		}
		if fit(other) && lot(other) < lot(m) {
			return
		}
		group = append(group, other)
	}
	for _, member := range group {
		member.Appointed = true
	}
	if d := deal(r, m); d != nil && len(group) >= leastGroup {
		m.Duty, m.Due = d.ID, d.Count
		r.To(m, fact.Fact{Kind: fact.Changed, Of: fact.Appointed, Source: source(d)})
	}
}

func fit(m *state.Actor) bool {
	return m.Rank == "" && m.Side == view.Foe && !m.Bound && !m.Breed.Still && !m.Breed.Fixture && m.Breed.Lurks == 0
}

func ofGroup(m, other *state.Actor) bool { return other.Group == m.Group && other.Side == view.Foe }

// deal goes round the duties of a place's level, so that its groups differ.
func deal(r *resolve.Resolver, m *state.Actor) *content.Duty {
	var open []*content.Duty
	for i := range r.Content.Duties.All {
		if d := &r.Content.Duties.All[i]; d.Level <= world.Level(r.Danger()) {
			open = append(open, d)
		}
	}
	if len(open) == 0 {
		return nil
	}
	first := r.Here.Address.Key(r.You.Seed.Child("duty")).Below(len(open))
	return open[uint64(first+m.Group)%uint64(len(open))]
}

func source(d *content.Duty) state.Source { return state.Source{Kind: state.FromDuty, ID: d.ID} }

// borne returns the duty that a monster is carrying out in the hero's sight, if any.
func borne(r *resolve.Resolver, m *state.Actor) *content.Duty {
	if m.Duty == "" || !m.InSight {
		return nil
	}
	return r.Content.Duties.Get(m.Duty)
}

// Tend runs one turn of a monster's duty.
func Tend(r *resolve.Resolver, m *state.Actor) {
	d := borne(r, m)
	if d == nil || m.Mind <= view.Unaware || m.FightsFor() != view.Foe || m.At.Dist(r.You.At) > Reach {
		return
	}
	if perform(r, m, d, content.EachTurn); d.Count > 0 {
		if m.Due--; m.Due <= 0 {
			m.Duty = ""
			perform(r, m, d, content.WhenDue)
		}
	}
	r.Settle()
}

// HangsBack reports whether a monster is as near to the hero as its duty lets it come.
func HangsBack(r *resolve.Resolver, m *state.Actor) bool {
	d := borne(r, m)
	return d != nil && m.At.Dist(r.You.At) <= d.Keeps
}

// Hear lets duties answer wounds and deaths.
func Hear(r *resolve.Resolver, f *fact.Fact) {
	m := f.Actor
	if f.Kind != fact.Hurt && f.Kind != fact.Slain || m.Group == 0 || !m.InSight || f.Of == fact.Vanishing {
		return
	}
	d := borne(r, m)
	if f.Kind == fact.Hurt {
		if d != nil && d.Resets {
			m.Due = d.Count
		}
		return
	}
	if d != nil {
		perform(r, m, d, content.AtDeath)
	}
	for _, other := range r.Here.Monsters {
		if d := borne(r, other); d != nil && other.Alive() && ofGroup(m, other) {
			perform(r, other, d, content.AtLoss)
		}
	}
}

func perform(r *resolve.Resolver, m *state.Actor, d *content.Duty, when content.DutyMoment) {
	c := act.ByDuty(r, m, source(d))
	for i, step := range d.On {
		if step.When != when {
			continue
		}
		done := step.Fellows == 0
		if done {
			r.Queue(c, step.Effects, m.At)
		}
		for _, other := range r.Here.Monsters {
			if other != m && other.Alive() && other.InSight && ofGroup(m, other) && other.At.Dist(m.At) <= step.Fellows {
				r.Queue(c, step.Effects, other.At)
				done = true
			}
		}
		if done && step.Text != "" {
			r.To(m, fact.Fact{Kind: fact.Changed, Of: fact.Performed, Source: c.Source, Amount: i})
		}
	}
}
