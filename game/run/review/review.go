// Package review looks back from a death for the last turn on which the hero could have been saved.
package review

import (
	"slices"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/view"
)

const (
	turnsKept  = 12 // that are looked back over
	turnsAfter = 15 // past the death, that another line of play must live through
)

// Trail is the latest turns of a fight. The zero value is empty.
type Trail struct{ steps []step }

// step is a game as it stood, and the command that it was given.
type step struct {
	before game.Kept
	given  game.Command
}

// Note is given each command that the rules have accepted, with a copy of the game from before it.
func (t *Trail) Note(before game.Kept, given game.Command) {
	t.steps = append(t.steps[max(len(t.steps)+1-turnsKept, 0):], step{before, given})
}

// Lesson is a turn that went wrong.
type Lesson struct {
	View           *view.View // as it was before the command
	Given, Instead game.Command
}

// Lesson returns the last turn from which the bot, knowing only what the player knew, does something else
// and lives well past the turn of the death. It is nil if there is none.
func (t *Trail) Lesson(death int) *Lesson {
	until := death + turnsAfter
	for _, s := range slices.Backward(t.steps) {
		g := s.before.Game()
		if death-g.Turn > 2*turnsKept {
			break // That was another fight.
		}
		player := bot.New(bot.Careful, g.Plan)
		instead := player.Next(g.View())
		if instead == s.given || g.Play(instead) != nil {
			continue
		}
		for g.Outcome == view.Unfinished && g.Turn < until && g.Play(player.Next(g.View())) == nil {
		}
		if g.Outcome == view.Won || g.Outcome == view.Unfinished && g.Turn >= until {
			return &Lesson{s.before.Game().View(), s.given, instead}
		}
	}
	return nil
}
