// Package dungeon builds floors: their architecture, inhabitants, rooms, locks
// and treasure.
package dungeon

import (
	"lawfall/dungeon/layout"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// Plan holds the constraints that a dungeon hands to one of its floors.
type Plan struct {
	Depth, Depths int // this floor from 1, and how many the dungeon has
	Level         int // of its monsters, from 1 to species.MaxLevel
	Law           int // of the land above, 0 to 255: the lawless is richer
	Size          int // 0 for a sprint, up to MaxSize: each step adds a room

	Architecture string
	Warden       string // the species on the last floor: a warden, or the tyrant. Every floor builds towards it
	WardenName   string
	Reward       item.Kind    // the kind of treasure that the dungeon is rich in
	Gifts        []item.Stack // relics and plot items that must be placed here
	Vignettes    []string     // once-only vignettes that must be placed here
	Guest        string       // a species that must live here, if any
}

// MaxSize is the Size of the largest floors.
const MaxSize = layout.MaxSize

// Floor is one populated level. Its Zones are its rooms.
type Floor struct {
	content.Place

	Entry        grid.Point // the stairs up
	Exit         grid.Point // the stairs down, or the warden's spot
	Arena        grid.Rect  // on a last floor, the room whose border closes for the fight
	Stone        grid.Point // an inscribed stone, if the world has carved one here
	Carving      string     // what it says
	Architecture string
	Mood         Mood
	Dangers      []int // for each of the first Zones, which are the layout's rooms, how hard a fight it should hold: 0 to 3
	Ecologies    []Ecology
	Locks        []Lock
	Vignettes    []string // the ids of those placed
	Furnishings  []string // likewise, of room entries
	Encounters   []Encounter
	Puzzle       Puzzle
	// Spine is a safe way from the entry to the exit that passes no lock and can be walked
	// both ways. The rules never let anything block or destroy it.
	Spine []grid.Point
}

// Ecology is a boss and the species that live round it.
type Ecology struct {
	Boss    string
	Members []string
	Core    grid.Point
}

// Lock is a locked door, and where its key lies.
type Lock struct{ At, Key grid.Point }

// Mood is something that sets a whole floor apart. Most floors have none.
type Mood string

// The moods. The generator lays their water, lava and cracks, and the rules
// announce them and run what moves.
const (
	Dark       Mood = "dark"
	Flooded    Mood = "flooded"
	RisingLava Mood = "rising-lava" // lava creeps from its pools, but never over Floor.Spine
	Crumbling  Mood = "crumbling"
	War        Mood = "war" // the first two ecologies are awake and at each other's throats
)
