package fact

import (
	"lawfall/game/rules/state"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// Refusal is why a command cannot be obeyed. It costs no turn.
type Refusal struct {
	Why    Why
	Item   item.Stack
	Amount int
	At     grid.Point
	Who    *state.Actor
}

// Why is the kind of a refusal.
type Why uint8

// The reasons.
const (
	RunOver Why = iota
	NoCommand
	ChooseFirst
	NoSuchChoice
	NothingHere
	NothingToUse
	NothingToDrop
	NotThrown
	Spent // Item
	NeedsNoTarget
	NeedsTarget
	OutOfRange // of Amount
	NoLine
	NoWayOut
	NoRun  // for Item
	NoUse  // Item
	Cursed // Item
	PackFull
	NoRoom  // for Item
	Guarded // Item, by Who
	TooDear // at Amount
	Locked
	InTheWay // whatever is At
	NeedsSeals
	NoTimeToDig
	NeedsOre // Amount of it
	NoMoreForging
	AgeMissing
	Reasons
)

// Refuse returns a refusal that needs no more said.
func Refuse(why Why) *Refusal { return &Refusal{Why: why} }
