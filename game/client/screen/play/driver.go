package play

import (
	"errors"
	"slices"
	"time"

	"lawfall/game"
	"lawfall/game/bot/pilot"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

const (
	travelPace = 50 * time.Millisecond  // between the steps of travel and explore, on every machine
	botPace    = 110 * time.Millisecond // slow enough to follow
	mostBehind = 8                      // steps that a slow frame may make up, so that the pace is the same on every machine
)

// driver gives commands in the player's place, at a fixed pace.
type driver struct {
	next    func(*view.View) (game.Command, error)
	pace    time.Duration
	due     time.Duration
	bot     bool
	arrived func() // may be nil
}

func (m *Mode) follow(journey *pilot.Pilot) { m.setOut(&driver{next: journey.Next}) }

func (m *Mode) setOut(d *driver) {
	m.Screens.Clear()
	d.pace, d.due = travelPace, m.timing.Now
	m.cursor, m.driver = nil, d
	m.drive()
}

// walkTo goes to a tile. If a chest, ore or an anvil is there it is then walked into, unless that is known to do harm.
func (m *Mode) walkTo(to grid.Point) {
	m.setOut(&driver{next: pilot.Walk(to).Next, arrived: func() {
		v := m.view
		prop, open := &v.Content.Props.All[v.Map.At(to).Prop], game.Command{Verb: game.Move, Dir: v.Hero.At.Toward(to)}
		kind := v.Map.At(to).Kind
		if opens := prop.Solid && prop.Spent != "" || kind == tile.Ore || kind == tile.Anvil; !opens || v.Hero.At.Dist(to) != 1 || len(v.Threats()) > 0 {
			return
		}
		if f := foresee(m.Game, m.view, open); f.refusal == "" && f.warning == "" {
			m.order(open)
		}
	}})
}

// pick is one of several things of which only one can be taken.
type pick struct {
	place view.Address
	at    grid.Point
}

// explore explores, and stops once for each free pick in sight, which the pilot would walk past.
func (m *Mode) explore() {
	journey := pilot.Explore()
	m.setOut(&driver{next: func(v *view.View) (game.Command, error) {
		known := len(m.picks)
		if slices.ContainsFunc(v.Items, func(it view.Item) bool { return freePick(v, &it) }) {
			for i := range v.Items {
				if p := (pick{v.Place.Address, v.Items[i].At}); v.Items[i].IsChoice() && !slices.Contains(m.picks, p) {
					m.picks = append(m.picks, p)
				}
			}
		}
		if len(m.picks) > known {
			return game.Command{}, pilot.Stop("A free pick: you may take just one. Stand on each to see what it does.")
		}
		return journey.Next(v)
	}})
}

// freePick reports whether an item is in sight, and one of several of which one can be had for nothing.
func freePick(v *view.View, it *view.Item) bool {
	return it.IsChoice() && it.Price == 0 && !it.Guarded && v.Visible.At(it.At)
}

// drive takes the steps that are due. It waits while a screen is open or the game is hidden.
func (m *Mode) drive() {
	d := m.driver
	if d == nil {
		return
	}
	if d.due = max(d.due, m.timing.Now-mostBehind*d.pace); m.Screens.Open() || m.timing.Unwatched {
		d.due = m.timing.Now + d.pace
	}
	for ; m.driver == d && d.due <= m.timing.Now; d.due += d.pace {
		cmd, err := d.next(m.view)
		if err != nil && !errors.Is(err, pilot.Arrived) {
			m.remark(err.Error())
		}
		if err != nil || !m.do(cmd) && !d.bot {
			m.driver, m.timing.Stale = nil, true
		}
		if errors.Is(err, pilot.Arrived) && d.arrived != nil {
			d.arrived()
		}
	}
}

// goOnward takes the stairs underfoot, or else makes or looks for them: outdoors, for where a journey was bound, or the goal.
func (m *Mode) goOnward() {
	switch v := m.view; {
	case v.Campaign != nil && v.Campaign.IsFree && v.Place.Outdoors() && !m.mapChoices.Travelling:
		m.lookAtPlanet()
	case v.Map.At(v.Hero.At).Kind == tile.StairsDown && !slices.ContainsFunc(v.Sites, func(s view.Site) bool { return v.Place.Outdoors() && s.At == v.Hero.At && s.Cleared }):
		m.order(game.Command{Verb: game.Act})
	case v.Map.At(v.Hero.At).Kind == tile.Ladder:
		m.order(game.Command{Verb: game.Act})
	case m.mapChoices.Travelling && v.Place.Layer() == 0:
		m.travel(m.mapChoices.Destination)
	case v.Place.Outdoors():
		m.travel(v.Goal.At)
	default:
		m.follow(pilot.Onward())
	}
}

// travel sets out for a tile of the surface.
func (m *Mode) travel(to grid.Point) {
	if route := pilot.Waypoints(m.view, to, m.mapChoices.Round); route != nil {
		m.hints.learn("travel")
		m.follow(pilot.Travel(route))
	} else {
		m.Screens.Notify("No safe way leads there.")
	}
}

func (m *Mode) botPlays() bool { return m.driver != nil && m.driver.bot }

// toggleBot takes the controls back from the bot, or asks whether to hand them over.
func (m *Mode) toggleBot() {
	if m.botPlays() {
		m.driver = nil
		return
	}
	m.Game.HandOver(func(choose func(*view.View) game.Command) {
		next := func(v *view.View) (game.Command, error) { return choose(v), nil }
		m.Screens.Clear()
		m.cursor, m.driver = nil, &driver{next: next, pace: botPace, due: m.timing.Now, bot: true}
	})
}
