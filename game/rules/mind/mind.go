// Package mind is what monsters decide to do.
package mind

import (
	"cmp"

	"lawfall/game/rules/ability"
	"lawfall/game/rules/act"
	"lawfall/game/rules/command"
	"lawfall/game/rules/duty"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/rules/walk"
	"lawfall/game/view"
	"lawfall/gen/item"
)

const (
	liveRange   = 20  // tiles beyond which a monster does nothing but forget
	wakeRange   = 5   // tiles within which a sleeper may wake
	wakeChance  = 14  // percent each turn, for each tile inside that range
	plainWeight = 100 // of closing in and striking, among a monster's choices
)

// Live gives a monster its share of the time that the hero has used. Someone at peace
// is left to stroll, which returns the ticks taken.
func Live(r *resolve.Resolver, m *state.Actor, ticks int, stroll func(*resolve.Resolver, *state.Actor) int) {
	if !m.Alive() || m.Mind == view.Caged || r.Waiting(m) {
		return
	}
	if m.At.Dist(r.You.At) > liveRange && !m.IsArenaBoss() && !m.Breed.Immortal {
		idleAfar(r, m)
		return
	}
	held := m.Is(item.Helpless)
	if act.Endure(r, m); !held && m.Alive() && r.Playing() {
		duty.Tend(r, m)
	}
	switch {
	case held || m.Breed.Fixture || !m.Alive() || !r.Playing():
	case m.Mind == view.Sleeping:
		doze(r, m)
	case m.IsWindingUp():
		m.Energy = 0
		ability.Unleash(r, m)
	default:
		if m.Windup != nil && ability.Unleash(r, m) { // It is open for a turn.
			m.Energy, m.Missed = m.Energy-act.FullEnergy, true
		}
		r.Settle()
		spend(r, m, ticks, stroll)
	}
	r.Settle()
}

// spend lets a monster act until its energy is gone or it has marked an attack. It can save up less than one action.
func spend(r *resolve.Resolver, m *state.Actor, ticks int, stroll func(*resolve.Resolver, *state.Actor) int) {
	if m.Alive() {
		sustain(r, m)
	}
	m.Energy += ticks * m.Breed.Pace()
	for r.Settle(); m.Energy >= act.FullEnergy && m.Alive() && m.Windup == nil && r.Playing(); r.Settle() {
		if m.Side == view.Neutral {
			m.Energy -= 100 * r.Paced(m, stroll(r, m))
		} else {
			m.Energy -= 100 * r.Paced(m, think(r, m))
		}
	}
	m.Energy = min(m.Energy, act.FullEnergy-1)
}

// idleAfar is the whole brain of a distant monster.
func idleAfar(r *resolve.Resolver, m *state.Actor) {
	switch {
	case m.Side == view.Ally && !m.Breed.Still:
		if p := r.FreeNear(r.You.At.Step(r.Hero.Heading.Turn(4))); r.Free(p) {
			r.Put(m, p)
		}
	case m.Mind > view.Unaware:
		m.Mind = view.Unaware
		m.BreakOff()
	}
}

func doze(r *resolve.Resolver, m *state.Actor) {
	dist := m.At.Dist(r.You.At)
	if dist > 2*wakeRange || !r.Sees(m, r.You) {
		return
	}
	chance := (max(1, wakeRange-r.Stealth()) + 1 - dist) * wakeChance
	if r.Director.Lull > 0 {
		chance /= 2
	}
	if chance > 0 && m.Roll(100) < chance {
		act.Alert(r, m)
		m.Energy = 0 // Waking has taken this turn.
	}
}

// sustain runs what works by itself each turn.
func sustain(r *resolve.Resolver, m *state.Actor) {
	for d, u := range ability.Uses(r, m, nil) {
		if d.Each != nil {
			d.Each(u)
		}
	}
	if m.IsArenaBoss() {
		press(r, m)
	}
}

// press quickens a warden that the hero keeps away from, so that it cannot be led round a pillar for ever.
func press(r *resolve.Resolver, m *state.Actor) {
	const patience = 5 // turns
	if m.Baulked++; m.At.Dist(r.You.At) == 1 && r.Hero.Last != command.Move {
		m.Baulked = 0
	}
	if m.Baulked > patience && !m.Has(item.Hasted) {
		m.Baulked = 0
		act.Inflict(r, m, item.Hasted, patience, act.ByMonster(r, m, ""))
	}
}

// think is one action of a monster that is awake. It returns the ticks taken.
func think(r *resolve.Resolver, m *state.Actor) int {
	switch {
	case m.Breed.Immortal:
		return collect(r, m)
	case m.Hidden:
		if m.At.Within(r.You.At, m.Breed.Lurks) && r.Sees(m, r.You) {
			act.Unmask(r, m)
		}
		return state.TurnTicks
	case r.KeepsLair(m):
		m.Goal = m.Post
		return roam(r, m)
	case m.Mind == view.Unaware && m.FightsFor() == view.Foe && notices(r, m):
		act.Alert(r, m)
		return state.TurnTicks
	case m.Is(item.Staggers) && m.Roll(2) == 0:
		walk.Stagger(r, m)
		return act.StepTicks(r, m)
	}
	target := act.Quarry(r, m)
	if m.Mind == view.Fleeing || m.Is(item.Flees) {
		return flee(r, m, cmp.Or(target, r.You))
	}
	if m.Interest--; target == nil {
		return roam(r, m)
	}
	if target.IsHero() {
		m.Interest = max(m.Interest, act.HuntTurns)
	}
	return fight(r, m, target)
}

// fight makes a weighted pick among what the monster can do to its target now.
func fight(r *resolve.Resolver, m, target *state.Actor) int {
	var choice ability.Use
	total, cordon := plainWeight, ability.CordonOf(r.Board)
	for d, u := range ability.Uses(r, m, target) {
		if d.Can == nil || !u.Ready() {
			continue
		}
		if u, can := u.Aim(&cordon); can {
			if total += u.Weight; m.Roll(total) < u.Weight {
				choice = u
			}
		}
	}
	if choice.Behaviour == nil {
		return Engage(r, m, target)
	}
	choice.Perform()
	return state.TurnTicks
}

// Engage is the plain choice: take up position, and aim a blow. It returns the ticks taken.
func Engage(r *resolve.Resolver, m, target *state.Actor) int {
	for d, u := range ability.Uses(r, m, target) {
		if d.Before != nil && d.Before(u) {
			return act.StepTicks(r, m)
		}
	}
	if ability.InReach(r.Board, m, target) {
		ability.Blow(r, m, target)
		return state.TurnTicks
	}
	for d, u := range ability.Uses(r, m, target) {
		if d.Instead != nil && d.Instead(u) {
			return act.StepTicks(r, m)
		}
	}
	if duty.HangsBack(r, m) {
		return state.TurnTicks
	}
	if !target.IsHero() || !encircle(r, m) {
		walk.Approach(r, m, target)
	}
	r.Settle()
	// The step that brings it up to the hero also aims its blow.
	if target.IsHero() && m.Alive() && r.Playing() && !m.Breed.Darts && !m.Is(item.Helpless) && ability.InReach(r.Board, m, target) {
		ability.Blow(r, m, target)
	}
	return act.StepTicks(r, m)
}
