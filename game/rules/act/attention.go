package act

import (
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/grid"
)

const (
	// FullEnergy is what an ordinary action takes of a monster.
	FullEnergy = 100 * state.TurnTicks
	// HuntTurns is for how long a foe that is out of sight is still followed.
	HuntTurns = 10
	// AlertRange is the tiles within which a monster that is awake may notice.
	AlertRange = 7
	// BombNoise is the tiles within which an explosion is heard.
	BombNoise = 9

	feudRange = 4 // tiles within which monsters start on each other
)

// Alert sets a monster hunting, and its group with it.
func Alert(r *resolve.Resolver, m *state.Actor) {
	rouse(r, m)
	AlertGroup(r, m)
}

// AlertGroup sets hunting those of a monster's group that are not already. Those that hide stay hidden.
func AlertGroup(r *resolve.Resolver, m *state.Actor) {
	if m.Group == 0 {
		return
	}
	for _, other := range r.Here.Monsters {
		if other.Group == m.Group && other.Alive() && other.Side == view.Foe && other.Mind <= view.Unaware && !other.Hidden {
			rouse(r, other)
			other.Energy = -FullEnergy // The alarm may come from out of sight, so it takes a turn to answer.
		}
	}
}

// rouse sets one monster hunting. A sleeper takes a turn to rise, so that no blow comes unannounced.
func rouse(r *resolve.Resolver, m *state.Actor) {
	if m.Mind <= view.Unaware && m.Side == view.Foe {
		if m.Energy = min(m.Energy, 0); m.Mind == view.Sleeping {
			m.Energy = -FullEnergy
		}
		Announce(r, fact.Noticed, m)
		wake(r, m)
	}
	m.Mind, m.Interest = view.Hunting, max(m.Interest, HuntTurns)
}

func wake(r *resolve.Resolver, m *state.Actor) {
	if m.Mind == view.Sleeping && m.InSight {
		Announce(r, fact.Spotted, m)
	}
}

// Announce emits a fact about what a monster is to the hero, which is seen only if the monster is.
func Announce(r *resolve.Resolver, kind fact.Kind, m *state.Actor) {
	r.At(m.At, fact.Fact{Kind: kind, By: m, Actor: r.You})
	r.Facts[len(r.Facts)-1].Seen = r.InSight(m)
}

// Noise wakes the monsters that hear it, and draws them to the spot. It carries half as far through walls.
func Noise(r *resolve.Resolver, at grid.Point, reach int) {
	open := func(p grid.Point) bool { return !r.Cell(p).Kind.Solid() }
	for _, m := range r.Here.Monsters {
		heard := m.At.Within(at, reach) && (m.At.Within(at, reach/2) || grid.Between(at, m.At, open))
		if heard && m.Alive() && m.Side == view.Foe && m.Mind <= view.Unaware && !m.Hidden && !m.IsArenaBoss() {
			wake(r, m)
			m.Mind, m.Goal = view.Unaware, at
		}
	}
}

// Unmask brings a monster out of hiding, unless it is burrowing.
func Unmask(r *resolve.Resolver, m *state.Actor) {
	if m.Hidden && !m.IsWindingUp() {
		m.Hidden = false
		Alert(r, m)
		r.To(m, fact.Fact{Kind: fact.Changed, Of: fact.Unmasked})
	}
}

// Quarry returns the nearest enemy that a monster sees, or nil. It finds the hero
// from further off than other monsters. On a floor, an ally starts no fight that the hero cannot see.
func Quarry(r *resolve.Resolver, m *state.Actor) *state.Actor {
	var best *state.Actor
	reach := feudRange + 1
	if m.FightsFor() == view.Ally {
		reach = AlertRange
	} else if m.Mind != view.Unaware && r.Sees(m, r.You) {
		if m.IsArenaBoss() { // No ally can hold its attention.
			return r.You
		}
		best, reach = r.You, min(reach, m.At.Dist(r.You.At))
	}
	leashed := m.FightsFor() == view.Ally && !r.Here.Outdoors() && !r.Here.Arena.Shut
	for _, other := range r.Here.Monsters {
		if dist := m.At.Dist(other.At); dist < reach && (other.InSight || !leashed) && r.ActorAt(other.At) == other && !other.Hidden &&
			(other.Mind != view.Sleeping || m.FightsFor() == view.Foe && dist == 1) && r.Hostile(m, other) && r.Sees(m, other) {
			best, reach = other, dist
		}
	}
	return best
}
