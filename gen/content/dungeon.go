package content

import (
	"lawfall/gen/item"
	"lawfall/gen/tile"
	"lawfall/gen/vignette"
)

// RoomEntry is one step of the Markov chain that furnishes and describes a room.
// Its text is used only if what it speaks of could be placed.
type RoomEntry struct {
	ID     string
	In     string   // the state that it is drawn in; chains begin in Built or Natural
	Next   []string // the states that may follow, or End
	Traits []string // bosses with one of these favour it
	Level  int      // the least

	Noun, Adjective string // for the room's name
	Text            string // one sentence, in which {where} becomes the zone
	Put             string // a terrain or a prop
	Lay             Lay
}

// The states with a fixed meaning.
const (
	Built   = "built"
	Natural = "natural"
	Sign    = "sign" // the clues to the boss: a room's first is nearly always true
	End     = "end"
)

// Where is the part of a RoomEntry's text that names the zone.
const Where = "{where}"

// Lay is the pattern in which a RoomEntry's things are set out.
type Lay string

// The patterns.
const (
	One     Lay = "one"     // a single thing in a zone
	Few     Lay = "few"     // two to four in a zone
	Patch   Lay = "patch"   // an unbroken spread in a zone
	Row     Lay = "row"     // along one wall
	Middle  Lay = "middle"  // a single thing at the heart
	Ring    Lay = "ring"    // round the heart
	Ranks   Lay = "ranks"   // in even rows
	Corners Lay = "corners" // in two to four corners
	Walls   Lay = "walls"   // here and there along the walls
	Scatter Lay = "scatter" // here and there
	Cover   Lay = "cover"   // over much of the floor
)

// Zoned reports whether the pattern has a zone for Where to name.
func (l Lay) Zoned() bool { return l == One || l == Few || l == Patch || l == Row }

// Manifest says what a prop holds. A solid one spills it when struck, and any
// other, such as a body, has it lying about.
type Manifest struct {
	ID                        string // of the prop
	Gold, Trash, Common, Rare int    // the percentage chance of each
	Kinds                     []item.Kind
	Plot                      bool // can hold what the world's plan must have found

	Bite   int      // the percentage that are really the prop Biter
	Biter  string   // looks the same, and has a Burst
	Traces []string // props left round it
}

// Ambusher is a local rule that plants a monster. Every tile of Beside with that
// Space next to it has one chance in OneIn. None is near the entry or in a shop.
type Ambusher struct {
	ID            string
	Species       string
	Architectures []string // if set, the only ones that have it
	Level         int      // the least
	Floors        int      // the percentage of such floors that allow it
	Beside        string   // a terrain or a prop
	Space         Space
	OneIn         int
	Most          int    // on a floor
	Marks         string // a terrain or a prop left nearby, as a warning
}

// Space is the shape of open ground that an ambusher waits in.
type Space string

// The spaces. An ambusher that names none takes any open tile.
const (
	Square  Space = "square"   // a clear two by two
	Passage Space = "passage"  // one tile wide
	DeadEnd Space = "dead-end" // walled on three sides
)

// MayBlock reports whether some choice leaves a vignette's cell closed to a walker
// with no key.
func (c *Content) MayBlock(cell *vignette.Cell) bool {
	for _, parts := range cell.Choices {
		for _, part := range parts {
			switch part.Do {
			case vignette.Totem, vignette.Trap, vignette.Shrine:
				return true
			case vignette.Put:
				kind, terrain := tile.KindOf(part.Of)
				if !terrain {
					kind = tile.Ground
				}
				if !c.Tiles().Safe(tile.Cell{Kind: kind, Prop: uint16(c.Props.Index(part.Of))}) {
					return true
				}
			}
		}
	}
	return cell.Glyph == vignette.Wall
}
