package game

import (
	"slices"

	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

// What bad ground takes each turn, in percent of full health.
const (
	drownPercent = 4
	acidPercent  = 10
	lavaPercent  = 30
	// Monsters that are thrown in suffer this many times as much.
	monsterPeril = 3
)

const (
	webTurns = 2
	maxSlide = 8 // tiles of ice
)

// step moves an actor to an empty tile, and lets the ground have its say.
func (g *Game) step(a *Actor, to grid.Point) { g.shift(a, to, view.Stepped) }

func (g *Game) blink(a *Actor, to grid.Point) {
	if g.actorAt(to) == nil {
		a.Status[item.Webbed] = 0
		g.shift(a, to, view.Blinked)
	}
}

func (g *Game) shift(a *Actor, to grid.Point, how view.Happening) {
	from := a.At
	g.put(a, to)
	if !a.Hidden {
		g.witness(view.Event{Kind: how, Actor: a.ID, From: from, To: to})
	}
	if g.cell(from).Kind == tile.Crumbling && !g.floats(a) {
		g.setCell(from, tile.Cell{Kind: tile.Chasm, Material: g.cell(from).Material})
		g.rescueTreasure(from)
		g.witness(view.Event{Kind: view.Broke, From: from, To: from})
	}
	if trail := a.breed.part(species.Trail); trail != nil {
		g.cause(g.monsterOrigin(a), trail.Effects, from)
	}
	g.tread(a)
}

func (g *Game) swap(a, b *Actor) {
	from, to := a.At, b.At
	if g.solid(from) || g.solid(to) {
		return
	}
	g.lift(a)
	b.breakOff()
	g.put(b, from)
	g.witness(view.Event{Kind: view.Stepped, Actor: b.ID, From: to, To: from})
	place := g.Here
	if g.step(a, to); g.Here == place {
		g.tread(b)
	}
}

// tread is what happens on arriving at a tile.
func (g *Game) tread(a *Actor) {
	at, place := a.At, g.Here
	switch kind := g.cell(at).Kind; {
	case !a.alive():
		return
	case kind == tile.Door && !a.breed.ghost:
		g.setKind(at, tile.OpenDoor)
		g.witness(view.Event{Kind: view.Opened, From: at, To: at})
	case kind == tile.Web && !a.breed.has("spider") && !a.breed.ghost:
		g.setKind(at, tile.Ground)
		g.inflict(a, item.Webbed, webTurns)
	case kind == tile.TallGrass && a == g.hero:
		g.setKind(at, tile.Grass)
	case kind == tile.Chasm:
		g.steep(a, kind)
	}
	if g.Here != place || a.At != at || !a.alive() {
		return
	}
	if a == g.hero {
		g.gather()
		g.Here.Corpses = slices.DeleteFunc(g.Here.Corpses, func(c Corpse) bool { return c.At == at && c.Rises > 0 })
	}
	if !g.floats(a) {
		g.spring(at)
	}
}

// spring sets off the trap at a tile, if there is one. A trap works once.
func (g *Game) spring(at grid.Point) {
	if trap := g.prop(at); len(trap.Trap) > 0 {
		g.setProp(at, trap.Spent)
		g.witness(view.Event{
			Kind: view.Sprung, From: at, To: at, Of: trap.ID, Tone: view.Bad,
			Text: words.Capital(words.The(trap.Name)) + " goes off!",
		})
		g.cause(g.propOrigin(trap, at), trap.Trap, at)
	}
}

// peril is the percentage of its health that an actor loses each turn on a kind
// of ground, and to what.
func (g *Game) peril(a *Actor, kind tile.Kind) (percent int, element, name string) {
	switch {
	case g.floats(a):
	case kind == tile.Water && !g.swims(a):
		return drownPercent, "", "deep water"
	case kind == tile.Acid && !a.breed.has("acid"):
		return acidPercent, "acid", "a pool of acid"
	case kind == tile.Lava && !a.breed.has("fire") && !a.Is(item.Fireproof):
		return lavaPercent, "fire", "lava"
	case kind == tile.Chasm:
		return fallDamage, "", "a fall"
	}
	return 0, "", ""
}

// steep is a turn spent on ground that is not safe.
func (g *Game) steep(a *Actor, kind tile.Kind) {
	percent, element, name := g.peril(a, kind)
	switch {
	case percent == 0 || !a.alive():
	case kind == tile.Chasm && a == g.hero:
		g.fall()
	case kind == tile.Chasm && a.mighty():
		g.blink(a, g.freeNear(a.At))
	case kind == tile.Chasm:
		g.slay(a, "falls into the dark", false)
	case a == g.hero || a.mighty():
		g.wound(a, min(a.Full, g.hero.Full)*percent/100, element, name)
	default:
		g.wound(a, a.Full*percent*monsterPeril/100, element, name)
	}
}

// push knocks an actor back. Ice carries it further, and whatever stops it hurts.
func (g *Game) push(a *Actor, d grid.Dir, tiles int, o origin) {
	if a.breed.still || g.warded(a) {
		return
	}
	if a.mighty() {
		tiles = min(tiles, 1)
	} else {
		a.breakOff()
	}
	place := g.Here
	for moved := 0; a.alive() && g.Here == place && (moved < tiles || moved < maxSlide && g.cell(a.At).Kind == tile.Ice); moved++ {
		next := a.At.Step(d)
		if other := g.actorAt(next); other != nil || g.solid(next) {
			g.crash(a, other, o)
			return
		}
		if g.step(a, next); a.At != next || !g.cell(next).Kind.Safe() && !g.floats(a) {
			return
		}
	}
}

func (g *Game) crash(a, into *Actor, o origin) {
	for _, struck := range [...]*Actor{a, into} {
		if struck != nil {
			g.harm(struck, g.gnaw(struck)*3/2, "", origin{name: o.name})
		}
	}
}

// pull drags an actor in a line until it is beside a spot.
func (g *Game) pull(a *Actor, to grid.Point) {
	place := g.Here
	for p := range grid.Line(a.At, to) {
		if p == to || g.solid(p) || g.actorAt(p) != nil || a.breed.still || g.warded(a) {
			return
		}
		if a == g.hero && !g.cell(p).Kind.Safe() {
			return
		}
		a.breakOff()
		if g.step(a, p); g.Here != place || !a.alive() || a.At != p {
			return
		}
	}
}

// teleport sends an actor as far as a walk could take it, within reason, so that
// it never lands behind a lock or outside a closed arena.
func (g *Game) teleport(a *Actor) {
	const steps = 30
	safe := func(p grid.Point) bool { return g.props.Safe(g.cell(p)) }
	reached := g.search.Flood(g.Here.Map.Bounds, steps, safe, a.At)
	far := reached[len(reached)*3/4:]
	if !g.warded(a) {
		a.breakOff()
		g.blink(a, g.freeNear(far[a.roll(len(far))]))
	}
}
