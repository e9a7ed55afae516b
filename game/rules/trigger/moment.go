package trigger

import (
	"slices"

	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/item"
)

// Moment is a kind of fact, as one party to it meets it.
type Moment struct {
	ID     string
	Kind   fact.Kind
	Role   Role
	Phrase string // says when, to the holder
	OfFoe  string // the same, if it can be said of a kind of foe, which is "%s"
	Rate   int    // about how often it comes in a fight, in percent of the holder's blows
	Only   func(f Occasion) bool
}

// Role is which party to a fact holds the trigger.
type Role uint8

// The roles.
const (
	Author Role = iota
	Subject
	Witness // the hero, who sees it; the other party is the foe in it
)

func adjacent(f Occasion) bool { return f.From.Dist(f.To) == 1 }

func willing(f Occasion) bool { return f.By == nil }

func another(f Occasion) bool { return f.Actor != f.By }

func isAlly(a *state.Actor) bool { return a != nil && !a.IsHero() && a.FightsFor() == view.Ally }

func approaches(f Occasion) bool {
	return f.Other == f.Actor && willing(f) && f.To.Dist(f.Holder.At) == 1 && f.From.Dist(f.Holder.At) > 1
}

// lullTurns is how long it must have been quiet for a fight to be a new one.
const lullTurns = 4

// occasion returns a fact as the moment's holder meets it.
func (m *Moment) occasion(r *resolve.Resolver, f *fact.Fact) Occasion {
	switch m.Role {
	case Author:
		return Occasion{f, r, f.By, f.Actor}
	case Subject:
		return Occasion{f, r, f.Actor, f.By}
	default:
		o := Occasion{Fact: f, R: r}
		if f.Seen {
			o.Holder = r.You
		}
		for _, a := range [...]*state.Actor{f.By, f.Actor} {
			if a != nil && a.FightsFor() == view.Foe {
				o.Other = a
			}
		}
		return o
	}
}

// link is the moment at which another trigger fires. It does not answer itself.
const link = "link"

// moments has at least one for every kind of fact.
var moments = []Moment{
	{"hit", fact.Hit, Author, "each hit", "each hit on %s", 100, nil},
	{"kill", fact.Slain, Author, "each kill", "killing %s", 100, func(f Occasion) bool { return another(f) && !f.Actor.Breed.Fixture }},
	{"hurt", fact.Hit, Subject, "being hit in melee", "being hit in melee by %s", 30, adjacent},
	{"floor", fact.Delved, Subject, "each new floor", "", 100, nil},

	{"ambush", fact.Hit, Author, "each ambush", "each ambush on %s", 40, func(f Occasion) bool { return f.Of == fact.Ambush }},
	{"act", fact.Stepped, Subject, "each step or swing", "", 160, nil},
	{"act", fact.Struck, Author, "each step or swing", "", 160, nil},
	{"skill", fact.Used, Author, "using a skill", "using a skill on %s", 50, func(f Occasion) bool { return f.R.Content.Resolve(f.Item).Kind == item.Skill }},
	{"snare", fact.Sprung, Author, "trapping a foe", "trapping %s", 20, func(f Occasion) bool { return f.Other != nil && f.Other.FightsFor() == view.Foe }},
	{"fight", fact.Began, Subject, "a fight's first turn", "", 50, func(f Occasion) bool { return f.Amount > 0 && f.R.Record.QuietFor >= lullTurns }},
	{"death", fact.Slain, Witness, "the death of a foe", "the death of %s", 130, func(f Occasion) bool { return f.Other == f.Actor && !f.Other.Breed.Fixture && f.Of != fact.Vanishing }},
	{"approach", fact.Stepped, Witness, "being approached by a foe", "being approached by %s", 50, approaches},
	{"ally-hit", fact.Hit, Witness, "each hit by an ally", "each hit by an ally on %s", 40, func(f Occasion) bool { return isAlly(f.By) && f.Other == f.Actor }},
	{"ally-kill", fact.Slain, Witness, "each kill by an ally", "", 10, func(f Occasion) bool { return isAlly(f.By) && f.Other == f.Actor }},
	{"ally-hurt", fact.Hit, Witness, "each blow on an ally", "", 20, func(f Occasion) bool { return isAlly(f.Actor) && f.Other != nil }},
	{"ally-death", fact.Slain, Witness, "an ally's death", "", 10, func(f Occasion) bool { return isAlly(f.Actor) }},

	{"turn", fact.Began, Subject, "each turn", "", 200, nil},
	{"wait", fact.Waited, Subject, "waiting", "", 50, nil},
	{"baulk", fact.Baulked, Subject, "when your turn is lost, it", "", 5, nil},
	{"step", fact.Stepped, Subject, "each step", "", 60, willing},
	{"moved", fact.Stepped, Subject, "when you are moved, it", "", 5, func(f Occasion) bool { return !willing(f) }},
	{"shove", fact.Stepped, Author, "each tile that you move a foe", "each tile that you move %s", 20, nil},
	{"blink", fact.Blinked, Subject, "blinking", "", 5, nil},
	{"crash", fact.Crashed, Author, "crashing a foe into something", "crashing %s into something", 10, nil},
	{"fall", fact.Fell, Subject, "when you fall, it", "", 1, nil},
	{"swing", fact.Struck, Author, "each swing", "", 100, nil},
	{"shoot", fact.Shot, Author, "each shot or throw", "", 25, nil},
	{"arrow", fact.Landed, Author, "each hit", "each hit on %s", 100, nil},
	{"blast", fact.Blasted, Author, "each blast of yours", "", 15, nil},
	{"marked", fact.WoundUp, Subject, "facing a heavy blow", "a heavy blow aimed by %s", 40, nil},
	{"dodge", fact.Dodged, Subject, "dodging a heavy blow", "dodging a heavy blow from %s", 40, func(f Occasion) bool { return f.Of == fact.Heavy }},
	{"aimed", fact.Aimed, Subject, "being aimed at", "being aimed at by %s", 100, nil},
	{"sidestep", fact.Dodged, Subject, "each dodge", "dodging %s", 80, nil},
	{"damage", fact.Hurt, Author, "dealing damage", "damaging %s", 130, another},
	{"wounded", fact.Hurt, Subject, "taking damage", "taking damage from %s", 35, nil},
	{"block", fact.Blocked, Subject, "when an attack does you no harm, it", "", 3, nil},
	{"blocked", fact.Blocked, Author, "when your attack is blocked, it", "", 8, nil},
	{"healed", fact.Healed, Subject, "being healed", "", 10, nil},
	{"inflict", fact.Afflicted, Author, "giving a status", "", 20, another},
	{"afflicted", fact.Afflicted, Subject, "gaining a status", "", 20, nil},
	{"targeted", fact.Acted, Subject, "when a foe uses an ability on you, it", "", 60, nil},
	{"change", fact.Changed, Author, "when you free, raise or transform a creature, it", "", 2, nil},
	{"summon", fact.Summoned, Author, "calling an ally", "", 5, nil},
	{"noticed", fact.Noticed, Subject, "being noticed by a foe", "being noticed by %s", 30, nil},
	{"spot", fact.Spotted, Subject, "when you sight a foe that is awake, it", "", 30, nil},
	{"take", fact.Took, Subject, "when you take something, it", "", 30, nil},
	{"leave", fact.Left, Subject, "when you cannot take something, it", "", 2, nil},
	{"pay", fact.Paid, Subject, "when you pay, it", "", 2, nil},
	{"robbed", fact.Robbed, Subject, "when you are robbed, it", "", 1, nil},
	{"steal", fact.Stole, Author, "when you try to steal, it", "", 1, nil},
	{"use", fact.Used, Author, "using an item", "", 30, nil},
	{"equip", fact.Equipped, Subject, "when you change your gear, it", "", 2, nil},
	{"drop", fact.Dropped, Subject, "when you drop something, it", "", 2, nil},
	{"gain", fact.Gained, Subject, "with each lasting gain, it", "", 3, nil},
	{"choose", fact.Chose, Subject, "when you choose a boon, it", "", 2, nil},
	{"open", fact.Opened, Author, "when you open something, it", "", 20, nil},
	{"break", fact.Broke, Author, "when you break something, it", "", 10, nil},
	{"trap", fact.Sprung, Author, "when you set off a trap, it", "", 3, nil},
	{"enter", fact.Entered, Subject, "each new room", "", 30, nil},
	{"arrive", fact.Arrived, Subject, "when you come to another place, it", "", 5, nil},
	{"arena", fact.Gated, Subject, "an arena's closing", "", 3, func(f Occasion) bool { return f.Of == fact.Shut }},
	{"phase", fact.Phased, Subject, "each new phase of a boss", "", 4, nil},
	{"seal", fact.Sealed, Subject, "with each seal, it", "", 1, nil},
	{"siege", fact.TownChanged, Subject, "when a siege begins or ends, it", "", 1, nil},
	{"dawn", fact.Dawned, Subject, "each dawn", "", 2, nil},
	{"bailiff", fact.Warned, Subject, "at the Bailiff's bell, it", "", 1, nil},
	{"talk", fact.Spoke, Subject, "when someone speaks to you, it", "", 3, nil},
	{"learn", fact.Told, Subject, "when you learn something, it", "", 2, nil},
	{"read", fact.Read, Subject, "when you study a stone, it", "", 2, nil},
	{"clue", fact.Learnt, Subject, "when you learn of a boss, it", "", 3, nil},
	{"task", fact.Tasked, Subject, "when a quest moves on, it", "", 2, nil},
	{link, fact.Fired, Author, "each link of a chain", "", 100, func(f Occasion) bool { return f.Of != link && f.Of != fact.Bonus }},
	{"end", fact.Ended, Subject, "when the run ends, it", "", 1, nil},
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
