package pilot

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/place"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
)

// Waypoints returns the way to travel to a tile: by road, or round the tolls and warbands. The way to a besieged town ends at its besiegers.
func Waypoints(v *view.View, to grid.Point, round bool) []grid.Point {
	for _, h := range v.Hosts {
		if h.Kind == world.Siege && v.Sites[h.Site].At == to {
			_, to = v.Law.Front(h.Site, v.Place.Surface)
		}
	}
	return v.Law.Route(v.Place.Surface, to, shunned(v, round))
}

func shunned(v *view.View, round bool) (tiles []grid.Point) {
	if !round {
		return nil
	}
	for _, post := range v.Law.Land.Posts {
		if !v.Routed(post.At) {
			tiles = append(tiles, post.At)
		}
	}
	for _, h := range v.Hosts {
		if h.Kind == world.Warband {
			tiles = append(append(tiles, h.At), h.Ahead[:min(len(h.Ahead), 2)]...)
		}
	}
	return tiles
}

// Foresee returns what travelling to a tile would come to, from the surface above the hero. It reports whether there is a way.
func Foresee(v *view.View, to grid.Point, round bool) (view.Journey, bool) {
	j, at, ticks := view.Journey{To: to, Law: v.Law}, v.Place.Surface, 0
	route := Waypoints(v, to, round)
	for i, next := range route {
		beyond := route[min(i+1, len(route)-1)] // A walker cuts corners, so each waypoint counts for half of the line past it.
		weather := j.Law.Land.Weather(next, v.Sky.Clock+j.Turns)
		ticks += at.Dist(beyond) * act.WalkTicks(j.Law.Land.Going(next), weather) / 2
		if j.Turns = ticks / state.TurnTicks; j.Turns > v.Sky.ToDawn+j.Dawns*v.Sky.DayTurns {
			j.Dawns, j.Law = j.Dawns+1, j.Law.Later(1)
		}
		if weather != overworld.Clear {
			note(&j.Weather, weather)
		}
		pass(v, &j, next)
		at = next
	}
	return j, route != nil
}

// pass adds to a journey what is at one of its waypoints when it comes there.
func pass(v *view.View, j *view.Journey, at grid.Point) {
	minute := v.Sky.MinuteIn(j.Turns)
	j.Night = j.Night || view.Night(minute)
	for _, post := range j.Law.Roadblocks([]grid.Point{at}) {
		if !v.Routed(post) && note(&j.Roadblocks, post) && view.Night(minute) {
			j.Asleep++
		}
	}
	for _, h := range j.Law.Hosts(nil, minute) {
		reach := place.Lookout
		if h.Kind == world.Siege {
			reach = j.Law.SiegeReach(h.Site)
		}
		if h.At.Dist(at) <= reach && h.Kind != world.Guard {
			note(&j.Meets, h.HostID)
		}
	}
	if lair, ok := j.Law.Lair(at); ok {
		note(&j.Lairs, lair)
	}
	j.Ford = j.Ford || j.Law.Land.Fords(at)
}

// note adds to a set, and reports whether the member is new there.
func note[T comparable](set *[]T, member T) bool {
	size := len(*set)
	if !slices.Contains(*set, member) {
		*set = append(*set, member)
	}
	return len(*set) > size
}
