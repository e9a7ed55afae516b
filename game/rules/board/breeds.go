package board

import (
	"cmp"
	"slices"

	"lawfall/game/rules/state"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/species"
)

// The species that the rules name.
const (
	Bailiff  = "bailiff"
	Harmless = "toad" // what polymorph makes
)

// breeds works each breed out once.
type breeds struct {
	content *content.Content
	decrees []*content.Decree
	shape   func(*state.Breed)
	known   map[breedKey]*state.Breed
	hero    *state.Breed
}

type breedKey struct {
	species, modifier string
	phase, stripped   int
}

func newBreeds(c *content.Content, decrees []*content.Decree, shape func(*state.Breed)) *breeds {
	return &breeds{c, decrees, shape, map[breedKey]*state.Breed{}, &state.Breed{Species: &species.Species{}, Shield: -1}}
}

// Bind works out a monster's breed, after any change to what that depends on.
func (b *Board) Bind(m *state.Actor) {
	key := breedKey{m.Species, m.Modifier, m.Phase, m.Stripped}
	if m.Breed = b.breeds.known[key]; m.Breed == nil {
		m.Breed = b.breeds.make(key)
		b.breeds.known[key] = m.Breed
	}
}

func (all *breeds) make(key breedKey) *state.Breed {
	c := all.content
	s := cmp.Or(c.Species.Get(key.species), c.Species.Get(Harmless))
	b := &state.Breed{Species: s, Look: s.Look, Traits: s.Traits, Health: cmp.Or(s.Health, 100), Damage: cmp.Or(s.Damage, 100), Arm: 1, Reach: 1, Shield: -1}
	learn := func(power string, list ...species.Behaviour) {
		for _, behaviour := range list {
			b.Behaviours = append(b.Behaviours, state.Behaviour{Behaviour: behaviour, Power: power})
		}
	}
	learn("", s.Behaviours...)
	if mod := c.Modifiers.Get(key.modifier); mod != nil {
		b.Look, b.Traits = mod.Dress(s.Look), slices.Concat(s.Traits, mod.Traits)
		b.Health, b.Damage = b.Health*cmp.Or(mod.Health, 100)/100, b.Damage*cmp.Or(mod.Damage, 100)/100
		learn("", mod.Behaviours...)
	}
	for _, d := range all.decrees {
		if d.Touches(s) {
			learn("", d.Behaviours...)
			b.Drilled = b.Drilled || d.Does == content.Wary
		}
	}
	for _, power := range s.Powers[min(key.stripped, len(s.Powers)):] {
		learn(power.Name, power.Behaviour)
	}
	for _, phase := range s.Phases[:min(key.phase, len(s.Phases))] {
		learn("", phase.Behaviours...)
	}
	for _, alignment := range c.TraitsOf(b.Traits, "alignment") {
		b.Alignment = alignment
	}
	b.Glows, b.Immortal, b.Untouchable = b.Has("glowing"), s.ID == Bailiff, s.ID == world.Trader
	all.shape(b)
	return b
}
