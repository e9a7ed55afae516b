package game

import (
	"slices"

	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/overworld"
	"lawfall/gen/tile"
)

const (
	flameTurns   = 3
	fireReach    = 7  // tiles that a fire can run from where it was set
	fireChance   = 45 // percent, each turn, for each neighbour that can burn
	gasTurns     = 8
	gasReach     = 2
	gasChance    = 25  // percent, each turn, that a tile of gas spreads
	firedampBlow = 250 // percent of a usual blow
	conductReach = 5   // tiles of water that lightning runs through
)

// vent puts gas or flames over a tile.
func (g *Game) vent(c Cloud) {
	kind, there := g.cell(c.At).Kind, g.layers.gas.At(c.At)
	switch {
	case c.Gas == item.Clear || kind.Solid() && (c.Gas != item.Flames || !kind.Flammable()):
		return
	case c.Gas == item.Flames && there == item.Firedamp, c.Gas == item.Firedamp && there == item.Flames:
		g.detonate(c.At)
		return
	case there == c.Gas || there == item.Flames:
		return
	case c.Gas == item.Flames && watery(kind):
		c.Gas, c.Reach = item.Steam, 0
	case c.Gas == item.Flames && g.weather() == overworld.Rain:
		c.Turns, c.Reach = 1, 0
	}
	g.clearGas(c.At)
	g.Here.Clouds = append(g.Here.Clouds, c)
	if g.setGas(c.At, c.Gas); c.Gas == item.Flames {
		g.scorch(c.At)
	}
}

func (g *Game) clearGas(p grid.Point) {
	if g.layers.gas.At(p) != item.Clear {
		g.Here.Clouds = slices.DeleteFunc(g.Here.Clouds, func(c Cloud) bool { return c.At == p })
		g.setGas(p, item.Clear)
	}
}

func (g *Game) flammable(p grid.Point) bool {
	return g.cell(p).Kind.Flammable() || g.prop(p).Flammable || g.layers.gas.At(p) == item.Firedamp
}

// ignite sets fire to a tile if there is anything there to burn, and melts ice.
func (g *Game) ignite(p grid.Point) {
	if g.flammable(p) || g.cell(p).Kind == tile.Ice {
		g.vent(Cloud{p, item.Flames, flameTurns, fireReach})
	}
}

// scorch burns what is on a tile that has just caught fire.
func (g *Game) scorch(p grid.Point) {
	g.Here.Corpses = slices.DeleteFunc(g.Here.Corpses, func(c Corpse) bool { return c.At == p })
	switch kind := g.cell(p).Kind; {
	case kind.Flammable():
		g.setKind(p, tile.Ash)
	case kind == tile.Ice:
		g.setKind(p, tile.Shallows)
	}
	burns := g.prop(p).Flammable && len(g.prop(p).Use) == 0
	if burns || len(g.prop(p).Burst) > 0 {
		g.breakProp(p)
	}
	if burns {
		g.setProp(p, "")
	}
}

// detonate explodes a whole body of firedamp.
func (g *Game) detonate(p grid.Point) {
	damp := func(q grid.Point) bool { return g.layers.gas.At(q) == item.Firedamp }
	tiles := slices.Clone(g.search.Flood(grid.Around(p, MaxRange), MaxRange, damp, p))
	for _, q := range tiles {
		g.clearGas(q)
	}
	g.witness(view.Event{Kind: view.Blasted, From: p, To: p, Amount: 2, Of: "fire", Text: "The gas explodes!", Tone: view.Bad})
	for _, q := range tiles {
		if a := g.actorAt(q); a != nil {
			g.harm(a, usualBlow(g.strengthHere())*firedampBlow/100, "fire", origin{name: "exploding gas"})
		}
		g.vent(Cloud{q, item.Flames, flameTurns - 1, fireReach})
	}
	g.noise(p, 10)
}

// drift runs one turn of every fire and gas.
func (g *Game) drift() {
	here := g.Here
	if len(here.Clouds) == 0 {
		return
	}
	for _, c := range slices.Clone(here.Clouds) {
		if c.Reach > 0 && g.Here == here && g.layers.gas.At(c.At) == c.Gas {
			g.spread(c)
		}
	}
	if g.Here != here {
		return
	}
	for i := range here.Clouds {
		if here.Clouds[i].Turns--; here.Clouds[i].Turns <= 0 {
			g.setGas(here.Clouds[i].At, item.Clear)
		}
	}
	here.Clouds = slices.DeleteFunc(here.Clouds, func(c Cloud) bool { return c.Turns <= 0 })
}

func (g *Game) spread(c Cloud) {
	luck := g.chanceAt(c.At)
	if c.Gas != item.Flames {
		p := c.At.Step(grid.Dir(luck.Below(int(grid.Dirs))))
		if luck.Nth(0).Below(100) < gasChance && (g.layers.gas.At(p) == item.Clear || c.Gas == item.Firedamp) {
			g.vent(Cloud{p, c.Gas, c.Turns, c.Reach - 1})
		}
		return
	}
	for i, d := range grid.Sides() {
		if p := c.At.Step(d); g.layers.gas.At(p) == item.Firedamp || g.flammable(p) && luck.Nth(i).Below(100) < fireChance {
			g.vent(Cloud{p, item.Flames, flameTurns + 1, c.Reach - 1})
		}
	}
}

// noxious reports whether standing in the gas would harm the actor.
func noxious(a *Actor, gas item.Gas) bool {
	switch gas {
	case item.Flames, item.Steam:
		return !a.breed.has("fire") && !a.Is(item.Fireproof)
	case item.Miasma:
		return !a.breed.has("venom")
	case item.Spores:
		return !a.breed.has("fungus")
	default:
		return false
	}
}

func (g *Game) breathe(a *Actor, gas item.Gas) {
	switch {
	case !noxious(a, gas):
	case gas == item.Flames:
		g.inflict(a, item.Burning, burnTurns)
	case gas == item.Steam:
		g.harm(a, g.gnaw(a), "fire", origin{name: "steam"})
	case gas == item.Miasma:
		g.inflict(a, item.Poisoned, 3)
	default:
		g.inflict(a, item.Confused, 3)
	}
}

// touchGround is what an element does to the tile that it lands on.
func (g *Game) touchGround(p grid.Point, element string) {
	switch element {
	case "fire":
		g.ignite(p)
	case "frost":
		if g.layers.gas.At(p) == item.Flames {
			g.clearGas(p)
		}
		if watery(g.cell(p).Kind) {
			g.setKind(p, tile.Ice)
		}
	}
}

// conduct adds to the tiles the water that they touch.
func (g *Game) conduct(tiles []grid.Point) []grid.Point {
	wet := func(p grid.Point) bool { return watery(g.cell(p).Kind) }
	sources := slices.DeleteFunc(slices.Clone(tiles), func(p grid.Point) bool { return !wet(p) })
	if len(sources) == 0 {
		return tiles
	}
	for _, p := range g.search.Flood(g.Here.Map.Bounds, conductReach, wet, sources...) {
		if !slices.Contains(tiles, p) {
			tiles = append(tiles, p)
		}
	}
	return tiles
}
