package game

import (
	"slices"

	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/species"
)

const rainChance = 30 // percent of the tiles near its target that rain strikes

func (g *Game) canMark(m *Actor, b *species.Behaviour, target *Actor) bool {
	dist := m.At.Dist(target.At)
	switch {
	case target == g.hero && (target.Is(item.Stunned) || target.Is(item.Webbed)):
		return false // a blow that cannot be dodged would be no warning
	case b.Do == species.Smash:
		return dist == 1
	case !m.At.Within(target.At, b.Range):
		return false
	case b.Do == species.Charge:
		open := func(p grid.Point) bool { return g.actorAt(p) == nil && g.passable(m, p) }
		return dist > 1 && !m.Is(item.Webbed) && between(m.At, target.At, open)
	case b.Do == species.Lob || b.Do == species.Burrow:
		return dist > 1
	}
	return true
}

// windUp marks the tiles that a heavy attack will strike after the hero's next action.
func (g *Game) windUp(m *Actor, behaviour int, target *Actor) {
	b := &m.breed.behaviours[behaviour]
	tiles := slices.DeleteFunc(g.reachOf(m, b, target.At), func(p grid.Point) bool { return p == m.At || g.cell(p).Kind.Solid() })
	m.Windup = &Windup{Behaviour: behaviour, Target: target.At, Tiles: tiles}
	g.witness(view.Event{Kind: view.WoundUp, Actor: m.ID, From: m.At, To: target.At, Of: b.Of})
	if b.Do == species.Burrow {
		g.remark(m, view.Bad, "digs in, and the ground heaves under "+target.the())
		m.Hidden = true
	}
}

// breakOff ends any heavy attack that is being wound up. A burrower comes back up.
func (a *Actor) breakOff() {
	if a.Windup != nil {
		a.Windup, a.Hidden = nil, false
	}
}

// reachOf returns the tiles that a heavy attack aimed at a spot covers. From the
// spot itself, open ground always has a tile one step away that is spared.
func (g *Game) reachOf(m *Actor, b *species.Behaviour, at grid.Point) []grid.Point {
	d := m.At.Toward(at)
	switch b.Do {
	case species.Smash:
		return []grid.Point{at, m.At.Step(d.Turn(-1)), m.At.Step(d.Turn(1))}
	case species.Slam, species.Explode:
		// A wide slam is a ring, with shelter at the monster's feet.
		return slices.DeleteFunc(g.disc(m.At, b.Range), func(p grid.Point) bool {
			return b.Range > 1 && grid.Abs(p.Dist(m.At)-at.Dist(m.At))%2 == 1
		})
	case species.Beam, species.Charge:
		var tiles []grid.Point
		for p := range grid.Line(m.At, at) {
			if !m.At.Within(p, b.Range+1) || g.solid(p) && p.Dist(m.At) > at.Dist(m.At) {
				break
			}
			tiles = append(tiles, p)
		}
		return tiles
	case species.Breathe:
		aim := at.Sub(m.At)
		return slices.DeleteFunc(g.disc(m.At, b.Range), func(p grid.Point) bool {
			// Within about 20 degrees of the aim, and so never more than three tiles wide there.
			q := p.Sub(m.At)
			along, across := q.X*aim.X+q.Y*aim.Y, grid.Abs(q.X*aim.Y-q.Y*aim.X)
			return along <= 0 || 3*across > along
		})
	case species.Rain:
		shelter := g.nearest(at, g.free)
		return slices.DeleteFunc(g.disc(at, 3), func(p grid.Point) bool { return p != at && (p == shelter || m.roll(100) >= rainChance) })
	case species.Lob:
		return slices.DeleteFunc(g.disc(at, 1), func(p grid.Point) bool { return p.X != at.X && p.Y != at.Y })
	default:
		return []grid.Point{at}
	}
}

// unleash strikes the marked tiles, and whoever is on them, friend or foe.
func (g *Game) unleash(m *Actor) {
	w, place := m.Windup, g.Here
	b := &m.breed.behaviours[w.Behaviour]
	m.breakOff()
	switch b.Do {
	case species.Charge:
		g.charge(m, b, w.Tiles)
		return
	case species.Burrow:
		g.blink(m, g.freeNear(w.Target))
	case species.Smash:
		g.witness(view.Event{Kind: view.Struck, Actor: m.ID, From: m.At, To: w.Target})
	case species.Lob, species.Beam:
		g.witness(view.Event{Kind: view.Shot, Actor: m.ID, From: m.At, To: w.Target, Of: b.Of})
	default:
	}
	var struck []*Actor
	for _, p := range w.Tiles {
		g.witness(view.Event{Kind: view.Blasted, From: p, To: p, Of: b.Of})
		if a := g.actorAt(p); a != nil && a != m {
			struck = append(struck, a)
		}
	}
	g.scar(m, b, w)
	onActors := *b
	onActors.Effects = slices.DeleteFunc(slices.Clone(b.Effects), onGround)
	for _, a := range struck {
		if g.Here == place {
			g.assail(m, a, &onActors)
		}
	}
	if b.Do == species.Explode && m.alive() && !m.dormant() && g.Here == place {
		g.noise(m.At, bombNoise)
		g.slay(m, "explodes", false)
	}
}

func onGround(e item.Effect) bool {
	return e.Do == item.Cloud || e.Do == item.Terrain || e.Do == item.Dig
}

// scar is what a heavy attack does to the ground, whether or not it hits.
func (g *Game) scar(m *Actor, b *species.Behaviour, w *Windup) {
	o, place := g.monsterOrigin(m), g.Here
	for _, p := range w.Tiles {
		for _, e := range b.Effects {
			if onGround(e) && g.Here == place && (e.Radius == 0 || p == w.Target) {
				g.cause(o, []item.Effect{e}, p)
			}
		}
		if g.Here == place {
			g.touchGround(p, b.Of)
		}
	}
}

// charge runs a monster down its marked line. Meeting a wall stuns it.
func (g *Game) charge(m *Actor, b *species.Behaviour, line []grid.Point) {
	place, from := g.Here, m.At
	for _, p := range line {
		if a := g.actorAt(p); a != nil {
			g.witness(view.Event{Kind: view.Struck, Actor: m.ID, From: m.At, To: p})
			if g.assail(m, a, b); g.Here == place {
				g.push(a, from.Toward(p), 1, g.monsterOrigin(m))
			}
			return
		}
		if g.solid(p) || p.Dist(m.At) != 1 || m.Is(item.Webbed) {
			break
		}
		if g.step(m, p); !m.alive() || g.Here != place {
			return
		}
	}
	if m.At != from && g.solid(m.At.Step(from.Toward(m.At))) {
		g.remark(m, view.Good, "crashes into the wall")
		g.inflict(m, item.Stunned, 2)
	}
}
