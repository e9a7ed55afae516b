package state

import (
	"slices"

	"lawfall/gen/item"
	"lawfall/gen/species"
)

// Breed is a species with its modifier, phase and powers worked in. It follows from
// the content, and is never stored.
type Breed struct {
	*species.Species
	Look           item.Look
	Traits         []string
	Alignment      string
	Health, Damage int // percentages
	Behaviours     []Behaviour
	Immortal       bool
	Untouchable    bool // is at peace, and nothing can change that
	Drilled        bool // is wary from the start
	Glows          bool

	// What its abilities make of it.
	Flies, Swims, Ghost, Still bool
	Darts                      bool   // its plain blow lands at once
	Shy                        bool   // keeps its distance
	Homebound                  bool   // does not stroll
	Lurks                      int    // it lies hidden until the hero is within this many tiles
	Disguise                   string // the item that it passes for while hidden
	Arm                        int    // how many tiles its plain blow reaches
	Reach                      int    // from how far it can hurt with no warning
	PackBonus                  int    // percent more damage for each ally beside its target
	RisesAfter                 int    // turns dead
	Shield                     int    // the index of the behaviour that blocks hits, or -1
	Menace                     int    // percent by which it is worth killing first
}

// Behaviour is one of a breed's abilities, with its defaults filled in.
type Behaviour struct {
	species.Behaviour
	Ability int    // which definition it has
	Power   string // its name, if it is one of a tyrant's powers
}

// Has reports whether the word is the breed's species, family or one of its traits.
func (b *Breed) Has(word string) bool { return b.Species.Has(word) || slices.Contains(b.Traits, word) }

// Can reports whether the breed has the ability.
func (b *Breed) Can(part species.Part) bool {
	return slices.ContainsFunc(b.Behaviours, func(own Behaviour) bool { return own.Do == part })
}
