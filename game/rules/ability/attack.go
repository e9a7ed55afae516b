package ability

import (
	"cmp"
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// These attacks land at once.
var _ = define(Definition{
	ID: "shoot", Defaults: Numbers{5, 2, 75}, Check: ofElement, Describe: says("shoots at foes within {range}{element}"), Menace: 20,
	Shape: reaches, Missile: true, Do: func(u Use) { loose(u, "arrow") },
	Can: func(u Use) bool { return (u.dist() > 1 || u.M.Breed.Still) && clearShot(u) },
}, Definition{
	ID: "curse", Defaults: Numbers{5, 8, 0}, Check: needsEffects, Describe: says("curses foes within {range}"), Menace: 20,
	Can: canSnare, Do: func(u Use) { loose(u, "shadow") }, Tells: "casts a curse",
}, Definition{
	ID: "web", Defaults: Numbers{5, 8, 0}, Check: ofElement, Describe: says("webs foes within {range}"), Menace: 10,
	Can: canSnare, Tells: "spins a web",
	Do: func(u Use) {
		at := u.Target.At
		loose(u, "arrow")
		act.Conjure(u.R, at, tile.Web, u.M)
		for _, d := range grid.Sides() {
			if p := at.Step(d); u.R.ActorAt(p) == nil && u.M.Roll(2) == 0 {
				act.Conjure(u.R, p, tile.Web, u.M)
			}
		}
	},
}, Definition{
	ID: "hook", Defaults: Numbers{5, 8, 0}, Check: ofElement, Describe: says("drags in foes within {range}"), Menace: 10,
	Can: func(u Use) bool { return u.dist() > 1 && clearShot(u) }, Tells: "throws a hook",
	Do: func(u Use) {
		loose(u, "arrow")
		act.Pull(u.R, u.Target, u.M.At, u.M)
	},
}, Definition{
	ID: "pounce", Defaults: Numbers{3, 6, 100}, Check: ofElement, Describe: says("leaps on foes within {range}"), Menace: 5,
	Shape: reaches,
	Can:   func(u Use) bool { return inRange(u) && u.dist() > 1 && !u.M.Is(item.Rooted) && landing(u) != u.M.At },
	Do: func(u Use) {
		if act.Step(u.R, u.M, landing(u), nil) {
			act.Strike(u.R, u.M, u.Target, u.Amount, u.Do)
			u.cast(u.Target.At)
		}
	},
}, Definition{
	ID: "blink", Defaults: Numbers{5, 8, 0}, Check: ofElement, Describe: says("blinks from place to place"), Menace: 5,
	Can: func(u Use) bool {
		return u.M.Breed.Shy && u.dist() == 1 || !u.M.Breed.Shy && inRange(u) && u.dist() > 1
	},
	Do: blink,
})

func clearShot(u Use) bool {
	return inRange(u) && grid.Between(u.M.At, u.Target.At, func(p grid.Point) bool { return u.R.ActorAt(p) == nil })
}

func canSnare(u Use) bool { return inRange(u) && !u.Target.Is(item.Rooted) }

// loose sends the ability at its target, as a missile of its element or else of the given kind.
func loose(u Use, missile string) {
	c := u.cause()
	u.R.Emit(fact.Fact{Kind: fact.Shot, By: u.M, Actor: u.Target, Source: c.Source, From: u.M.At, To: u.Target.At, Of: cmp.Or(u.Of, missile)})
	u.assail(u.Target, u.Effects)
}

// landing is the free tile beside the target that is nearest to the monster, or its own if there is none.
func landing(u Use) grid.Point {
	best := u.M.At
	for d := range grid.Dirs {
		if p := u.Target.At.Step(d); u.R.Free(p) && (best == u.M.At || p.Dist2(u.M.At) < best.Dist2(u.M.At)) {
			best = p
		}
	}
	return best
}

// blink takes a monster to its target's side or, if it is shy, away.
func blink(u Use) {
	const leastGap = 3 // tiles
	spots := []grid.Point{landing(u)}
	if arena := &u.R.Here.Arena; u.M.Breed.Shy {
		spots = slices.DeleteFunc(u.R.Disc(u.M.At, u.Range), func(p grid.Point) bool {
			return !u.R.Free(p) || p.Dist(u.Target.At) < leastGap || arena.Shut && !arena.Walls.Has(p)
		})
	}
	if len(spots) > 0 {
		act.Blink(u.R, u.M, spots[u.M.Roll(len(spots))], nil)
	}
}

// UsualAttack lands the unmarked attack that a monster would use on a target from where it is, whatever the range.
func UsualAttack(r *resolve.Resolver, m, target *state.Actor) {
	for d, u := range Uses(r, m, target) {
		if d.Missile && (u.dist() > 1 || m.Breed.Still) {
			d.Do(u)
			return
		}
	}
	act.Strike(r, m, target, 100, "")
}
