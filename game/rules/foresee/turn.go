package foresee

import (
	"math"
	"slices"

	"lawfall/game/rules/ability"
	"lawfall/game/rules/command"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/hero"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/rules/turn"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/species"
)

// Turn is how a command turns out on what the player knows. It is good until the seer's next use.
type Turn struct {
	view.Preview
	*resolve.Resolver
}

// Turn foretells a command. If the copy would refuse it, nothing is foretold.
func (s *Seer) Turn(cmd command.Command) Turn {
	r := s.begin()
	t := Turn{Resolver: r}
	if cmd.Verb == command.Use || cmd.Verb == command.Throw {
		if shot, refusal := hero.Aim(r.Board, cmd); refusal == nil {
			t.Path = shot.Path
		}
	}
	ticks, _ := turn.Act(r, cmd)
	for _, p := range r.Reached {
		if !slices.Contains(t.Area, p) {
			t.Area = append(t.Area, p)
		}
	}
	for i, before := range s.known.place.Monsters {
		m := r.Here.Monsters[i]
		fate := view.Fate{ID: m.ID, From: before.At, To: m.At, Damage: Lost(r.Facts, m, nil), Dies: !m.Alive()}
		if Knows(s.real.Board, before) && (fate.Damage > 0 || fate.Dies || fate.To != fate.From) {
			t.Fates = append(t.Fates, fate)
		}
	}
	turn.Answer(r, ticks)
	t.Loses, t.EndsAt, t.Fatal = Lost(r.Facts, r.You, nil), r.You.At, r.Outcome == view.Died
	t.Changes = changes(r.Facts)
	t.Leaves, t.Preview.Unsure = r.Leaving != nil, r.Unsure
	t.KillsAlly = slices.ContainsFunc(r.Facts, func(f fact.Fact) bool {
		return f.Kind == fact.Slain && f.Actor.Side == view.Ally && (f.By.IsHero() || t.Fate(f.Actor.ID).ID != 0)
	})
	return t
}

// Lost adds up the health that the facts take from an actor, by one author or, if that is nil, by any.
func Lost(facts []fact.Fact, a, by *state.Actor) (points int) {
	for i := range facts {
		if f := &facts[i]; f.Kind == fact.Hurt && f.Actor == a && (by == nil || f.By == by) {
			points += f.Amount
		}
	}
	return points
}

// attack is what one foe did to the hero. What a status or a fire of its making does later is no part of it.
func attack(r *resolve.Resolver, id int) (a view.Attack) {
	for i := range r.Facts {
		if f := &r.Facts[i]; f.Kind == fact.Hurt && f.Actor.IsHero() && f.By != nil && f.By.ID == id && f.Source.Kind == state.FromCreature {
			if a.Damage == 0 {
				a.With = species.Part(f.Source.ID)
			}
			a.Damage += f.Amount
		}
	}
	return a
}

// Figures works out the damage both ways for each foe among the actors.
func (s *Seer) Figures(actors []view.Actor) {
	foe := func(a view.Actor) bool { return a.Side == view.Foe }
	if s.real.Outcome != view.Unfinished || !slices.ContainsFunc(actors, foe) {
		return
	}
	for i := range actors {
		actors[i].Intent.To = actors[i].At
	}
	if slices.ContainsFunc(actors, func(a view.Actor) bool { return foe(a) && a.Mind != view.Sleeping }) {
		r := s.begin()
		r.Offer = nil
		ticks, _ := turn.Act(r, command.Command{Verb: command.Wait})
		turn.Answer(r, ticks)
		for i := range actors {
			if a := &actors[i]; foe(*a) {
				a.Next, a.Intent = attack(r, a.ID), s.intent(r, a)
			}
		}
	}
	for i := range actors {
		if a := &actors[i]; foe(*a) {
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
		return in
	}
	if i := slices.IndexFunc(r.Facts, func(f fact.Fact) bool {
		return f.By == after && (f.Kind == fact.Acted || f.Kind == fact.Aimed || f.Kind == fact.Struck)
	}); i >= 0 {
		in.Begins, in.With = true, species.Part(r.Facts[i].Source.ID)
	}
	return in
}

// exchange strikes a foe: by the very command if it is in reach, and else as if it were.
func (s *Seer) exchange(a *view.Actor) {
	r := s.begin()
	r.Offer = nil
	m, d := r.ByID(a.ID), r.You.At.Toward(a.At)
	switch {
	case m == nil:
	case hero.MeleeTarget(r.Board, d) == m:
		ticks, _ := turn.Act(r, command.Command{Verb: command.Move, Dir: d})
		a.InReach, a.Takes = true, Lost(r.Facts, m, nil)
		turn.Answer(r, ticks)
		a.Answer = attack(r, a.ID)
	default:
		r.Turn++
		hero.Strike(r, m, 1)
		r.Settle()
		a.Takes = Lost(r.Facts, m, nil)
	}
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
	ability.UsualAttack(r, m, r.You)
	r.Settle()
	a.Usual = attack(r, a.ID)
}

// Marks returns the marked tiles in sight, each with what its attack would do to the hero there.
func (s *Seer) Marks(marks []view.Mark, visible func(grid.Point) bool) []view.Mark {
	for _, m := range s.real.Here.Monsters {
		if m.Windup == nil {
			continue
		}
		for _, p := range m.Windup.Tiles {
			if visible(p) {
				marks = append(marks, view.Mark{At: p, Damage: s.struckAt(p, m.ID), Element: m.Windup.Element, Heavy: m.Windup.Heavy, By: m.ID})
			}
		}
	}
	return marks
}

// struckAt is what one foe's marked attack would do to a hero who stood on a tile.
func (s *Seer) struckAt(p grid.Point, id int) int {
	r := s.begin()
	if r.Outcome != view.Unfinished || !r.Here.Map.Bounds.Has(p) {
		return 0
	}
	staying := p == r.You.At
	if other := r.ActorAt(p); other != nil && !staying {
		r.Lift(other)
	}
	r.Put(r.You, p)
	turn.Begin(r)
	r.Hero.Last = command.Wait
	turn.AnswerOnly(r, state.TurnTicks, func(m *state.Actor) bool { return m.Windup != nil || staying })
	return attack(r, id).Damage
}
