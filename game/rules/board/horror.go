package board

import (
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
)

// Horror returns the slider's notch: 0 in the usual game, and less in a gentler one.
func (b *Board) Horror() int { return b.Plan.Tune.Slider(world.Horror) }

// RestlessTurns is how long the slain lie before horror raises them.
const RestlessTurns = 8

// RisesAfter returns the turns after which a monster that has just died gets up again, or 0 if it never does. Each notch
// of horror raises a third of those with no rank, and in a gentle game even the undead stay down. Machines always reboot.
func (b *Board) RisesAfter(m *state.Actor) int {
	switch {
	case m.Side != view.Foe || m.IsArenaBoss():
		return 0
	case b.Content.Reboots(m.Species) > 0:
		return b.Content.Reboots(m.Species)
	case b.Horror() < 0:
		return 0
	case m.Breed.RisesAfter == 0 && m.Rank == "" && m.Seed.Child("restless").Below(world.SliderReach+1) < b.Horror():
		return RestlessTurns
	}
	return m.Breed.RisesAfter
}

// inDread returns a range of sight by night or underground, as horror leaves it.
func (b *Board) inDread(tiles int) int {
	const least = 3
	return max(tiles-b.Horror(), least)
}
