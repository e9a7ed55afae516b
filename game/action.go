package game

import (
	"slices"

	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

// maxCalls is how many times a monster can summon, raise or heal.
const maxCalls = 3

// can reports whether a behaviour is an action that makes sense against the
// target now.
func (g *Game) can(m *Actor, b *species.Behaviour, target *Actor) bool {
	dist, inRange := m.At.Dist(target.At), m.At.Within(target.At, b.Range)
	mobile := !m.Is(item.Webbed)
	switch b.Do {
	case species.Shoot, species.Hook:
		return inRange && (dist > 1 || m.breed.still && b.Do == species.Shoot) && g.clearShot(m, target)
	case species.Curse, species.Web:
		return inRange && !target.Is(item.Webbed)
	case species.Pounce:
		return inRange && dist > 1 && mobile && g.landing(m, target) != m.At
	case species.Blink:
		shy := m.breed.part(species.KeepAway) != nil
		return shy && dist == 1 || !shy && inRange && dist > 1
	case species.Summon:
		return inRange && m.Calls < maxCalls
	case species.Raise:
		return m.Calls < maxCalls && g.corpseNear(m, b.Range) >= 0
	case species.Heal:
		return m.Calls < maxCalls && g.patient(m, b.Range) != nil
	case species.Rally:
		return len(g.fellows(m, b.Range)) > 1
	case species.Howl:
		return target == g.hero
	case species.Brace:
		return inRange
	default:
		return b.Do.Marks() && g.canMark(m, b, target)
	}
}

func (g *Game) clearShot(m, target *Actor) bool {
	return between(m.At, target.At, func(p grid.Point) bool { return g.actorAt(p) == nil })
}

// landing is the free tile beside the target that is nearest to the monster, or
// its own if there is none.
func (g *Game) landing(m, target *Actor) grid.Point {
	best := m.At
	for d := range grid.Dirs {
		if p := target.At.Step(d); g.free(p) && (best == m.At || p.Dist2(m.At) < best.Dist2(m.At)) {
			best = p
		}
	}
	return best
}

// fellows lists the monster and those on its side that it sees within a range.
func (g *Game) fellows(m *Actor, reach int) (list []*Actor) {
	for _, other := range g.Here.Monsters {
		if other.alive() && other.side() == m.side() && other.At.Within(m.At, reach) && !g.hostile(m, other) &&
			!g.warded(other) && g.sees(m, other) {
			list = append(list, other)
		}
	}
	return list
}

func (g *Game) patient(m *Actor, reach int) *Actor {
	fellows := g.fellows(m, reach)
	if m.side() == view.Ally && m.At.Within(g.hero.At, reach) {
		fellows = append(fellows, g.hero)
	}
	if i := slices.IndexFunc(fellows, func(a *Actor) bool { return 3*a.Health < 2*a.Full }); i >= 0 {
		return fellows[i]
	}
	return nil
}

func (g *Game) corpseNear(m *Actor, reach int) int {
	return slices.IndexFunc(g.Here.Corpses, func(c Corpse) bool { return c.At.Within(m.At, reach) && g.free(c.At) })
}

// perform carries out an action that can be done.
func (g *Game) perform(m *Actor, behaviour int, target *Actor) {
	m.face(target.At)
	switch b := &m.breed.behaviours[behaviour]; b.Do {
	case species.Shoot, species.Curse, species.Web, species.Hook:
		g.cast(m, b, target)
	case species.Pounce:
		if g.step(m, g.landing(m, target)); m.alive() && m.At.Dist(target.At) == 1 {
			g.strike(m, target, b.Amount)
			g.cause(g.monsterOrigin(m), b.Effects, target.At)
		}
	case species.Blink:
		g.flit(m, b, target)
	case species.Summon, species.Raise, species.Heal, species.Rally, species.Howl, species.Brace:
		g.support(m, b)
	default:
		g.windUp(m, behaviour, target)
	}
}

func (g *Game) cast(m *Actor, b *species.Behaviour, target *Actor) {
	missile := b.Of
	if missile == "" {
		if missile = "arrow"; b.Do == species.Curse {
			missile = "shadow"
		}
	}
	g.witness(view.Event{Kind: view.Shot, Actor: m.ID, From: m.At, To: target.At, Of: missile})
	at, place := target.At, g.Here
	if g.assail(m, target, b); g.Here != place {
		return
	}
	switch b.Do {
	case species.Web:
		g.conjure(at, tile.Web)
		for _, d := range grid.Sides() {
			if p := at.Step(d); g.actorAt(p) == nil && m.roll(2) == 0 {
				g.conjure(p, tile.Web)
			}
		}
	case species.Hook:
		g.pull(target, m.At)
	default:
	}
}

// flit blinks a monster to its target's side or, if it is shy, away.
func (g *Game) flit(m *Actor, b *species.Behaviour, target *Actor) {
	if m.breed.part(species.KeepAway) == nil {
		g.blink(m, g.landing(m, target))
		return
	}
	spots := slices.DeleteFunc(g.disc(m.At, b.Range), func(p grid.Point) bool {
		return !g.free(p) || p.Dist(target.At) < 3 || g.Here.Shut && !g.Here.Arena.Has(p)
	})
	if len(spots) > 0 {
		g.blink(m, spots[m.roll(len(spots))])
	}
}

func (g *Game) support(m *Actor, b *species.Behaviour) {
	o := g.monsterOrigin(m)
	switch b.Do {
	case species.Summon:
		m.Calls++
		g.remark(m, view.Bad, "calls for help")
		g.summon(o, m.At, b.Of, b.Amount)
	case species.Raise:
		m.Calls++
		g.remark(m, view.Bad, "raises the dead")
		g.raise(g.corpseNear(m, b.Range), m.side())
	case species.Heal:
		m.Calls++
		patient := g.patient(m, b.Range)
		if patient == m {
			g.remark(m, view.Plain, "heals itself")
		} else {
			g.remark(m, view.Plain, "heals "+patient.the())
		}
		g.mend(patient, max(1, min(g.ordinaryHealth(patient), 2*g.ordinaryHealth(m))*b.Amount/100))
	case species.Rally:
		g.remark(m, view.Bad, "rallies its allies")
		for _, fellow := range g.fellows(m, b.Range) {
			g.cause(o, b.Effects, fellow.At)
		}
	case species.Howl:
		g.remark(m, view.Bad, "raises the alarm")
		for _, kin := range g.Here.Monsters {
			if kin.Side == view.Foe && kin.Rank == "" && !kin.Hidden && kin.Mind <= view.Unaware &&
				kin.breed.Family == m.breed.Family && kin.At.Within(m.At, b.Range) {
				g.alert(kin)
			}
		}
	default:
		g.cause(o, b.Effects, m.At)
	}
}

// raise brings a corpse back, at half health and for the last time.
func (g *Game) raise(corpse int, side view.Side) {
	c := g.Here.Corpses[corpse]
	g.Here.Corpses = slices.Delete(g.Here.Corpses, corpse, corpse+1)
	if m := g.bring(species.Spawn{Species: c.Species, Modifier: c.Modifier, At: c.At, Ecology: c.Ecology}, c.Strength, side); m != nil {
		m.Health, m.Risen, m.Calls = (m.Full+1)/2, true, maxCalls
		g.remark(m, view.Bad, "gets up again")
	}
}

func (g *Game) raiseRevenants() {
	for i := len(g.Here.Corpses) - 1; i >= 0; i-- {
		if c := g.Here.Corpses[i]; c.Rises > 0 && c.Rises <= g.Turn {
			g.raise(i, view.Foe)
		}
	}
}
