package place

import (
	"slices"

	"lawfall/game/rules/board"
	"lawfall/game/view"
	"lawfall/gen/species"
)

// promote lays the decrees' modifiers over a new floor's monsters. Of those with no rank, only the first
// of each group is touched, and none that has a modifier loses it.
func promote(b *board.Board, at view.Address, spawns []species.Spawn) {
	for _, d := range b.Decrees() {
		if len(d.Modifiers) == 0 {
			continue
		}
		led := []int{0} // the groups that are done with
		for i := range spawns {
			s := &spawns[i]
			kind := b.Content.Species.Get(s.Species)
			if s.Modifier != "" || s.Captive || !d.Touches(kind) || kind.Rank == "" && slices.Contains(led, s.Group) {
				continue
			}
			if kind.Rank == "" {
				led = append(led, s.Group)
			}
			s.Modifier = d.Modifiers[at.Key(b.You.Seed.Child(d.ID)).Nth(i).Below(len(d.Modifiers))]
		}
	}
}
