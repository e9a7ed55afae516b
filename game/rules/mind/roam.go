package mind

import (
	"lawfall/game/rules/ability"
	"lawfall/game/rules/act"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/rules/walk"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

const (
	strollReach  = 5  // tiles from its post
	strollChance = 12 // percent each turn
	heelRange    = 2  // tiles at which an ally is content
)

func flee(r *resolve.Resolver, m, threat *state.Actor) int {
	if m.Interest--; m.Interest <= 0 && m.Routed {
		act.Slay(r, m, fact.Vanishing, resolve.Cause{})
		return state.TurnTicks
	} else if m.Interest <= 0 && m.Mind == view.Fleeing {
		m.Mind = view.Unaware
	}
	if !walk.Away(r, m, threat.At) && m.At.Dist(threat.At) == 1 && r.Hostile(m, threat) {
		ability.Blow(r, m, threat)
		return state.TurnTicks
	}
	return act.StepTicks(r, m) * 5 / 3 // Running blindly is slower than hunting, so what flees can be caught.
}

// roam is what a monster does with no enemy in sight.
func roam(r *resolve.Resolver, m *state.Actor) int {
	switch {
	case m.FightsFor() == view.Ally:
		if m.At.Dist(r.You.At) > heelRange {
			walk.Approach(r, m, r.You)
		}
	case m.IsArenaBoss():
		return stalk(r, m)
	case m.Mind == view.Hunting && m.Interest > 0 && !r.You.Is(item.Unseen):
		walk.Approach(r, m, r.You)
	case m.Mind == view.Hunting:
		m.Mind, m.Goal = view.Unaware, m.Post
	case busy(r, m):
	case m.Goal != m.At:
		if !walk.Toward(r, m, m.Goal) {
			m.Goal = m.At
		}
		return 2 * state.TurnTicks
	case m.Rank == "" && m.Group == 0 && !m.Breed.Homebound && m.Roll(100) < strollChance:
		m.Goal = m.Post.Add(grid.Pt(m.Roll(2*strollReach+1)-strollReach, m.Roll(2*strollReach+1)-strollReach))
	}
	return act.StepTicks(r, m)
}

// busy reports whether one of its abilities has found an idle monster something to do.
func busy(r *resolve.Resolver, m *state.Actor) bool {
	for d, u := range ability.Uses(r, m, nil) {
		if d.Idle != nil && d.Idle(u) {
			return true
		}
	}
	return false
}

// stalk is a warden's answer to a hero who hides in its arena.
func stalk(r *resolve.Resolver, m *state.Actor) int {
	for d, u := range ability.Uses(r, m, r.You) {
		if d.Blind && u.Ready() {
			u.Perform()
			return state.TurnTicks
		}
	}
	walk.Approach(r, m, r.You)
	return act.StepTicks(r, m)
}

// collect is the Bailiff's brain. He waits outside a closed arena, and makes precious the gems that he passes.
func collect(r *resolve.Resolver, m *state.Actor) int {
	for i := range r.Here.Treasure {
		if t := &r.Here.Treasure[i]; t.At.Dist(m.At) <= 1 && r.Content.Resolve(t.Stack).Kind == item.Gem {
			t.Plus = 1
		}
	}
	switch m.Mind = view.Hunting; {
	case r.Here.Arena.Shut:
	case m.At.Dist(r.You.At) == 1:
		ability.Blow(r, m, r.You)
		act.Pay(r, r.Hero.Gold*act.BailiffDue/100)
	default:
		walk.Toward(r, m, r.You.At)
	}
	return state.TurnTicks
}
