package view

import (
	"slices"

	"lawfall/game/world"
	"lawfall/gen/grid"
)

// Journey is what a walk across the land would come to, if it began now and nothing held it up.
type Journey struct {
	To         grid.Point
	Turns      int        // by the clock, on which a step by road is less than a turn
	Dawns      int        // that break on the way
	Law        *world.Law // on arriving
	Roadblocks []grid.Point
}

// Routed reports whether the hero has already fought the band at a post.
func (v *View) Routed(post grid.Point) bool { return slices.Contains(v.Routs, post) }

// Footprint is where the hero was on the surface at one moment of a run, and how the law then stood.
type Footprint struct {
	At           grid.Point
	Dawns, Seals int
}
