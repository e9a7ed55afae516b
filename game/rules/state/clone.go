package state

import "slices"

// Clone returns a state that can change independently.
func (s *State) Clone() *State {
	c := *s
	c.Hero, c.Here, c.Tale = s.Hero.Clone(), s.Here.Clone(), s.Tale.Clone()
	own(&c.Cleared)
	own(&c.Shelf)
	own(&c.Blocks)
	own(&c.Record.Choices)
	own(&c.Record.Arenas)
	own(&c.Record.Route)
	return &c
}

func own[T any](lists ...*[]T) {
	for _, list := range lists {
		*list = slices.Clone(*list)
	}
}

// Clone returns a hero who can change independently.
func (h *Hero) Clone() Hero {
	c := *h
	c.Actor = h.Actor.Clone()
	own(&c.Gifts)
	own(&c.Met)
	return c
}

// Clone returns an actor that can change independently.
func (a *Actor) Clone() Actor {
	c := *a
	own(&c.Statuses)
	own(&c.Carries, &c.Stolen)
	own(&c.Ready)
	own(&c.Counts)
	return c
}

// Clone returns a tale that can change independently.
func (t *Tale) Clone() Tale {
	c := *t
	own(&c.Quests)
	own(&c.Letters)
	own(&c.Learnt, &c.Heard, &c.Known, &c.Visited)
	own(&c.Stones)
	own(&c.Secrets)
	own(&c.Met)
	own(&c.Dead)
	return c
}

// Clone returns a place that can change independently.
func (p *Place) Clone() *Place {
	c := *p
	own(&c.Map.Cells, &c.Memory.Cells)
	own(&c.Treasure)
	own(&c.Corpses)
	own(&c.Clouds)
	own(&c.Repairs)
	own(&c.Zones)
	own(&c.Entered)
	own(&c.Monsters)
	own(&c.Live)
	for i, m := range p.Monsters {
		c.Monsters[i] = new(m.Clone())
	}
	for i := range p.Live {
		c.Live[i] = p.Live[i].Clone()
	}
	return &c
}

// Clone returns a block that can change independently.
func (b *Block) Clone() Block {
	c := *b
	own(&c.Patches)
	own(&c.Gone, &c.Glimpsed)
	own(&c.Treasure)
	return c
}
