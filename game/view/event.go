package view

import (
	"slices"

	"lawfall/gen/grid"
)

// Event is something that the hero saw or heard happen. Any event may carry a
// line for the message log.
type Event struct {
	Kind     Happening
	Actor    int // an id, or 0
	From, To grid.Point
	Amount   int
	Of       string
	Text     string
	Tone     Tone
	Caption  string // what the picture shows and the log leaves out, for those who have no picture
}

// Happening is the kind of an event.
type Happening uint8

// The happenings.
const (
	Said      Happening = iota // only Text
	Stepped                    // Actor walked or was moved From To
	Blinked                    // Actor vanished at From and appeared at To
	Struck                     // Actor at From swung at To
	Shot                       // a missile flew From To: Of is an element, "arrow", or a thrown item's id
	Blasted                    // a burst at To, of radius Amount; Of is an element or empty
	Hurt                       // Actor at To lost Amount; Of is an element or empty
	Blocked                    // Actor at To took no damage
	Healed                     // Actor at To gained Amount
	Afflicted                  // Actor at To gained the status Of
	Slain                      // Actor, of species Of, died at To
	Noticed                    // Actor at To began to hunt the hero
	Spotted                    // a foe that is awake came into sight: automation stops
	WoundUp                    // Actor marked its tiles
	Summoned                   // Actor appeared at To
	Took                       // the hero took Amount of the item Of
	Used                       // the hero used the item Of
	Equipped                   // the hero put on or took off the item Of
	Dropped                    // the hero dropped the item Of
	Opened                     // a door or a container at To
	Broke                      // a wall or a prop at To
	Sprung                     // the trap Of at To
	Entered                    // the hero came into a zone named Of
	Arrived                    // the hero came to another floor, or outdoors; Amount is the depth
	Gained                     // a lasting upgrade or boon, Of
	Sealed                     // the hero took a seal
	Phased                     // Actor began a new phase, or its arena closed
	Dawned                     // law fell
	Beset                      // the town that is site number Amount came to the state Of
	Warned                     // the Bailiff is coming, or has come
	Spoke                      // Actor, at To, said something
	Read                       // the hero studied an inscription, or a boss's signs
	Tasked                     // the quest Of has moved on
	Fired                      // Actor's item or status Of acted at To, as link number Amount of a chain, from 1
	Ended                      // the run is won or lost
)

// Tone is how a message should be coloured.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	Good
	Bad
	Alarm // must not be missed: automation stops
	Story // a description or speech
	Clue  // something learnt of a boss
)

// ShowsHunter reports whether an event is the first sight of a foe that is after the hero, or of one taking up the hunt.
func (v *View) ShowsHunter(e Event) bool {
	return e.Kind == Noticed || e.Kind == Spotted && slices.ContainsFunc(v.Actors, func(a Actor) bool { return a.ID == e.Actor && a.Mind > Unaware })
}

// SlaysBoss reports whether an event is the death of a boss, a warden or a tyrant.
func (v *View) SlaysBoss(e Event) bool {
	kind := v.Content.Species.Get(e.Of)
	return e.Kind == Slain && kind != nil && kind.Rank.IsBoss()
}
