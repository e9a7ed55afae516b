package bot

import "lawfall/game"

// openingTurns is how long the bot gives to the opening's goal before it walks away.
const openingTurns = 50

// playOpening makes for what is left to do in the opening. Whatever that is, walking into it is what to do about it.
func (b *Bot) playOpening() (game.Command, bool) {
	v := b.v
	switch {
	case v.Opening == nil || !v.Opening.Known || v.Opening.Turn >= openingTurns && !v.Opening.Siege:
		return game.Command{}, false
	case v.Opening.At == v.Hero.At: // Someone is still to come.
		return game.Command{Verb: game.Wait}, true
	}
	return b.headTo("opening", v.Opening.At)
}
