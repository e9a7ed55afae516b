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

// These attacks are light: they are marked like any other, but cost the monster no turn to land.
var _ = define(Definition{
	ID: "shoot", Defaults: Numbers{5, 2, 100}, Check: ofElement, Describe: says("shoots along a line, at foes within {range}{element}"), Menace: 20,
	Shape: reaches, Missile: true, Light: true, Leads: true, Marks: line,
	Can:  func(u Use) bool { return (u.dist() > 1 || u.M.Breed.Still) && clearShot(u) },
	Land: func(u Use, w *state.Windup) { loose(u, w, "arrow") },
}, Definition{
	ID: "curse", Defaults: Numbers{5, 8, 0}, Check: needsEffects, Describe: says("curses foes within {range}"), Menace: 20,
	Can: canSnare, Light: true, Leads: true, Marks: cross, Tells: "begins a curse",
	Land: func(u Use, w *state.Windup) { snare(u, w, "shadow") },
}, Definition{
	ID: "web", Defaults: Numbers{5, 8, 0}, Check: ofElement, Describe: says("webs foes within {range}"), Menace: 10,
	Can: canSnare, Light: true, Leads: true, Marks: cross, Tells: "spins a web",
	Land: func(u Use, w *state.Windup) {
		snare(u, w, "arrow")
		for _, p := range w.Tiles {
			act.Conjure(u.R, p, tile.Web, u.M)
		}
	},
}, Definition{
	ID: "hook", Defaults: Numbers{5, 8, 0}, Check: ofElement, Describe: says("drags in foes within {range}"), Menace: 10,
	Can: func(u Use) bool { return u.dist() > 1 && clearShot(u) }, Light: true, Leads: true, Marks: line, Tells: "swings a hook",
	Land: func(u Use, w *state.Windup) {
		if caught := loose(u, w, "arrow"); caught != nil {
			act.Pull(u.R, caught, u.M.At, u.M)
		}
	},
}, Definition{
	ID: "pounce", Defaults: Numbers{3, 6, 100}, Check: ofElement, Describe: says("leaps on foes within {range}"), Menace: 5,
	Shape: reaches, Light: true, Carries: true,
	Can: func(u Use) bool {
		return inRange(u) && u.dist() > 1 && !u.M.Is(item.Rooted) && landing(u, u.Target.At) != u.M.At
	},
	Marks: func(u Use) []grid.Point { return leap(u.R, u.M, u.Target) },
	Land: func(u Use, w *state.Windup) {
		if to := landing(u, w.Target); to != u.M.At && !u.M.Is(item.Rooted) && act.Step(u.R, u.M, to, nil) {
			act.Swing(u.R, u.cause(), w.Target)
			for _, victim := range standingOn(u.R, w.Tiles) {
				if victim != u.M {
					act.Strike(u.R, victim, u.Amount, u.cause())
					u.cast(victim.At)
				}
			}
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

// cross is the target's tile and the four beside it, from which only a diagonal step escapes.
func cross(u Use) []grid.Point {
	at := u.Target.At
	return slices.DeleteFunc(u.R.Disc(at, 1), func(p grid.Point) bool { return p.X != at.X && p.Y != at.Y })
}

// shoot shows the ability flying to a tile, as a missile of its element or else of the given kind.
func shoot(u Use, to grid.Point, missile string) {
	u.R.Emit(fact.Fact{Kind: fact.Shot, By: u.M, Source: u.cause().Source, From: u.M.At, To: to, Of: cmp.Or(u.Of, missile)})
}

// snare sends the ability over all in its way, on to everyone on its marked tiles.
func snare(u Use, w *state.Windup, missile string) {
	shoot(u, w.Target, missile)
	for _, victim := range standingOn(u.R, w.Tiles) {
		u.assail(victim, u.Effects)
	}
}

// loose sends the ability down its marked line, and returns the first creature there, whom it hits.
func loose(u Use, w *state.Windup, missile string) *state.Actor {
	end := w.Target
	for _, p := range w.Tiles {
		if end = p; u.R.ActorAt(p) != nil || u.R.Cell(p).Kind.Solid() {
			break
		}
	}
	shoot(u, end, missile)
	victim := u.R.ActorAt(end)
	if victim != nil {
		u.assail(victim, u.Effects)
	}
	return victim
}

// landing is the free tile beside a spot that is nearest to the monster, or its own if there is none.
func landing(u Use, at grid.Point) grid.Point {
	best := u.M.At
	for d := range grid.Dirs {
		if p := at.Step(d); u.R.Free(p) && (best == u.M.At || p.Dist2(u.M.At) < best.Dist2(u.M.At)) {
			best = p
		}
	}
	return best
}

// blink takes a monster to its target's side or, if it is shy, away.
func blink(u Use) {
	const leastGap = 3 // tiles
	spots := []grid.Point{landing(u, u.Target.At)}
	if arena := &u.R.Here.Arena; u.M.Breed.Shy {
		spots = slices.DeleteFunc(u.R.Disc(u.M.At, u.Range), func(p grid.Point) bool {
			return !u.R.Free(p) || p.Dist(u.Target.At) < leastGap || arena.Shut && !arena.Walls.Has(p)
		})
	}
	if len(spots) > 0 {
		act.Blink(u.R, u.M, spots[u.M.Roll(len(spots))], nil)
	}
}

// UsualAttack lands the light attack that a monster would use on a target from where it is, whatever the range.
func UsualAttack(r *resolve.Resolver, m, target *state.Actor) {
	for d, u := range Uses(r, m, target) {
		if d.Missile && (u.dist() > 1 || m.Breed.Still) {
			u.assail(target, u.Effects)
			return
		}
	}
	act.Strike(r, target, blowPercent(m), act.ByMonster(r, m, ""))
}
