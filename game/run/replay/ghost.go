package replay

import (
	"lawfall/game"
	"lawfall/game/view"
	"lawfall/gen/content"
	"lawfall/gen/grid"
)

// Ghost follows a recording in a game of its own, so it changes nothing in the
// run that it is shown in.
type Ghost struct {
	*Recording
	Calling string

	game  *game.Game // nil once the track is whole
	track []Spot     // after each number of turns
}

// Spot is where a ghost is.
type Spot struct {
	view.Address
	At        grid.Point // in its place
	Surface   grid.Point // on the world map
	FacesWest bool
}

// ghostHaste is the most turns that one call of At plays, so that a ghost with far
// to catch up does so over several frames.
const ghostHaste = 24

// NewGhost returns the ghost of a run.
func NewGhost(c *content.Content, r *Recording) (*Ghost, error) {
	g, err := begin(c, r)
	if err != nil {
		return nil, err
	}
	ghost := &Ghost{Recording: r, Calling: g.View().Hero.Calling, game: g}
	ghost.mark()
	return ghost, nil
}

func (g *Ghost) mark() {
	v := g.game.View()
	g.track = append(g.track, Spot{v.Place.Address, v.Hero.At, v.Place.Surface, v.Hero.FacesWest})
}

// At returns where the ghost was after that many turns, or where it ended. While
// it is still catching up with the turn, ok is false.
func (g *Ghost) At(turn int) (spot Spot, ok bool) {
	for played := 0; g.game != nil && turn >= len(g.track); played++ {
		if played == ghostHaste {
			return Spot{}, false
		}
		if next := len(g.track) - 1; next == len(g.Commands) {
			g.game = nil
		} else if _, err := g.game.Do(g.Commands[next]); err != nil {
			g.game = nil
		} else {
			g.mark()
		}
	}
	return g.track[min(turn, len(g.track)-1)], true
}
