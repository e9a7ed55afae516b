package words

import (
	"lawfall/game/rules/board"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/game/world"
)

// townNews says what has just become of a town.
func townNews(b *board.Board, site int) (string, view.Tone) {
	name := b.Realm.Sites[site].Name
	switch b.Law().State(site) {
	case world.Standing:
		return "The siege of " + name + " is lifted.", view.Good
	case world.Besieged:
		return name + " is besieged, and will fall in " + english.Count(b.Law().FallsIn(site), "dawn") + ".", view.Bad
	default:
		return name + " has fallen.", view.Bad
	}
}
