package act

import (
	"slices"

	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/grid"
)

// trample stops the corpses under the hero from rising. A wreck that would have rebooted does so
// now, as the hero's drone. There is only ever one drone, so that taking a wreck is a choice.
func trample(r *resolve.Resolver, at grid.Point) {
	stirs := func(c state.Corpse) bool { return c.At == at && c.Rises > 0 }
	wreck := slices.IndexFunc(r.Here.Corpses, func(c state.Corpse) bool { return stirs(c) && r.Content.Reboots(c.Species) > 0 })
	if wreck >= 0 {
		for _, m := range r.Here.Monsters {
			if m.Alive() && m.Side == view.Ally && m.Risen && r.Content.Reboots(m.Species) > 0 {
				Slay(r, m, fact.Retirement, resolve.Cause{})
			}
		}
		Raise(r, wreck, view.Ally, r.You)
	}
	r.Here.Corpses = slices.DeleteFunc(r.Here.Corpses, stirs)
}
