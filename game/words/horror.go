package words

import (
	"slices"

	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/grid"
	"lawfall/gen/lore"
)

// ofHorror gives deaths, dawns and quiet moments the tone that the horror slider asks for. At its usual notch it says nothing.
func ofHorror(b *board.Board, f *fact.Fact) (string, view.Tone) {
	const omenTurns = 74 // between remarks on a quiet moment, at the first notch
	horror, tone := b.Horror(), "horror.grim."
	if horror < 0 {
		tone = "horror.gentle."
	}
	switch {
	case horror == 0:
	case f.Kind == fact.Slain && f.Of == "" && !f.Actor.Breed.Fixture:
		who := english.Capital(the(b.Content, f.Actor))
		if slices.ContainsFunc(b.Here.Corpses, func(c state.Corpse) bool { return c.At == f.To && c.Rises > 0 }) {
			return who + " falls, and twitches. Tread on it or burn it.", view.Bad
		}
		return english.Sentence(who + " " + lore.NewTeller(b.Content, f.Actor.Seed).Fragment(tone+"death", nil)), view.Plain
	case f.Kind == fact.Dawned && f.Amount <= b.Plan.Length.Scale().Dawns:
		return phrase(b, tone+"dawn") + " The law falls, and monsters grow stronger.", view.Bad
	case f.Kind == fact.Began && f.Amount == 0 && b.Turn%(omenTurns/grid.Abs(horror)) == 0:
		return phrase(b, tone+setting(b)), view.Story
	}
	return "", view.Plain
}

func setting(b *board.Board) string {
	switch {
	case !b.Here.Outdoors():
		return "below"
	case view.Night(b.Clock().Minute()):
		return "night"
	}
	return "day"
}
