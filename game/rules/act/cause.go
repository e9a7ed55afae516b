// Package act is the few things that every mechanic is made of: harming, moving,
// giving statuses, changing the ground, bringing monsters and handing over treasure.
// Hero, monsters, traps and ground all use the same ones, and each emits its facts.
package act

import (
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/gen/grid"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

// InPoints is the scale of a cause whose effects' amounts are points of damage.
const InPoints = 1000

// ByHero is the cause of something that the hero does. An effect's amount is in points.
func ByHero(r *resolve.Resolver, source state.Source) resolve.Cause {
	return resolve.Cause{User: r.You, By: r.You, Source: source, From: r.You.At, Scale: InPoints, Spares: true}
}

// ByMonster is the cause of a monster's ability. An effect's amount is a percentage of its blow.
func ByMonster(r *resolve.Resolver, m *state.Actor, ability species.Part) resolve.Cause {
	return resolve.Cause{User: m, By: m, Source: state.Source{ID: string(ability)}, From: m.At, Scale: Blow(r, m), Spares: true}
}

// ByProp is the cause of a trap, a shrine or a burst that someone may have set off.
// An effect's amount is a percentage of a usual blow there.
func ByProp(r *resolve.Resolver, p *tile.Prop, at grid.Point, by *state.Actor) resolve.Cause {
	return resolve.Cause{By: by, Source: state.Source{Kind: state.FromProp, ID: p.ID}, From: at, Scale: usualBlow(r.Danger())}
}

// ByDuty is the cause of what a monster does for its group. Its amounts are measured as a prop's are.
func ByDuty(r *resolve.Resolver, m *state.Actor, source state.Source) resolve.Cause {
	return resolve.Cause{User: m, By: m, Source: source, From: m.At, Scale: usualBlow(r.Danger())}
}

// idOf returns an author's id for the state to keep, which is 0 for nobody.
func idOf(a *state.Actor) int {
	if a == nil {
		return 0
	}
	return a.ID
}
