// Package tile defines what one square of a map is made of: a kind of terrain,
// which the rules act on, a material, which colours it, and a prop upon it.
package tile

import "fmt"

// Kind is a terrain. Saves store these numbers, so new kinds go at the end.
type Kind uint8

// The terrains. Void is what lies outside a map, and what is not yet seen.
const (
	Void      Kind = iota
	Ground         // plain floor or earth
	Wall           // can be dug and bombed
	Bedrock        // cannot
	Cliff          // can be seen over, climbed with a rope, or bombed
	Thicket        // blocks the way until burnt or cut
	Grass          // burns
	TallGrass      // burns, and hides what is behind it until trampled
	Crop           // a field; burns
	Ash            // what fire leaves
	Rubble         // what digging leaves
	Mud            // slow
	Shallows       // water to wade in: douses and conducts
	Water          // deep: swimming hurts
	Ice            // slides
	Lava
	Acid
	Chasm     // drops a floor
	Crumbling // becomes a chasm once left
	Web       // holds whoever enters; burns
	Road      // faster to walk than the wild
	Track     // a decayed road
	Bridge
	Door // closed: opens when walked into
	OpenDoor
	LockedDoor
	Gate // the bars that close an arena
	StairsDown
	StairsUp
	Boards // a floor indoors
	Carpet
	CrackedWall // a heavy blow breaks it
	LedgeNorth  // can be jumped down going north, and not climbed
	LedgeEast
	LedgeSouth
	LedgeWest
	BarredNorth // a door of bars that opens only to someone going north
	BarredEast
	BarredSouth
	BarredWest
	Ore    // a wall of a stratum that yields ore when dug
	Shaft  // leads down a layer of the ground
	Ladder // leads up one
	Anvil  // forges with ore
	Kinds
)

type flags uint8

const (
	solid flags = 1 << iota
	opaque
	harmful
	flammable
	ledge
	barred
)

var kinds = [Kinds]struct {
	id    string
	flags flags
}{
	Void: {"void", solid | opaque}, Ground: {"ground", 0}, Wall: {"wall", solid | opaque},
	Bedrock: {"bedrock", solid | opaque}, Cliff: {"cliff", solid}, Thicket: {"thicket", solid | opaque | flammable},
	Grass: {"grass", flammable}, TallGrass: {"tall-grass", opaque | flammable}, Crop: {"crop", flammable},
	Ash: {"ash", 0}, Rubble: {"rubble", 0}, Mud: {"mud", 0}, Shallows: {"shallows", 0},
	Water: {"water", harmful}, Ice: {"ice", 0}, Lava: {"lava", harmful}, Acid: {"acid", harmful},
	Chasm: {"chasm", harmful}, Crumbling: {"crumbling", harmful}, Web: {"web", flammable},
	Road: {"road", 0}, Track: {"track", 0}, Bridge: {"bridge", 0},
	Door: {"door", opaque}, OpenDoor: {"open-door", 0}, LockedDoor: {"locked-door", solid | opaque},
	Gate: {"gate", solid}, StairsDown: {"stairs-down", 0}, StairsUp: {"stairs-up", 0},
	Boards: {"boards", 0}, Carpet: {"carpet", flammable}, CrackedWall: {"cracked-wall", solid | opaque},
	LedgeNorth: {"ledge-north", solid | ledge}, LedgeEast: {"ledge-east", solid | ledge},
	LedgeSouth: {"ledge-south", solid | ledge}, LedgeWest: {"ledge-west", solid | ledge},
	BarredNorth: {"barred-north", solid | barred}, BarredEast: {"barred-east", solid | barred},
	BarredSouth: {"barred-south", solid | barred}, BarredWest: {"barred-west", solid | barred},
	Ore: {"ore", solid | opaque}, Shaft: {"shaft", 0}, Ladder: {"ladder", 0}, Anvil: {"anvil", solid},
}

// Solid reports whether the terrain stops a walker.
func (k Kind) Solid() bool { return kinds[k].flags&solid != 0 }

// Opaque reports whether the terrain stops sight.
func (k Kind) Opaque() bool { return kinds[k].flags&opaque != 0 }

// Safe reports whether a walker can enter with no harm and no tool.
func (k Kind) Safe() bool { return kinds[k].flags&(solid|harmful) == 0 }

// Flammable reports whether fire spreads over the terrain.
func (k Kind) Flammable() bool { return kinds[k].flags&flammable != 0 }

// String returns the id that content files use.
func (k Kind) String() string { return kinds[k].id }

// KindOf returns the terrain with that id.
func KindOf(id string) (Kind, bool) {
	for k := range Kinds {
		if kinds[k].id == id {
			return k, true
		}
	}
	return Void, false
}

// UnmarshalText reads a terrain's id.
func (k *Kind) UnmarshalText(text []byte) error {
	kind, ok := KindOf(string(text))
	if !ok {
		return fmt.Errorf("unknown terrain %q", text)
	}
	*k = kind
	return nil
}

// Stairs reports whether the terrain leads to another floor, or another layer of the ground.
func (k Kind) Stairs() bool { return k == StairsDown || k == StairsUp || k == Shaft || k == Ladder }
