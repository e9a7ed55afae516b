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
	return New(style, g.Plan).DriveUntil(g, math.MaxInt, do)
}

// DriveUntil is Drive, but leaves the run unfinished at a turn.
func (b *Bot) DriveUntil(g *game.Game, turn int, do func(game.Command) ([]view.Event, error)) string {
	watch := progress{seen: map[patch]uint64{}, turn: g.Turn}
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
	sight := grid.Around(v.Hero.At, game.MaxRange).Intersect(v.Visible.Bounds)
	for corner := range (grid.Rect{Min: sight.Min.Div(8), Max: sight.Max.Div(8).Add(grid.Pt(1, 1))}).Points() {
		area, now := grid.Box(8*corner.X, 8*corner.Y, 8, 8).Intersect(sight), uint64(0)
		for y := area.Min.Y; y < area.Max.Y && !area.Empty(); y++ {
			now |= bits(v.Visible.Row(area, y)) << (y&7*8 + area.Min.X&7)
		}
		if key := (patch{v.Place.Address, corner}); now != 0 && now&^p.seen[key] != 0 {
			p.seen[key], p.turn = p.seen[key]|now, v.Turn
		}
	}
}

// bits packs a row, with its first tile lowest.
func bits(row []bool) (packed uint64) {
	for i, set := range row {
		var bit uint64 // Written so, it compiles with no branch.
		if set {
			bit = 1
		}
		packed |= bit << (i & 63)
	}
	return packed
}
