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

// Zone is a named part of a place, such as a room or a camp.
type Zone struct {
	Bounds      grid.Rect
	Name        string
	Description string // shown once, on entering
}
