package board

import (
	"lawfall/game/rules/state"
	"lawfall/gen/content"
	"lawfall/gen/grid"
)

// InArena reports whether a tile is inside a closed arena. The hero knows all that is there.
func (b *Board) InArena(p grid.Point) bool { return b.Here.Arena.Shut && b.Here.Arena.Inside().Has(p) }

// InFight reports whether an actor is inside a closed arena.
func (b *Board) InFight(a *state.Actor) bool { return b.InArena(a.At) }

// Waiting reports whether a monster belongs to an arena that has not closed.
func (b *Board) Waiting(m *state.Actor) bool {
	return (m.IsArenaBoss() || m.Bound) && !b.Here.Arena.Shut
}

// DrawnArena returns the drawing of the floor's arena, or nil if it has none.
func (b *Board) DrawnArena() *content.Arena { return b.Content.Arenas.Get(b.Here.Arena.Drawing) }
