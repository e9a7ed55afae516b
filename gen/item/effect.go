package item

// Effect is one thing that happens at a target tile, and to whoever stands there.
type Effect struct {
	Do Op
	Of string
	// Amount is in the op's unit. In a monster's or a prop's effects, damage is a
	// percentage of a blow at its level; in an item's it is points.
	Amount int
	Blow   int // damage as a percentage of the hero's plain blow, in place of an Amount
	Turns  int
	Radius int  // reaches this far round the target
	Self   bool // aims at the user, not the target
}

// Op names what an effect does. Each is defined in game/rules/effect.
type Op string
