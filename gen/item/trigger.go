package item

// Trigger makes effects happen at a moment in its holder's life. They fall on the
// other party to that moment, or on its tile, unless they are marked Self.
type Trigger struct {
	When     string // a moment, of those defined in game/rules/trigger
	If       []Condition
	Every    int  // it fires only each time that the moment has come this often
	Times    int  // the most that it fires on one floor
	Cooldown int  // turns before it can fire again
	Ends     bool // firing ends the status that it belongs to
	Effects  []Effect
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
	return append(all, it.On...)
}
