package ability

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/effect"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/state"
	"lawfall/game/rules/walk"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

const (
	rainChance = 30 // percent of the tiles near its target that rain strikes
	rainReach  = 3
	crashTurns = 2 // for which a wall stuns a charger
)

// These attacks mark their tiles, and strike whoever is there a turn later, friend or foe.
// From the tile aimed at, open ground always has one a step away that is spared.
var _ = define(Definition{
	ID: "smash", Defaults: Numbers{1, 4, 200}, Check: ofElement, Describe: says("smashes the tiles before it{element}"), Menace: 5,
	Can: func(u Use) bool { return fair(u) && u.dist() == 1 },
	Marks: func(u Use) []grid.Point {
		d := u.M.At.Toward(u.Target.At)
		return []grid.Point{u.Target.At, u.M.At.Step(d.Turn(-1)), u.M.At.Step(d.Turn(1))}
	},
	Land: func(u Use, w *state.Windup) {
		act.Swing(u.R, u.cause(), w.Target)
		strikeTiles(u, w)
	},
}, Definition{
	ID: "slam", Defaults: Numbers{1, 4, 200}, Check: ofElement, Describe: says("slams the ground round it{element}"), Menace: 5,
	Can: canMark, Marks: rings, Land: strikeTiles,
}, Definition{
	ID: "explode", Defaults: Numbers{1, 4, 200}, Check: ofElement, Describe: says("explodes{element}"), Menace: 5,
	Can: canMark, Marks: rings,
	Land: func(u Use, w *state.Windup) {
		strikeTiles(u, w)
		u.R.Settle()
		if u.M.Alive() && !u.M.IsArenaBoss() {
			act.Noise(u.R, u.M.At, act.BombNoise)
			act.Slay(u.R, u.M, fact.Explosion, u.cause())
		}
	},
}, Definition{
	ID: "beam", Defaults: Numbers{6, 5, 160}, Check: ofElement, Describe: says("strikes along a line{element}"), Menace: 10,
	Can: canMark, Leads: true, Marks: line, Land: hurl,
}, Definition{
	ID: "breathe", Defaults: Numbers{4, 6, 160}, Check: ofElement, Describe: says("breathes a cone{element}"), Menace: 10,
	Can: canMark, Leads: true, Land: strikeTiles,
	Marks: func(u Use) []grid.Point {
		aim := u.Target.At.Sub(u.M.At)
		return slices.DeleteFunc(u.R.Disc(u.M.At, u.Range), func(p grid.Point) bool {
			// Within about 20 degrees of the aim, and narrow short of the target, so that a step in and aside escapes it.
			q, far := p.Sub(u.M.At), aim.Dist2(grid.Point{})
			along, across := q.X*aim.X+q.Y*aim.Y, grid.Abs(q.X*aim.Y-q.Y*aim.X)
			return along <= 0 || 3*across > along || along < far && 4*across*across > far
		})
	},
}, Definition{
	ID: "lob", Defaults: Numbers{6, 5, 160}, Check: ofElement, Describe: says("lobs a blast{element}"), Menace: 10,
	Can: canMarkAfar, Leads: true, Land: hurl,
	Marks: cross,
}, Definition{
	ID: "rain", Defaults: Numbers{9, 5, 140}, Check: ofElement, Describe: says("rains blows from above{element}"), Menace: 10,
	Can: canMark, Blind: true, Land: strikeTiles,
	Marks: func(u Use) []grid.Point {
		at, shelter := u.Target.At, u.R.FreeNear(u.Target.At)
		return slices.DeleteFunc(u.R.Disc(at, rainReach), func(p grid.Point) bool { return p != at && (p == shelter || u.M.Roll(100) >= rainChance) })
	},
}, Definition{
	ID: "charge", Defaults: Numbers{6, 5, 160}, Check: ofElement, Describe: says("charges in a line{element}; a wall stuns it"), Menace: 5,
	Leads: true, Marks: line, Land: charge, Carries: true,
	Can: func(u Use) bool {
		open := func(p grid.Point) bool { return u.R.ActorAt(p) == nil && walk.Passable(u.R.Board, u.M, p) }
		return canMarkAfar(u) && !u.M.Is(item.Rooted) && grid.Between(u.M.At, u.Target.At, open)
	},
}, Definition{
	ID: "burrow", Defaults: Numbers{6, 5, 160}, Check: ofElement, Describe: says("burrows, and bursts up under its foe{element}"), Menace: 5,
	Can: canMarkAfar, Blind: true, Carries: true, Tells: "digs in, and the ground heaves",
	Marks: func(u Use) []grid.Point {
		u.M.Hidden = true
		return []grid.Point{u.Target.At}
	},
	Land: func(u Use, w *state.Windup) {
		act.Blink(u.R, u.M, u.R.FreeNear(w.Target), nil)
		strikeTiles(u, w)
	},
})

// fair reports whether the target could dodge. A blow that the hero cannot would be no warning.
func fair(u Use) bool { return !u.Target.IsHero() || !u.Target.Is(item.Helpless|item.Rooted) }

func canMark(u Use) bool { return fair(u) && inRange(u) }

func canMarkAfar(u Use) bool { return canMark(u) && u.dist() > 1 }

// rings is all round the monster or, if that is wide, every other ring, so that there is shelter.
func rings(u Use) []grid.Point {
	return slices.DeleteFunc(u.R.Disc(u.M.At, u.Range), func(p grid.Point) bool {
		return u.Range > 1 && grid.Abs(p.Dist(u.M.At)-u.dist())%2 == 1
	})
}

func line(u Use) (tiles []grid.Point) {
	for p := range grid.Line(u.M.At, u.Target.At) {
		stops := u.R.Solid(p) && p.Dist(u.M.At) > u.dist()
		if !u.M.At.Within(p, u.Range+1) || stops && !act.Brittle(u.R.Board, p) {
			break
		}
		if tiles = append(tiles, p); stops {
			break
		}
	}
	return tiles
}

func hurl(u Use, w *state.Windup) {
	shoot(u, w.Target, "")
	strikeTiles(u, w)
}

// strikeTiles hurts whoever is on the marked tiles, and changes the ground whether or not it hits.
func strikeTiles(u Use, w *state.Windup) {
	r, c := u.R, u.cause()
	var onActors []item.Effect
	for _, e := range u.Effects {
		if !effect.Of(e).Ground {
			onActors = append(onActors, e)
			continue
		}
		for _, p := range w.Tiles {
			if e.Radius == 0 || p == w.Target {
				r.Queue(c, []item.Effect{e}, p)
			}
		}
	}
	for _, p := range w.Tiles {
		r.At(p, fact.Fact{Kind: fact.Blasted, By: u.M, Source: c.Source, Of: u.Of})
		act.Shatter(r, p, u.M)
		act.TouchGround(r, p, u.Of, u.M)
		if a := r.ActorAt(p); a != nil && a != u.M {
			u.assail(a, onActors)
		}
	}
}

// charge runs a monster down its marked line. Meeting a wall stuns it.
func charge(u Use, w *state.Windup) {
	r, m, from := u.R, u.M, u.M.At
	for _, p := range w.Tiles {
		if r.Solid(p) || p.Dist(m.At) != 1 || m.Is(item.Rooted) {
			break
		}
		if a := r.ActorAt(p); a != nil {
			act.Swing(r, u.cause(), p)
			u.assail(a, u.Effects)
			act.Push(r, a, from.Toward(p), 1, u.cause())
			return
		}
		if !act.Step(r, m, p, nil) {
			return
		}
	}
	if wall := m.At.Step(from.Toward(m.At)); m.At != from && r.Solid(wall) {
		r.Emit(fact.Fact{Kind: fact.Crashed, Actor: m, From: m.At, To: wall, Of: fact.Charging})
		act.Inflict(r, m, item.Stunned, crashTurns, u.cause())
		act.Shatter(r, wall, m)
	}
}
