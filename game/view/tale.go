package view

import (
	"lawfall/gen/grid"
	"lawfall/gen/lore"
)

// Opening is the scene in which the run begins. Its goal pays, and no win needs it.
type Opening struct {
	Goal
	Name string
	Turn int          // counted from its start
	Left []grid.Point // where something is still to be done, nearest first

	Siege             bool // it is half of the run, and its goal is to hold
	Assault, Assaults int  // of a siege: which is being fought, from 1, and how many there are
}

// Aim returns what the player is shown to do next: the opening's goal while that lasts, and then the run's.
func (v *View) Aim() Goal {
	if v.Opening != nil {
		return v.Opening.Goal
	}
	return v.Goal
}

// Task is a step of a quest that can be done now.
type Task struct {
	Quest, Text string
	Main        bool       // it belongs to the story of the tyrant
	At          grid.Point // its site, on the world map
	Here        bool       // it is to be done on this floor
}

// Inscription is a stone's text, and how much of it the hero can read.
type Inscription struct {
	Place, People string
	Text          string       // with Unread for each letter that is not known
	Glyphs        []lore.Glyph // as carved: one for each character of Text, and blank for what is no letter
}

// Unread stands in an inscription for a letter that the hero has not learnt.
const Unread = '?'

// Chronicle is all that the hero has learnt of the world.
type Chronicle struct {
	Quests  []Quest
	Fork    *Fork   // once it has been put
	History []Annal // every event in order, learnt or not
	Rumours []string
	Stones  []Inscription
	Scripts []Inscription // the alphabet of each people whose writing has been met
}

// Quest is how far the hero has got with a story or an errand.
type Quest struct {
	Title string
	Told  []string // what has happened
	Tasks []string // what to do next; none once it is finished
}

// Fork is the story's choice: its ways while it is open, and then the one that was taken.
type Fork struct {
	Asker, Text string
	Ways        []Option
	Taken       bool
}

// Annal is a line of history. Its text is empty until it is learnt.
type Annal struct {
	Year int
	Text string
}
