package effect

import (
	"lawfall/game/rules/act"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// teleportSteps is how long a walk a teleport may stand for.
const teleportSteps = 30

var _ = define(Definition{
	ID: "push", Check: amount(0, 10), Harmful: always, Worth: worth(Worth{}),
	Apply: toEach(func(r *resolve.Resolver, j resolve.Job, a *state.Actor) {
		act.Push(r, a, away(j, a), max(1, j.Amount), j.Cause)
	}),
	Describe: func(_ Wording, e item.Effect) string {
		return "knocks its target back " + english.Count(max(1, e.Amount), "tile")
	},
}, Definition{
	ID: "pull", Check: takesNothing, Harmful: always, Describe: says("pulls its target close"), Worth: worth(Worth{}),
	Apply: toEach(func(r *resolve.Resolver, j resolve.Job, a *state.Actor) { act.Pull(r, a, j.From, j.By) }),
}, Definition{
	ID: "swap", Check: takesNothing, Aim: Exchanges, Describe: says("swaps places with its target"), Worth: worth(Worth{}),
	Apply: toEach(func(r *resolve.Resolver, j resolve.Job, a *state.Actor) {
		if j.User != nil && j.User != a && j.User.Alive() && !r.Warded(a) {
			act.Swap(r, j.User, a)
		}
	}),
}, Definition{
	ID: "blink", Check: takesNothing, Aim: Leap, Describe: says("carries the user to the chosen tile"), Worth: worth(Worth{}),
	Apply: func(r *resolve.Resolver, j resolve.Job) {
		if j.User != nil && !r.Solid(j.At) {
			act.Blink(r, j.User, r.Nearest(j.At, func(p grid.Point) bool { return r.Free(p) || p == j.User.At }), nil)
		}
	},
}, Definition{
	ID: "teleport", Check: takesNothing, Describe: says("teleports its target far away"), Worth: worth(Worth{Escapes: true}),
	Harmful: func(_ *content.Content, e item.Effect) bool { return e.Radius > 0 },
	Apply: toEach(func(r *resolve.Resolver, j resolve.Job, a *state.Actor) {
		// As far as a walk could take it, so that it never lands behind a lock or outside a closed arena.
		farOff := func() grid.Point {
			reached := r.Search.Flood(r.Here.Map.Bounds, teleportSteps, r.Safe, a.At)
			far := reached[len(reached)*3/4:]
			return far[a.Roll(len(far))]
		}
		if !r.Warded(a) {
			act.SendFar(r, a, farOff, j.By)
		}
	}),
}, Definition{
	ID: "descend", Check: takesNothing, Describe: says("drops the user to the floor below"), Worth: worth(Worth{}),
	Apply: toEach(func(r *resolve.Resolver, j resolve.Job, a *state.Actor) {
		switch {
		case a.IsHero() && !act.Descend(r):
			r.To(a, fact.Fact{Kind: fact.Baulked, Of: fact.NothingBelow})
		case !a.IsHero() && !a.IsMighty():
			act.Slay(r, a, fact.Fall, j.Cause)
		}
	}),
})

// away is the direction in which a blast, or else its user, knocks an actor.
func away(j resolve.Job, a *state.Actor) grid.Dir {
	switch {
	case a.At != j.At:
		return j.At.Toward(a.At)
	case a.At != j.From:
		return j.From.Toward(a.At)
	}
	return grid.Dir(a.Roll(int(grid.Dirs)))
}
