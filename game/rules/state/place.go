package state

import (
	"lawfall/dungeon"
	"lawfall/game/view"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/overworld"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// Place is a floor, or the live part of a surface or a stratum.
type Place struct {
	view.Address
	Map      tile.Map
	Memory   tile.Map // of a floor or a stratum; the lie of the land is always known
	Monsters []*Actor
	Treasure []Treasure
	Corpses  []Corpse
	Clouds   []Cloud
	Repairs  []Repair
	Zones    []content.Zone // those not yet entered
	Sensed   bool           // all its monsters are revealed

	// Floors only.
	Entry, Exit grid.Point
	Hatch       grid.Point // a second way down, once Hatched
	Hatched     bool
	Arena       Arena
	Stone       grid.Point // where its Carving is
	Carving     string
	Spine       []grid.Point
	Ecologies   []dungeon.Ecology
	Mood        dungeon.Mood
	Strength    int // in tenths of a level, fixed when first entered
	Turns       int // spent here
	Keys        int
	Bailiffed   bool
	Stall       Stall
	Sprung      []SprungTrap // those that a decree will set again

	// The surface only, though a stratum too has Live blocks.
	Live    []Block
	Entered []grid.Rect
	Wave    Wave

	digest uint64 // of a shelved place
}

// Wave is a change in the law on its way across the live land.
type Wave struct {
	Dawns, Seals int // of the era that it brings
	From         grid.Point
	Reach        int          // tiles that it has come
	Stale        []grid.Point // blocks still to be made again, nearest first
	Changes      []Patch      // tiles of the others, still to change
}

// StallLines is how many different things a trader sells.
const StallLines = 8

// Stall is what the hero has bought from a floor's trader.
type Stall struct{ Sales [StallLines]int }

// SprungTrap is a trap that is to be set again on a turn.
type SprungTrap struct {
	At   grid.Point
	Prop string
	Turn int
}

// Arena is where a floor's warden or tyrant waits.
type Arena struct {
	Walls    grid.Rect
	Drawing  string     // the id of its entry in the content, if it has one
	Stage    int        // which of its schedules runs
	Turns    int        // for which that has run
	Held     bool       // its master lives
	Shut     bool       // the fight is on
	LastSeen grid.Point // where the hero last knew the master to be
}

// Inside returns the arena without its walls.
func (a *Arena) Inside() grid.Rect { return a.Walls.Grow(-1) }

// Master returns the place's living warden or tyrant, or nil.
func (p *Place) Master() *Actor {
	if p.Arena.Held {
		for _, m := range p.Monsters {
			if m.IsArenaBoss() && m.Alive() {
				return m
			}
		}
	}
	return nil
}

// TreasureAt returns the index of the uppermost treasure on a tile, or -1.
func (p *Place) TreasureAt(at grid.Point) int {
	for i := len(p.Treasure) - 1; i >= 0; i-- {
		if p.Treasure[i].At == at {
			return i
		}
	}
	return -1
}

// LiveBlock returns the record of the live block that holds a tile, or nil.
func (p *Place) LiveBlock(at grid.Point) *Block {
	block := at.Div(overworld.BlockSize)
	for i := range p.Live {
		if p.Live[i].At == block {
			return &p.Live[i]
		}
	}
	return nil
}

// Treasure is a stack lying in a place.
type Treasure struct {
	item.Treasure
	Seen bool
}

// The sources of treasure that the rules put down or treat specially.
const (
	BossPrize = "boss"    // cannot be taken while its boss lives
	Dropped   = "dropped" // by the hero, and so not picked up again unasked
	Recovered = "stolen"  // the hero's own, back from a thief
)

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
	By    int // the id of whoever set it off, or 0
}

// Repair puts back terrain that an effect changed for a while.
type Repair struct {
	At   grid.Point
	Kind tile.Kind
	Turn int
	By   int // the id of whoever changed it, or 0
}

// Block is what play has done to one block of generated land, or of a stratum under it.
type Block struct {
	Realm    uint64
	Layer    int `cbor:",omitempty"` // 0 for the surface
	At       grid.Point
	Look     seed.Seed // while live: that of the law under which it was made
	Stocked  bool      // it holds or once held treasure that the hero has seen
	Patches  []Patch
	Gone     []int      // the indexes of its monsters that are dead or have left
	Glimpsed []int      // likewise, of those whose disguise the hero has seen
	Treasure []Treasure // while shelved
	Seen     []byte     `cbor:",omitempty"` // likewise, in a stratum: a bit for each tile that the hero knows

	digest uint64
}

// Patch is a changed cell.
type Patch struct {
	At   grid.Point
	Cell tile.Cell
}
