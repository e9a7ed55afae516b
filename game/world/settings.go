// Package world is one run's plan. It joins the land, the dungeons and the story,
// and makes each place on demand.
package world

import (
	"lawfall/gen/planet"
	"lawfall/gen/seed"
)

// Rules is the version of what seeds and commands do. After a release, any change
// to either raises it.
const Rules = 2

// Settings is everything that a link says about a run.
type Settings struct {
	Seed       seed.Code
	Rules      int
	Length     Length
	Age        string // empty for the middle age, and for one that is a pack
	Calling    string // empty if the player may still choose
	Difficulty Difficulty
	Tune       Tune
	Pack       string // the hash of a content pack, if any
}

// Length is how big a world is.
type Length uint8

// The lengths.
const (
	Sprint Length = iota
	Standard
	Epic
	Dash
	Endless // realm after realm of a planet, each of this scale
)

// Lengths returns them all, the default first.
func Lengths() []Length { return []Length{Sprint, Standard, Epic, Dash, Endless} }

// Scale is what a length comes to.
type Scale struct {
	Name          string
	Blocks        int // a side
	Dungeons      int
	Floors        int // in each dungeon
	Seals         int // needed to open the citadel
	CitadelFloors int
	Day           int // turns from dawn to dawn
	RankDays      int // about how many a dungeon and the way to it take
	Dawns         int // after which the law falls no further
	Unrest        int // tenths of a level that each adds to monsters
	Bailiff       int // turns on a floor before he comes
	TopLevel      int // of the last floor
}

// Siege reports whether the run is one town's: a night at its gate, and the dungeon beneath it, with no citadel.
func (s Scale) Siege() bool { return s.CitadelFloors == 0 }

// Scale returns the length's measures.
func (l Length) Scale() Scale { return scales[l] }

var scales = [...]Scale{
	Sprint:   {"sprint", 24, 4, 2, 2, 2, 300, 1, 10, 2, 360, 6},
	Standard: {"standard", 48, 7, 4, 3, 3, 600, 2, 16, 8, 440, 9},
	Epic:     {"epic", 129, 20, 6, 5, 5, 750, 2, 32, 11, 500, 10},
	Dash:     {"dash", 16, 1, 1, 0, 0, 1000, 1, 0, 0, 360, 2},
	Endless:  {"endless", planet.Blocks, 3, 2, 1, 1, 300, 1, 10, 2, 360, 3},
}

// Difficulty is laid over a world and never changes its places.
type Difficulty uint8

// The difficulties.
const (
	Normal Difficulty = iota
	Easy
	Hard
)

// String returns the name that links use.
func (d Difficulty) String() string { return [...]string{"normal", "easy", "hard"}[d] }
