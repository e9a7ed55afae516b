package game

import (
	"slices"

	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

const (
	scentSteps   = 14 // how far round corners a hunter can follow the hero
	strollReach  = 5  // tiles from its post
	strollChance = 12 // percent each turn
	heelRange    = 2  // tiles at which an ally is content
	feastGain    = 10 // tenths of a level, from eating a corpse
	pressTurns   = 5  // that a warden is kept at bay before it quickens
)

// scent is each tile's distance from the hero. It is worked out at most once a
// turn, and only if a monster has no straight way.
type scent struct {
	grid.Search
	turn int
}

func (g *Game) scentAt(p grid.Point) int {
	if g.scent.turn != g.Turn {
		g.scent.turn = g.Turn
		walkable := func(q grid.Point) bool { c := g.cell(q); return c.Kind.Safe() && !g.props.Solid(c) }
		steps := scentSteps
		if g.Here.Shut {
			steps *= 3
		}
		g.scent.Flood(grid.Around(g.hero.At, steps), steps, walkable, g.hero.At)
	}
	return g.scent.Dist(p)
}

// passable reports whether the ground at p suits a monster. It knows nothing of traps.
func (g *Game) passable(m *Actor, p grid.Point) bool {
	c := g.cell(p)
	if g.props.Solid(c) {
		return m.breed.ghost && c.Kind != tile.Void && (m.breed.immortal || c.Kind != tile.Bedrock && c.Kind != tile.Gate)
	}
	if c.Kind.Safe() {
		return true
	}
	percent, _, _ := g.peril(m, c.Kind)
	return percent == 0 && (c.Kind != tile.Crumbling || m.breed.flies)
}

func (g *Game) canStep(m *Actor, p grid.Point) bool {
	if g.actorAt(p) != nil || !g.passable(m, p) {
		return false
	}
	// Only the maddened walk into fire, and the hero's allies mind traps too.
	if g.layers.gas.At(p) == item.Flames && noxious(m, item.Flames) && !m.Is(item.Burning) && !m.mighty() {
		return false
	}
	return m.Side != view.Ally || len(g.prop(p).Trap) == 0
}

// stepBest takes the step that scores lowest, if that is lower than staying put,
// and reports whether it did.
func (g *Game) stepBest(m *Actor, score func(grid.Point) int) bool {
	if m.breed.still || m.Is(item.Webbed) {
		return false
	}
	best, least := m.At, score(m.At)
	for d := range grid.Dirs {
		if p := m.At.Step(d); g.canStep(m, p) {
			if s := score(p); s < least {
				best, least = p, s
			}
		}
	}
	if best == m.At {
		return false
	}
	g.step(m, best)
	return true
}

func (g *Game) edgeToward(m *Actor, goal grid.Point) bool {
	return g.stepBest(m, func(p grid.Point) int { return p.Dist(goal)<<12 + p.Dist2(goal) })
}

// approach steps towards a target, by the scent if it is the hero and the straight
// way is barred.
func (g *Game) approach(m, target *Actor) bool {
	straight := between(m.At, target.At, func(p grid.Point) bool { return g.passable(m, p) })
	if straight || target != g.hero || g.scentAt(m.At) == grid.Unreached {
		return g.edgeToward(m, target.At)
	}
	return g.stepBest(m, func(p grid.Point) int { return g.scentAt(p)<<12 + p.Dist2(target.At) })
}

func (g *Game) backOff(m *Actor, from grid.Point) bool {
	return g.stepBest(m, func(p grid.Point) int { return -p.Dist(from)<<12 - p.Dist2(from) })
}

func (g *Game) stagger(m *Actor) int {
	if p := m.At.Step(grid.Dir(m.roll(int(grid.Dirs)))); !m.breed.still && !m.Is(item.Webbed) && g.actorAt(p) == nil &&
		(g.passable(m, p) || m.Is(item.Confused) && !g.solid(p)) {
		g.step(m, p)
	}
	return g.stepTicks(m)
}

// engage is the plain choice: take up position, and strike.
func (g *Game) engage(m, target *Actor) int {
	dist, b := m.At.Dist(target.At), m.breed
	guard, shy, erratic := b.part(species.Guard), b.part(species.KeepAway), b.part(species.Erratic)
	switch {
	case erratic != nil && m.roll(100) < erratic.Amount:
		return g.stagger(m)
	case shy != nil && dist < shy.Range && m.roll(3) == 0 && g.backOff(m, target.At):
	case dist == 1 && b.part(species.Pack) != nil && g.flank(m, target):
	case g.inReach(m, target):
		g.strike(m, target, 100)
		if b.part(species.HitAndRun) != nil && m.alive() && target.alive() && m.roll(2) == 0 {
			g.backOff(m, target.At)
		}
		return TurnTicks
	case shy != nil && dist <= shy.Range && !m.dormant() && m.roll(3) > 0:
	case guard != nil && !m.dormant() && m.Health == m.Full && !target.At.Within(m.Post, guard.Range):
		g.edgeToward(m, m.Post)
	default:
		g.approach(m, target)
	}
	return g.stepTicks(m)
}

func (g *Game) inReach(m, target *Actor) bool {
	dist := m.At.Dist(target.At)
	return dist == 1 || dist == 2 && m.breed.part(species.Reach) != nil && !g.solid(lineTo(m.At, target.At)[0])
}

// flank moves a pack hunter round its target to make room for one behind it.
func (g *Game) flank(m, target *Actor) bool {
	behind := g.actorAt(m.At.Step(target.At.Toward(m.At)))
	if behind == nil || behind.side() != m.side() || behind.Mind != view.Hunting {
		return false
	}
	return g.stepBest(m, func(p grid.Point) int { return p.Dist(target.At)<<12 - p.Dist2(behind.At) })
}

func (g *Game) flee(m, threat *Actor) int {
	if threat == nil {
		threat = g.hero
	}
	if m.Interest--; m.Interest <= 0 && m.Mind == view.Fleeing {
		m.Mind = view.Unaware
	}
	if !g.backOff(m, threat.At) && m.At.Dist(threat.At) == 1 && g.hostile(m, threat) {
		g.strike(m, threat, 100)
		return TurnTicks
	}
	// Running blindly is slower than hunting, so what flees can be caught.
	return g.stepTicks(m) * 5 / 3
}

// roam is what a monster does with no enemy in sight.
func (g *Game) roam(m *Actor) int {
	switch {
	case m.side() == view.Ally:
		if m.At.Dist(g.hero.At) > heelRange {
			g.approach(m, g.hero)
		}
	case m.dormant():
		return g.stalk(m)
	case m.Mind == view.Hunting && m.Interest > 0 && !g.hero.Is(item.Invisible):
		g.approach(m, g.hero)
	case m.Mind == view.Hunting:
		m.Mind, m.Goal = view.Unaware, m.Post
	case m.breed.part(species.Scavenge) != nil && g.scavenge(m):
	case m.Goal != m.At:
		if !g.edgeToward(m, m.Goal) {
			m.Goal = m.At
		}
		return 2 * TurnTicks
	case m.Rank == "" && m.breed.part(species.Guard) == nil && m.roll(100) < strollChance:
		m.Goal = m.Post.Add(grid.Pt(m.roll(2*strollReach+1)-strollReach, m.roll(2*strollReach+1)-strollReach))
	}
	return g.stepTicks(m)
}

// stalk is a warden's answer to a hero who hides in its arena.
func (g *Game) stalk(m *Actor) int {
	for i := range m.breed.behaviours {
		if b := &m.breed.behaviours[i]; (b.Do == species.Rain || b.Do == species.Burrow) && g.ready(m, i) {
			g.rest(m, i)
			g.perform(m, i, g.hero)
			return TurnTicks
		}
	}
	g.approach(m, g.hero)
	return g.stepTicks(m)
}

// scavenge heads for a corpse nearby or eats it, and reports whether there was one.
func (g *Game) scavenge(m *Actor) bool {
	i := slices.IndexFunc(g.Here.Corpses, func(c Corpse) bool { return c.At.Within(m.At, alertRange) })
	switch {
	case i < 0:
		return false
	case m.At.Dist(g.Here.Corpses[i].At) > 1:
		return g.edgeToward(m, g.Here.Corpses[i].At)
	}
	if g.Here.Corpses = slices.Delete(g.Here.Corpses, i, i+1); m.Calls < maxCalls {
		m.Calls, m.Strength = m.Calls+1, m.Strength+feastGain
	}
	g.fill(m)
	g.remark(m, view.Bad, "feeds on the dead, and swells")
	return true
}

// sustain runs a monster's parts that work by themselves each turn.
func (g *Game) sustain(m *Actor) {
	for i := range m.breed.behaviours {
		switch b := &m.breed.behaviours[i]; b.Do {
		case species.Regenerate:
			if !m.Is(item.Burning) && !m.Is(item.Poisoned) {
				g.mend(m, max(1, g.ordinaryHealth(m)*b.Amount/100))
			}
		case species.Enrage:
			if 2*m.Health < m.Full {
				g.inflict(m, item.Enraged, 3)
			}
		case species.Aura:
			if foe := g.quarry(m); foe != nil && foe.At.Within(m.At, b.Range) && g.ready(m, i) && !m.Hidden {
				g.rest(m, i)
				g.witness(view.Event{Kind: view.Blasted, From: m.At, To: m.At, Amount: b.Range, Of: b.Of})
				g.cause(g.monsterOrigin(m), b.Effects, foe.At)
			}
		default:
		}
	}
	if m.dormant() {
		g.press(m)
	}
}

// ordinaryHealth is the monster's full health without its rank, so that healing
// in percent does not make a warden endless.
func (g *Game) ordinaryHealth(m *Actor) int { return m.Full * 100 / rankHealth(m.Rank) }

// press quickens a warden that the hero keeps away from, so that it cannot be led
// round a pillar for ever.
func (g *Game) press(m *Actor) {
	if m.Baulked++; m.At.Dist(g.hero.At) == 1 && g.Hero.Last != Move {
		m.Baulked = 0
	}
	if m.Baulked > pressTurns && !m.Is(item.Hasted) {
		m.Baulked = 0
		g.inflict(m, item.Hasted, pressTurns)
	}
}
