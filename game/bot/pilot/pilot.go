// Package pilot expands explore, travel and run into single steps. It sees only
// the player's view, does nothing risky or irreversible, and stops at danger.
package pilot

import (
	"errors"
	"slices"

	"lawfall/game"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/game/words/english"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// Stop says why a pilot has no next step.
type Stop string

func (s Stop) Error() string { return string(s) }

// Arrived is the stop of a pilot that has done what was asked. It has no words.
const Arrived Stop = ""

const noWay Stop = "You know of no safe way there."

// closeQuarters is how near a hunter may be, in tiles, before every pilot stops.
const closeQuarters = 2

// heedRange is how near, in tiles, an ordinary foe that has not noticed the hero must be to stop a pilot.
const heedRange = 3

// Pilot gives the steps of one journey.
type Pilot struct {
	finder Finder
	steer  func(v *view.View) (game.Command, error)
	wary   bool // will not even start with a hunter close by

	started bool
	place   view.Address
	health  int
	known   []int // the threats that the player has already seen
}

// Next returns the next command, or a Stop.
func (p *Pilot) Next(v *view.View) (game.Command, error) {
	if err := p.danger(v); err != nil {
		return game.Command{}, err
	}
	p.started, p.place, p.health = true, v.Place.Address, v.Hero.Health
	cmd, err := p.steer(v)
	if a := v.Strikes(cmd.Dir); err == nil && cmd.Verb == game.Move && a != nil {
		return game.Command{}, Stop("The next step would strike " + words.TheActor(a) + ".")
	}
	return cmd, err
}

func (p *Pilot) danger(v *view.View) error {
	switch {
	case v.Outcome != view.Unfinished, v.Offer != nil && v.Offer.Binding, p.started && p.place != v.Place.Address:
		return Arrived
	case p.started && v.Hero.Health < p.health:
		return Stop("You are hurt.")
	}
	for _, a := range v.Actors {
		if !a.Threat() && (a.Rank == "" || a.Side != view.Foe || a.Sensed) {
			continue // a boss is worth stopping for even asleep
		}
		near := a.Mind >= view.Hunting && a.Mind != view.Fleeing && a.At.Dist(v.Hero.At) <= closeQuarters
		if near && (p.started || p.wary) {
			return Stop(english.Capital(words.TheActor(&a)) + " is too close. Fight it, or step away.")
		}
		if a.Mind <= view.Unaware && a.Rank == "" && a.At.Dist(v.Hero.At) > heedRange || slices.Contains(p.known, a.ID) {
			continue
		}
		if p.known = append(p.known, a.ID); p.started {
			return Stop("You see " + words.AnActor(&a) + ".")
		}
	}
	return nil
}

func heading(wary bool, steer func(*Finder, *view.View) (game.Command, error)) *Pilot {
	p := &Pilot{wary: wary, finder: Finder{Sneaks: true}}
	p.steer = func(v *view.View) (game.Command, error) { return steer(&p.finder, v) }
	return p
}

// Explore walks to the nearest loot or unseen ground, until there is none.
func Explore() *Pilot {
	return heading(true, func(f *Finder, v *view.View) (game.Command, error) {
		var loot []grid.Point
		for i := range v.Items {
			if Free(v, &v.Items[i]) && v.Safe(v.Items[i].At) {
				loot = append(loot, v.Items[i].At)
			}
		}
		// A stratum has no end, and what is sought there is ore.
		if v.Place.Layer() > 0 && BesideOre(v, v.Hero.At) {
			return game.Command{}, Stop("There is ore beside you. Walk into it to dig.")
		}
		worthwhile := func(p grid.Point) bool {
			return v.ActorAt(p) == nil && (slices.Contains(loot, p) || Frontier(v, p) || v.Place.Layer() > 0 && v.Safe(p) && BesideOre(v, p))
		}
		if cmd, ok := f.Step(v, func(p grid.Point) bool { return worthwhile(p) && !Lair(v, p) }); ok {
			return cmd, nil
		}
		if f.Way(v, worthwhile) != nil {
			return game.Command{}, Stop("All that is left lies near a boss.")
		}
		if v.Place.Outdoors() {
			return game.Command{}, Stop("There is nothing in sight to pick up. Travel by the map.")
		}
		return game.Command{}, hindrance(f, v, func(p grid.Point) bool { return Frontier(v, p) }, "You have explored all that you can reach.")
	})
}

// Onward walks to a floor's stairs down, its arena's gate or its seal, and explores until it knows a way.
func Onward() *Pilot {
	return heading(true, func(f *Finder, v *view.View) (game.Command, error) {
		goal := func(p grid.Point) bool { return v.Goal.Known && p == v.Goal.At }
		if arena := v.Place.Arena; !arena.Empty() {
			goal = func(p grid.Point) bool { return arena.Has(p.Step(p.Toward(arena.Centre()))) && v.Safe(p) }
		}
		cmd, stop := arrive(f, v, goal)
		if !errors.Is(stop, noWay) {
			return cmd, stop
		}
		if v.Place.Layer() > 0 { // It has no end to explore to.
			return game.Command{}, Stop("You know of no way to a ladder. Dig a shaft up.")
		}
		unseen := func(p grid.Point) bool { return v.ActorAt(p) == nil && Frontier(v, p) }
		for _, aim := range []func(grid.Point) bool{func(p grid.Point) bool { return unseen(p) && !Lair(v, p) }, unseen} {
			if way := f.Way(v, aim); way != nil {
				return game.Command{Verb: game.Move, Dir: v.Hero.At.Toward(way[0])}, nil
			}
		}
		return game.Command{}, hindrance(f, v, func(p grid.Point) bool { return Frontier(v, p) }, noWay)
	})
}

func arrive(f *Finder, v *view.View, goal func(grid.Point) bool) (game.Command, error) {
	if goal(v.Hero.At) {
		return game.Command{}, Arrived
	}
	if cmd, ok := f.Step(v, goal); ok {
		return cmd, nil
	}
	return game.Command{}, hindrance(f, v, goal, noWay)
}

// hindrance names the first thing that a bolder way to the goal would have to pass.
func hindrance(f *Finder, v *view.View, goal func(grid.Point) bool, otherwise Stop) Stop {
	known := &view.View{Actors: f.remember(v)}
	for _, p := range (&Finder{Bold: true, place: f.place, sleepers: slices.Clone(f.sleepers)}).Way(v, goal) {
		name, _ := words.Cell(v.Content, v.Map.At(p))
		switch a := known.ActorAt(p); {
		case v.Place.Arena.Has(p):
			return "Only the arena is left, and its gates will close behind you."
		case a != nil && a.Side == view.Foe:
			return Stop(english.Capital(words.TheActor(a)) + " to the " + v.Hero.At.Toward(p).String() + " is in the way.")
		case v.Gassed(p):
			gas := v.Clouds[slices.IndexFunc(v.Clouds, func(c view.Cloud) bool { return c.At == p })].Gas
			return Stop("The way " + v.Hero.At.Toward(p).String() + " is thick with " + gas.String() + ", which will clear.")
		case v.Content.Tiles().Safe(v.Map.At(p)):
			continue
		}
		return Stop(english.Capital(english.The(name)) + " to the " + v.Hero.At.Toward(p).String() + " is in the way.")
	}
	return otherwise
}

// Walk goes to a known tile or, if that is solid or occupied, up to it.
func Walk(to grid.Point) *Pilot {
	return heading(false, func(f *Finder, v *view.View) (game.Command, error) {
		blocked := !v.Safe(to) || v.ActorAt(to) != nil
		return arrive(f, v, func(p grid.Point) bool {
			return p == to && !blocked || blocked && p.Dist(to) == 1 && (p == v.Hero.At || v.Safe(p) && v.ActorAt(p) == nil)
		})
	})
}

// Travel follows a route from the world map.
func Travel(waypoints []grid.Point) *Pilot {
	route := Route{waypoints}
	return heading(true, func(f *Finder, v *view.View) (game.Command, error) {
		switch {
		case !v.Place.Outdoors():
			return game.Command{}, Stop("You can travel only on the surface.")
		case len(waypoints) > 0 && v.Hero.At == waypoints[len(waypoints)-1]:
			return game.Command{}, Arrived
		}
		if cmd, ok := route.Step(v, f); ok {
			return cmd, nil
		}
		return game.Command{}, noWay
	})
}

// Run goes straight on until the way is barred, or the ground to either side
// changes, or there is something underfoot.
func Run(d grid.Dir) *Pilot {
	const furthest = 40 // steps
	steps, sides := 0, [2]bool{}
	return heading(false, func(_ *Finder, v *view.View) (game.Command, error) {
		at, next := v.Hero.At, v.Hero.At.Step(d)
		now := [2]bool{v.Map.At(at.Step(d.Turn(2))).Kind.Solid(), v.Map.At(at.Step(d.Turn(-2))).Kind.Solid()}
		opening := steps > 1 && !v.Place.Outdoors() && (sides[0] && !now[0] || sides[1] && !now[1])
		if !v.Safe(next) || v.ActorAt(next) != nil || v.Place.Arena.Has(next) || opening || steps >= furthest ||
			steps > 0 && (v.Act != "" && (v.Place.Layer() == 0 || v.Map.At(at).Kind.Stairs()) || v.Map.At(next).Kind == tile.Door) {
			return game.Command{}, Arrived
		}
		steps, sides = steps+1, now
		return game.Command{Verb: game.Move, Dir: d}, nil
	})
}
