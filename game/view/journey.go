package view

import (
	"slices"

	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
)

// Journey is what a walk across the land would come to, if it began now and nothing held it up.
type Journey struct {
	To          grid.Point
	Turns       int          // by the clock, on which a step by road is less than a turn
	Dawns       int          // that break on the way
	Law         *world.Law   // on arriving
	Roadblocks  []grid.Point // where there is a toll
	Asleep      int          // how many of those are passed by night
	Meets       []world.HostID
	Lairs       []grid.Point
	Ford, Night bool
	Weather     []overworld.Weather // all but clear skies
}

// Routed reports whether the hero has already fought the band at a post.
func (v *View) Routed(post grid.Point) bool { return slices.Contains(v.Routs, post) }

// Footprint is where the hero was on the surface at one moment of a run, and how the law then stood.
type Footprint struct {
	At           grid.Point
	Dawns, Seals int
}
