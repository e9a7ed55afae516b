package game

import (
	"cmp"
	"slices"

	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// origin is who or what sets off an effect.
type origin struct {
	user   *Actor // nil for a trap or the ground
	from   grid.Point
	scale  int  // the tenths of a point of damage that an Amount of 100 stands for
	spares bool // its harmful areas leave the user out
	name   string
}

// maxChain bounds effects that set each other off, such as a row of powder kegs.
const maxChain = 8

func (g *Game) heroOrigin() origin {
	return origin{user: g.hero, from: g.hero.At, scale: 1000, spares: true, name: "your own doing"}
}

func (g *Game) monsterOrigin(m *Actor) origin {
	return origin{user: m, from: m.At, scale: g.blow(m), spares: true, name: m.a()}
}

func (g *Game) propOrigin(p *tile.Prop, at grid.Point) origin {
	return origin{from: at, scale: usualBlow(g.strengthHere()), name: words.A(p.Name)}
}

// cause makes a list of effects happen at a tile. If an earlier one moves whoever
// stood there, the later ones follow them.
func (g *Game) cause(o origin, effects []item.Effect, at grid.Point) {
	if g.depth >= maxChain {
		return
	}
	g.depth++
	place, target := g.Here, g.actorAt(at)
	for _, e := range effects {
		if g.Here != place || g.Outcome != view.Unfinished {
			break
		}
		centre := at
		switch {
		case e.Self && o.user != nil:
			centre = o.user.At
		case target != nil && target.alive() && e.Radius == 0:
			centre = target.At
		}
		g.apply(o, e, centre)
	}
	g.depth--
}

func (g *Game) apply(o origin, e item.Effect, at grid.Point) {
	switch e.Do {
	case item.Damage, item.Drain, item.Chain:
		g.blast(o, e, at)
	case item.Cloud, item.Terrain, item.Dig, item.Rope:
		g.alterGround(o, e, at)
	case item.Noise:
		g.noise(at, cmp.Or(e.Amount, 10))
	case item.Summon:
		g.summon(o, at, e.Of, max(1, e.Amount))
	case item.Blink:
		if o.user != nil && !g.solid(at) {
			g.blink(o.user, g.nearest(at, func(p grid.Point) bool { return g.free(p) || p == o.user.At }))
		}
	case item.Reveal, item.Enchant, item.Recharge, item.Uncurse, item.Grow, item.Coins, item.Gift:
		g.favour(e, at)
	default:
		place := g.Here
		for _, a := range g.actorsIn(o, e, g.disc(at, e.Radius)) {
			if a.alive() && g.Here == place {
				g.affect(o, e, a, at)
			}
		}
	}
}

// actorsIn lists whom an effect reaches among the tiles, furthest first, so that
// those knocked back do not pile into each other.
func (g *Game) actorsIn(o origin, e item.Effect, tiles []grid.Point) (actors []*Actor) {
	for _, p := range slices.Backward(tiles) {
		a := g.actorAt(p)
		if a == nil {
			continue
		}
		if area := len(tiles) > 1 && o.user != nil && o.spares; area {
			friend := a.side() == o.user.side()
			if e.Harmful() && (a == o.user || o.user == g.hero && a.side() != view.Foe) || !e.Harmful() && !friend {
				continue
			}
		}
		actors = append(actors, a)
	}
	return actors
}

func (g *Game) affect(o origin, e item.Effect, a *Actor, centre grid.Point) {
	switch e.Do {
	case item.Heal:
		g.heal(a, e.Amount)
	case item.Bleed:
		if points := min(min(a.Full, g.hero.Full)*e.Amount/100, a.Health-1); points > 0 {
			g.wound(a, points, "", o.name)
		}
	case item.Inflict:
		if status, ok := item.StatusOf(e.Of); ok {
			g.inflict(a, status, cmp.Or(e.Turns, item.UsualTurns))
		}
	case item.Cure:
		g.cure(a)
	case item.Push:
		g.push(a, g.away(o, a, centre), max(1, e.Amount), o)
	case item.Pull:
		g.pull(a, o.from)
	case item.Swap:
		if o.user != nil && o.user != a && o.user.alive() && !g.warded(a) {
			g.swap(o.user, a)
		}
	case item.Teleport:
		g.teleport(a)
	case item.Polymorph:
		if a != g.hero && !a.mighty() && a.Side == view.Foe {
			g.remark(a, view.Good, "is transformed")
			a.Species, a.Modifier, a.Ready = harmlessSpecies, "", nil
			a.breakOff()
			g.bind(a)
			g.fill(a)
		}
	case item.Descend:
		if a == g.hero && !g.descend() {
			g.say(view.Plain, "There is nothing below.")
		} else if a != g.hero && !a.mighty() {
			g.slay(a, "falls into the dark", false)
		}
	default:
	}
}

// away is the direction in which a blast, or else its user, knocks an actor.
func (g *Game) away(o origin, a *Actor, centre grid.Point) grid.Dir {
	switch {
	case a.At != centre:
		return centre.Toward(a.At)
	case a.At != o.from:
		return o.from.Toward(a.At)
	}
	return grid.Dir(a.roll(int(grid.Dirs)))
}

// blast deals an effect's damage, and lets its element work on the ground.
func (g *Game) blast(o origin, e item.Effect, at grid.Point) {
	tiles, element, place := g.disc(at, e.Radius), e.Of, g.Here
	if e.Do == item.Chain {
		tiles, element = g.leap(o, at), "storm"
	}
	if element == "storm" {
		tiles = g.conduct(tiles)
	}
	if e.Radius > 0 || element != "" {
		g.witness(view.Event{Kind: view.Blasted, From: at, To: at, Amount: e.Radius, Of: element})
	}
	for _, a := range g.actorsIn(o, e, tiles) {
		if g.Here != place {
			return
		}
		if lost := g.harm(a, e.Amount*o.scale/100, element, o); e.Do == item.Drain && o.user != nil {
			g.mend(o.user, lost)
		}
	}
	for _, p := range tiles {
		if g.Here == place && (o.user == nil || p != o.user.At) {
			g.touchGround(p, element)
			g.breakProp(p)
			g.spring(p)
		}
	}
}

// leap returns the tiles of the foes that lightning jumps through, from a first.
func (g *Game) leap(o origin, first grid.Point) []grid.Point {
	const leaps, reach = 3, 3
	tiles := []grid.Point{first}
	for range leaps {
		from := tiles[len(tiles)-1]
		near := g.disc(from, reach)
		i := slices.IndexFunc(near, func(p grid.Point) bool {
			a := g.actorAt(p)
			return a != nil && !slices.Contains(tiles, p) && (o.user == nil || g.hostile(o.user, a))
		})
		if i < 0 {
			break
		}
		tiles = append(tiles, near[i])
		g.witness(view.Event{Kind: view.Shot, From: from, To: near[i], Of: "storm"})
	}
	return tiles
}

// groundTiles returns the tiles that an effect on the ground covers. Digging and
// ropes with no radius run in a line from the user.
func (g *Game) groundTiles(from grid.Point, e item.Effect, at grid.Point) (tiles []grid.Point) {
	switch {
	case e.Do != item.Dig && e.Do != item.Rope:
		return g.disc(at, e.Radius)
	case e.Radius > 0 || from == at:
		for p := range grid.Around(at, e.Radius).Points() {
			if at.Within(p, e.Radius) {
				tiles = append(tiles, p)
			}
		}
		return tiles
	}
	return lineTo(from, at)
}

// lineTo returns the tiles from beside one spot up to and including another.
func lineTo(from, to grid.Point) (tiles []grid.Point) {
	for p := range grid.Line(from, to) {
		if tiles = append(tiles, p); p == to {
			break
		}
	}
	return tiles
}

func (g *Game) alterGround(o origin, e item.Effect, at grid.Point) {
	place := g.Here
	for _, p := range g.groundTiles(o.from, e, at) {
		switch {
		case g.Here != place || e.Radius > 0 && o.spares && o.user != nil && o.user.alive() && p == o.user.At:
		case e.Do == item.Dig:
			g.dig(p)
		case e.Do == item.Rope:
			g.layRope(p)
		case e.Do == item.Terrain:
			if kind, ok := tile.KindOf(e.Of); ok {
				g.conjure(p, kind)
			}
		case e.Of == item.Flames.String():
			g.vent(Cloud{p, item.Flames, cmp.Or(e.Turns, flameTurns), fireReach})
		default:
			gas, _ := item.GasOf(e.Of)
			g.vent(Cloud{p, gas, cmp.Or(e.Turns, gasTurns), gasReach})
		}
	}
}

// conjure reshapes a tile under whoever may be standing on it.
func (g *Game) conjure(p grid.Point, kind tile.Kind) {
	g.reshape(p, kind)
	if watery(kind) && g.layers.gas.At(p) == item.Flames {
		g.clearGas(p)
	}
	if a := g.actorAt(p); a != nil && g.cell(p).Kind == kind && (kind == tile.Web || kind == tile.Chasm) {
		g.tread(a)
	}
}
