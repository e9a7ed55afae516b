package bot

import (
	"math"

	"lawfall/game"
	"lawfall/game/view"
	"lawfall/gen/grid"
)

// Stuck is the outcome of a run in which the bot saw no new tile, killed nothing
// and picked up nothing for StuckTurns.
const Stuck = "stuck"

// StuckTurns is how long a bot may get nowhere.
const StuckTurns = 500

// Play lets a bot finish a run, and returns "won", "died" or Stuck. It calls each,
// if that is not nil, after every command that the rules accept.
func Play(g *game.Game, style Style, each func(game.Command)) string {
	return Drive(g, style, func(cmd game.Command) ([]view.Event, error) {
		events, err := g.Do(cmd)
		if err == nil && each != nil {
			each(cmd)
		}
		return events, err
	})
}

// Drive is Play for a caller that gives the commands to the game itself.
func Drive(g *game.Game, style Style, do func(game.Command) ([]view.Event, error)) string {
	return DriveUntil(g, style, math.MaxInt, do)
}

// DriveUntil is Drive, but leaves the run unfinished at a turn.
func DriveUntil(g *game.Game, style Style, turn int, do func(game.Command) ([]view.Event, error)) string {
	b, watch := New(style, g.Plan), progress{seen: map[patch]uint64{}, turn: g.Turn}
	for g.Outcome == view.Unfinished && g.Turn < turn {
		v := g.View()
		if watch.look(v); v.Turn-watch.turn >= StuckTurns {
			return Stuck
		}
		events, _ := do(b.Next(v)) // the bot notices a refusal by the turn not passing
		for _, e := range events {
			if e.Kind == view.Slain || e.Kind == view.Took {
				watch.turn = g.Turn
			}
		}
	}
	return g.Outcome.String()
}

// progress remembers which tiles have been seen, a bit each in patches of 8 by 8.
type progress struct {
	seen map[patch]uint64
	eye  grid.Point
	turn int // of the last thing that counts
}

type patch struct {
	view.Address
	grid.Point
}

func (p *progress) look(v *view.View) {
	if p.eye == v.Hero.At {
		return
	}
	p.eye = v.Hero.At
	sight := grid.Around(v.Hero.At, game.MaxRange)
	for corner := range (grid.Rect{Min: sight.Min.Div(8), Max: sight.Max.Div(8).Add(grid.Pt(1, 1))}).Points() {
		key := patch{v.Place.Address, corner}
		before := p.seen[key]
		now := before
		for bit := range 64 {
			if now>>bit&1 == 0 && v.Visible.At(corner.Mul(8).Add(grid.Pt(bit%8, bit/8))) {
				now |= 1 << bit
			}
		}
		if now != before {
			p.seen[key], p.turn = now, v.Turn
		}
	}
}
