package game

import (
	"cmp"
	"slices"

	"lawfall/game/view"
	"lawfall/gen/item"
	"lawfall/gen/species"
)

// breed is a species with its modifier, phase and powers worked in.
type breed struct {
	*species.Species
	name           string
	look           item.Look
	traits         []string
	alignment      string
	health, damage int // percentages
	behaviours     []species.Behaviour

	// Parts that are asked about on every step.
	flies, swims, ghost, still, glows, immortal bool
}

type breedKey struct {
	species, modifier string
	phase, stripped   int
}

func heroBreed() *breed { return &breed{Species: &species.Species{Speed: 100}} }

// bind works out the actor's breed after anything that it depends on changes.
func (g *Game) bind(m *Actor) {
	key := breedKey{m.Species, m.Modifier, m.Phase, m.Stripped}
	if m.breed = g.breeds[key]; m.breed == nil {
		m.breed = g.newBreed(key)
		g.breeds[key] = m.breed
	}
}

func (g *Game) newBreed(key breedKey) *breed {
	s := cmp.Or(g.Content.Species.Get(key.species), g.Content.Species.Get(harmlessSpecies))
	b := &breed{
		Species: s, name: s.Name, look: s.Look, traits: s.Traits,
		health: cmp.Or(s.Health, 100), damage: cmp.Or(s.Damage, 100), behaviours: slices.Clone(s.Behaviours),
	}
	if mod := g.Content.Modifiers.Get(key.modifier); mod != nil {
		b.name, b.look, b.traits = mod.Name+" "+s.Name, mod.Dress(s.Look), slices.Concat(s.Traits, mod.Traits)
		b.health, b.damage = b.health*cmp.Or(mod.Health, 100)/100, b.damage*cmp.Or(mod.Damage, 100)/100
		b.behaviours = append(b.behaviours, mod.Behaviours...)
	}
	for _, power := range s.Powers[min(key.stripped, len(s.Powers)):] {
		b.behaviours = append(b.behaviours, power.Behaviour)
	}
	for _, phase := range s.Phases[:min(key.phase, len(s.Phases))] {
		b.behaviours = append(b.behaviours, phase.Behaviours...)
	}
	for i := range b.behaviours {
		b.behaviours[i] = b.behaviours[i].WithDefaults()
	}
	for _, word := range b.traits {
		if trait := g.Content.Traits.Get(word); trait != nil && trait.Kind == "alignment" {
			b.alignment = word
		}
	}
	b.ghost, b.swims, b.still = b.part(species.Ghost) != nil, b.part(species.Swim) != nil, b.part(species.Still) != nil
	b.flies, b.glows, b.immortal = b.ghost || b.part(species.Fly) != nil, b.has("glowing"), s.ID == bailiffSpecies
	return b
}

// part returns the breed's behaviour of that name, or nil.
func (b *breed) part(name species.Part) *species.Behaviour {
	for i := range b.behaviours {
		if b.behaviours[i].Do == name {
			return &b.behaviours[i]
		}
	}
	return nil
}

func (b *breed) has(word string) bool { return b.Has(word) || slices.Contains(b.traits, word) }

// roll returns the next number in [0, n) of the actor's own stream.
func (a *Actor) roll(n int) int {
	a.Draws++
	return a.Seed.Nth(a.Draws).Below(n)
}

func (a *Actor) alive() bool { return a.Health > 0 }

// dormant reports whether the actor is a warden or a tyrant, which wait in
// their arenas.
func (a *Actor) dormant() bool { return a.Rank == species.Warden || a.Rank == species.Tyrant }

// mighty reports whether the actor shrugs off what would end a fight at a stroke.
func (a *Actor) mighty() bool { return a.Rank == species.Boss || a.dormant() || a.breed.immortal }

func (a *Actor) side() view.Side {
	if a.Is(item.Charmed) {
		return view.Ally
	}
	return a.Side
}

// hasten scales the time that an action takes by the actor's statuses.
func (a *Actor) hasten(ticks int) int {
	if a.Is(item.Hasted) {
		ticks = ticks * 2 / 3
	}
	if a.Is(item.Slowed) {
		ticks = ticks * 3 / 2
	}
	return ticks
}
