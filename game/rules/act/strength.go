package act

import (
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/world"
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

// rankPercent is a rank's health and damage, as percentages of the usual.
func rankPercent(r species.Rank) (health, damage int) {
	switch r {
	case species.Boss:
		return 250, 115
	case species.Warden:
		return 950, 170
	case species.Tyrant:
		return 1050, 150
	default:
		return 100, 100
	}
}

// Fill gives a monster the full health of its breed, strength and rank.
func Fill(m *state.Actor) {
	health, _ := rankPercent(m.Rank)
	m.Full = max(1, usualHealth(m.Strength)*m.Breed.Health*health/(100*100*10))
	m.Health = m.Full
}

// OrdinaryHealth is a monster's full health without its rank, so that healing in
// percent does not make a warden endless.
func OrdinaryHealth(m *state.Actor) int {
	health, _ := rankPercent(m.Rank)
	return m.Full * 100 / health
}

// Blow is the damage of a monster's plain attack before the target's defences, in tenths of a point.
func Blow(r *resolve.Resolver, m *state.Actor) int {
	_, damage := rankPercent(m.Rank)
	return r.Dealt(m, usualBlow(m.Strength)*m.Breed.Damage*damage/(100*100))
}

// burnDamage is a turn's damage from burning, in tenths of a point. Monsters suffer
// more, so that fire and poison are worth a turn to use.
func burnDamage(r *resolve.Resolver, a *state.Actor) int {
	if a.IsHero() {
		return usualBlow(r.Danger()) * 2 / 5
	}
	return usualHealth(a.Strength) / 6
}

// severity is the percentage of damage that the hero takes at a difficulty.
func severity(d world.Difficulty) int {
	return [...]int{world.Normal: 100, world.Easy: 65, world.Hard: 145}[d]
}
