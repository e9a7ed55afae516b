package ability

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/gen/grid"
	"lawfall/gen/species"
)

// mark begins an attack on a target. A light one on any but the hero lands at once, since nobody else would step aside.
func mark(r *resolve.Resolver, m, target *state.Actor, w *state.Windup) {
	w.Target, w.Turn = target.At, r.Turn
	w.Tiles = slices.DeleteFunc(w.Tiles, func(p grid.Point) bool { return unmarkable(r, m, w, p) })
	if m.Windup = w; !w.Heavy && !target.IsHero() {
		Unleash(r, m)
		return
	}
	for _, a := range standingOn(r, w.Tiles) {
		w.Over = append(w.Over, a.ID)
	}
	f := fact.Fact{Kind: fact.Aimed, By: m, Actor: target, Source: sourceOf(m, w), From: m.At, To: w.Target, Of: w.Element}
	if w.Heavy {
		f.Kind = fact.WoundUp
	}
	r.Emit(f)
}

// unmarkable reports whether an attack leaves out a tile of its shape: its user's own, or a wall that it would not break.
func unmarkable(r *resolve.Resolver, m *state.Actor, w *state.Windup, p grid.Point) bool {
	return p == m.At || r.Cell(p).Kind.Solid() && p != w.Target && !(w.Heavy && act.Brittle(r.Board, p))
}

func sourceOf(m *state.Actor, w *state.Windup) state.Source {
	if w.Behaviour == state.PlainBlow {
		return state.Source{}
	}
	return state.Source{ID: string(m.Breed.Behaviours[w.Behaviour].Do)}
}

// Marking returns the ability whose tiles a monster has marked, which is nothing for a plain blow.
func Marking(m *state.Actor) species.Part { return species.Part(sourceOf(m, m.Windup).ID) }

func standingOn(r *resolve.Resolver, tiles []grid.Point) (actors []*state.Actor) {
	for _, p := range tiles {
		if a := r.ActorAt(p); a != nil {
			actors = append(actors, a)
		}
	}
	return actors
}

// Unleash lands the attack that a monster has marked, and reports whether that leaves it open: if it is
// not wary and meets no enemy, or meets only its own side.
func Unleash(r *resolve.Resolver, m *state.Actor) (open bool) {
	w, wary := m.Windup, m.IsWary()
	m.BreakOff()
	for _, id := range w.Over {
		if a := r.ByID(id); a != nil && a.Alive() && !slices.Contains(w.Tiles, a.At) {
			f := fact.Fact{Kind: fact.Dodged, By: m, Source: sourceOf(m, w)}
			if w.Heavy {
				f.Of = fact.Heavy
			}
			r.To(a, f)
		}
	}
	victims := standingOn(r, w.Tiles)
	open = !slices.ContainsFunc(victims, func(a *state.Actor) bool { return a.FightsFor() != m.FightsFor() }) &&
		(!wary || len(victims) > 0 && !m.IsAtBay())
	if w.Behaviour == state.PlainBlow {
		if r.ActorAt(w.Target) != nil { // Whoever it was aimed at shelters the tile behind.
			beyond := behind(m, w.Target)
			victims = slices.DeleteFunc(victims, func(a *state.Actor) bool { return a.At == beyond })
		}
		act.Swing(r, act.ByMonster(r, m, ""), w.Target)
		for _, victim := range victims {
			act.Strike(r, victim, blowPercent(m), act.ByMonster(r, m, ""))
		}
	} else {
		u := Use{Behaviour: &m.Breed.Behaviours[w.Behaviour], R: r, M: m, Index: w.Behaviour}
		all[u.Ability].Land(u, w)
	}
	return open
}
