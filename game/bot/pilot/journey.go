package pilot

import (
	"lawfall/game/rules/act"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/grid"
)

// Foresee returns what travelling to a tile would come to, from the surface above the hero. It reports whether there is a way.
func Foresee(v *view.View, to grid.Point) (view.Journey, bool) {
	j, at, ticks := view.Journey{To: to, Law: v.Law}, v.Place.Surface, 0
	route := v.Law.Land.Route(at, to)
	for _, next := range route {
		ticks += at.Dist(next) * act.WalkTicks(j.Law.Land.Going(next))
		if j.Turns = ticks / state.TurnTicks; j.Turns > v.Sky.ToDawn+j.Dawns*v.Sky.DayTurns {
			j.Dawns, j.Law = j.Dawns+1, j.Law.Later(1)
		}
		for _, post := range j.Law.Roadblocks([]grid.Point{next}) {
			if n := len(j.Roadblocks); (n == 0 || j.Roadblocks[n-1] != post) && !v.Routed(post) {
				j.Roadblocks = append(j.Roadblocks, post)
			}
		}
		at = next
	}
	return j, route != nil
}
