package view

import (
	"lawfall/game/rules/command"
	"lawfall/gen/grid"
)

// Foreseer foretells commands.
type Foreseer interface {
	// Preview runs the rules on a copy that holds only what the player knows. It changes nothing.
	Preview(cmd command.Command) Preview
	// Toll returns the health that the ground, a trap or gas would take from the hero on the turn of stepping on to a tile.
	Toll(at grid.Point) int
}

// Preview is what the player can know of a command before giving it. It comes true
// unless something that the hero has not seen takes a hand.
type Preview struct {
	Err        error        // why it would be refused
	Path, Area []grid.Point // a missile's flight, and the tiles that the command would reach
	Fates      []Fate       // of the creatures in sight that the command touches, or that are hurt in its turn
	Changes    []Change     // to anyone, by the end of the turn
	Loses      int          // the hero's health, by the end of the turn, what a new floor takes included
	Heals      int          // likewise, gained
	Moved      bool         // another pushes, drags or swaps the hero
	EndsAt     grid.Point   // where the hero then is, unless Leaves or Unsure
	Leaves     bool         // the hero goes to another place
	Unsure     bool         // luck that cannot be known has a part, as in a teleport

	Fatal     bool   // the hero dies
	KillsAlly bool   // an ally dies of it
	Leaps     bool   // it takes the hero down a chasm or a ledge, with no way back
	Warning   string // the harm that it is known to bring, as a sentence
}

// Fate is what a command does to one creature before any has answered, and how its turn then ends.
type Fate struct {
	ID       int
	From, To grid.Point
	Damage   int
	Dies     bool

	Later int // more health lost once others have answered, as to burning or another's blow
	Left  int // its health at the end of the turn
}

// Change is what a whole turn does to one creature.
type Change struct {
	ID            int
	Side          Side
	Damage        int // less any healing
	Dies, Appears bool
	Gains         []Status
}

// Change returns what the turn does to the creature with that id.
func (p *Preview) Change(id int) Change {
	for i := range p.Changes {
		if p.Changes[i].ID == id {
			return p.Changes[i]
		}
	}
	return Change{}
}

// Question returns what to ask before giving the command, or nothing if it need not be asked.
func (p *Preview) Question() string {
	switch {
	case p.Fatal:
		return "That Would Kill You"
	case p.KillsAlly:
		return "That Would Kill an Ally"
	case p.Leaps:
		return "Jump Down?"
	}
	return ""
}

// Fate returns what the command does to the creature with that id.
func (p *Preview) Fate(id int) Fate {
	for _, f := range p.Fates {
		if f.ID == id {
			return f
		}
	}
	return Fate{}
}
