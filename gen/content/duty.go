package content

import (
	"lawfall/gen/item"
	"lawfall/gen/species"
)

// Duty is what one member of a group does for the rest. It puts a price on time, or on the order of the kills.
type Duty struct {
	ID     string // also the word for its bearer: "hoarder"
	Text   string // says in one line what it does
	Level  int    // the least
	Menace int    // percent by which a bot should want its bearer dead first

	Count  int  // turns of the fight until it is due, which ends it; 0 if it never is
	Resets bool // any harm to the bearer starts the count again
	Keeps  int  // tiles from the hero at which the bearer hangs back

	On []DutyStep
}

// DutyStep is what a duty does at one of its moments.
type DutyStep struct {
	When    DutyMoment
	Fellows int // its effects fall on the rest of the group within this many tiles, or else on the bearer
	Effects []item.Effect
	Text    string // what the log says that the bearer does
}

// DutyMoment is when a duty's step is taken.
type DutyMoment string

// The moments of a duty.
const (
	EachTurn DutyMoment = "turn"  // of the bearer's in the fight
	WhenDue  DutyMoment = "due"   // the count ends
	AtDeath  DutyMoment = "death" // the bearer dies with its duty undone
	AtLoss   DutyMoment = "loss"  // another of its group dies
)

func (c *Content) checkDuties(report reporter) {
	for _, d := range c.Duties.All {
		a := c.audit(report, "duty", d.ID)
		a.Given("text", d.Text != "")
		a.Given("step", len(d.On) > 0)
		a.Between("level", d.Level, 0, species.MaxLevel)
		a.Between("count", d.Count, 0, 30)
		a.Between("keeps", d.Keeps, 0, 4)
		a.Given("count, so that it does not hang back for ever", d.Count > 0 || d.Keeps == 0)
		for _, step := range d.On {
			OneOf(a, "moment", step.When, EachTurn, WhenDue, AtDeath, AtLoss)
			a.Given("count for it to be due", d.Count > 0 || step.When != WhenDue)
			a.Given("effect for a step", len(step.Effects) > 0)
			a.Between("fellows", step.Fellows, 0, 12)
		}
	}
}
