package content

import (
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

// Place is a generated piece of the world, as the rules take it over: a floor,
// or a block of land in world coordinates.
type Place struct {
	Map      tile.Map
	Monsters []species.Spawn
	Treasure []item.Treasure
	Zones    []Zone
}

// Watcher is shown a place after each layer of its making. It may be nil.
type Watcher func(layer string, place *Place)

// Laid tells the watcher that a layer is done.
func (w Watcher) Laid(layer string, place *Place) {
	if w != nil {
		w(layer, place)
	}
}

// Zone is a named part of a place, such as a room or a camp.
type Zone struct {
	Bounds      grid.Rect
	Name        string
	Description string // shown once, on entering
	Signs       string // the boss whose signs it bears, if any
}
