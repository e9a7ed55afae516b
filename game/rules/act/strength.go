package act

import (
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/species"
)

// usual holds a usual monster's health and plain blow at each level from 0, in tenths of a point. Blows can be
// dodged, so they are heavy, and foes die quickly. Both keep up with the boons and gear that a hero has by then.
var usual = [...]struct{ health, blow int }{
	{70, 20}, {175, 32}, {620, 198}, {1450, 365}, {2300, 520}, {3300, 750},
	{4200, 940}, {6000, 1150}, {12000, 1650}, {20000, 2800}, {29000, 4000}, {40000, 5300},
}

// usualAt reads that table between its levels and, at its last slope, beyond them.
func usualAt(strength int) (health, blow int) {
	level := grid.Clamp(strength/10, 0, len(usual)-2)
	low, high, part := usual[level], usual[level+1], strength-10*level
	return low.health + (high.health-low.health)*part/10, low.blow + (high.blow-low.blow)*part/10
}

func usualHealth(strength int) int {
	health, _ := usualAt(strength)
	return health
}

func usualBlow(strength int) int {
	_, blow := usualAt(strength)
	return blow
}

// ranks holds the health and the damage of each rank that has its own, as percentages of the usual.
var ranks = [...]struct {
	species.Rank
	health, damage int
}{{species.Boss, 250, 125}, {species.Warden, 620, 235}, {species.Tyrant, 740, 200}}

func rankPercent(r species.Rank) (health, damage int) {
	for _, own := range ranks {
		if own.Rank == r {
			return own.health, own.damage
		}
	}
	return 100, 100
}

// Fill gives a monster the full health of its breed, strength and rank.
func Fill(m *state.Actor) {
	health, _ := rankPercent(m.Rank)
	m.Full = max(1, usualHealth(m.Strength)*m.Breed.Health*health/(100*100*10))
	if m.Breed.Fixture {
		m.Full = 1
	}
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

// hazardOn turns the damage of a trap or a blast, which is measured in usual blows, into what it does to a creature. To a
// monster three such blows are its usual health, so that the ground stays worth turning against it. The hero takes half of what passes one blow.
func hazardOn(r *resolve.Resolver, a *state.Actor, damage int) int {
	health, blow := usualAt(r.Danger())
	if a.IsHero() {
		return min(damage, (damage+blow)/2)
	}
	return damage * health / (3 * blow)
}

// burnDamage is a turn's damage from burning, in tenths of a point. Monsters suffer
// more, so that fire and poison are worth a turn to use.
func burnDamage(r *resolve.Resolver, a *state.Actor) int {
	if a.IsHero() {
		return usualBlow(r.Danger()) / 4
	}
	const least, turns = 10, 16 // a fire alone takes about that many to kill a usual monster
	return least + usualHealth(a.Strength)/turns
}

// severity holds the percentages of damage that the hero, and that foes, take at each difficulty.
var severity = [...]struct{ hero, foes int }{world.Normal: {100, 100}, world.Easy: {13, 240}, world.Hard: {170, 100}}
