package effect

import (
	"lawfall/game/rules/act"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
)

var _ = define(Definition{
	ID: "vanish", Check: takesNothing, Harmful: always, Describe: says("takes any foe but a boss out of the world"), Worth: worth(Worth{Hinders: 300}),
	Apply: toEach(func(r *resolve.Resolver, j resolve.Job, a *state.Actor) {
		if a.Side == view.Foe && !a.IsMighty() && !r.Warded(a) {
			act.Slay(r, a, fact.Vanishing, resolve.Cause{Source: j.Source})
		}
	}),
})
