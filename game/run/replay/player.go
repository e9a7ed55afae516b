package replay

import (
	"lawfall/game"
	"lawfall/game/view"
	"lawfall/gen/content"
)

// Player shows a recording at any turn. It verifies the run as it loads, and keeps
// a copy of the game every so often, so that seeking replays only a few turns.
type Player struct {
	*Recording
	Game *game.Game // at the turn being shown; Seek may replace it
	Turn int
	// Fault is why loading stopped short of the end, or why the result is untrue.
	Fault error

	loader    audit
	loading   bool
	stride    int
	keyframes []*game.Game
}

const (
	leastStride   = 128 // turns between keyframes
	mostKeyframes = 160
)

// NewPlayer returns a player at the start of a recording.
func NewPlayer(c *content.Content, r *Recording) (*Player, error) {
	g, err := begin(c, r)
	if err != nil {
		return nil, err
	}
	return &Player{
		Recording: r, Game: g.Clone(), loader: audit{r, NewRecorder(g)}, loading: true,
		stride: max(leastStride, r.Turns/mostKeyframes), keyframes: []*game.Game{g.Clone()},
	}, nil
}

// Load verifies up to that many more turns, and reports whether any are left.
func (p *Player) Load(turns int) (more bool) {
	for ; p.loading && turns > 0; turns-- {
		if p.Loaded() == p.Turns {
			p.loading, p.Fault = false, p.loader.conclude()
			break
		}
		p.Fault = p.loader.advance()
		if p.loading = p.Fault == nil; p.Loaded() == len(p.keyframes)*p.stride {
			p.keyframes = append(p.keyframes, p.loader.Game.Clone())
		}
	}
	return p.loading
}

// Loaded returns how many turns have been played through.
func (p *Player) Loaded() int { return p.loader.Turns }

// Step plays the next turn, if there is one that can be played.
func (p *Player) Step() (events []view.Event, ok bool) {
	if p.Load(p.Turn + 1 - p.Loaded()); p.Turn >= p.Loaded() {
		return nil, false
	}
	events, _ = p.Game.Do(p.Commands[p.Turn]) // The loader's game accepted it.
	p.Turn++
	return events, true
}

// Seek goes to a turn, or to the nearest that can be played.
func (p *Player) Seek(turn int) {
	p.Load(turn - p.Loaded())
	turn = max(0, min(turn, p.Loaded()))
	if key := turn / p.stride; turn < p.Turn || key*p.stride > p.Turn {
		p.Game, p.Turn = p.keyframes[key].Clone(), key*p.stride
	}
	for p.Turn < turn {
		p.Step()
	}
}
