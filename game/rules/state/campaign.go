package state

import (
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// Campaign is an endless run's past, beyond the realm that the hero is in.
type Campaign struct {
	Freed int      // realms, on all planets
	Days  int      // added to the realm's dawns, they give the days since the hero came to this planet
	Left  []*Visit // this planet's realms that the hero has been in, the last one last; clones of the state share each
}

// dangerSteps are the percentages that each realm freed adds to every foe.
var dangerSteps = [...]int{world.Normal: 6, world.Easy: 3, world.Hard: 8}

// Danger returns the percentage of their usual harm that foes now do. They are as much harder to kill.
func (c *Campaign) Danger(d world.Difficulty) int { return 100 + dangerSteps[d]*c.Freed }

// Visit is all that is kept of a realm that the hero has freed and left: its story, and the patches to its land.
// Its dungeons are shut, so no floor is. It never changes.
type Visit struct {
	Realm         uint64
	Tick          int
	Tale          Tale
	Cleared, Held []int
	Victories     []world.Victory
	Losses        []Origin
	Routs         []grid.Point
	Entered       []grid.Rect
	Blocks        []*Block

	digest uint64
}

// Freeze is as for a place.
func (v *Visit) Freeze() { v.digest = digest(v) }

// Journey is a voyage that has been chosen, and what the hero has picked to take on it.
type Journey struct {
	world.Voyage
	Kept []Keepsake
}

// Keepsake is a part of the hero's build.
type Keepsake struct {
	item.Stack
	Slot int // that it is worn or held in, or Gift
}

// Gift is the Slot of a keepsake that takes none.
const Gift = -1
