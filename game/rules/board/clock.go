package board

import (
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
)

// Clock is a moment of the world's day.
type Clock struct{ age, day int } // in ticks: since the first dawn, and from dawn to dawn

// Clock returns the time now.
func (b *Board) Clock() Clock {
	day := b.Plan.Length.Scale().Day * state.TurnTicks
	return Clock{b.Tick + day*view.Morning/view.DayMinutes, day}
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

// What the law adds to monsters, in tenths of a level.
const (
	dawnUnrest = 5
	SealPeace  = -10
	peaceReach = 4 * overworld.BlockSize // tiles round a dungeon whose seal is taken
)

// Unrest is what the state of the law adds to monsters at a spot on the surface.
func (b *Board) Unrest(p grid.Point) int {
	for _, site := range b.Cleared {
		if at := b.Realm.Sites[site].At; at.Within(p, peaceReach) {
			if _, mouth := b.Realm.Entrance(p); at == p || !mouth {
				return SealPeace
			}
		}
	}
	return b.LawLost()
}

// LawLost is the unrest that the dawns have brought.
func (b *Board) LawLost() int {
	return min(b.Clock().Dawns(), b.Plan.Length.Scale().Dawns) * dawnUnrest
}

// Danger is the strength of a usual monster where the hero is, in tenths of a level.
func (b *Board) Danger() int {
	if b.Here.Outdoors() {
		return max(10, b.Plan.Land.Level(b.You.At)*10+b.Unrest(b.You.At))
	}
	return b.Here.Strength
}

// Level rounds a strength to a level.
func Level(strength int) int { return max(1, (strength+5)/10) }
