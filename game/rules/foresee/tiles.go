package foresee

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/command"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/hero"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/rules/turn"
	"lawfall/game/view"
	"lawfall/gen/grid"
)

// Marks returns the marked tiles in sight, each with what its attack would do to the hero there.
func (s *Seer) Marks(marks []view.Mark, visible func(grid.Point) bool) []view.Mark {
	for _, m := range s.real.Here.Monsters {
		if m.Windup == nil {
			continue
		}
		for _, p := range m.Windup.Tiles {
			if visible(p) {
				marks = append(marks, view.Mark{At: p, Element: m.Windup.Element, Heavy: m.Windup.Heavy, By: m.ID})
			}
		}
	}
	for i, first := range marks {
		if slices.ContainsFunc(marks[:i], func(m view.Mark) bool { return m.At == first.At }) {
			continue
		}
		r := s.standOn(first.At)
		for j := i; j < len(marks); j++ {
			if m := &marks[j]; m.At == first.At {
				m.Damage = attack(r, m.By).Damage
			}
		}
	}
	return marks
}

// standOn plays a turn that the hero ends on a tile: by the very command if one leads there,
// and else as if the hero had waited there, with only the marked attacks landing.
func (s *Seer) standOn(p grid.Point) *resolve.Resolver {
	r := s.beginFree()
	if r.Outcome != view.Unfinished || !r.Here.Map.Bounds.Has(p) {
		return r
	}
	cmd := command.Command{Verb: command.Wait}
	if p != r.You.At {
		cmd = command.Command{Verb: command.Move, Dir: r.You.At.Toward(p)}
	}
	if p == r.You.At || p.Dist(r.You.At) == 1 && hero.MeleeTarget(r.Board, cmd.Dir) == nil {
		if ticks, _ := turn.Act(r, cmd); ticks > 0 && r.You.At == p {
			turn.Answer(r, ticks)
			return r
		}
		r = s.begin()
	}
	vacate(r, p)
	r.Put(r.You, p)
	turn.Begin(r)
	r.Hero.Last = command.Wait
	turn.AnswerOnly(r, state.TurnTicks, func(m *state.Actor) bool { return m.Windup != nil })
	return r
}

func vacate(r *resolve.Resolver, p grid.Point) {
	if other := r.ActorAt(p); other != nil && !other.IsHero() {
		r.Lift(other)
	}
}

// Toll returns the health that the ground, a trap or gas would take from the hero on the turn of stepping on to a tile.
func (s *Seer) Toll(p grid.Point) (points int) {
	r := s.begin()
	if r.Outcome != view.Unfinished || r.Solid(p) {
		return 0
	}
	vacate(r, p)
	turn.Begin(r)
	act.Step(r, r.You, p, nil)
	r.Settle()
	turn.AnswerOnly(r, state.TurnTicks, func(*state.Actor) bool { return false })
	for i := range r.Facts {
		f := &r.Facts[i]
		borne := f.Source.Kind == state.FromStatus && s.real.You.Has(f.Source.ID)
		if f.Kind == fact.Hurt && f.Actor.IsHero() && !borne {
			points += f.Amount
		}
	}
	return points
}
