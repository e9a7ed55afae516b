package content

import "lawfall/gen/item"

// Phrase is a set of ways to say one thing. In a line, {slot} is filled from the
// world, {a slot} adds the article, <id> says another phrase, and [this|that]
// picks one. A line whose slots cannot all be filled is passed over.
type Phrase struct {
	ID  string
	Say []string
}

// Trade is a townsperson's living. The phrases "work.ID" and "goal.ID" are their talk.
type Trade struct {
	ID      string
	Species string
	From    int      // the smallest town in which quests look for one, as for a building
	Parts   []string // added to the look
	Clothes []string // one of these ramps; with none, the town's colours
	Service string   // what they sell: "bed", "forge", "blessing", "lessons", "ride" or "pardon"
	Buys    bool     // the hero's things
}

// Quirk is a trait of character. The phrase "greet.ID" is how it shows in talk.
type Quirk struct {
	ID       string
	Name     string   // an adjective
	Parts    []string // added to the look
	Comic    bool
	Gullible bool // holds garbled rumours by choice
	Shrewd   bool // holds none
	Markup   int  // percent added to the price of their service

	// Wants is a kind of item, "gold", "tidings" of a dungeon or "vengeance" on its warden. The phrase "want.ID" asks for it.
	Wants string
	Tells string // in return: that warden's "secrets", or its dungeon's "script"
	Pay   []item.Effect
}

// What a quirk can want besides things, and tell in return.
const (
	Tidings   = "tidings"
	Vengeance = "vengeance"
	Secrets   = "secrets"
	Script    = "script"
)

// Arc is a plot that a world can have. Its steps are actions for the planner,
// which finds a cheap way through them to the goal on the real map.
type Arc struct {
	ID, Name string
	Title    string // of the quest, with slots, if it is not the name
	Side     bool   // a townsperson's errand, not the story of the tyrant
	Comic    bool   // its chance follows the comedy slider
	After    string // the kind of event in history that it grows from
	Rise     string // how the tyrant came of that event, for the chronicle
	Thing    string // the name of what is sought, for {thing}
	Goal     []string
	Steps    []Step
	Fork     Fork

	Finished, Unfinished string // what the ending says
}

// Step is an action in an arc: a lock that its needs open, and a key to others.
type Step struct {
	Needs []string
	Gives string
	How   Deed
	// At is "home", the quest's own town; "town", another; "grave", "ruin" or
	// "dungeon"; "cairn", which is raised on the way; or "citadel".
	At     string
	Who    string // the trade of the person to talk to
	Item   string // the quest item to take
	Count  int    // of monsters to slay
	Task   string // what to do, before
	Text   string // what happens
	Pay    []item.Effect
	Favour Favour
}

// Deed is what completes a step.
type Deed string

// The deeds.
const (
	Talk Deed = "talk" // to a person, or their messenger
	Read Deed = "read" // come up to the site's inscribed stone
	Take Deed = "take" // an item on one of a dungeon's floors
	Slay Deed = "slay" // Count monsters in a dungeon
	Seal Deed = "seal" // take a dungeon's seal
	Face Deed = "face" // begin the fight with the tyrant
)

// Favour is how a finished story helps against the tyrant.
type Favour string

// The favours.
const (
	Unmask   Favour = "unmask"   // the tyrant loses a power
	Wound    Favour = "wound"    // the tyrant begins hurt
	Champion Favour = "champion" // an ally joins the fight
)
