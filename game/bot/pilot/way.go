package pilot

import (
	"slices"

	"lawfall/game"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// What a step costs, beside plain ground's 4.
const (
	roadCost    = 2
	trackCost   = 3
	groundCost  = 4
	slowCost    = 9
	sleeperCost = 6   // more, near a sleeping foe or in a lair
	crowdCost   = 12  // more, through someone who will swap places or must be fought
	harmCost    = 120 // for a bold finder
)

// outdoorReach bounds a search on the surface, in tiles from the hero.
const outdoorReach = 26

// lairMargin is how many tiles from a guarded emblem count as its lair: the boss stands beside it.
const lairMargin = game.LairReach + 1

// Finder finds ways over the tiles that a view knows, and keeps to a way while it
// stays good.
type Finder struct {
	// Bold lets a way go through foes, locks, traps and the arena's gate where
	// nothing else will do. Automation for a player never sets it.
	Bold bool
	// Sneaks makes a way keep clear of sleepers.
	Sneaks bool
	// Skirts makes it keep clear of bosses' lairs.
	Skirts bool
	// Stubborn makes it keep to a way whoever stands in it.
	Stubborn bool

	search grid.Search
	extra  grid.Grid[int16] // what actors, marks and gas add to a tile; negative if they close it
	way    []grid.Point
	place  view.Address
	// sleepers are those last seen asleep, so that a way is not taken up again each time that one is out of sight.
	sleepers []view.Actor
}

// remember brings the sleepers up to date, and returns them with the other creatures that the view knows.
func (f *Finder) remember(v *view.View) []view.Actor {
	f.sleepers = slices.DeleteFunc(f.sleepers, func(a view.Actor) bool {
		return f.place != v.Place.Address || v.Visible.At(a.At) || slices.ContainsFunc(v.Actors, func(now view.Actor) bool { return now.ID == a.ID })
	})
	known := slices.Concat(v.Actors, f.sleepers)
	for _, a := range v.Actors {
		if a.Side == view.Foe && a.Mind == view.Sleeping {
			f.sleepers = append(f.sleepers, a)
		}
	}
	if f.place != v.Place.Address {
		f.place, f.way = v.Place.Address, nil
	}
	return known
}

// Forget drops the current way, for when the goal has changed.
func (f *Finder) Forget() { f.way = nil }

// Ahead returns the rest of the current way.
func (f *Finder) Ahead() []grid.Point { return f.way }

// Step returns the next move towards the nearest tile that is a goal, and whether
// there is one. A goal may itself be solid or occupied.
func (f *Finder) Step(v *view.View, goal func(grid.Point) bool) (game.Command, bool) {
	if i := slices.Index(f.way, v.Hero.At); i >= 0 {
		f.way = f.way[i+1:]
	}
	if !f.holds(v, goal) {
		f.way = f.Way(v, goal)
	}
	if len(f.way) == 0 {
		return game.Command{}, false
	}
	return game.Command{Verb: game.Move, Dir: v.Hero.At.Toward(f.way[0])}, true
}

func (f *Finder) holds(v *view.View, goal func(grid.Point) bool) bool {
	return len(f.way) > 0 && f.place == v.Place.Address && f.way[0].Dist(v.Hero.At) == 1 && goal(f.way[len(f.way)-1]) &&
		v.Safe(f.way[0]) && (f.Stubborn || !f.barred(v))
}

func (f *Finder) barred(v *view.View) bool {
	return slices.ContainsFunc(v.Actors, func(a view.Actor) bool {
		return a.Side == view.Foe && slices.Contains(f.way[:len(f.way)-1], a.At) || a.At == f.way[0]
	})
}

// Way returns the cheapest known way to a goal, or nil.
func (f *Finder) Way(v *view.View, goal func(grid.Point) bool) []grid.Point {
	bounds, props := v.Map.Bounds, v.Content.Tiles()
	if v.Place.Outdoors() {
		bounds = bounds.Intersect(grid.Around(v.Hero.At, outdoorReach))
	}
	f.weigh(v, bounds)
	cost := func(p grid.Point) int {
		cell, extra := v.Map.At(p), int(f.extra.At(p))
		switch base := f.groundCost(v, props, cell); {
		case !f.Bold && v.Place.Arena.Has(p):
			return 0
		case f.passes(v, p):
			return slowCost
		case base > 0 && extra >= 0:
			return base + extra
		case (props.Solid(cell) || v.ActorAt(p) != nil) && cell.Kind != tile.Void && goal(p):
			return groundCost
		}
		return 0
	}
	return f.search.Cheapest(bounds, v.Hero.At, cost, goal)
}

// passes reports whether p is a barred door or a ledge that the search has come to from
// its near side. A jump cannot be taken back, so only a bold finder makes one, and not on the land, which always has a way round.
func (f *Finder) passes(v *view.View, p grid.Point) bool {
	kind := v.Map.At(p).Kind
	way, ok := kind.Way()
	return ok && (kind.IsBarred() || f.Bold && !v.Place.Outdoors() && v.Safe(p.Step(way)) && v.ActorAt(p.Step(way)) == nil) &&
		f.search.Dist(p.Step(way.Turn(4))) < f.search.Dist(p.Step(way))
}

func (f *Finder) groundCost(v *view.View, props tile.Props, c tile.Cell) int {
	switch {
	case props.Safe(c):
	case !f.Bold:
		return 0
	case c.Kind == tile.LockedDoor && v.Hero.Keys > 0:
		return groundCost
	case props.Solid(c):
		return 0
	case c.Kind == tile.Lava || c.Kind == tile.Chasm:
		return 8 * harmCost
	default:
		return harmCost
	}
	switch c.Kind {
	case tile.Road, tile.Bridge:
		return roadCost
	case tile.Track:
		return trackCost
	case tile.Mud, tile.Web:
		return slowCost
	default:
		return groundCost
	}
}

func (f *Finder) weigh(v *view.View, bounds grid.Rect) {
	f.extra.Reset(bounds)
	actors := f.remember(v)
	bar := func(p grid.Point, boldCost int16) {
		if !f.Bold {
			boldCost = -1
		}
		f.extra.Set(p, boldCost)
	}
	for _, a := range actors {
		if f.Sneaks && a.Side == view.Foe && a.Mind == view.Sleeping {
			for p := range grid.Around(a.At, 2).Points() {
				f.extra.Set(p, f.extra.At(p)+sleeperCost)
			}
		}
	}
	for _, it := range v.Items {
		if f.Skirts && it.Guarded {
			for p := range grid.Around(it.At, lairMargin).Points() {
				f.extra.Set(p, f.extra.At(p)+sleeperCost)
			}
		}
	}
	for _, c := range v.Clouds {
		if v.Gassed(c.At) {
			bar(c.At, harmCost)
		}
	}
	for _, m := range v.Marks {
		bar(m.At, harmCost)
	}
	for _, a := range actors {
		switch {
		case a.Side == view.Ally:
		case a.Immortal || a.Warded:
			f.extra.Set(a.At, -1)
		case a.Side == view.Foe || a.Mind == view.Caged:
			bar(a.At, crowdCost)
		default:
			f.extra.Set(a.At, crowdCost)
		}
	}
}

// Frontier reports whether p is known ground beside a tile that was never seen.
func Frontier(v *view.View, p grid.Point) bool {
	if v.Place.Outdoors() || !v.Content.Tiles().Safe(v.Map.At(p)) {
		return false
	}
	for d := range grid.Dirs {
		if q := p.Step(d); v.Map.At(q).Kind == tile.Void && v.Map.Bounds.Has(q) {
			return true
		}
	}
	return false
}

// BesideOre reports whether a step from p would dig ore.
func BesideOre(v *view.View, p grid.Point) bool {
	for d := range grid.Dirs {
		if v.Map.At(p.Step(d)).Kind == tile.Ore {
			return true
		}
	}
	return false
}

// Lair reports whether p is near an emblem whose boss is alive.
func Lair(v *view.View, p grid.Point) bool {
	return slices.ContainsFunc(v.Items, func(it view.Item) bool { return it.Guarded && it.At.Dist(p) <= lairMargin })
}

// Free reports whether walking over the item would pick it up.
func Free(v *view.View, it *view.Item) bool {
	return !it.Manual && !it.Guarded && !it.Buried && it.At != v.Hero.At &&
		(!v.Content.Resolve(it.Stack).Kind.Packed() || view.Room(v.Content, it.Stack, &v.Hero.Slots) >= 0)
}

// Route follows a route from the world map, a stretch at a time.
type Route struct {
	Waypoints []grid.Point
}

// Step returns the next move along the route, and whether there is one.
func (r *Route) Step(v *view.View, f *Finder) (game.Command, bool) {
	for len(r.Waypoints) > 1 && v.Hero.At.Dist(r.Waypoints[0]) <= 3 {
		r.Waypoints = r.Waypoints[1:]
	}
	// If a waypoint has been cut off, the next may still be in reach.
	for ahead, to := range r.Waypoints[:min(2, len(r.Waypoints))] {
		slack := min(2, len(r.Waypoints)-1-ahead)
		if cmd, ok := f.Step(v, func(p grid.Point) bool { return p.Dist(to) <= slack && v.Safe(p) }); ok && v.Hero.At != to {
			r.Waypoints = r.Waypoints[ahead:]
			return cmd, true
		}
	}
	return game.Command{}, false
}
