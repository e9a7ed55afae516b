package show

import (
	"lawfall/game/rules/board"
	"lawfall/game/rules/campaign"
	"lawfall/game/view"
	"lawfall/gen/planet"
)

// onPlanet returns what is known of the planet, or nil if the run has none.
func onPlanet(b *board.Board, ready bool) *view.Campaign {
	here := b.Plan.Province
	if here == nil {
		return nil
	}
	shown := &view.Campaign{
		Planet: here.Planet, Realm: here, Day: campaign.Day(b), Score: b.Campaign.Freed, Danger: b.Campaign.Danger(b.Plan.Difficulty), IsFree: b.Freed(), Ready: ready,
		Freed: make([]planet.Cell, 0, len(b.Campaign.Left)+1),
	}
	for _, visit := range b.Campaign.Left {
		_, cell, _ := planet.Split(visit.Realm)
		shown.Freed = append(shown.Freed, cell)
	}
	if shown.IsFree {
		if shown.Freed = append(shown.Freed, here.Cell); here.IsThrone() {
			shown.Day = planet.Unfallen
		}
	}
	return shown
}

// seals counts those that the hero holds, which the one that frees a realm is not among.
func seals(b *board.Board) int {
	if b.Freed() {
		return len(b.Cleared) - 1
	}
	return len(b.Cleared)
}
