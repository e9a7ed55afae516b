package item

import "slices"

// Trigger makes effects happen at a moment in its holder's life. They fall on the
// other party to that moment, or on its tile, unless they are marked Self.
type Trigger struct {
	When     string // a moment, of those defined in game/rules/trigger
	If       []Condition
	Every    int    // it fires only each time that the moment has come this often
	Times    int    // the most that it fires on one floor
	Cooldown int    // turns before it can fire again
	Ends     bool   // firing ends the status that it belongs to
	At       string // where its effects fall, if not on the other party
	Who      string // what a foe must be for At to find it
	Per      string // what its damage is multiplied by the count of
	Effects  []Effect
}

// Bonus changes the damage that the hero's side deals, or that the hero takes, while its conditions hold.
type Bonus struct {
	Deals, Takes int    // percent more; only one is given
	With         string // an element or a means, if it is only of such damage
	Per          string // what it is multiplied by the count of
	If           []Condition
}

// Condition is something that must hold for a trigger to fire.
type Condition struct {
	Is     string
	Of     string
	Amount int
	Not    bool // it must not hold
}

// Triggers returns all that the item does unbidden. A bow's hit is its arrow's.
func (it *Item) Triggers() []Trigger {
	var all []Trigger
	short := func(when string, effects []Effect) {
		if len(effects) > 0 {
			all = append(all, Trigger{When: when, Effects: effects})
		}
	}
	if it.Kind == Bow {
		short("arrow", it.Hit)
	} else {
		short("hit", it.Hit)
	}
	short("kill", it.Kill)
	short("hurt", it.Hurt)
	short("floor", it.Floor)
	if all == nil {
		return slices.Clip(it.On)
	}
	return append(all, it.On...)
}
