package lab

import (
	"fmt"
	"iter"

	"lawfall/game/view"
	"lawfall/game/world"
)

// Floors yields every floor of a world, site by site from the top.
func Floors(plan *world.Plan) iter.Seq[view.Address] {
	return func(yield func(view.Address) bool) {
		for site := range plan.Sites {
			for depth := 1; depth <= plan.Sites[site].Floors; depth++ {
				if !yield(view.Address{Site: site, Depth: depth}) {
					return
				}
			}
		}
	}
}

// FloorName returns a floor's name as a PLACE.
func FloorName(plan *world.Plan, at view.Address) string {
	return fmt.Sprintf("%s/%d", plan.Sites[at.Site].ID, at.Depth)
}
