package game

import (
	"lawfall/game/view"
	"lawfall/gen/item"
	"lawfall/gen/overworld"
	"lawfall/gen/tile"
)

const (
	maxStatusTurns = 500
	heroHoldTurns  = 2 // the longest that the hero is webbed; a stun lasts one turn
	steadyTurns    = 5 // after either, for which the hero is proof against both
	mightyTurns    = 2 // the longest that a boss is held, scared or confused
	mendingPercent = 3 // of full health, a turn
	burnTurns      = 3
)

// inflict gives a status, as far as the actor can be made to bear it.
func (g *Game) inflict(a *Actor, s item.Status, turns int) {
	if a == g.hero {
		s, turns = g.heroBears(s, turns)
	} else {
		turns = g.monsterBears(a, s, turns)
	}
	if turns <= 0 || !a.alive() || s == item.Burning && (a.Is(item.Fireproof) || g.wet(a)) {
		return
	}
	fresh := !a.Is(s)
	a.Status[s] = max(a.Status[s], int16(min(turns, maxStatusTurns)))
	if s == item.Stunned || s == item.Asleep || s == item.Afraid || s == item.Charmed {
		a.breakOff()
	}
	if !fresh {
		return
	}
	if a == g.hero && s == item.Invisible {
		g.shakeOff()
	}
	e := view.Event{Kind: view.Afflicted, Actor: a.ID, From: a.At, To: a.At, Of: s.String()}
	if a == g.hero {
		if e.Text, e.Tone = "You are "+s.String()+".", view.Good; s.Bad() {
			e.Tone = view.Bad
		}
	}
	g.witness(e)
}

// heroBears keeps control in the player's hands: what would take it away is
// brief, and cannot be chained.
func (g *Game) heroBears(s item.Status, turns int) (item.Status, int) {
	switch s {
	case item.Afraid:
		return item.Weakened, turns
	case item.Charmed:
		return item.Confused, turns
	case item.Asleep, item.Stunned, item.Webbed:
		if g.Turn < g.Hero.Steady {
			return s, 0
		}
		if turns = min(turns, heroHoldTurns); s != item.Webbed {
			s, turns = item.Stunned, 1
		}
		g.Hero.Steady = g.Turn + turns + steadyTurns
	default:
	}
	return s, turns
}

func (g *Game) monsterBears(m *Actor, s item.Status, turns int) int {
	switch {
	case !s.Bad():
		return turns
	case g.warded(m), s == item.Burning && m.breed.has("fire"), s == item.Webbed && (m.breed.has("spider") || m.breed.ghost),
		s == item.Poisoned && m.breed.has("venom"), s == item.Charmed && (m.mighty() || m.Side != view.Foe):
		return 0
	case m.mighty() && s >= item.Stunned && s <= item.Blind:
		// Control wears off a boss quickly, and cannot be kept up.
		if m.Interest > huntTurns {
			return 0
		}
		m.Interest = huntTurns + steadyTurns + mightyTurns
		return min(turns, mightyTurns)
	}
	return turns
}

// suffer runs one turn of what the actor stands in and of its statuses.
func (g *Game) suffer(a *Actor) {
	if gas := g.layers.gas.At(a.At); gas != item.Clear {
		g.breathe(a, gas)
	}
	if kind := g.cell(a.At).Kind; !kind.Safe() {
		g.steep(a, kind)
	}
	if a.Status == [item.Statuses]int16{} {
		return
	}
	if a.Is(item.Burning) && (a.Is(item.Fireproof) || g.wet(a)) {
		a.Status[item.Burning] = 0
	}
	if a.Is(item.Burning) {
		g.harm(a, g.gnaw(a), "fire", origin{name: "burning"})
		g.ignite(a.At)
	}
	if a.Is(item.Poisoned) && (a != g.hero || a.Health > 1) {
		g.wound(a, min(g.mitigate(a, g.gnaw(a)*2/3, "venom"), max(1, a.Health-1)), "venom", "poison")
	}
	if a.Is(item.Mending) {
		g.heal(a, mendingPercent)
	}
	for s, left := range a.Status {
		a.Status[s] = max(0, left-1)
	}
}

// gnaw is a turn's damage from burning, in tenths of a point. Monsters suffer
// more, so that fire and poison are worth a turn to use.
func (g *Game) gnaw(a *Actor) int {
	if a == g.hero {
		return usualBlow(g.strengthHere()) * 2 / 5
	}
	return usualHealth(a.Strength) / 6
}

func (g *Game) wet(a *Actor) bool {
	return watery(g.cell(a.At).Kind) && !g.floats(a) || g.weather() == overworld.Rain
}

func watery(k tile.Kind) bool { return k == tile.Shallows || k == tile.Water }

func (g *Game) floats(a *Actor) bool {
	return a.breed.flies || a.Is(item.Floating) || a == g.hero && g.outfit.stats[item.Float] > 0
}

func (g *Game) swims(a *Actor) bool {
	return a.breed.swims || a == g.hero && g.outfit.stats[item.Swim] > 0
}

func (g *Game) cure(a *Actor) {
	for s := range item.Statuses {
		if s.Bad() {
			a.Status[s] = 0
		}
	}
}
