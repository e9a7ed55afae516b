package game

import (
	"slices"

	"lawfall/dungeon"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/species"
)

const (
	fullEnergy  = 100 * TurnTicks // what an ordinary action takes
	liveRange   = 20              // tiles beyond which a monster does nothing but forget
	huntTurns   = 10              // for which a foe that is out of sight is still followed
	wakeRange   = 5               // tiles within which a sleeper may wake
	wakeChance  = 9               // percent each turn, for each tile inside that range
	alertRange  = 7               // tiles within which a monster that is awake may notice
	alertChance = 50              // percent each turn
	feudRange   = 4               // tiles within which monsters start on each other
	plainWeight = 100             // of closing in and striking, among a monster's choices
	cowardAt    = 35              // percent of health
)

// LairReach is how many tiles from its post a boss's lair extends.
const LairReach = 4

// live gives a monster its share of the time that the hero has used.
func (g *Game) live(m *Actor, ticks int) {
	if !m.alive() || m.Mind == view.Caged || m.dormant() && !g.Here.Shut {
		return
	}
	if m.At.Dist(g.hero.At) > liveRange && !m.dormant() && !m.breed.immortal {
		g.idleAfar(m)
		return
	}
	place, held := g.Here, m.Is(item.Stunned) || m.Is(item.Asleep)
	switch g.suffer(m); {
	case held || !m.alive() || g.Here != place:
	case m.Mind == view.Sleeping:
		g.doze(m)
	case m.Windup != nil:
		m.Energy = 0
		g.unleash(m)
	default:
		g.sustain(m)
		m.Energy += ticks * m.breed.Pace()
		for m.Energy >= fullEnergy && m.alive() && m.Windup == nil && g.Here == place && g.Outcome == view.Unfinished {
			m.Energy -= 100 * m.hasten(g.think(m))
		}
	}
}

// idleAfar is the whole brain of a distant monster.
func (g *Game) idleAfar(m *Actor) {
	switch {
	case m.Side == view.Ally && !m.breed.still:
		if p := g.freeNear(g.hero.At.Step(g.Hero.Heading.Turn(4))); g.free(p) {
			g.put(m, p)
		}
	case m.Mind > view.Unaware:
		m.Mind = view.Unaware
		m.breakOff()
	}
}

// stealth is how many tiles nearer than usual the hero can come. Light gives the
// hero away in the dark.
func (g *Game) stealth() int {
	tiles, eye := g.outfit.stats[item.Stealth], g.layers.eye
	if g.Hero.Last == Wait {
		tiles++
	}
	if eye.near < eye.far {
		for p := range grid.Around(g.hero.At, lightReach).Points() {
			if g.shines(p) {
				return tiles - 1
			}
		}
		tiles++
	}
	return tiles
}

func (g *Game) doze(m *Actor) {
	dist := m.At.Dist(g.hero.At)
	if dist > 2*wakeRange || !g.sees(m, g.hero) {
		return
	}
	chance := max(1, wakeRange-g.stealth()) + 1 - dist
	if chance *= wakeChance; g.Director.Lull > 0 {
		chance /= 2
	}
	if chance > 0 && m.roll(100) < chance {
		g.alert(m)
		m.Energy = 0 // waking has taken this turn
	}
}

// alert sets a monster hunting. A sleeper takes a turn to rise, so that no blow
// comes unannounced.
func (g *Game) alert(m *Actor) {
	if m.Mind <= view.Unaware && m.Side == view.Foe {
		if m.Energy = min(m.Energy, 0); m.Mind == view.Sleeping {
			m.Energy = -fullEnergy
		}
		g.witness(view.Event{Kind: view.Noticed, Actor: m.ID, From: m.At, To: m.At})
		if m.Mind == view.Sleeping && m.InSight {
			g.emit(view.Event{Kind: view.Spotted, Actor: m.ID, To: m.At})
		}
	}
	m.Mind, m.Interest = view.Hunting, max(m.Interest, huntTurns)
}

// noise wakes the monsters that hear it, and draws them to the spot. It carries
// half as far through walls.
func (g *Game) noise(at grid.Point, reach int) {
	open := func(p grid.Point) bool { return !g.cell(p).Kind.Solid() }
	for _, m := range g.Here.Monsters {
		heard := m.At.Within(at, reach) && (m.At.Within(at, reach/2) || between(at, m.At, open))
		if heard && m.alive() && m.Side == view.Foe && m.Mind <= view.Unaware && !m.Hidden && !m.dormant() {
			if m.Mind == view.Sleeping && m.InSight {
				g.emit(view.Event{Kind: view.Spotted, Actor: m.ID, To: m.At})
			}
			m.Mind, m.Goal = view.Unaware, at
		}
	}
}

// shakeOff makes the hero's hunters lose track. A warden is not fooled.
func (g *Game) shakeOff() {
	for _, m := range g.Here.Monsters {
		if m.Mind == view.Hunting && m.side() == view.Foe && !m.dormant() {
			m.Mind, m.Goal = view.Unaware, m.At
		}
	}
}

func (g *Game) unmask(m *Actor) {
	if m.Hidden && m.Windup == nil {
		m.Hidden = false
		g.alert(m)
		g.remark(m, view.Alarm, "springs from hiding")
	}
}

// hostile reports whether a would attack b: the hero's side and its foes, rival
// ecologies, and predators and their prey.
func (g *Game) hostile(a, b *Actor) bool {
	switch sa, sb := a.side(), b.side(); {
	case sa == view.Neutral || sb == view.Neutral || g.warded(b) || a == b:
		return false
	case sa != sb:
		return true
	case sa == view.Ally || a.mighty() || b.mighty() || g.Here.Shut || a.Ecology == b.Ecology && a.Ecology >= 0:
		return false
	}
	atWar := g.Here.Mood == dungeon.War && a.Ecology+b.Ecology == 1 && a.Ecology*b.Ecology == 0
	rivals := a.Ecology >= 0 && b.Ecology >= 0 && a.breed.alignment != b.breed.alignment
	eats := func(hunter, prey *Actor) bool { return slices.ContainsFunc(hunter.breed.Eats, prey.breed.has) }
	return atWar || a.breed.Family != b.breed.Family && (rivals || eats(a, b) || eats(b, a))
}

// quarry returns the nearest enemy that the monster sees, or nil. It finds the
// hero from further off than other monsters.
func (g *Game) quarry(m *Actor) *Actor {
	var best *Actor
	reach := feudRange + 1
	if m.side() == view.Ally {
		reach = alertRange
	} else if m.Mind != view.Unaware && g.sees(m, g.hero) {
		best, reach = g.hero, min(reach, m.At.Dist(g.hero.At))
	}
	for _, other := range g.Here.Monsters {
		if dist := m.At.Dist(other.At); dist < reach && other.alive() && !other.Hidden &&
			(other.Mind != view.Sleeping || m.side() == view.Foe && dist == 1) && g.hostile(m, other) && g.sees(m, other) {
			best, reach = other, dist
		}
	}
	return best
}

// think is one action of a monster that is awake. It returns the ticks taken.
func (g *Game) think(m *Actor) int {
	switch {
	case m.Side == view.Neutral:
		return g.stroll(m)
	case m.breed.immortal:
		return g.collect(m)
	case m.Hidden:
		if lurk := m.breed.part(species.Lurk); m.At.Dist(g.hero.At) <= 1 || lurk != nil && m.At.Within(g.hero.At, lurk.Range) && g.sees(m, g.hero) {
			g.unmask(m)
		}
		return TurnTicks
	case g.keepsLair(m):
		m.Mind, m.Goal = view.Unaware, m.Post
		return g.roam(m)
	case m.Mind == view.Unaware && m.side() == view.Foe && g.notices(m):
		g.alert(m)
		return TurnTicks
	case m.Is(item.Confused) && m.roll(2) == 0:
		return g.stagger(m)
	}
	target := g.quarry(m)
	if g.loseHeart(m); m.Mind == view.Fleeing || m.Is(item.Afraid) {
		return g.flee(m, target)
	}
	if m.Interest--; target == nil {
		return g.roam(m)
	}
	if target == g.hero {
		m.Interest = max(m.Interest, huntTurns)
	}
	return g.fight(m, target)
}

// keepsLair reports whether m is an unhurt boss that lets a hero outside its lair go by.
func (g *Game) keepsLair(m *Actor) bool {
	return m.Rank == species.Boss && !g.Here.Outdoors() && m.side() == view.Foe && m.Health == m.Full && m.Post.Dist(g.hero.At) > LairReach
}

func (g *Game) notices(m *Actor) bool {
	return m.At.Within(g.hero.At, max(1, alertRange-g.stealth())) && g.sees(m, g.hero) && m.roll(100) < alertChance
}

// loseHeart sends a hurt coward running, once.
func (g *Game) loseHeart(m *Actor) {
	i := slices.IndexFunc(m.breed.behaviours, func(b species.Behaviour) bool { return b.Do == species.Coward })
	if i >= 0 && m.Health*100 < m.Full*cowardAt && g.ready(m, i) && !m.dormant() {
		g.restFor(m, i, 10*routTurns)
		m.Mind, m.Interest = view.Fleeing, routTurns
		g.remark(m, view.Plain, "turns to run")
	}
}

// fight makes a weighted pick among what the monster can do to its target now.
func (g *Game) fight(m, target *Actor) int {
	choice, total := -1, plainWeight
	for i := range m.breed.behaviours {
		if b := &m.breed.behaviours[i]; g.ready(m, i) && g.can(m, b, target) {
			if total += b.Weight; m.roll(total) < b.Weight {
				choice = i
			}
		}
	}
	if choice >= 0 {
		g.rest(m, choice)
		g.perform(m, choice, target)
		return TurnTicks
	}
	return g.engage(m, target)
}

// collect is the Bailiff's brain. He waits outside a closed arena.
func (g *Game) collect(m *Actor) int {
	g.appraise(m)
	switch m.Mind = view.Hunting; {
	case g.Here.Shut:
	case m.At.Dist(g.hero.At) == 1:
		g.strike(m, g.hero, 100)
	default:
		g.edgeToward(m, g.hero.At)
	}
	return TurnTicks
}

func (g *Game) ready(m *Actor, behaviour int) bool {
	return behaviour >= len(m.Ready) || g.Turn >= m.Ready[behaviour]
}

func (g *Game) rest(m *Actor, behaviour int) {
	g.restFor(m, behaviour, m.breed.behaviours[behaviour].Every)
}

func (g *Game) restFor(m *Actor, behaviour, turns int) {
	for len(m.Ready) <= behaviour {
		m.Ready = append(m.Ready, 0)
	}
	m.Ready[behaviour] = g.Turn + turns
}
