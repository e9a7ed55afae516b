package state

import (
	"lawfall/game/view"
	"lawfall/gen/lore"
)

// Tale is the hero's part in the world's story. Its numbers index the plan's story and sites.
type Tale struct {
	Opening Opening
	Fork    Fork
	Quests  []Progress
	Letters []lore.Letters // of each people's script
	Learnt  []int          // events of history
	Heard   []int          // rumours
	Known   []int          // sites that the hero has seen or been told of
	Visited []int          // towns
	Stones  []Reading
	Secrets []view.Secret // of bosses

	Met    []Acquaintance
	Dead   []Person
	Quiet  int // the turn until which nobody speaks unasked
	Crimes Crimes
	Deeds  Deeds
	Envoy  Envoy
}

// Opening is how the run's first scene stands.
type Opening struct {
	Stands Standing
	Began  int // on this turn, from which its own are counted
	Ended  int // on this turn

	Broken int // assaults so far
	Left   int // of those who came in the present one
	Comes  int // the turn on which the next sets out; 0 while one is being fought
}

// Standing is how a goal has turned out.
type Standing uint8

// The standings.
const (
	Playing Standing = iota
	Achieved
	Failed
	Deserted
)

// Fork is how the story's choice stands.
type Fork struct {
	Way     int  // that was taken, from 1
	AskedAt int  // the last site at which it was put unasked
	Lost    bool // its asker is dead
	Faced   bool // the way has been laid on the last fight
}

// Progress is how far the hero has got with one quest.
type Progress struct {
	Done  uint32 // a bit for each beat
	Kills int    // towards the beat that asks for them
}

// Reading is an inscription that the hero has come to: a site's own, or a floor's.
type Reading struct {
	view.Address
	Text string
}

// Person is one of a town's people.
type Person struct{ Site, Post int }

// Acquaintance is a townsperson who has spoken to the hero.
type Acquaintance struct {
	Person
	Served bool // they have done what they will do only once
	Helped bool // the hero has given them what they wanted
}

// Crimes is what the law holds against the hero, until a pardon.
type Crimes struct {
	Thefts, Assaults, Murders int
	Goods                     int  // the worth of all that was stolen, in gold
	Caught                    bool // in the act
	Warned                    bool // the hero has been told what theft brings
}

// Deeds is the narrator's model of the player.
type Deeds struct {
	Wounds     int // in percent of full health, since the last help was sent
	Questions  int
	Thefts     int
	Unpardoned int // of those thefts
	Murders    int
	Robbed     int // graves
	Walked     int // turns outdoors since the narrator last acted
	Seals      int // held when the narrator last sent a fighter
	Whispers   int // rumours started
}

// Envoy is whoever the narrator has on the way to the hero.
type Envoy struct {
	ID          int // 0 if there is nobody
	Brings      Errand
	Quest, Beat int
	Rumour      int
	Until       int // the turn on which they give up
}

// Errand is what an envoy brings.
type Errand uint8

// The errands.
const (
	BringsWord   Errand = iota // completes a step that the hero has passed by or cannot do
	BringsRumour               // a true one, about what lies ahead
	BringsSword                // has been paid to fight for the hero
)

// Line points at something to say, in the content or the world's story.
type Line struct {
	Kind        LineKind
	Phrase      string // an id of the content's
	Who         Person
	Quest, Beat int
	Index       int // of a rumour or an event of history
}

// LineKind says which of a line's fields matter.
type LineKind uint8

// The kinds of line.
const (
	PhraseLine  LineKind = iota // Phrase
	PlaceLine                   // Phrase is what a generator wrote of a room
	HelloLine                   // Who's greeting
	WorkLine                    // Who, on their trade
	WishLine                    // Who, on what they want of the hero
	EpitaphLine                 // on Who's grave
	RumourLine                  // Index
	HistoryLine                 // Index
	MemoryLine                  // Index, as someone recalls it
	BeatLine                    // Quest and Beat, as it is done
	RelayLine                   // the same, as a messenger brings it from Who, after Phrase
	TaskLine                    // Quest and Beat, as something to do
	DoneLine                    // Quest is finished
	CueLine                     // the opening's cue at Index
	OpeningLine                 // how the opening ended
	GoalLine                    // what the run is for
	ThanksLine                  // for the opening
	WayLine                     // what came of the way taken at the fork
)

// OpeningTurn returns how many turns have passed since the opening began.
func (s *State) OpeningTurn() int { return s.Turn - s.Tale.Opening.Began }
