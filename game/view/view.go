// Package view is what the player knows and is told. The screen, the bot and the
// text protocol all see a run through it, and through nothing else.
package view

import (
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// View is one moment of a run. It shares memory with the game, so it is read
// only, and good until the next command.
type View struct {
	Content *content.Content
	Turn    int
	Outcome Outcome
	Cause   string // how the run ended, as a sentence
	Foreseer

	Place     Place
	Map       tile.Map        // as last seen, and Void where never seen; outdoors, the live blocks
	Visible   grid.Grid[bool] // with the bounds of Map
	Actors    []Actor         // those in sight or sensed, nearest first, without the hero
	Items     []Item          // those seen and still there
	Boxes     []grid.Point    // containers that have been seen and hold something
	Corpses   []Corpse        // in sight
	Twitching []grid.Point    // the corpses that are to rise, in a game of horror
	Wrecks    []Wreck         // in sight
	Clouds    []Cloud         // in sight
	Marks     []Mark          // in sight

	Hero    Hero
	Goal    Goal
	Opening *Opening     // while it lasts
	Tasks   []Task       // of the quests, none of which a win needs
	Secrets []Secret     // what has been learnt and heard of bosses
	Stone   *Inscription // within reading distance, if any
	Offer   *Offer       // a choice that is open, if any
	Act     string       // what the Act command would do here, such as "Go down"; empty if nothing
	Sky     Sky
	Horror  int               // the slider's notch
	Trail   []Footprint       // the run so far
	Routs   []grid.Point      // the posts on the roads whose bands have lost a member
	Hosts   []world.Host      // on the map, all but the toll bands
	Fee     int               // the gold that Act would pay to a band on the road, or 0
	Law     *world.Law        // the land and its towns as they now are
	Stats   *Stats            // once the run is over
	Sites   []Site            // in the order of the plan's
	Decrees []*content.Decree // those in force, lowest first

	Campaign *Campaign // in an endless run
}

// Outcome is how a run stands.
type Outcome uint8

// The outcomes.
const (
	Unfinished Outcome = iota
	Won
	Died
)

// String returns "unfinished", "won" or "died".
func (o Outcome) String() string { return [...]string{"unfinished", "won", "died"}[o] }

// Address names a place.
type Address = world.Address

// Place is where the hero is.
type Place struct {
	Address
	Name     string
	Depths   int // floors of the site, or layers of the ground
	Level    int
	Dark     bool       // lit only by its lights and the hero's lamp
	Rest     int        // percent of full health that a new floor would heal, if the hero left for it now
	Bailiff  int        // turns until he comes; 0 once he is here, and -1 off a floor
	Ring     grid.Rect  // the arena, while its gates are shut
	Drawing  string     // the id of that arena
	Arena    grid.Rect  // stepping inside shuts the gates and begins the fight; empty once that is done
	Footing  tile.Kind  // the terrain on which a closed arena's rule favours the hero, or Void
	Surface  grid.Point // the hero's tile on the world map: on a floor, the site's
	DigTurns int        // in a stratum, the daylight that a tile takes to dig
}

// Site is a place as the world map shows it.
type Site struct {
	ID, Kind, Name string
	At             grid.Point
	Known          bool
	Level          int // its danger now
	Reward         item.Kind
	Floors         int
	Outgrown       bool   // its rank is below the seals held, so its loot is poorer than its danger
	Warden         string // a dungeon's, as a species
	School         string // that its warden teaches
	Thanks         string // what a town gives when its siege is lifted
	Cleared        bool   // its seal is taken
	State          world.TownState
}

// Goal is what to do next, and where if that is known.
type Goal struct {
	Text  string
	At    grid.Point
	Known bool
}

// Item is treasure that the hero has seen.
type Item struct {
	item.Treasure
	Gold    int  // that taking it would give
	Buried  bool // glints in a wall
	Guarded bool // cannot be taken while its boss lives
	Manual  bool // is not picked up by walking over it
}

// Corpse is a dead monster.
type Corpse struct {
	At      grid.Point
	Species string
}

// Wreck is the corpse of a machine that is going to reboot.
type Wreck struct {
	At      grid.Point
	Species string
	Turns   int // left in which to step on it
}

// WreckAt returns the wreck on a tile, or nil.
func (v *View) WreckAt(at grid.Point) *Wreck {
	for i := range v.Wrecks {
		if v.Wrecks[i].At == at {
			return &v.Wrecks[i]
		}
	}
	return nil
}

// Cloud is gas or flames over a tile.
type Cloud struct {
	At  grid.Point
	Gas item.Gas
}

// Mark is a tile that will be struck after the hero's next action.
type Mark struct {
	At      grid.Point
	Damage  int // to the hero, if standing there
	Element string
	Heavy   bool
	By      int // the attacker's id
}

// Offer is a choice, answered by the Choose command. Unless it is binding, any
// other command dismisses it.
type Offer struct {
	Title, Text string
	Options     []Option
	Binding     bool
	Trade       bool // it stays open after each deal, and its options keep their numbers
	Packing     bool // it asks what to take to another realm
	// Prompt is set on an offer that came up in passing, which must not get in the
	// way. It is what to call looking further into it.
	Prompt string
}

// IsVoyage reports whether the offer is of the ways on to other realms.
func (o *Offer) IsVoyage() bool { return len(o.Options) > 0 && o.Options[0].Voyage != nil }

// Option is one answer to an offer.
type Option struct {
	Voyage *Voyage // if it is one

	Label, Detail string
	Item          item.Stack // what it is about, if anything
	Price         int
	With          []item.Stack // those of the hero's things that it works with
	Grave         bool         // it is hard to undo, so it is to be asked about first
	Declines      bool         // it turns the offer down
	Pays          int          // the gold that selling gives
	Ore           int          // its price in that
	Rises         bool         // it digs a shaft up
	Gone          bool         // in a trade: it can no longer be chosen
	Service       Service
}

// Service is something that a trader does for gold.
type Service uint8

// The services.
const (
	NoService Service = iota
	Heals
	Recharges
	Redraws
)
