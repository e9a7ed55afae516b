package board

import (
	"slices"

	"lawfall/dungeon"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/item"
	"lawfall/gen/overworld"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

// Warded reports whether nothing can touch an actor now.
func (b *Board) Warded(a *state.Actor) bool {
	return a.Breed.Immortal || a.Breed.Untouchable || a.Mind == view.Caged || b.Waiting(a)
}

// LairReach is how many tiles from its post a boss's lair extends.
const LairReach = 4

const escortReach = 2 // tiles within which an escort will not let the hero by

// KeepsLair reports whether m is an undisturbed boss, or its escort, that is awake and lets a hero outside the lair go by.
func (b *Board) KeepsLair(m *state.Actor) bool {
	if m.Mind != view.Unaware || m.FightsFor() != view.Foe || m.Health < m.Full || b.Here.Outdoors() {
		return false
	}
	for _, boss := range b.Here.Monsters {
		if boss.Rank == species.Boss && boss.Alive() && (boss == m || m.Group != 0 && boss.Group == m.Group) {
			return boss.Post.Dist(b.You.At) > LairReach && m.At.Dist(b.You.At) > escortReach
		}
	}
	return false
}

// Hostile reports whether one actor would attack another: the hero's side and its
// foes, rival ecologies, and predators and their prey.
func (b *Board) Hostile(a, other *state.Actor) bool {
	switch side, otherSide := a.FightsFor(), other.FightsFor(); {
	case side == view.Neutral || otherSide == view.Neutral || b.Warded(other) || a == other:
		return false
	case side != otherSide:
		return true
	case side == view.Foe && a.Host != other.Host && a.Host.Kind != world.NoHost && other.Host.Kind != world.NoHost:
		return a.Mind == view.Hunting || other.Mind == view.Hunting // Hosts fall out once one is led into another.
	case side == view.Foe && a.Host == other.Host && a.Host.Kind != world.NoHost:
		return false
	case side == view.Ally || a.IsMighty() || other.IsMighty() || b.Here.Arena.Shut || a.Ecology == other.Ecology && a.Ecology >= 0:
		return false
	}
	atWar := b.Here.Mood == dungeon.War && a.Ecology+other.Ecology == 1 && a.Ecology*other.Ecology == 0
	rivals := a.Ecology >= 0 && other.Ecology >= 0 && a.Breed.Alignment != other.Breed.Alignment
	eats := func(hunter, prey *state.Actor) bool { return slices.ContainsFunc(hunter.Breed.Eats, prey.Breed.Has) }
	return atWar || a.Breed.Family != other.Breed.Family && (rivals || eats(a, other) || eats(other, a))
}

// Floats reports whether an actor passes over traps and bad ground.
func (b *Board) Floats(a *state.Actor) bool {
	return a.Breed.Flies || a.Is(item.Floats) || a.IsHero() && b.Outfit.Stats[item.Float] > 0
}

// Swims reports whether deep water is harmless to an actor.
func (b *Board) Swims(a *state.Actor) bool {
	return a.Breed.Swims || a.IsHero() && b.Outfit.Stats[item.Swim] > 0
}

// Wet reports whether an actor is in water or rain.
func (b *Board) Wet(a *state.Actor) bool {
	return Watery(b.Cell(a.At).Kind) && !b.Floats(a) || b.Weather() == overworld.Rain
}

// Watery reports whether ground puts out fire, carries lightning and freezes.
func Watery(k tile.Kind) bool { return k == tile.Shallows || k == tile.Water }

// Proof reports whether a status keeps an element from harming an actor.
func (b *Board) Proof(a *state.Actor, element string) bool {
	return element != "" && slices.ContainsFunc(a.Statuses, func(s view.Status) bool { return b.Content.Statuses.Get(s.ID).Proof == element })
}

// Immune reports whether the hero's things keep a status from an actor.
func (b *Board) Immune(a *state.Actor, status string) bool {
	return a.Side == view.Ally && slices.Contains(b.Outfit.Immune, status)
}

// Scaled returns a number as one of the percentages of each of an actor's statuses changes it.
func (b *Board) Scaled(a *state.Actor, n int, percent func(*item.Status) int) int {
	for _, s := range a.Statuses {
		status := b.Content.Statuses.Get(s.ID)
		if p := percent(status); p != 0 && status.Stacks > 0 {
			n = n * max(0, 100+(p-100)*s.Turns) / 100
		} else if p != 0 {
			n = n * p / 100
		}
	}
	return n
}

// Paced returns the ticks that an action takes an actor, given what it usually takes.
func (b *Board) Paced(a *state.Actor, ticks int) int {
	return max(1, b.Scaled(a, ticks, func(s *item.Status) int { return s.Time }))
}

// Dealt returns the damage that an actor deals, given what it usually deals.
func (b *Board) Dealt(a *state.Actor, damage int) int {
	return b.Scaled(a, damage, func(s *item.Status) int { return s.Deals })
}
