// Package fact is what the rules say: everything that happened, each with its author,
// and why a command was refused. It holds no words for the player.
package fact

import (
	"lawfall/game/rules/state"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// Fact is one thing that happened, whether or not the hero saw it. It points into the
// state, so it is good until the next command.
type Fact struct {
	Kind     Kind
	By       *state.Actor // its author, however indirectly; nil if it was nobody's doing
	Actor    *state.Actor // to whom it happened
	Source   state.Source
	From, To grid.Point
	Amount   int
	Of       string
	Item     item.Stack
	Lines    []state.Line

	Seen  bool // by the hero
	Depth int  // how many reactions deep it lies
	Links int  // how many triggers of items and statuses led to it
}

// Kind is what sort of thing happened.
type Kind uint8

// The kinds.
const (
	Began       Kind = iota // a turn, with Amount foes in sight that hunt or wind up
	Waited                  // Actor let a turn pass
	Baulked                 // Actor's action came to nothing, because of Of
	Stepped                 // Actor walked From To, or was moved By another
	Blinked                 // likewise, crossing no ground
	Crashed                 // Actor was stopped hard at To
	Fell                    // Actor went down a chasm
	Struck                  // By swung at To
	Shot                    // By's missile Of flew From To
	Landed                  // By's arrow came down at To, on any Actor, and was not blocked
	Blasted                 // a burst of the element Of at To, with a radius of Amount
	Aimed                   // By marked tiles for a light attack on Actor
	WoundUp                 // By marked tiles for a heavy attack on Actor
	Dodged                  // Actor was off the tiles that By had marked under it; Of is Heavy if the attack was
	Hit                     // By's blow took Amount from Actor
	Hurt                    // Actor lost Amount to the element Of, or to none
	Blocked                 // Actor took nothing from an attack
	Healed                  // Actor gained Amount
	Afflicted               // Actor gained the status Of
	Slain                   // Actor died, in the manner Of
	Acted                   // By used the ability in Source, perhaps on Actor; Of is its name as a power
	Changed                 // Actor changed in the manner Of
	Summoned                // Actor appeared
	Noticed                 // By began to hunt the hero
	Spotted                 // the hero saw By awake
	Took                    // Actor took Item; Amount is the gold that it came to
	Left                    // Actor could not take Item
	Paid                    // Actor paid Amount gold
	Robbed                  // By took Item from Actor
	Stole                   // By stole Item; or, if Of is Caught, paid Amount for trying
	Used                    // By used Item at To
	Equipped                // Actor put Item on, or took it Off
	Dropped                 // Actor dropped Item
	Gained                  // Actor gained Item for good, or Amount of the stat Of
	Chose                   // Actor chose Item from an offer
	Opened                  // a door, a container or a shrine at To, in the manner Of
	Broke                   // a wall, a floor or a prop at To
	Sprung                  // the trap Of, at To, perhaps under Actor
	Entered                 // the room, camp or town Of, which Lines describe; Source names any boss whose signs it bears
	Arrived                 // Actor came to another place, or a far part of this one
	Delved                  // Actor came to a floor for the first time
	Gated                   // the arena of By was Shut, or opened
	Phased                  // By began its phase number Amount
	Sealed                  // Actor took a seal, and now holds Amount
	Dawned                  // for the Amount'th time
	TownChanged             // the town that is site number Amount came to the state Of
	Warned                  // the Bailiff is Amount turns away
	Spoke                   // By said Lines
	Told                    // the hero learnt Lines, from nobody
	Read                    // the hero studied the stone at index Amount of the tale's
	Learnt                  // the hero learnt the secret at index Amount of the tale's
	Tasked                  // a quest moved on to Lines
	Fired                   // By's item or status in Source answered the moment Of, at To; Amount is which link of its chain that is, from 1
	Ended                   // the run
	Kinds
)

// The manners that a fact's Of can name.
const (
	// Of Baulked.
	Helpless     = "helpless"
	Rooted       = "rooted"
	NothingBelow = "nothing-below"
	NoAnswer     = "no-answer"
	EmptyGrave   = "empty-grave"

	// Of Slain.
	Fall       = "fall"
	Explosion  = "explosion"
	Crumbling  = "crumbling"
	Vanishing  = "vanishing"  // which is no kill
	Retirement = "retirement" // of a drone, for another

	// Of Changed.
	Transformed = "transformed"
	Unmasked    = "unmasked"
	Risen       = "risen"
	Freed       = "freed"
	Sighted     = "sighted" // its host, for the first time
	Settled     = "settled" // its host is beaten, paid or met
	Routed      = "routed"
	Stripped    = "stripped" // of its power number Amount
	Foreknown   = "foreknown"
	Appointed   = "appointed" // to the duty in Source
	Performed   = "performed" // step number Amount of the duty in Source
	Shifted     = "shifted"   // the ground under Actor, by the arena's shift number Amount

	// Of Arrived.
	Crossed = "crossed" // from another realm

	// Of Hit.
	Ambush = "ambush"

	// Of Fired.
	Bonus = "bonus"

	// Of Took: the gold was paid for the item in Source.
	Sold = "sold"

	// Of Broke: Amount of ore was won; a shaft was opened.
	Mined = "mined"
	Sunk  = "sunk"

	// Of Dodged.
	Heavy = "heavy"

	// Of Stole, Equipped, Opened, Gated, Gained and Crashed.
	Caught   = "caught"
	Off      = "off"
	Hatch    = "hatch"
	Unlocked = "unlocked"
	Prayed   = "prayed"
	Shut     = "shut"
	Improved = "improved"
	Charging = "charging"
)
