package foresee

import (
	"math"
	"slices"

	"lawfall/game/rules/ability"
	"lawfall/game/rules/act"
	"lawfall/game/rules/command"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/hero"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/rules/turn"
	"lawfall/game/view"
	"lawfall/gen/species"
)

// attack is what one foe did to the hero. What a status or a fire of its making does later is no part of it.
func attack(r *resolve.Resolver, id int) (a view.Attack) {
	for i := range r.Facts {
		if f := &r.Facts[i]; f.Kind == fact.Hurt && f.Actor.IsHero() && f.By != nil && f.By.ID == id && (f.Source.Kind == state.FromCreature || f.Source.Kind == state.FromDuty) {
			if a.Damage == 0 {
				a.With = species.Part(f.Source.ID)
			}
			a.Damage += f.Amount
		}
	}
	return a
}

// beginFree is begin, for a hero who has answered any offer that must be.
func (s *Seer) beginFree() *resolve.Resolver {
	r := s.begin()
	if r.Offer != nil && r.Offer.Binding() { // An open trade stays, since it changes what a step at the trader does.
		r.Offer = nil
	}
	return r
}

// Figures works out the damage both ways for each foe among the actors.
func (s *Seer) Figures(actors []view.Actor) {
	foes, awake := false, false
	for i := range actors {
		a := &actors[i]
		if a.Intent.To = a.At; a.Side == view.Foe {
			foes, awake = true, awake || a.Mind != view.Sleeping
		}
	}
	if s.real.Outcome != view.Unfinished || !foes {
		return
	}
	if awake {
		r := s.beginFree()
		ticks, _ := turn.Act(r, command.Command{Verb: command.Wait})
		turn.Answer(r, ticks)
		for i := range actors {
			a := &actors[i]
			if a.Suffers = Lost(r.Facts, r.ByID(a.ID)); a.Side == view.Foe {
				a.Next, a.Intent = attack(r, a.ID), s.intent(r, a)
			}
		}
	}
	for i := range actors {
		if a := &actors[i]; a.Side == view.Foe {
			s.exchange(a)
			s.usual(a)
		}
	}
}

// intent reads what a foe did from a turn in which the hero waited.
func (s *Seer) intent(r *resolve.Resolver, a *view.Actor) view.Intent {
	in := view.Intent{To: a.At}
	after := r.ByID(a.ID)
	if after == nil {
		return in
	}
	if after.Alive() && !after.Hidden {
		in.To = after.At
	}
	if m := s.real.ByID(a.ID); m.Windup != nil {
		in.Strikes, in.With = true, ability.Marking(m)
	}
	for i := range r.Facts {
		switch f := &r.Facts[i]; {
		case f.Kind == fact.Blinked && f.Actor == after:
			in.Blinks = in.To != a.At
		case in.Strikes || in.Begins || f.By != after:
		case f.Kind == fact.Acted:
			in.Begins, in.With, in.Power = true, species.Part(f.Source.ID), f.Of
		case f.Kind == fact.Aimed || f.Kind == fact.Struck:
			in.Begins, in.With = true, species.Part(f.Source.ID)
		}
	}
	return in
}

// exchange strikes a foe: by the very command if it is in reach, and else as if it were.
func (s *Seer) exchange(a *view.Actor) {
	r := s.beginFree()
	m, d, ticks := r.ByID(a.ID), r.You.At.Toward(a.At), 0
	if m == nil {
		return
	}
	a.Reasons = hero.Reasons(r.Board, m)
	if a.InReach = hero.MeleeTarget(r.Board, d) == m; a.InReach {
		ticks, _ = turn.Act(r, command.Command{Verb: command.Move, Dir: d})
	} else {
		r.Turn++
		hero.Strike(r, m, 1)
		r.Settle()
	}
	a.Takes, a.Dies, a.Reasons = Lost(r.Facts, m), !m.Alive(), explain(r, m, a.Reasons)
	if a.InReach {
		turn.Answer(r, ticks)
		a.Answer = attack(r, a.ID)
	}
}

// explain adds to the reasons for a blow's damage those that only striking it has shown.
func explain(r *resolve.Resolver, m *state.Actor, reasons []view.Reason) []view.Reason {
	for i := range r.Facts {
		var more view.Reason
		switch f := &r.Facts[i]; {
		case f.Actor != m:
			continue
		case f.Kind == fact.Blocked && r.Warded(m):
			return []view.Reason{{Kind: view.Unharmable}}
		case f.Kind == fact.Blocked && f.Source == state.Source{}:
			return []view.Reason{{Kind: view.Blocks}}
		case f.Kind == fact.Fired && f.Of == fact.Bonus:
			more = view.Reason{Kind: view.OfGear, ID: f.Source.ID}
		case f.Kind != fact.Hurt || f.By.IsHero() && f.Source == state.Source{}:
			continue
		case f.Source.Kind == state.FromGear && f.Source.ID != "":
			more = view.Reason{Kind: view.OfGear, ID: f.Source.ID}
		case f.Source.Kind == state.FromStatus && !r.Content.Statuses.Get(f.Source.ID).Bad():
			more = view.Reason{Kind: view.OwnStatus, ID: f.Source.ID}
		default:
			more.Kind = view.OfGround
		}
		if !slices.Contains(reasons, more) {
			reasons = append(reasons, more)
		}
	}
	return reasons
}

// usual lands the light attack that a foe would use from where it is.
func (s *Seer) usual(a *view.Actor) {
	r := s.begin()
	m := r.ByID(a.ID)
	if m == nil {
		return
	}
	r.Turn++
	r.You.Health = math.MaxInt32
	act.Endure(r, r.You) // A status on its last turn is gone before the blow lands.
	ability.UsualAttack(r, m, r.You)
	r.Settle()
	a.Usual = attack(r, a.ID)
}
