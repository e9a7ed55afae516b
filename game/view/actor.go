package view

import (
	"slices"

	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/species"
)

// HeroID is the hero's id in events. Every other actor's is greater, and is its
// own for the whole run.
const HeroID = 1

// Body is what the hero and monsters have in common.
type Body struct {
	At           grid.Point
	Health, Full int
	Statuses     []Status     // in the order gained
	Qualities    item.Quality // of all its statuses together
	FacesWest    bool
}

// Status is one of the content's statuses, as a body bears it.
type Status struct {
	ID    string
	Turns int // left, or its stacks
	By    int // the id of whoever gave it, or 0
}

// Has reports whether the body bears the status.
func (b *Body) Has(id string) bool {
	return slices.ContainsFunc(b.Statuses, func(s Status) bool { return s.ID == id })
}

// Left returns the turns or the stacks that the body has of a status.
func (b *Body) Left(id string) int {
	if i := slices.IndexFunc(b.Statuses, func(s Status) bool { return s.ID == id }); i >= 0 {
		return b.Statuses[i].Turns
	}
	return 0
}

// Is reports whether a status gives the body any of the qualities.
func (b *Body) Is(q item.Quality) bool { return b.Qualities&q != 0 }

// Side is whom an actor fights for.
type Side uint8

// The sides.
const (
	Foe     Side = iota
	Ally         // swaps places with the hero
	Neutral      // townsfolk and captives: walking into one opens an offer
)

// Mind is what a monster is about.
type Mind uint8

// The minds.
const (
	Sleeping Mind = iota
	Unaware
	Hunting
	Fleeing
	WindingUp // has marked a heavy attack
	Caged
)

// String returns a word for the mind, such as "asleep".
func (m Mind) String() string {
	return [...]string{"asleep", "unaware", "hunting", "fleeing", "winding up", "caged"}[m]
}

// Actor is a monster or a person.
type Actor struct {
	Body
	ID       int
	Species  string
	Modifier string
	Name     string
	Proper   bool // the name takes no article
	Look     item.Look
	Rank     species.Rank // the role that it fills here
	Level    int
	Side     Side
	Mind     Mind
	Sensed   bool // known of, but not in sight
	Immortal bool
	Business bool // has something to say about a quest
	Warded   bool // cannot be hurt, and does not act, until the hero is in its arena
	Fixture  bool // a thing in an arena, which never acts
	Lever    bool // a fixture that the arena's rule now makes worth breaking

	Duty string // the id of what it does for its group, if anything
	Due  int    // that one's count

	Suffers int // the health that it loses this turn if the hero waits; 0 while no foe is awake

	// The figures come from running the rules, and are 0 for any but a foe.
	Takes   int      // from the hero's next blow, and all that it sets off
	Dies    bool     // of that blow
	Reasons []Reason // for which that blow is not what it usually is
	InReach bool     // that blow can be struck now
	Answer  Attack   // on the hero this turn, if the hero strikes it now
	Next    Attack   // on the hero this turn, if the hero waits
	Usual   Attack   // the light attack that it would use from where it is, were it ready and in range
	Intent  Intent
	Reach   int  // from how far it can aim a light attack
	Wary    bool // missing with a light attack does not leave it open
	Darts   bool // its blow lands at once, with no mark
	Speed   int  // percent of the hero's
	Menace  int  // percent by which its abilities make it worth killing first
}

// Intent is what a foe will do this turn, if the hero waits.
type Intent struct {
	Strikes bool         // it lands the attack that it has marked
	Begins  bool         // it marks an attack, or does something at once
	With    species.Part // the ability that it strikes with or else begins, or nothing for a plain blow
	Power   string       // the name of what it begins, if that is one of a tyrant's powers
	To      grid.Point   // where it then stands
	Blinks  bool         // it gets there without crossing the ground
}

// Attack is the harm that one foe does to the hero in a turn.
type Attack struct {
	Damage int
	With   species.Part // its ability, or nothing for a plain blow
}

// The hero's slots: the pack, then what is worn and wielded, then the skills.
const (
	PackSlots  = 12
	WeaponSlot = iota + PackSlots - 1
	BowSlot
	ArmourSlot
	CharmSlot
	OtherCharmSlot
	SkillSlot
	Slots = SkillSlot + Skills
)

// Skills is how many the hero can hold, in the slots from SkillSlot.
const Skills = 3

// Hero is the player's character.
type Hero struct {
	Body
	Calling string
	// Slots holds what is carried. An empty slot has no ID, and things stay in
	// their slots as others come and go.
	Slots        [Slots]item.Stack
	Gifts        []item.Stack // upgrades, boons and plot items
	Stats        [item.Stats]int
	Immune       []string // the statuses that the hero cannot bear
	Build        []content.Schooling
	OnHighGround bool // at the top of a ledge outdoors
	Gold, Keys   int
	Ore          int
	Seals        int
	SealsNeeded  int
	Kills        int
	Met          []string // the species seen, in order of meeting
}

// KeepsLair reports whether a is a boss that can still be walked away from.
func (v *View) KeepsLair(a *Actor) bool {
	return a.Rank == species.Boss && a.Mind != Hunting && a.Health == a.Full && !v.Place.Outdoors()
}
