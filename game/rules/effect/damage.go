package effect

import (
	"cmp"
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

const (
	conductReach = 5 // tiles of water that lightning runs through
	chainLeaps   = 3
	chainReach   = 3 // tiles, for each leap
)

var _ = define(Definition{
	ID: "damage", Check: checkDamage, Harmful: always, Worth: worthDamage,
	Apply:    func(r *resolve.Resolver, j resolve.Job) { blast(r, j, r.Disc(j.At, j.Radius)) },
	Describe: func(w Wording, e item.Effect) string { return "deals " + w.damage(e) },
}, Definition{
	ID: "drain", Check: checkDamage, Harmful: always, Worth: worthDamage,
	Apply: func(r *resolve.Resolver, j resolve.Job) {
		if lost := blast(r, j, r.Disc(j.At, j.Radius)); j.User != nil {
			act.Mend(r, j.User, lost)
		}
	},
	Describe: func(w Wording, e item.Effect) string { return "deals " + w.damage(e) + ", healing the user as much" },
}, Definition{
	ID: "chain", Check: checkDamage, Harmful: always, Worth: worthDamage,
	Needed: func(b *board.Board, _ item.Effect, at grid.Point) bool { return foeWithin(b, at, chainReach) },
	Apply: func(r *resolve.Resolver, j resolve.Job) {
		j.Of = "storm"
		blast(r, j, leap(r, j))
	},
	Describe: func(w Wording, e item.Effect) string {
		e.Of = "storm"
		return "deals " + w.damage(e) + ", leaping to 3 more foes"
	},
}, Definition{
	ID: "burn", Check: checkDamage, Harmful: always, Worth: worthDamage,
	Apply: toEach(func(r *resolve.Resolver, j resolve.Job, a *state.Actor) {
		act.Harm(r, a, tenths(r, j), "fire", j.Cause)
		act.TouchGround(r, a.At, "fire", j.By)
	}),
	Describe: func(w Wording, e item.Effect) string {
		e.Of = "fire"
		return "deals " + w.damage(e) + " and lights the ground"
	},
}, Definition{
	ID: "sap", Check: checkDamage, Harmful: always, Worth: worthDamage,
	Apply: toEach(func(r *resolve.Resolver, j resolve.Job, a *state.Actor) {
		points := act.Mitigate(r, a, r.Weighed(a, tenths(r, j), j.Of, j.Cause), j.Of)
		if a.IsHero() {
			points = min(points, a.Health-1)
		}
		if points > 0 {
			act.Wound(r, a, points, j.Of, j.Cause)
		}
	}),
	Describe: func(w Wording, e item.Effect) string { return "deals " + w.damage(e) + " that cannot kill the hero" },
})

func checkDamage(a content.Audit, e item.Effect) {
	a.Between(string(e.Do)+" amount", cmp.Or(e.Amount, e.Blow), 1, 1000)
	a.Given("amount or a blow, but not both", e.Amount == 0 || e.Blow == 0)
	a.TraitOfKind("element", e.Of)
}

func worthDamage(_ *content.Content, e item.Effect) Worth {
	const usualBlow = 10 // points
	return Worth{Damage: e.Amount + (e.Blow*usualBlow+99)/100}
}

// tenths is an effect's damage before any defence, in tenths of a point.
func tenths(r *resolve.Resolver, j resolve.Job) int {
	return (j.Amount*j.Scale + j.Blow*10*r.Outfit.Blow()) / 100
}

// blast deals an effect's damage on tiles, lets its element work on the ground, and returns the points dealt.
func blast(r *resolve.Resolver, j resolve.Job, tiles []grid.Point) (dealt int) {
	if j.Of == "storm" {
		tiles = conduct(r.Board, tiles)
	}
	if j.Radius > 0 || j.Of != "" {
		r.At(j.At, fact.Fact{Kind: fact.Blasted, By: j.By, Source: j.Source, Amount: j.Radius, Of: j.Of})
	}
	for _, a := range reach(r, j, tiles) {
		dealt += act.Harm(r, a, tenths(r, j), j.Of, j.Cause)
	}
	for _, p := range tiles {
		switch {
		case j.User != nil && p == j.User.At:
		case !unbidden(j):
			act.TouchGround(r, p, j.Of, j.By)
			act.Break(r, p, j.By)
			act.Spring(r, p, j.By)
		case !act.Breakable(r.Board, p) && r.GasAt(p) != item.Firedamp: // What the hero did not aim sets off nothing.
			act.TouchGround(r, p, j.Of, j.By)
		}
	}
	return dealt
}

// conduct adds to the tiles the water that they touch.
func conduct(b *board.Board, tiles []grid.Point) []grid.Point {
	wet := func(p grid.Point) bool { return board.Watery(b.Cell(p).Kind) }
	sources := slices.DeleteFunc(slices.Clone(tiles), func(p grid.Point) bool { return !wet(p) })
	if len(sources) == 0 {
		return tiles
	}
	for _, p := range b.Search.Flood(b.Here.Map.Bounds, conductReach, wet, sources...) {
		if !slices.Contains(tiles, p) {
			tiles = append(tiles, p)
		}
	}
	return tiles
}

// leap returns the tiles of the foes that lightning jumps through, from a first.
func leap(r *resolve.Resolver, j resolve.Job) []grid.Point {
	tiles := []grid.Point{j.At}
	for range chainLeaps {
		from := tiles[len(tiles)-1]
		near := r.Disc(from, chainReach)
		i := slices.IndexFunc(near, func(p grid.Point) bool {
			a := r.ActorAt(p)
			return a != nil && !slices.Contains(tiles, p) && (j.User == nil || r.Hostile(j.User, a)) && !(unbidden(j) && a.Hidden)
		})
		if i < 0 {
			break
		}
		tiles = append(tiles, near[i])
		r.Emit(fact.Fact{Kind: fact.Shot, Source: j.Source, From: from, To: near[i], Of: "storm"})
	}
	return tiles
}
