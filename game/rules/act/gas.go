package act

import (
	"cmp"
	"slices"

	"lawfall/game/rules/board"
	"lawfall/game/rules/command"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/overworld"
	"lawfall/gen/tile"
)

const (
	flameTurns    = 3
	fireReach     = 7  // tiles that a fire can run from where it was set
	fireChance    = 45 // percent, each turn, for each neighbour that can burn
	gasTurns      = 8
	gasReach      = 2
	gasChance     = 25  // percent, each turn, that a tile of gas spreads
	breathTurns   = 3   // for which a breath of gas or flames lasts
	firedampBlow  = 250 // percent of a usual blow
	firedampNoise = 10  // tiles
)

// Vent puts gas or flames over a tile, for their usual time if turns is 0.
func Vent(r *resolve.Resolver, p grid.Point, gas item.Gas, turns int, by *state.Actor) {
	c := state.Cloud{At: p, Gas: gas, Turns: cmp.Or(turns, gasTurns), Reach: gasReach, By: idOf(by)}
	if gas == item.Flames {
		c.Turns, c.Reach = cmp.Or(turns, flameTurns), fireReach
	}
	vent(r, c)
}

func vent(r *resolve.Resolver, c state.Cloud) {
	switch kind, there := r.Cell(c.At).Kind, r.GasAt(c.At); {
	case c.Gas == item.Clear || kind.Solid() && (c.Gas != item.Flames || !kind.Flammable()):
		return
	case c.Gas == item.Flames && there == item.Firedamp, c.Gas == item.Firedamp && there == item.Flames:
		detonate(r, c)
		return
	case there == c.Gas || there == item.Flames:
		return
	case c.Gas == item.Flames && board.Watery(kind):
		c.Gas, c.Reach = item.Steam, 0
	case c.Gas == item.Flames && r.Weather() == overworld.Rain:
		c.Turns, c.Reach = 1, 0
	}
	clearGas(r, c.At)
	r.Here.Clouds = append(r.Here.Clouds, c)
	r.SetGas(c.At, c.Gas)
	if c.Gas == item.Flames {
		scorch(r, c.At, r.ByID(c.By))
	}
}

func clearGas(r *resolve.Resolver, p grid.Point) {
	if r.GasAt(p) != item.Clear {
		r.Here.Clouds = slices.DeleteFunc(r.Here.Clouds, func(c state.Cloud) bool { return c.At == p })
		r.SetGas(p, item.Clear)
	}
}

// Flammable reports whether there is anything on a tile to burn.
func Flammable(b *board.Board, p grid.Point) bool {
	return b.Cell(p).Kind.Flammable() || b.Prop(p).Flammable || b.GasAt(p) == item.Firedamp
}

// scorch burns what is on a tile that has just caught fire.
func scorch(r *resolve.Resolver, p grid.Point, by *state.Actor) {
	r.Here.Corpses = slices.DeleteFunc(r.Here.Corpses, func(c state.Corpse) bool { return c.At == p })
	switch kind := r.Cell(p).Kind; {
	case kind.Flammable():
		r.SetKind(p, tile.Ash)
	case kind == tile.Ice:
		r.SetKind(p, tile.Shallows)
	}
	burns := r.Prop(p).Flammable && len(r.Prop(p).Use) == 0
	if burns || len(r.Prop(p).Burst) > 0 {
		Break(r, p, by)
	}
	if burns {
		r.SetProp(p, "")
	}
}

func byCloud(r *resolve.Resolver, gas item.Gas, c state.Cloud) resolve.Cause {
	return resolve.Cause{By: r.ByID(c.By), Source: state.Source{Kind: state.FromGas, ID: gas.String()}, From: c.At}
}

// detonate explodes the whole body of firedamp that a cloud has met.
func detonate(r *resolve.Resolver, spark state.Cloud) {
	damp := func(p grid.Point) bool { return r.GasAt(p) == item.Firedamp }
	tiles := slices.Clone(r.Search.Flood(grid.Around(spark.At, command.MaxRange), command.MaxRange, damp, spark.At))
	for _, p := range tiles {
		clearGas(r, p)
	}
	c := byCloud(r, item.Firedamp, spark)
	r.At(spark.At, fact.Fact{Kind: fact.Blasted, By: c.By, Source: c.Source, Amount: 2, Of: "fire"})
	r.Reached = append(r.Reached, tiles...)
	for _, p := range tiles {
		if a := r.ActorAt(p); a != nil {
			Harm(r, a, hazardOn(r, a, usualBlow(r.Danger())*firedampBlow/100), "fire", c)
		}
		vent(r, state.Cloud{At: p, Gas: item.Flames, Turns: flameTurns - 1, Reach: fireReach, By: spark.By})
	}
	Noise(r, spark.At, firedampNoise)
}

// Drift runs one turn of every fire and gas.
func Drift(r *resolve.Resolver) {
	here := r.Here
	if len(here.Clouds) == 0 {
		return
	}
	for _, c := range slices.Clone(here.Clouds) {
		if c.Reach > 0 && r.GasAt(c.At) == c.Gas {
			spread(r, c)
		}
	}
	for i := range here.Clouds {
		if here.Clouds[i].Turns--; here.Clouds[i].Turns <= 0 {
			r.SetGas(here.Clouds[i].At, item.Clear)
		}
	}
	here.Clouds = slices.DeleteFunc(here.Clouds, func(c state.Cloud) bool { return c.Turns <= 0 })
}

func spread(r *resolve.Resolver, c state.Cloud) {
	from, luck := c.At, r.ChanceAt(c.At)
	c.Reach--
	if c.Gas != item.Flames {
		c.At = from.Step(grid.Dir(luck.Below(int(grid.Dirs))))
		if luck.Nth(0).Below(100) < gasChance && (r.GasAt(c.At) == item.Clear || c.Gas == item.Firedamp) {
			vent(r, c)
		}
		return
	}
	for i, d := range grid.Sides() {
		if c.At, c.Turns = from.Step(d), flameTurns+1; r.GasAt(c.At) == item.Firedamp || Flammable(r.Board, c.At) && luck.Nth(i).Below(100) < fireChance {
			vent(r, c)
		}
	}
}

// Noxious reports whether standing in the gas would harm the actor.
func Noxious(b *board.Board, a *state.Actor, gas item.Gas) bool {
	if b.Immune(a, gas.Gives()) {
		return false
	}
	switch gas {
	case item.Flames, item.Steam:
		return !a.Breed.Has("fire") && !b.Proof(a, "fire")
	case item.Miasma:
		return !a.Breed.Has("venom")
	case item.Spores:
		return !a.Breed.Has("fungus")
	default:
		return false
	}
}

func breathe(r *resolve.Resolver, a *state.Actor) {
	cloud := r.Here.Clouds[slices.IndexFunc(r.Here.Clouds, func(c state.Cloud) bool { return c.At == a.At })]
	switch c := byCloud(r, cloud.Gas, cloud); {
	case !Noxious(r.Board, a, cloud.Gas):
	case cloud.Gas == item.Steam:
		Harm(r, a, burnDamage(r, a), "fire", c)
	default:
		Inflict(r, a, cloud.Gas.Gives(), breathTurns, c)
	}
}
