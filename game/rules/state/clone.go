package state

import "slices"

// Clone returns a state that can change independently.
func (s *State) Clone() *State {
	c := *s
	c.Hero, c.Here, c.Tale = Hero{}, s.Here.Clone(), Tale{}
	c.Hero.Copy(&s.Hero)
	c.Tale.Copy(&s.Tale)
	own(&c.Cleared, &c.Held)
	own(&c.Towns)
	own(&c.Victories)
	own(&c.Losses)
	own(&c.Sighted)
	own(&c.Shelf)
	own(&c.Blocks)
	own(&c.Campaign.Left)
	own(&c.Record.Choices)
	own(&c.Record.Arenas)
	own(&c.Record.Route)
	own(&c.Record.Trail)
	own(&c.Record.Routs)
	own(&c.Record.Damage, &c.Record.Fired)
	return &c
}

func own[T any](lists ...*[]T) {
	for _, list := range lists {
		*list = slices.Clone(*list)
	}
}

// refill gives a list its own copy of its elements, in space that is no longer needed.
func refill[T any](list *[]T, space []T) { *list = append(space[:0], *list...) }

// Copy makes h a hero who can change independently of from. It reuses h's lists.
func (h *Hero) Copy(from *Hero) {
	actor, gifts, met, owed := h.Actor, h.Gifts, h.Met, h.Owed
	actor.Copy(&from.Actor)
	*h = *from
	h.Actor = actor
	refill(&h.Gifts, gifts)
	refill(&h.Met, met)
	refill(&h.Owed, owed)
}

// Copy is as for a hero.
func (a *Actor) Copy(from *Actor) {
	statuses, carries, stolen, ready, counts := a.Statuses, a.Carries, a.Stolen, a.Ready, a.Counts
	*a = *from
	refill(&a.Statuses, statuses)
	refill(&a.Carries, carries)
	refill(&a.Stolen, stolen)
	refill(&a.Ready, ready)
	refill(&a.Counts, counts)
}

// Clone returns an actor that can change independently.
func (a *Actor) Clone() (c Actor) {
	c.Copy(a)
	return c
}

// Copy is as for a hero.
func (t *Tale) Copy(from *Tale) {
	old := *t
	*t = *from
	refill(&t.Quests, old.Quests)
	refill(&t.Letters, old.Letters)
	refill(&t.Learnt, old.Learnt)
	refill(&t.Heard, old.Heard)
	refill(&t.Known, old.Known)
	refill(&t.Visited, old.Visited)
	refill(&t.Stones, old.Stones)
	refill(&t.Secrets, old.Secrets)
	refill(&t.Met, old.Met)
	refill(&t.Dead, old.Dead)
}

// Clone returns a place that can change independently.
func (p *Place) Clone() *Place {
	c := *p
	own(&c.Map.Cells, &c.Memory.Cells)
	own(&c.Treasure)
	own(&c.Corpses)
	own(&c.Clouds)
	own(&c.Repairs)
	own(&c.Sprung)
	own(&c.Zones)
	own(&c.Entered)
	own(&c.Monsters)
	own(&c.Live)
	own(&c.Wave.Stale)
	own(&c.Wave.Changes)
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
	own(&c.Seen)
	own(&c.Treasure)
	return c
}
