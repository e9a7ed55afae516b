package ui

import (
	"errors"
	"time"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/bot/pilot"
	"lawfall/game/run/replay"
	"lawfall/game/run/session"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

const (
	botPace    = 110 * time.Millisecond // slow enough to follow
	mostBehind = 8                      // steps that a slow frame may make up, so that the pace is the same on every machine
)

// driver gives commands in the player's place, at a fixed pace.
type driver struct {
	next func(*view.View) (game.Command, error)
	pace time.Duration
	due  time.Duration
	bot  bool
}

func (p *play) follow(journey *pilot.Pilot) {
	p.cursor, p.screens = nil, nil
	p.driver = &driver{next: journey.Next, pace: session.Pace, due: p.now}
	p.drive()
}

// drive takes the steps that are due. It waits while a screen is open or the game is hidden.
func (p *play) drive() {
	d := p.driver
	if d == nil {
		return
	}
	if d.due = max(d.due, p.now-mostBehind*d.pace); len(p.screens) > 0 || p.display.unwatched() {
		d.due = p.now + d.pace
	}
	for ; p.driver == d && d.due <= p.now; d.due += d.pace {
		cmd, err := d.next(p.view)
		if err != nil && !errors.Is(err, pilot.Arrived) {
			p.remark(err.Error())
		}
		if err != nil || !p.do(cmd) && !d.bot {
			p.driver, p.stale = nil, true
		}
	}
}

func (p *play) explore() { p.follow(pilot.Explore()) }

func (p *play) runOn(dir grid.Dir) { p.follow(pilot.Run(dir)) }

// goOnward takes the stairs underfoot, or else makes or looks for them: outdoors, for the goal.
func (p *play) goOnward() {
	switch v := p.view; {
	case v.Map.At(v.Hero.At).Kind == tile.StairsDown:
		p.order(game.Command{Verb: game.Act})
	case v.Place.Outdoors() && v.Goal.Known:
		p.travel(v.Goal.At)
	case !v.Goal.Known && !v.Place.Outdoors() && v.Place.Arena.Empty():
		p.explore()
	default:
		p.follow(pilot.Stairs())
	}
}

// travel sets out for a tile of the surface.
func (p *play) travel(to grid.Point) {
	if route := p.run.Game.Plan.Route(p.content, p.view.Hero.At, to); route != nil {
		p.follow(pilot.Travel(route))
	} else {
		p.notify("No safe way leads there.")
	}
}

func (p *play) botPlays() bool { return p.driver != nil && p.driver.bot }

// toggleBot takes the controls back from the bot, or asks whether to hand them over.
func (p *play) toggleBot() {
	if p.botPlays() {
		p.driver = nil
		return
	}
	p.ask("Let the Bot Play?", "It plays until you make a move of your own. The run will be marked as assisted.", "Hand over", func() {
		p.run.Assist(replay.Bot)
		b := bot.New(bot.Careful, p.run.Game.Plan)
		next := func(v *view.View) (game.Command, error) { return b.Next(v), nil }
		p.cursor, p.screens, p.driver = nil, nil, &driver{next: next, pace: botPace, due: p.now, bot: true}
	})
}
