package trigger

import (
	"slices"

	"lawfall/game/rules/fact"
)

// Moment is a kind of fact, as one party to it meets it.
type Moment struct {
	ID     string
	Kind   fact.Kind
	Role   Role
	Phrase string // says when, to the holder
	Rate   int    // about how often it comes in a fight, in percent of the holder's blows
	Only   func(f *fact.Fact) bool
}

// Role is which party to a fact holds the trigger.
type Role uint8

// The roles.
const (
	Author Role = iota
	Subject
)

func adjacent(f *fact.Fact) bool { return f.From.Dist(f.To) == 1 }

func willing(f *fact.Fact) bool { return f.By == nil }

func another(f *fact.Fact) bool { return f.Actor != f.By }

// link is the moment at which another trigger fires. It does not answer itself.
const link = "link"

// moments has at least one for every kind of fact.
var moments = []Moment{
	{"hit", fact.Hit, Author, "each hit", 100, nil},
	{"kill", fact.Slain, Author, "each kill", 100, func(f *fact.Fact) bool { return another(f) && !f.Actor.Breed.Fixture }},
	{"hurt", fact.Hit, Subject, "when you are struck, it", 100, adjacent},
	{"floor", fact.Delved, Subject, "each new floor", 100, nil},

	{"turn", fact.Began, Subject, "each turn", 200, nil},
	{"wait", fact.Waited, Subject, "when you wait, it", 30, nil},
	{"baulk", fact.Baulked, Subject, "when your turn is lost, it", 5, nil},
	{"step", fact.Stepped, Subject, "each step", 60, willing},
	{"moved", fact.Stepped, Subject, "when you are moved, it", 5, func(f *fact.Fact) bool { return !willing(f) }},
	{"shove", fact.Stepped, Author, "for each tile that you move a creature, it", 20, nil},
	{"blink", fact.Blinked, Subject, "when you blink, it", 5, nil},
	{"crash", fact.Crashed, Author, "when you knock a creature into something, it", 10, nil},
	{"fall", fact.Fell, Subject, "when you fall, it", 1, nil},
	{"swing", fact.Struck, Author, "each swing", 100, nil},
	{"shoot", fact.Shot, Author, "each shot or throw", 25, nil},
	{"arrow", fact.Landed, Author, "each hit", 100, nil},
	{"blast", fact.Blasted, Author, "each blast of yours", 15, nil},
	{"marked", fact.WoundUp, Subject, "when a heavy blow is aimed at you, it", 40, nil},
	{"dodge", fact.Dodged, Subject, "when you dodge a heavy blow, it", 40, func(f *fact.Fact) bool { return f.Of == fact.Heavy }},
	{"aimed", fact.Aimed, Subject, "when a blow or a shot is aimed at you, it", 150, nil},
	{"sidestep", fact.Dodged, Subject, "when you dodge any attack, it", 100, nil},
	{"damage", fact.Hurt, Author, "when you deal damage, it", 130, another},
	{"wounded", fact.Hurt, Subject, "when you take damage, it", 100, nil},
	{"block", fact.Blocked, Subject, "when an attack does you no harm, it", 3, nil},
	{"blocked", fact.Blocked, Author, "when your attack is blocked, it", 8, nil},
	{"healed", fact.Healed, Subject, "when you are healed, it", 10, nil},
	{"inflict", fact.Afflicted, Author, "when you give a status, it", 20, another},
	{"afflicted", fact.Afflicted, Subject, "when you gain a status, it", 20, nil},
	{"targeted", fact.Acted, Subject, "when a foe uses an ability on you, it", 60, nil},
	{"change", fact.Changed, Author, "when you free, raise or transform a creature, it", 2, nil},
	{"summon", fact.Summoned, Author, "when you summon a creature, it", 5, nil},
	{"noticed", fact.Noticed, Subject, "when a foe notices you, it", 30, nil},
	{"spot", fact.Spotted, Subject, "when you sight a foe that is awake, it", 30, nil},
	{"take", fact.Took, Subject, "when you take something, it", 30, nil},
	{"leave", fact.Left, Subject, "when you cannot take something, it", 2, nil},
	{"pay", fact.Paid, Subject, "when you pay, it", 2, nil},
	{"robbed", fact.Robbed, Subject, "when you are robbed, it", 1, nil},
	{"steal", fact.Stole, Author, "when you try to steal, it", 1, nil},
	{"use", fact.Used, Author, "when you use something, it", 30, nil},
	{"equip", fact.Equipped, Subject, "when you change your gear, it", 2, nil},
	{"drop", fact.Dropped, Subject, "when you drop something, it", 2, nil},
	{"gain", fact.Gained, Subject, "with each lasting gain, it", 3, nil},
	{"choose", fact.Chose, Subject, "when you choose a boon, it", 2, nil},
	{"open", fact.Opened, Author, "when you open something, it", 20, nil},
	{"break", fact.Broke, Author, "when you break something, it", 10, nil},
	{"trap", fact.Sprung, Author, "when you set off a trap, it", 3, nil},
	{"enter", fact.Entered, Subject, "in each new room, it", 30, nil},
	{"arrive", fact.Arrived, Subject, "when you come to another place, it", 5, nil},
	{"arena", fact.Gated, Subject, "when an arena closes, it", 3, func(f *fact.Fact) bool { return f.Of == fact.Shut }},
	{"phase", fact.Phased, Subject, "when a boss changes its way of fighting, it", 4, nil},
	{"seal", fact.Sealed, Subject, "with each seal, it", 1, nil},
	{"siege", fact.TownChanged, Subject, "when a siege begins or ends", 1, nil},
	{"dawn", fact.Dawned, Subject, "each dawn", 2, nil},
	{"bailiff", fact.Warned, Subject, "at the Bailiff's bell, it", 1, nil},
	{"talk", fact.Spoke, Subject, "when someone speaks to you, it", 3, nil},
	{"learn", fact.Told, Subject, "when you learn something, it", 2, nil},
	{"read", fact.Read, Subject, "when you study a stone, it", 2, nil},
	{"clue", fact.Learnt, Subject, "when you learn of a boss, it", 3, nil},
	{"task", fact.Tasked, Subject, "when a quest moves on, it", 2, nil},
	{link, fact.Fired, Author, "when one of your things acts, it", 100, func(f *fact.Fact) bool { return f.Of != link }},
	{"end", fact.Ended, Subject, "when the run ends, it", 1, nil},
}

// Moments returns all that a trigger's When can name.
func Moments() []Moment { return moments }

// momentsOf holds the moments of each kind of fact.
var momentsOf = func() (of [fact.Kinds][]*Moment) {
	for i := range moments {
		of[moments[i].Kind] = append(of[moments[i].Kind], &moments[i])
	}
	return of
}()

func momentNamed(id string) *Moment {
	if i := slices.IndexFunc(moments, func(m Moment) bool { return m.ID == id }); i >= 0 {
		return &moments[i]
	}
	return nil
}
