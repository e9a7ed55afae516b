package view

import (
	"slices"

	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// ActorAt returns the monster or person known to be at p, or nil.
func (v *View) ActorAt(p grid.Point) *Actor {
	for i := range v.Actors {
		if a := &v.Actors[i]; a.At == p {
			return a
		}
	}
	return nil
}

// Threat reports whether the actor is a foe in sight that is awake and able to act.
func (a *Actor) Threat() bool {
	return a.Side == Foe && !a.Sensed && !a.Warded && !a.Fixture && a.Mind != Sleeping && !a.Is(item.Sleeps)
}

// Threats returns the actors that are threats, nearest first.
func (v *View) Threats() []Actor {
	var threats []Actor
	for i := range v.Actors {
		if a := &v.Actors[i]; a.Threat() {
			threats = append(slices.Grow(threats, len(v.Actors)-i), *a)
		}
	}
	return threats
}

// Safe reports whether the hero knows that p can be entered with no harm: its
// ground is safe, it has no trap, and no harmful gas or heavy attack is on it.
func (v *View) Safe(p grid.Point) bool {
	return v.Content.Tiles().Safe(v.Map.At(p)) && !v.Gassed(p) && !v.Threatened(p)
}

// Free reports whether p is safe ground with nobody known to be on it. Gas and marks are not counted.
func (v *View) Free(p grid.Point) bool {
	return v.Content.Tiles().Safe(v.Map.At(p)) && v.ActorAt(p) == nil
}

// Gassed reports whether flames or a harmful gas are known to be at p.
func (v *View) Gassed(p grid.Point) bool {
	return slices.ContainsFunc(v.Clouds, func(c Cloud) bool {
		return c.At == p && c.Gas != item.Smoke && c.Gas != item.Firedamp && !slices.Contains(v.Hero.Immune, c.Gas.Gives())
	})
}

// Threatened reports whether a heavy attack is about to strike p.
func (v *View) Threatened(p grid.Point) bool {
	return slices.ContainsFunc(v.Marks, func(m Mark) bool { return m.At == p })
}

// Marked returns the damage that heavy attacks are about to do at p.
func (v *View) Marked(p grid.Point) (damage int) {
	for _, m := range v.Marks {
		if m.At == p {
			damage += m.Damage
		}
	}
	return damage
}

// Strikes returns the foe that going in a direction would hit, if any.
func (v *View) Strikes(d grid.Dir) *Actor {
	p := v.Hero.At
	for i := range v.Content.Resolve(v.Hero.Slots[WeaponSlot]).Pattern.Reach() {
		p = p.Step(d)
		if a := v.ActorAt(p); a != nil && a.Side == Foe && !a.Sensed && (i == 0 || !a.Warded) {
			return a
		} else if a != nil || v.Content.Tiles().Solid(v.Map.At(p)) {
			break
		}
	}
	return nil
}
