package act

import (
	"slices"

	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

const (
	defenceBase   = 18 // a hero with this much defence takes half damage
	ownElement    = 25 // percent of damage taken from a monster's own element
	weakElement   = 150
	maxResistance = 90 // percent
	maxCorpses    = 24
)

// Mitigate turns an attack in tenths of a point into the points that it would
// take from the target. It is never less than one.
func Mitigate(r *resolve.Resolver, target *state.Actor, damage int, element string) int {
	danger := r.Campaign.Danger(r.Plan.Difficulty)
	if target.Side == view.Foe {
		damage = damage * severity[r.Plan.Difficulty].foes / danger
	}
	switch stats := &r.Outfit.Stats; {
	case target.IsHero():
		damage = damage * danger * severity[r.Plan.Difficulty].hero * defenceBase / (100 * 100 * max(defenceBase+stats[item.Defence], defenceBase/2))
		if element == "" {
			break
		}
		if stat, ok := item.StatOf("resist-" + element); ok {
			damage = damage * (100 - min(stats[stat], maxResistance)) / 100
		}
	case element == "":
	case target.Breed.Has(element):
		damage = damage * ownElement / 100
	case target.Breed.Weak == element:
		damage = damage * weakElement / 100
	}
	for _, held := range target.Statuses {
		if slices.Contains(r.Content.Statuses.Get(held.ID).Weak, element) {
			damage = damage * weakElement / 100
		}
	}
	return max(1, (r.Scaled(target, damage, func(s *item.Status) int { return s.Takes })+5)/10)
}

// parries reports whether a monster's shield stops an attack, and if so uses it up.
func parries(r *resolve.Resolver, m *state.Actor) bool {
	i := m.Breed.Shield
	if i < 0 || !m.IsReady(i, r.Turn) || m.Mind <= view.Unaware || m.Is(item.Helpless) || m.IsWindingUp() {
		return false
	}
	m.RestUntil(i, r.Turn+m.Breed.Behaviours[i].Every)
	return true
}

// Harm lands an attack, given in tenths of a point, and returns the points lost.
func Harm(r *resolve.Resolver, target *state.Actor, damage int, element string, c resolve.Cause) int {
	switch {
	case !target.Alive():
		return 0
	case r.Warded(target) || r.Proof(target, element) || c.User != nil && parries(r, target):
		r.To(target, fact.Fact{Kind: fact.Blocked, By: c.By, Source: c.Source, Of: element})
		return 0
	}
	if c.User == nil && c.Source.Kind == state.FromProp || c.Source.Kind == state.FromDuty {
		damage = hazardOn(r, target, damage)
	}
	return Wound(r, target, Mitigate(r, target, r.Weighed(target, damage, element, c), element), element, c)
}

// Wound takes at least one point of health, past every defence, and returns how many. It never skips a boss's phase.
func Wound(r *resolve.Resolver, a *state.Actor, points int, element string, c resolve.Cause) int {
	if !a.Alive() || r.Warded(a) || r.Outcome != view.Unfinished {
		return 0
	}
	points = max(1, points)
	if least := leastHealth(r, a); a.Health == least {
		return 0
	} else if least > 0 && a.Health > least {
		points = min(points, a.Health-least)
	}
	a.Health = max(0, a.Health-points)
	r.To(a, fact.Fact{Kind: fact.Hurt, By: c.By, Source: c.Source, Amount: points, Of: element})
	switch {
	case a.Alive():
	case a.IsHero():
		ending := state.Ending{Source: c.Source}
		if c.By != nil {
			ending.Who = c.By.Label
		}
		r.End(view.Died, ending)
	default:
		a.Risen = a.Risen || element == "fire"
		Slay(r, a, "", c)
	}
	return points
}

// Heal gives back a percentage of an actor's full health.
func Heal(r *resolve.Resolver, a *state.Actor, percent int) { Mend(r, a, max(1, a.Full*percent/100)) }

// Mend gives back points of health.
func Mend(r *resolve.Resolver, a *state.Actor, points int) {
	if a.IsHero() {
		points = points * (100 + r.Outfit.Stats[item.Healing]) / 100
	}
	if points = min(points, a.Full-a.Health); points > 0 && a.Alive() {
		a.Health += points
		r.To(a, fact.Fact{Kind: fact.Healed, Amount: points})
	}
}

// Slay kills a monster, and lays down what it had. Any manner of death but the plain one leaves no corpse.
func Slay(r *resolve.Resolver, m *state.Actor, manner string, c resolve.Cause) {
	m.Health, m.Windup = 0, nil
	r.Lift(m)
	r.To(m, fact.Fact{Kind: fact.Slain, By: c.By, Source: c.Source, Of: manner})
	if m.Side == view.Foe && !m.Breed.Fixture && manner != fact.Vanishing && r.Visible(m.At) {
		r.Hero.Kills++
	}
	for _, stack := range m.Carries {
		Lay(r, stack, m.At, "drop")
	}
	for _, stack := range m.Stolen {
		Lay(r, stack, m.At, state.Recovered)
	}
	if manner == "" && !m.Risen && !m.Breed.Fixture && r.Cell(m.At).Kind.Safe() {
		leaveCorpse(r, m)
	}
	if m.IsArenaBoss() && r.Realm.Final(r.Here.Address) && !r.Realm.OneOfMany {
		r.End(view.Won, state.Ending{Who: m.Label})
	}
}

func leaveCorpse(r *resolve.Resolver, m *state.Actor) {
	c := state.Corpse{At: m.At, Species: m.Species, Modifier: m.Modifier, Strength: m.Strength, Ecology: m.Ecology}
	if turns := r.RisesAfter(m); turns > 0 {
		c.Rises = r.Turn + turns
	}
	r.Here.Corpses = append(r.Here.Corpses[max(0, len(r.Here.Corpses)+1-maxCorpses):], c)
}

// BailiffDue is the percentage of the hero's full health, and gold, that each of the Bailiff's blows takes.
const BailiffDue = 25

// Strike lands a monster's blow, scaled by a percentage, as part of an ability or of none.
func Strike(r *resolve.Resolver, target *state.Actor, percent int, c resolve.Cause) {
	m, damage := c.User, c.Scale
	if m.Breed.Immortal {
		damage = target.Full * BailiffDue / 10
	}
	bonus := 0
	for d := range grid.Dirs {
		if ally := r.ActorAt(target.At.Step(d)); ally != nil && ally != m && ally.FightsFor() == m.FightsFor() {
			bonus += m.Breed.PackBonus
		}
	}
	Hit(r, target, damage*(100+bonus)/100*percent/100, c)
}

// Swing is the motion of a blow.
func Swing(r *resolve.Resolver, c resolve.Cause, at grid.Point) {
	c.User.Face(at)
	r.Emit(fact.Fact{Kind: fact.Struck, By: c.By, Source: c.Source, From: c.User.At, To: at})
}

// Hit lands a blow, given in tenths of a point.
func Hit(r *resolve.Resolver, target *state.Actor, damage int, c resolve.Cause) {
	r.Reached = append(r.Reached, target.At)
	f := fact.Fact{Kind: fact.Hit, By: c.By, Actor: target, Source: c.Source, From: c.User.At, To: target.At}
	if c.Means = resolve.Melee; c.User.IsHero() && Unaware(r.Board, target) {
		f.Of = fact.Ambush
	}
	if f.Amount = Harm(r, target, damage, "", c); f.Amount > 0 {
		r.Emit(f)
	}
}

// ambushBonus is the percentage more damage that the hero deals to a foe that is unaware.
const ambushBonus = 100

// Watches reports whether a foe that is not hunting has its eye on the hero all the same.
func Watches(b *board.Board, foe *state.Actor) bool { return b.KeepsLair(foe) && b.Sees(foe, b.You) }

// Unaware reports whether the hero's blow would take a foe unawares.
func Unaware(b *board.Board, foe *state.Actor) bool {
	return foe.Mind <= view.Unaware && !foe.IsArenaBoss() && !Watches(b, foe) || foe.Is(item.Sleeps) || b.You.Is(item.Lurks)
}

// Against turns the points of the hero's blow or arrow into tenths, as the hero's statuses and a foe's guard change them.
func Against(b *board.Board, foe *state.Actor, points int) int {
	damage := b.Dealt(b.You, 10*max(1, points))
	if Unaware(b, foe) {
		return damage * (100 + ambushBonus + b.Outfit.Stats[item.Ambush]) / 100
	}
	return damage
}
