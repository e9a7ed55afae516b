// Package command is what a player can tell the rules to do.
package command

import "lawfall/gen/grid"

// Command is one thing that the player does. Fields that its verb does not use
// are zero, and the rules refuse it otherwise, so that it has one encoding.
type Command struct {
	Verb   Verb
	Dir    grid.Dir   // for Move
	Slot   int        // for Use, Throw and Drop; for Choose, the option
	Target grid.Point // for Throw and an aimed Use: the offset from the hero
}

// Verb is the kind of a command.
type Verb uint8

// The verbs.
const (
	Move   Verb = iota // step, strike, open or talk in a direction
	Wait               // let a turn pass
	Act                // take the stairs, pick up, buy or use what is here
	Use                // wear, take off, drink, read, shoot, zap or use a skill
	Throw              // a potion or a bomb
	Drop               // leave a slot's contents here
	Choose             // answer the open offer
	Verbs
)

// MaxRange bounds each coordinate of a command's target.
const MaxRange = 15

// WellFormed reports whether this is the one encoding of a command, for a hero with that many slots.
func (c Command) WellFormed(slots int) bool {
	used := Command{Verb: c.Verb}
	switch c.Verb {
	case Move:
		used.Dir = c.Dir
	case Use, Throw:
		used.Slot, used.Target = c.Slot, c.Target
	case Drop, Choose:
		used.Slot = c.Slot
	default:
	}
	return c == used && c.Verb < Verbs && c.Dir < grid.Dirs && c.Slot >= 0 &&
		(c.Verb == Choose || c.Slot < slots) && grid.Around(grid.Point{}, MaxRange).Has(c.Target)
}
