package game

import (
	"lawfall/dungeon"
	"lawfall/game/view"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

// State is everything about a run that commands can change. It is plain data,
// and names content by id, except that cells index the materials and props.
type State struct {
	Turn    int
	Tick    int
	Outcome view.Outcome
	Cause   string

	Hero     Hero
	Here     *Place
	Offer    *Offer
	Director Director
	Tale     Tale
	Cleared  []int // the sites whose seals are taken
	Born     int   // how many monsters have been made during play

	// Shelved places and blocks never change until they are taken out again as
	// copies, so clones of the state share them.
	Shelf  []*Place
	Blocks []*Block // by rows
}

// Actor is the hero, a monster or a person.
type Actor struct {
	view.Body
	ID       int
	Species  string
	Modifier string
	Name     string
	Rank     species.Rank
	Strength int // in tenths of a level
	Ecology  int
	Side     view.Side
	Mind     view.Mind
	Carries  []item.Stack

	Seed  seed.Seed // its own random stream, and how much of it is used
	Draws int

	Post     grid.Point // where it was placed
	Goal     grid.Point // where it is going when it sees no foe
	Interest int        // turns that it goes on hunting or fleeing unseen
	Energy   int
	Ready    []int // for each behaviour, the turn from which it can be used
	Calls    int   // how many times it has summoned, healed, raised or split
	Baulked  int   // turns for which a warden has been kept at bay
	Phase    int
	Stripped int // how many of its powers spare seals have taken
	Windup   *Windup
	Hidden   bool // lurking, burrowed or disguised
	InSight  bool
	Risen    bool // leaves no corpse

	breed *breed
}

// Windup is a heavy attack that has marked its tiles.
type Windup struct {
	Behaviour int
	Target    grid.Point
	Tiles     []grid.Point
}

// Hero is the player's actor, and what only the player has.
type Hero struct {
	Actor
	Slots   [view.Slots]item.Stack
	Gifts   []item.Stack
	Grown   [item.Stats]int // lasting changes that came with no item
	Gold    int
	Kills   int
	Met     []string
	Last    Verb     // Move only if it was a step
	Heading grid.Dir // of the last step
	Steady  int      // the turn until which the hero cannot be stunned or webbed again
	Boons   int      // how many have been offered
}

// Place is a floor, or the live part of the surface.
type Place struct {
	view.Address
	Map      tile.Map
	Memory   tile.Map // of a floor; the lie of the land is always known
	Monsters []*Actor
	Treasure []Treasure
	Corpses  []Corpse
	Clouds   []Cloud
	Repairs  []Repair
	Zones    []content.Zone // those not yet entered
	Sensed   bool           // all its monsters are revealed

	// Floors only.
	Entry, Exit grid.Point
	Arena       grid.Rect
	Stone       grid.Point // where its Carving is
	Carving     string
	Shut        bool // the arena is closed
	Spine       []grid.Point
	Ecologies   []dungeon.Ecology
	Mood        dungeon.Mood
	Strength    int // in tenths of a level, fixed when first entered
	Turns       int // spent here
	Keys        int
	Bailiffed   bool

	// The surface only.
	Live    []Block
	Entered []grid.Rect

	digest uint64 // of a shelved place
}

// Treasure is a stack lying in a place.
type Treasure struct {
	item.Treasure
	Seen bool
}

// Corpse is what a monster leaves.
type Corpse struct {
	At                grid.Point
	Species, Modifier string
	Strength, Ecology int
	Rises             int // the turn on which it gets up again, or 0
}

// Cloud is gas or flames over a tile.
type Cloud struct {
	At    grid.Point
	Gas   item.Gas
	Turns int
	Reach int // how many tiles further it can spread
}

// Repair puts back terrain that an effect changed for a while.
type Repair struct {
	At   grid.Point
	Kind tile.Kind
	Turn int
}

// Block is what play has done to one block of generated land.
type Block struct {
	At       grid.Point
	Stocked  bool // it holds or once held treasure that the hero has seen
	Patches  []Patch
	Gone     []int      // the ids of its monsters that are dead or have left
	Treasure []Treasure // while shelved

	digest uint64
}

// Patch is a changed cell.
type Patch struct {
	At   grid.Point
	Cell tile.Cell
}
