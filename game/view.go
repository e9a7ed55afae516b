package game

import (
	"lawfall/game/rules/turn"
	"lawfall/game/view"
	"lawfall/game/view/show"
	"lawfall/game/words"
)

// View returns what the player knows. It is good until the next command or view.
func (g *Game) View() *view.View {
	show.View(&g.shown, g.rules, g.seer, false)
	return &g.shown
}

// Omniscient returns a view that hides nothing, for watching a recording.
func (g *Game) Omniscient() *view.View {
	v := &view.View{Foreseer: g}
	show.View(v, g.rules, g.seer, true)
	return v
}

// Opening returns what to say before the first command.
func (g *Game) Opening() []view.Event { return words.Opening(g.rules.Board) }

// Chronicle returns all that the hero has learnt.
func (g *Game) Chronicle() view.Chronicle { return show.Chronicle(g.rules.Board) }

// Ending returns a few sentences on what this run did to the world.
func (g *Game) Ending() []string { return words.Ending(g.rules.Board) }

// Stats returns how the run has gone so far.
func (g *Game) Stats() view.Stats { return turn.Stats(g.rules.Board) }
