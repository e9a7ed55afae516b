package view

import (
	"lawfall/game/world"
	"lawfall/gen/planet"
)

// Campaign is what the player knows of the planet, in an endless run.
type Campaign struct {
	Planet *planet.Planet
	Realm  *world.Province // that the hero is in
	// Day is how many have passed since the hero came to the planet, which says how far its law has
	// fallen. Once its tyrant is dead that is nowhere, and this is planet.Unfallen.
	Day    int
	Score  int           // realms freed, on all planets
	Danger int           // the percentage of their usual strength that foes have
	Freed  []planet.Cell // on this planet
	IsFree bool          // this realm is
	Ready  bool          // Act would offer the ways on
}

// Voyage is a way on to another realm.
type Voyage struct {
	world.Voyage
	Realm  *world.Province // nil if it is on the next planet
	IsFree bool
	School string // that its first dungeon teaches
	Late   int    // how many of its dawns will have broken
	Room   int    // for things to take
}
