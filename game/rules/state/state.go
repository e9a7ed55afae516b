// Package state is everything about a run that commands can change, as plain data.
// It names content by id, except that cells index the materials and props.
package state

import (
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// TurnTicks is how long an ordinary action takes.
const TurnTicks = 12

// State is one moment of a run.
type State struct {
	Turn    int
	Tick    int
	Outcome view.Outcome
	Finish  Ending

	Hero      Hero
	Here      *Place
	Offer     *Offer
	Director  Director
	Tale      Tale
	Cleared   []int             // the sites whose seals are taken
	Held      []int             // how many those were as each dawn broke
	Towns     []world.TownState // as the hero has been told
	Victories []world.Victory
	Losses    []Origin // the dead of hosts
	Sighted   []world.HostID
	LastID    int // of an actor
	Record    Record
	Campaign  Campaign

	// Shelved places and blocks never change until they are taken out again as
	// copies, so clones of the state share them.
	Shelf  []*Place
	Blocks []*Block // by realm, by layer, and then by rows
}

// Ending is what killed the hero, or whom the hero killed to win.
type Ending struct {
	Source Source
	Who    Label
}

// Source is the means by which something was done.
type Source struct {
	Kind SourceKind
	ID   string
}

// SourceKind says what a source's ID names.
type SourceKind uint8

// The kinds of source.
const (
	FromCreature SourceKind = iota // its ability, or nothing for a plain blow
	FromItem                       // an item that was used
	FromGear                       // an item whose trigger fired
	FromProp
	FromStatus
	FromGround // a kind of tile
	FromGas
	FromStory
	FromDuty
)

// Director paces a place: a hard fight earns a lull, and a long calm ends with a wanderer.
type Director struct {
	Strain int // recent damage, in percent of full health, which fades
	Calm   int // turns since a foe was hunting in sight
	Lull   int // turns left in which nothing is sent, and sleepers sleep deeply
}

// Record is the run's statistics so far.
type Record struct {
	view.Stats
	QuietFor int  // turns in a row
	Below    bool // the hero is in the last site of the route
	Trail    []view.Footprint
	Routs    []grid.Point // the posts on the roads whose bands have lost a member
}

// Offer is an open choice. It is never changed once made, so clones of the state share it.
type Offer struct {
	Kind      OfferKind
	At        grid.Point // of the ware or the prop
	Who       Person
	Says      []Line
	Options   []Option
	Journey   *Journey // that it is packing for
	InPassing bool     // it came up unasked, and must not get in the way
}

// OfferKind is what an offer is about.
type OfferKind uint8

// The kinds of offer.
const (
	BoonOffer  OfferKind = iota // the hero's Lesson
	SkillOffer                  // which skill to give up for a new one
	EnchantOffer
	PropOffer
	TalkOffer
	WareOffer
	TheftOffer  // a ware again, with the run's one warning
	ShopOffer   // to buy the hero's things
	TraderOffer // to buy them, and to sell
	ForkOffer
	VaultOffer
	ForgeOffer
	ShaftOffer
	VoyageOffer
	KeepOffer
)

// Binding reports whether the offer must be answered before anything else is done.
func (o *Offer) Binding() bool {
	return o.Kind == BoonOffer || o.Kind == SkillOffer || o.Kind == EnchantOffer || o.Kind == KeepOffer
}

// Teaching is the source of an offer of boons.
type Teaching struct {
	Kind    TeachingKind
	Place   view.Address
	Teacher string // a species
	Draw    int    // how many times it has been drawn before
}

// TeachingKind is what earned an offer.
type TeachingKind uint8

// The kinds of teaching.
const (
	Untaught  TeachingKind = iota
	Threshold              // the first step into a dungeon
	ByBoss
	BySeal // which then takes the hero to the surface
	ByAssault
	ByArrival // in place of a keepsake that a new age lacks
)

// Option is one answer to an offer.
type Option struct {
	Does   Answer
	Item   item.Stack // what it gives, as it would then be
	Price  int
	Pays   int          // the gold that it gives
	Gone   bool         // it was in the offer before, and keeps its number
	Slot   int          // for Improve, GiveUp and Sell; for what a trader sells, its line
	Site   int          // for Ride
	Risk   int          // for Steal: the percent chance of being caught
	Voyage world.Voyage // for Embark
}

// Answer is what choosing an option does.
type Answer uint8

// The answers.
const (
	TakeBoon Answer = iota
	Decline
	GiveUp
	Improve
	UseProp
	AskNews
	Farewell
	DrawSteel
	Sleep
	Bless
	LiftCurses
	Lesson
	Ride
	Pardon
	Buy
	LeaveWare
	Steal
	ShowGoods
	Sell
	SellSpares
	BuyStock
	Bind
	Refill
	Redraw
	PutOff
	TakeWay // whose number is the Slot
	SayWord // likewise
	Help
	ShowForgings
	Forge
	Dig // a shaft to the layer whose number is the Slot
	Embark
	Keep // the Item, which is in the Slot
	KeepNoMore
)
