package rules_test

import (
	"fmt"
	"slices"

	"lawfall/game"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// promise is all that the screen says of a turn before it is played.
type promise struct {
	view.Preview
	Foes   []view.Actor // and all other creatures
	Marks  []view.Mark
	Struck int
}

func promised(g *game.Game, v *view.View, cmd game.Command) promise {
	p := promise{Preview: g.Preview(cmd), Foes: slices.Concat(v.Actors), Marks: slices.Concat(v.Marks)}
	if cmd.Verb == game.Move {
		if a := v.Strikes(cmd.Dir); a != nil {
			p.Struck = a.ID
		}
	}
	return p
}

// markedByUnseen reports whether a creature is known only by its marks. It cannot be taken away, and may stand in anyone's way.
func (p *promise) markedByUnseen() bool {
	return slices.ContainsFunc(p.Marks, func(m view.Mark) bool {
		return !slices.ContainsFunc(p.Foes, func(a view.Actor) bool { return a.ID == m.By })
	})
}

// outcome is what a turn's facts did to one actor, added up with no help from the code that foretells it.
type outcome struct {
	lost, later int // to the command itself, and to the rest of the turn
	healed      int
	dealt       int // to the hero, by its own attacks
	died, dead  bool
	gains       []view.Status
	at          grid.Point // where the command itself left it
}

func outcomeOf(facts []fact.Fact, own, id int, from grid.Point) outcome {
	o := outcome{at: from}
	for i := range facts {
		f := &facts[i]
		if f.Kind == fact.Hurt && f.Actor.IsHero() && f.By != nil && f.By.ID == id && (f.Source.Kind == state.FromCreature || f.Source.Kind == state.FromDuty) {
			o.dealt += f.Amount
		}
		switch {
		case f.Actor == nil || f.Actor.ID != id:
		case f.Kind == fact.Hurt && i < own:
			o.lost += f.Amount
		case f.Kind == fact.Hurt:
			o.later += f.Amount
		case f.Kind == fact.Healed:
			o.healed += f.Amount
		case f.Kind == fact.Slain:
			o.died, o.dead = i < own, true
		case f.Kind == fact.Afflicted:
			o.gains = append(o.gains, view.Status{ID: f.Of, Turns: f.Amount})
		case (f.Kind == fact.Stepped || f.Kind == fact.Blinked) && i < own:
			o.at = f.To
		}
	}
	return o
}

func (o *outcome) gained(c view.Change) bool {
	return slices.EqualFunc(o.gains, c.Gains, func(a, b view.Status) bool { return a.ID == b.ID })
}

// broken plays the command, and says how the turn differs from the promise, if it does.
func (p *promise) broken(g *game.Game, cmd game.Command) string {
	from, place, helpless := g.Hero.At, g.Here, g.Hero.Is(item.Helpless)
	if err := g.Play(cmd); (err == nil) != (p.Err == nil) {
		return fmt.Sprintf("the refusal %v was foretold as %v", err, p.Err)
	} else if err != nil || p.Unsure {
		return ""
	}
	facts := g.Facts()
	hero := outcomeOf(facts, g.OwnFacts(), view.HeroID, from)
	if left := slices.IndexFunc(facts, func(f fact.Fact) bool { return f.Kind == fact.Arrived }); left >= 0 {
		facts = facts[:left] // Of what waits in another place, only what it does to the hero is promised.
	}
	switch stayed := len(facts) == len(g.Facts()) && g.Here == place; {
	case hero.lost+hero.later != p.Loses || hero.healed != p.Heals:
		return fmt.Sprintf("the hero lost %d and healed %d, not %d and %d", hero.lost+hero.later, hero.healed, p.Loses, p.Heals)
	case !hero.gained(p.Change(view.HeroID)):
		return fmt.Sprintf("the hero gained %v, not %v", hero.gains, p.Change(view.HeroID).Gains)
	case (g.Outcome == view.Died) != p.Fatal:
		return fmt.Sprintf("the outcome is %v, and fatal was %v", g.Outcome, p.Fatal)
	case stayed == p.Leaves || stayed && g.Hero.At != p.EndsAt:
		return fmt.Sprintf("the hero is at %v, not %v", g.Hero.At, p.EndsAt)
	}
	waited := cmd.Verb == game.Wait
	awake := slices.ContainsFunc(p.Foes, func(a view.Actor) bool { return a.Side == view.Foe && a.Mind != view.Sleeping })
	// A mark is a promise to one who waits on it, or spends a turn to step on to it.
	stood := waited || cmd.Verb == game.Move && p.Struck == 0 && hero.at == from.Step(cmd.Dir)
	for i := range p.Foes {
		a := &p.Foes[i]
		o, fate := outcomeOf(facts, g.OwnFacts(), a.ID, a.At), p.Fate(a.ID)
		struck := p.Struck == a.ID && a.InReach && !helpless && cmd.Dir == from.Toward(a.At)
		mark := slices.IndexFunc(p.Marks, func(m view.Mark) bool { return m.By == a.ID && m.At == hero.at })
		switch {
		case o.lost != fate.Damage || o.later != fate.Later || o.died != fate.Dies || fate.ID != 0 && o.dead != (fate.Left == 0) || !o.gained(p.Change(a.ID)):
			return fmt.Sprintf("the %s's turn was %+v, not %+v and %+v", a.Name, o, fate, p.Change(a.ID))
		case waited && a.Side == view.Foe && o.dealt != a.Next.Damage:
			return fmt.Sprintf("the %s did %d, not its next %+v", a.Name, o.dealt, a.Next)
		case waited && awake && o.lost+o.later != a.Suffers:
			return fmt.Sprintf("the %s suffered %d, not %d", a.Name, o.lost+o.later, a.Suffers)
		case struck && (o.lost != a.Takes || o.died != a.Dies || o.dealt != a.Answer.Damage):
			return fmt.Sprintf("the %s's turn was %+v, but it was to take %d, die (%v) and do %d", a.Name, o, a.Takes, a.Dies, a.Answer.Damage)
		case stood && mark >= 0 && o.dealt != p.Marks[mark].Damage:
			return fmt.Sprintf("the %s's mark did %d, not %d", a.Name, o.dealt, p.Marks[mark].Damage)
		}
	}
	return ""
}
