// Package foresee runs the rules on a copy of the game that holds only what the
// player knows. Every figure that the player is shown comes from here.
package foresee

import (
	"math"
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/command"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/rules/turn"
	"lawfall/game/view"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// reach is how many tiles round the hero the copy holds: beyond the furthest sight by the widest blast.
const reach = command.MaxRange + 8

// Seer foretells turns of one game.
type Seer struct {
	real  *resolve.Resolver
	fresh bool   // known is of the game as it stands
	known sketch // what the player knows
	trial sketch // a copy of that, to be played on
	play  *resolve.Resolver
	fates []view.Fate // scratch space
}

// sketch is a board with its own space for a state.
type sketch struct {
	board  board.Board
	state  state.State
	place  state.Place
	actors []*state.Actor
}

// New returns a seer for a game.
func New(real *resolve.Resolver) *Seer {
	s := &Seer{real: real}
	s.play = turn.Wire(&s.trial.board)
	s.play.Foreseeing = true
	return s
}

// Forget says that the game has moved on.
func (s *Seer) Forget() { s.fresh = false }

// learn copies what the player knows. A creature that the hero sees or senses is an open
// book, but for what it carries. Ground that was never seen is taken to be open.
func (s *Seer) learn() {
	r, k := s.real, &s.known
	here, old := r.Here, k.place
	k.state, k.place, s.fresh = *r.State, *here, true
	k.state.Here, k.state.Shelf, k.state.Blocks = &k.place, nil, nil
	p := &k.place
	p.Map, p.Memory = old.Map, tile.Map{}
	p.Monsters, p.Treasure = old.Monsters[:0], old.Treasure[:0]
	p.Live, p.Zones, p.Ecologies = nil, nil, nil

	p.Map.Reset(here.Map.Bounds.Intersect(grid.Around(r.You.At, reach)))
	if here.Outdoors() {
		p.Map.Paste(here.Map.Grid)
	} else {
		p.Map.Paste(here.Memory.Grid)
	}
	content.Derived(r.Content, disguises).assume(p.Map.Cells)
	for _, m := range here.Monsters {
		if Knows(r.Board, m) || marksInSight(r.Board, m) {
			p.Monsters = append(p.Monsters, m)
		}
	}
	for _, t := range here.Treasure {
		if t.Seen && p.Map.Bounds.Has(t.At) {
			if r.Prop(t.At).Solid { // Only that it holds something is known.
				t.Stack = item.Stack{ID: content.Gold, Count: 1}
			}
			if guard := act.Guard(r.Board, &t); guard == nil || Knows(r.Board, guard) {
				p.Treasure = append(p.Treasure, t)
			}
		}
	}
	p.Corpses = inSight(r.Board, old.Corpses[:0], here.Corpses, func(c state.Corpse) grid.Point { return c.At })
	p.Clouds = inSight(r.Board, old.Clouds[:0], here.Clouds, func(c state.Cloud) grid.Point { return c.At })
	p.Repairs = inSight(r.Board, old.Repairs[:0], here.Repairs, func(c state.Repair) grid.Point { return c.At })
	k.board.Borrow(r.Board, &k.state)
	k.board.Survey()
	k.board.Look()
}

// Knows reports whether the hero knows a monster for what it is.
func Knows(b *board.Board, m *state.Actor) bool {
	return b.InSight(m) || b.Senses(m) && !m.Glimpsed
}

func marksInSight(b *board.Board, m *state.Actor) bool {
	return m.Windup != nil && slices.ContainsFunc(m.Windup.Tiles, b.Visible)
}

func inSight[T any](b *board.Board, seen, list []T, at func(T) grid.Point) []T {
	for _, thing := range list {
		if b.Visible(at(thing)) || b.InArena(at(thing)) {
			seen = append(seen, thing)
		}
	}
	return seen
}

// seeming holds, for each prop, the one that it passes for.
type seeming []uint16

// assume turns cells into what the hero takes them for.
func (seems seeming) assume(cells []tile.Cell) {
	for i := range cells {
		c := &cells[i]
		c.Kind, c.Prop = max(c.Kind, tile.Ground), seems[c.Prop]
	}
}

func disguises(c *content.Content) *seeming {
	seems := make(seeming, len(c.Props.All))
	for i := range seems {
		seems[i] = uint16(i)
	}
	for _, m := range c.Manifests.All {
		if m.Biter != "" {
			seems[c.Props.Index(m.Biter)] = uint16(c.Props.Index(m.ID))
		}
	}
	return &seems
}

// copy makes the sketch's state one that can change independently of another's. It allocates only as it grows.
func (t *sketch) copy(k *sketch) {
	hero, tale := t.state.Hero, t.state.Tale
	hero.Copy(&k.state.Hero)
	tale.Copy(&k.state.Tale)
	old, p := t.place, &t.place
	t.state, t.place = k.state, k.place
	t.state.Here, t.state.Hero, t.state.Tale, t.state.Cleared = p, hero, tale, slices.Clip(k.state.Cleared)
	p.Map = old.Map
	board.CopyGrid(&p.Map.Grid, &k.place.Map.Grid)
	p.Treasure, p.Corpses = append(old.Treasure[:0], p.Treasure...), append(old.Corpses[:0], p.Corpses...)
	p.Clouds, p.Repairs = append(old.Clouds[:0], p.Clouds...), append(old.Repairs[:0], p.Repairs...)
	p.Monsters = old.Monsters[:0]
	for i, m := range k.place.Monsters {
		if i == len(t.actors) {
			t.actors = append(t.actors, new(state.Actor))
		}
		t.actors[i].Copy(m)
		p.Monsters = append(p.Monsters, t.actors[i])
	}
}

// begin returns a resolver for a new copy of what the player knows. It is good until the next.
func (s *Seer) begin() *resolve.Resolver {
	if !s.fresh {
		s.learn()
	}
	k, t := &s.known, &s.trial
	t.copy(k)
	t.board.Borrow(&k.board, &t.state)
	t.board.Mirror(&k.board)
	for i, m := range t.place.Monsters {
		// Of one that is known only by its marks, nothing can be touched and nothing but the blow is foretold.
		if m.Carries = nil; !Knows(s.real.Board, k.place.Monsters[i]) {
			m.Health, m.Energy = m.Full, math.MinInt32
			t.board.Lift(m)
		}
	}
	s.play.Reset()
	return s.play
}
