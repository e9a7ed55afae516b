// Package board lays a state out for the rules to look at: who and what is on each
// tile, what the hero sees and wears, the time and the law. Its changes have no consequences.
package board

import (
	"slices"

	"lawfall/game/rules/state"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// Board is a state and all that follows from it.
type Board struct {
	*state.State
	Content *content.Content
	Plan    *world.Plan
	Realm   world.Realm
	Props   tile.Props
	You     *state.Actor // the hero
	Outfit  Outfit
	Search  grid.Search // scratch space

	law    *world.Law
	breeds *breeds
	actors grid.Grid[uint16] // indexes of the roster, which are quicker to clear than pointers
	roster []*state.Actor    // the first is nil
	gas    grid.Grid[item.Gas]
	sight  sight
	scent  scent
}

// New lays out a state. Shape works a breed's abilities into it.
func New(c *content.Content, plan *world.Plan, s *state.State, shape func(*state.Breed)) *Board {
	b := &Board{State: s, Content: c, Plan: plan, Realm: plan.Realm(), Props: c.Tiles(), You: &s.Hero.Actor, breeds: newBreeds(c, c.DecreesUpTo(plan.Tune.Decree), shape)}
	b.You.Breed = b.breeds.hero
	b.Refit()
	b.Survey()
	b.Look()
	return b
}

// Borrow makes b a board for another state of the same run as from's, with the same hero.
// It keeps its own space. The caller then calls Survey or Mirror.
func (b *Board) Borrow(from *Board, s *state.State) {
	b.State, b.You = s, &s.Hero.Actor
	b.Content, b.Plan, b.Realm, b.Props, b.Outfit, b.breeds = from.Content, from.Plan, from.Realm, from.Props, from.Outfit, from.breeds
	b.law = from.law
}

// Survey lays out a place that has just become live.
func (b *Board) Survey() {
	bounds := b.Here.Map.Bounds
	b.sight.reset(bounds)
	b.gas.Reset(bounds)
	content.Derived(b.Content, newOpacity).lay(b.sight.opaque.Cells, b.Here.Map.Cells)
	for _, c := range b.Here.Clouds {
		b.SetGas(c.At, c.Gas)
	}
	for _, m := range b.Here.Monsters {
		b.Bind(m)
	}
	b.placeActors()
}

// Mirror is a quick Survey, for a board whose place is a copy of from's.
func (b *Board) Mirror(from *Board) {
	CopyGrid(&b.gas, &from.gas)
	b.sight.copy(&from.sight)
	b.placeActors()
}

// CopyGrid makes one grid equal to another, in its own space.
func CopyGrid[T any](to, from *grid.Grid[T]) {
	to.Bounds, to.Cells = from.Bounds, append(to.Cells[:0], from.Cells...)
}

func (b *Board) placeActors() {
	b.scent.turn = -1
	b.actors.Reset(b.Here.Map.Bounds)
	b.roster = append(append(append(b.roster[:0], nil), b.Here.Monsters...), b.You)
	for i, a := range b.roster[1:] {
		if a.Alive() || a.IsHero() {
			b.actors.Set(a.At, uint16(i+1))
		}
	}
}

// Cell returns what is on a tile, which is Void beyond the place.
func (b *Board) Cell(p grid.Point) tile.Cell { return b.Here.Map.At(p) }

// Prop returns the prop on a tile, which has no ID if there is none.
func (b *Board) Prop(p grid.Point) *tile.Prop { return &b.Props[b.Cell(p).Prop] }

// Solid reports whether the ground or a prop bars a tile.
func (b *Board) Solid(p grid.Point) bool { return b.Props.Solid(b.Cell(p)) }

// Safe reports whether a tile can be stood on with no harm.
func (b *Board) Safe(p grid.Point) bool { return b.Props.Safe(b.Cell(p)) }

// Free reports whether anything could be put down safely on a tile.
func (b *Board) Free(p grid.Point) bool { return b.Safe(p) && b.ActorAt(p) == nil }

// ActorAt returns whoever is on a tile, or nil.
func (b *Board) ActorAt(p grid.Point) *state.Actor { return b.roster[b.actors.At(p)] }

// GasAt returns what hangs over a tile.
func (b *Board) GasAt(p grid.Point) item.Gas { return b.gas.At(p) }

// ByID returns the actor here that has the id, or nil.
func (b *Board) ByID(id int) *state.Actor {
	if id == b.You.ID {
		return b.You
	}
	for _, m := range b.Here.Monsters {
		if m.ID == id {
			return m
		}
	}
	return nil
}

// Relay changes a tile as the land itself does, which leaves no patch.
func (b *Board) Relay(p grid.Point, c tile.Cell) {
	b.settleScent()
	b.Here.Map.Set(p, c)
	b.shade(p)
}

// SetCell changes a tile. Outdoors, the change is kept as a patch.
func (b *Board) SetCell(p grid.Point, c tile.Cell) {
	b.Relay(p, c)
	if block := b.Here.LiveBlock(p); block != nil {
		block.Patches = append(slices.DeleteFunc(block.Patches, func(old state.Patch) bool { return old.At == p }), state.Patch{At: p, Cell: c})
	}
}

// SetKind changes a tile's ground.
func (b *Board) SetKind(p grid.Point, k tile.Kind) {
	c := b.Cell(p)
	c.Kind = k
	b.SetCell(p, c)
}

// SetProp changes a tile's prop.
func (b *Board) SetProp(p grid.Point, id string) {
	c := b.Cell(p)
	c.Prop = uint16(b.Content.Props.Index(id))
	b.SetCell(p, c)
}

// SetGas lays out a change to the place's clouds.
func (b *Board) SetGas(p grid.Point, gas item.Gas) {
	b.gas.Set(p, gas)
	b.shade(p)
}

func (b *Board) shade(p grid.Point) {
	b.sight.surveyed = false
	if opaque := b.Props.Opaque(b.Cell(p)) || b.gas.At(p) == item.Smoke; opaque != b.sight.opaque.At(p) {
		b.sight.opaque.Set(p, opaque)
		b.sight.stale = true
	}
}

// Put moves an actor to an empty tile.
func (b *Board) Put(a *state.Actor, p grid.Point) {
	b.Lift(a)
	a.Face(p)
	a.At = p
	b.actors.Set(p, uint16(slices.Index(b.roster, a)))
}

// Lift takes an actor off its tile.
func (b *Board) Lift(a *state.Actor) {
	if b.ActorAt(a.At) == a {
		b.actors.Set(a.At, 0)
	}
}

// Admit adds a monster to the place, on its own empty tile.
func (b *Board) Admit(m *state.Actor) {
	b.Here.Monsters = append(b.Here.Monsters, m)
	// A dead monster's entry is used again, so that the roster never outgrows its indexes.
	i := slices.IndexFunc(b.roster, func(a *state.Actor) bool {
		return a != nil && !a.IsHero() && !a.Alive() && !slices.Contains(b.Here.Monsters, a)
	})
	if i < 0 {
		i, b.roster = len(b.roster), append(b.roster, nil)
	}
	b.roster[i] = m
	b.actors.Set(m.At, uint16(i))
}

// ChanceAt is the source of luck that belongs to no actor, keyed by tile and turn.
func (b *Board) ChanceAt(p grid.Point) seed.Seed { return b.You.Seed.At(p.X, p.Y).Nth(b.Turn) }

// Under reports whether the run has a challenge.
func (b *Board) Under(c world.Challenge) bool { return b.Plan.Tune.Challenges&c != 0 }

// Site returns the site of the floor that the hero is on.
func (b *Board) Site() *world.Site { return &b.Realm.Sites[b.Here.Site] }
