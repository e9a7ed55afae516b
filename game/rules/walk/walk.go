// Package walk is how monsters choose their steps.
package walk

import (
	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// Passable reports whether the ground at p suits a monster. It knows nothing of traps.
func Passable(b *board.Board, m *state.Actor, p grid.Point) bool {
	c := b.Cell(p)
	if b.Props.Solid(c) {
		return m.Breed.Ghost && c.Kind != tile.Void && (m.Breed.Immortal || c.Kind != tile.Bedrock && c.Kind != tile.Gate)
	}
	if c.Kind.Safe() {
		return true
	}
	percent, _ := act.Peril(b, m, c.Kind)
	return percent == 0 && (c.Kind != tile.Crumbling || m.Breed.Flies)
}

// Open reports whether a monster would step on to p. Only the maddened walk into
// fire, and the hero's allies mind traps too, as does a boss past its first phase.
func Open(b *board.Board, m *state.Actor, p grid.Point) bool {
	if b.ActorAt(p) != nil || !Passable(b, m, p) {
		return false
	}
	if b.GasAt(p) == item.Flames && act.Noxious(b, m, item.Flames) && !m.Is(item.Alight) && !m.IsMighty() {
		return false
	}
	return m.Side != view.Ally && m.Phase == 0 || !b.Prop(p).Hazard()
}

// Mobile reports whether a monster can walk at all.
func Mobile(m *state.Actor) bool { return !m.Breed.Still && !m.Is(item.Rooted) }

// Best takes the step that scores lowest, if that is lower than staying put, and reports whether it did.
func Best(r *resolve.Resolver, m *state.Actor, score func(grid.Point) int) bool {
	if !Mobile(m) {
		return false
	}
	best, least := m.At, score(m.At)
	for d := range grid.Dirs {
		p, jumps := act.Landing(r.Board, m.At, d)
		if !jumps {
			p = m.At.Step(d)
		}
		if Open(r.Board, m, p) {
			if s := score(p); s < least {
				best, least = p, s
			}
		}
	}
	if best == m.At {
		return false
	}
	act.Step(r, m, best, nil)
	return true
}

// Toward steps straight for a tile, and reports whether it could.
func Toward(r *resolve.Resolver, m *state.Actor, goal grid.Point) bool {
	return Best(r, m, func(p grid.Point) int { return p.Dist(goal)<<12 + p.Dist2(goal) })
}

// Away steps straight back from a tile, and reports whether it could.
func Away(r *resolve.Resolver, m *state.Actor, from grid.Point) bool {
	return Best(r, m, func(p grid.Point) int { return -p.Dist(from)<<12 - p.Dist2(from) })
}

// Approach steps towards a target, by the scent if it is the hero and the straight way is barred.
func Approach(r *resolve.Resolver, m, target *state.Actor) {
	straight := grid.Between(m.At, target.At, func(p grid.Point) bool { return Passable(r.Board, m, p) })
	if straight || !target.IsHero() || r.ScentAt(m.At) == grid.Unreached {
		Toward(r, m, target.At)
	} else {
		Best(r, m, func(p grid.Point) int { return r.ScentAt(p)<<12 + p.Dist2(target.At) })
	}
}

// Stagger takes a random step. The confused take it on to bad ground too.
func Stagger(r *resolve.Resolver, m *state.Actor) {
	p := m.At.Step(grid.Dir(m.Roll(int(grid.Dirs))))
	if Mobile(m) && r.ActorAt(p) == nil && (Passable(r.Board, m, p) || m.Is(item.Staggers) && !r.Solid(p)) {
		act.Step(r, m, p, nil)
	}
}
