package game

import (
	"lawfall/game/world"
	"lawfall/gen/item"
	"lawfall/gen/species"
)

// The strengths beyond which monsters grow faster, to keep up with a hero who has
// one dungeon's upgrades, and several dungeons'.
const (
	seasoned = 30
	veteran  = 70
)

// usualHealth is that of a monster of the given strength, in tenths of a point.
func usualHealth(strength int) int {
	return 70 + strength*19/4 + 3*max(0, strength-seasoned) + 24*max(0, strength-veteran)
}

// usualBlow is the damage of such a monster's plain blow, in tenths of a point.
func usualBlow(strength int) int {
	return 16 + strength*3/4 + max(0, strength-seasoned)*2/3 + 7*max(0, strength-veteran)
}

// rankHealth is a percentage of the usual.
func rankHealth(r species.Rank) int {
	switch r {
	case species.Boss:
		return 250
	case species.Warden:
		return 950
	case species.Tyrant:
		return 1050
	default:
		return 100
	}
}

// rankDamage is a percentage of the usual.
func rankDamage(r species.Rank) int {
	switch r {
	case species.Boss:
		return 115
	case species.Warden:
		return 170
	case species.Tyrant:
		return 150
	default:
		return 100
	}
}

// blow is the damage of a monster's plain attack before the target's defences,
// in tenths of a point.
func (g *Game) blow(m *Actor) int {
	return m.vigour(usualBlow(m.Strength) * m.breed.damage * rankDamage(m.Rank) / (100 * 100))
}

// vigour scales the damage that an actor deals by its statuses.
func (a *Actor) vigour(damage int) int {
	if a.Is(item.Enraged) {
		damage = damage * 3 / 2
	}
	if a.Is(item.Weakened) {
		damage /= 2
	}
	return damage
}

// severity is the percentage of damage that the hero takes at this difficulty.
func (g *Game) severity() int {
	return [...]int{world.Normal: 100, world.Easy: 65, world.Hard: 145}[g.Plan.Difficulty]
}
