package board

import (
	"slices"

	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/overworld"
)

// Clock is a moment of the world's day.
type Clock struct{ age, day int } // in ticks: since the first dawn, and from dawn to dawn

// Clock returns the time now.
func (b *Board) Clock() Clock {
	scale, begins := b.Plan.Length.Scale(), view.Morning
	if scale.Siege() {
		begins = view.Twilight
	}
	day := scale.Day * state.TurnTicks
	return Clock{b.Tick + day*begins/view.DayMinutes, day}
}

// Dawns returns how many have broken since the run began.
func (c Clock) Dawns() int { return c.age / c.day }

// ToDawn returns the ticks until the next.
func (c Clock) ToDawn() int { return c.day - c.age%c.day }

// Minute returns the minutes since the last.
func (c Clock) Minute() int { return c.age % c.day * view.DayMinutes / c.day }

// Weather returns that over the hero.
func (b *Board) Weather() overworld.Weather {
	if !b.Here.Outdoors() {
		return overworld.Clear
	}
	return b.Plan.Land.Weather(b.You.At, b.Tick/state.TurnTicks)
}

// Law returns the world as the dawns and the seals so far have left it.
func (b *Board) Law() *world.Law {
	dawns := min(b.Clock().Dawns(), b.Plan.Length.Scale().Dawns)
	if b.law == nil || b.law.Dawns != dawns || len(b.law.Victories) != len(b.Victories) || b.law.Way != b.Tale.Fork.Way || !slices.Equal(b.law.Seals, b.Cleared) {
		b.law = b.Plan.Law(b.Content, world.Era{Dawns: dawns, Seals: b.Cleared, Held: b.Held, Victories: b.Victories, Way: b.Tale.Fork.Way})
	}
	return b.law
}

// Danger is the strength of a usual monster where the hero is, in tenths of a level.
func (b *Board) Danger() int {
	if b.Here.Outdoors() {
		return b.Law().Danger(b.You.At)
	}
	if stratum := b.Stratum(); stratum != nil {
		return b.Law().Danger(b.You.At) + stratum.Stronger
	}
	return b.Here.Strength
}

// Freed reports whether the hero is in a realm of a planet, and has taken its tyrant's seal.
func (b *Board) Freed() bool { return slices.Contains(b.Cleared, b.Realm.Last) }
