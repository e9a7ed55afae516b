package game

import (
	"lawfall/game/rules/hero"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/grid"
)

// Preview is what the player can know of a command before giving it.
type Preview = view.Preview

// Preview runs the rules on a copy that holds only what the player knows. It changes nothing.
func (g *Game) Preview(cmd Command) Preview {
	if _, why := hero.Intend(g.rules, cmd); why != nil {
		return Preview{Err: g.refuse(why)} // Trying costs nothing, so a refusal is known.
	}
	t := g.seer.Turn(cmd)
	t.Warning = words.Warning(g.rules.Board, &t)
	return t.Preview
}

// Toll returns the health that the ground, a trap or gas would take from the hero on the turn of stepping on to a tile.
func (g *Game) Toll(at grid.Point) int { return g.seer.Toll(at) }
