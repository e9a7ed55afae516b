package item

// School is a way to play: the boons that work together, and the bosses that teach them.
type School struct {
	ID, Name string
	Lore     string // says in one line how it plays
	Title    string // what one who follows it is called, before the calling: "blazing"
	Colour   string // a palette ramp
	Emblem   string // the item that its bosses guard
	// Traits are those of the bosses that teach it, unless they name another. An element counts before a family.
	Traits    []string
	Masteries []Mastery
}

// Mastery is a boon that comes unasked with holding enough of a school's.
type Mastery struct {
	At    int
	Gives string
}

// Role is a boon's part in its school.
type Role string

// The roles. A boon with none is offered like a set-up.
const (
	Setup    Role = "setup"    // works alone, and gives others something to answer
	Payoff   Role = "payoff"   // cashes a set-up in
	Duel     Role = "duel"     // works on a lone boss
	Keystone Role = "keystone" // changes the most, and has a drawback
	Mastered Role = "mastery"  // is never offered
)
