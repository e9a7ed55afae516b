package foresee

import (
	"slices"

	"lawfall/game/rules/command"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/hero"
	"lawfall/game/rules/place"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/rules/turn"
	"lawfall/game/view"
	"lawfall/gen/tile"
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
	t.Leaps = s.leaps(r, cmd)
	fates, own := s.fates[:0], len(r.Facts)
	for i, before := range s.known.place.Monsters {
		m := r.Here.Monsters[i]
		fates = append(fates, view.Fate{ID: m.ID, From: before.At, To: m.At, Damage: Lost(r.Facts, m), Dies: !m.Alive()})
	}
	turn.Answer(r, ticks)
	if r.Playing() {
		r.Look()
		place.SpotTreasure(r.Board)
		turn.Gather(r)
	}
	t.Changes = changes(r.Facts)
	for i, before := range s.known.place.Monsters {
		m, fate := r.Here.Monsters[i], fates[i]
		touched := fate.Damage > 0 || fate.Dies || fate.To != fate.From
		fate.Later, fate.Left = Lost(r.Facts[own:], m), m.Health
		if Knows(s.real.Board, before) && (touched || fate.Later > 0 || t.Change(m.ID).Gains != nil) {
			t.Fates = append(t.Fates, fate)
		}
	}
	s.fates = fates
	t.EndsAt, t.Leaves, t.Preview.Unsure = r.You.At, r.Leaving != nil, r.Unsure || turnsOnAGuess(r)
	t.KillsAlly = slices.ContainsFunc(r.Facts, t.killsAlly)
	if t.Leaves && place.IsNewFloor(s.real.Board, r.Leaving.To) {
		arrive(r)
		t.Changes = changes(r.Facts)
	}
	t.Loses, t.Fatal = Lost(r.Facts, r.You), r.Outcome == view.Died
	for i := range r.Facts {
		switch f := &r.Facts[i]; {
		case !f.Actor.IsHero():
		case f.Kind == fact.Healed:
			t.Heals += f.Amount
		case f.Kind == fact.Stepped || f.Kind == fact.Blinked:
			t.Moved = t.Moved || f.By != nil && !f.By.IsHero()
		}
	}
	return t
}

// leaps reports whether a command, which nobody has yet answered, has taken the hero down a chasm or a ledge.
func (s *Seer) leaps(r *resolve.Resolver, cmd command.Command) bool {
	from := s.real.You.At
	return cmd.Verb == command.Move && r.You.At != from && r.Cell(from.Step(cmd.Dir)).Kind.IsLedge() ||
		slices.ContainsFunc(r.Facts, func(f fact.Fact) bool { return f.Kind == fact.Fell && f.Actor.IsHero() })
}

// killsAlly reports whether a fact is the death of an ally for which the command answers.
func (t *Turn) killsAlly(f fact.Fact) bool {
	if f.Kind != fact.Slain || f.Actor.Side != view.Ally {
		return false
	}
	fate := t.Fate(f.Actor.ID)
	return f.By.IsHero() && f.Source.Kind != state.FromStatus || fate.Damage > 0 || fate.Dies || fate.To != fate.From
}

// turnsOnAGuess reports whether a creature whose species could only be guessed has given or taken harm.
func turnsOnAGuess(r *resolve.Resolver) bool {
	return len(r.Guessed) > 0 && slices.ContainsFunc(r.Facts, func(f fact.Fact) bool {
		return f.Kind == fact.Hurt && (slices.Contains(r.Guessed, f.Actor) || slices.Contains(r.Guessed, f.By))
	})
}

// arrive gives the hero what a new floor gives and takes. Nothing is known of it, so it is bare.
func arrive(r *resolve.Resolver) {
	rest, here, fell := place.Rest(r.Board), r.Here, r.Leaving.Fell
	here.Map.Fill(tile.Cell{Kind: tile.Ground})
	here.Monsters, here.Clouds, here.Arena, r.Leaving = here.Monsters[:0], here.Clouds[:0], state.Arena{}, nil
	r.Survey()
	place.BeginFloor(r, rest, fell)
	r.Settle()
}

// Lost adds up the health that the facts take from an actor.
func Lost(facts []fact.Fact, a *state.Actor) (points int) {
	for i := range facts {
		if f := &facts[i]; f.Kind == fact.Hurt && f.Actor == a {
			points += f.Amount
		}
	}
	return points
}
