package game

import (
	"slices"

	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/item"
	"lawfall/gen/species"
)

const (
	defenceBase   = 18 // a hero with this much defence takes half damage
	ownElement    = 25 // percent of damage taken from a monster's own element
	weakElement   = 150
	maxResistance = 90 // percent
	maxCorpses    = 24
	reviveTurns   = 6
	routTurns     = 12 // for which the weak flee when their boss falls
)

// mitigate turns an attack in tenths of a point into the points that it would
// take from the target. It is never less than one.
func (g *Game) mitigate(target *Actor, damage int, element string) int {
	switch {
	case target == g.hero:
		damage = damage * g.severity() * defenceBase / (100 * max(defenceBase+g.outfit.stats[item.Defence], defenceBase/2))
		if element != "" {
			if stat, ok := item.StatOf("resist-" + element); ok {
				damage = damage * (100 - min(g.outfit.stats[stat], maxResistance)) / 100
			}
		}
	case element == "":
	case target.breed.has(element):
		damage = damage * ownElement / 100
	case target.breed.Weak == element:
		damage = damage * weakElement / 100
	}
	if target.Is(item.Exposed) {
		damage = damage * 3 / 2
	}
	if target.Is(item.Shielded) {
		damage /= 2
	}
	return max(1, (damage+5)/10)
}

// warded reports whether nothing can touch a monster now.
func (g *Game) warded(a *Actor) bool {
	return a.breed.immortal || a.Mind == view.Caged || a.dormant() && !g.Here.Shut
}

// shield returns the index of a monster's shield if it is up, or else -1.
func (g *Game) shield(m *Actor) int {
	i := slices.IndexFunc(m.breed.behaviours, func(b species.Behaviour) bool { return b.Do == species.Shield })
	if i < 0 || !g.ready(m, i) || m.Mind <= view.Unaware || m.Is(item.Stunned) || m.Windup != nil {
		return -1
	}
	return i
}

// harm lands an attack, given in tenths of a point, and returns the points lost.
func (g *Game) harm(target *Actor, damage int, element string, o origin) int {
	if !target.alive() {
		return 0
	}
	shield := -1
	if o.user != nil {
		shield = g.shield(target)
	}
	if shield >= 0 || g.warded(target) || element == "fire" && target.Is(item.Fireproof) {
		if shield >= 0 {
			g.rest(target, shield)
		}
		g.witness(view.Event{Kind: view.Blocked, Actor: target.ID, From: target.At, To: target.At})
		return 0
	}
	points, at := g.mitigate(target, damage, element), target.At
	if o.user == g.hero {
		g.blame(target, points)
	}
	g.wound(target, points, element, o.name)
	switch {
	case target == g.hero:
	case target.alive():
		g.provoke(target, o)
	case o.user == g.hero:
		g.cause(g.heroOrigin(), g.outfit.kill, at)
	}
	return points
}

// wound takes points of health, past every defence.
func (g *Game) wound(a *Actor, points int, element, cause string) {
	if !a.alive() || g.warded(a) || g.Outcome != view.Unfinished {
		return
	}
	points = max(1, points)
	a.Health, a.Status[item.Asleep] = max(0, a.Health-points), 0
	e := view.Event{Kind: view.Hurt, Actor: a.ID, From: a.At, To: a.At, Amount: points, Of: element}
	if a == g.hero {
		e.Text, e.Tone = words.Capital(definite(cause))+" hurts you for "+number(points)+".", view.Bad
		g.Director.Strain += 100 * points / a.Full
	}
	g.witness(e)
	switch {
	case a.alive():
		g.advancePhase(a)
	case a == g.hero:
		g.end(view.Died, "Killed by "+cause+" "+g.whereabouts()+".")
	default:
		g.slay(a, "dies", element != "fire")
	}
}

func (g *Game) heal(a *Actor, percent int) { g.mend(a, max(1, a.Full*percent/100)) }

func (g *Game) mend(a *Actor, points int) {
	if a == g.hero {
		points = points * (100 + g.outfit.stats[item.Healing]) / 100
	}
	if points = min(points, a.Full-a.Health); points > 0 && a.alive() {
		a.Health += points
		g.witness(view.Event{Kind: view.Healed, Actor: a.ID, From: a.At, To: a.At, Amount: points})
	}
}

// provoke is how a monster answers being hurt.
func (g *Game) provoke(m *Actor, o origin) {
	g.unmask(m)
	if m.Side == view.Neutral {
		return
	}
	if o.user == g.hero {
		m.Status[item.Charmed] = 0
	}
	if m.Mind != view.Fleeing {
		g.alert(m)
	}
	if m.breed.part(species.Split) != nil && m.Calls < maxCalls && m.Health >= 2 && o.user != nil {
		g.split(m)
	}
}

func (g *Game) split(m *Actor) {
	spawn := species.Spawn{Species: m.Species, Modifier: m.Modifier, At: m.At, Ecology: m.Ecology}
	if half := g.bring(spawn, m.Strength, m.Side); half != nil {
		m.Calls += 2
		half.Health = min(m.Health/2, half.Full)
		m.Health -= half.Health
		half.Calls, half.Risen = m.Calls, true
		g.remark(m, view.Plain, "splits")
	}
}

// slay removes a dead monster and deals with what it leaves.
func (g *Game) slay(m *Actor, does string, leavesCorpse bool) {
	m.Health, m.Windup = 0, nil
	g.lift(m)
	g.retire(m)
	g.mourn(m)
	e := view.Event{Kind: view.Slain, Actor: m.ID, From: m.At, To: m.At, Of: m.Species}
	if g.layers.visible.At(m.At) {
		e.Text = words.Capital(m.the()) + " " + does + "."
		if m.Side == view.Foe {
			g.Hero.Kills++
		}
	}
	g.witness(e)
	for _, stack := range m.Carries {
		g.lay(stack, m.At, "drop")
	}
	if leavesCorpse && !m.Risen && g.cell(m.At).Kind.Safe() {
		g.leaveCorpse(m)
	}
	if burst := m.breed.part(species.Burst); burst != nil {
		g.cause(g.monsterOrigin(m), burst.Effects, m.At)
	}
	if m.Rank != "" {
		g.rout(m)
	}
	if m.dormant() {
		g.dethrone(m)
	}
}

func (g *Game) leaveCorpse(m *Actor) {
	c := Corpse{At: m.At, Species: m.Species, Modifier: m.Modifier, Strength: m.Strength, Ecology: m.Ecology}
	if m.breed.part(species.Revive) != nil && m.Side == view.Foe && !m.dormant() {
		c.Rises = g.Turn + reviveTurns
	}
	g.Here.Corpses = append(g.Here.Corpses[max(0, len(g.Here.Corpses)+1-maxCorpses):], c)
}

// rout sends a fallen boss's followers running.
func (g *Game) rout(boss *Actor) {
	fled := false
	for _, m := range g.Here.Monsters {
		if m.alive() && m.Side == view.Foe && m.Ecology == boss.Ecology && !m.mighty() && m.Mind == view.Hunting {
			m.Mind, m.Interest = view.Fleeing, routTurns
			m.breakOff()
			fled = fled || g.inSight(m)
		}
	}
	if fled {
		g.say(view.Good, "Its followers break and run.")
	}
}

func (g *Game) whereabouts() string {
	if g.Here.Outdoors() {
		return "in " + g.placeName()
	}
	return "on floor " + number(g.Here.Depth) + " of " + g.site().Name
}

func (g *Game) end(outcome view.Outcome, cause string) {
	if g.Outcome == view.Unfinished {
		g.Outcome, g.Cause, g.Offer = outcome, cause, nil
		g.emit(view.Event{Kind: view.Ended, Text: cause, Tone: view.Alarm})
	}
}
