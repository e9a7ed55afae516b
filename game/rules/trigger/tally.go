package trigger

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/content"
)

// Tally is something that a trigger's or a bonus's Per can count, besides the stacks or turns of a status.
type Tally struct {
	ID     string
	Phrase string // follows "per"
	Count  func(o Occasion, target *state.Actor) int
}

// usualTally is about what a count comes to in a fight.
const usualTally = 2

var tallies = []Tally{
	{"ailment", "bad status on the foe", func(o Occasion, target *state.Actor) (n int) {
		for i := 0; target != nil && i < len(target.Statuses); i++ {
			if o.R.Content.Statuses.Get(target.Statuses[i].ID).Bad() {
				n++
			}
		}
		return n
	}},
	{"foe", "foe beside you", func(o Occasion, _ *state.Actor) int { return beside(o, o.Holder, view.Foe) }},
	{"ally", "ally in sight", func(o Occasion, _ *state.Actor) int { return len(allies(o)) }},
	{"wound", "10% of health you lack", func(o Occasion, _ *state.Actor) int {
		return max(0, 10*(o.Holder.Full-min(o.Holder.Health, o.Holder.Full))/o.Holder.Full)
	}},
	{"trap", "trap of yours nearby", func(o Occasion, _ *state.Actor) int { return len(act.LaidTraps(o.R.Board)) }},
	{corpse, "corpse nearby", func(o Occasion, _ *state.Actor) int { return len(corpses(o)) }},
}

// Tallies returns all that a Per can name, besides statuses.
func Tallies() []Tally { return tallies }

func tallyNamed(id string) *Tally {
	if i := slices.IndexFunc(tallies, func(t Tally) bool { return t.ID == id }); i >= 0 {
		return &tallies[i]
	}
	return nil
}

// count returns what a Per comes to, which is 1 if there is none. A good status is the holder's, and a bad one the target's.
func count(o Occasion, per string, target *state.Actor) int {
	if per == "" {
		return 1
	}
	if t := tallyNamed(per); t != nil {
		return t.Count(o, target)
	}
	if !o.R.Content.Statuses.Get(per).Bad() {
		target = o.Holder
	}
	if target == nil {
		return 0
	}
	return target.Left(per)
}

func checkPer(a content.Audit, per string) {
	ids := append([]string{""}, a.Statuses.IDs...)
	for _, t := range tallies {
		ids = append(ids, t.ID)
	}
	content.OneOf(a, "thing to count", per, ids...)
}

// describePer returns " per" and what is counted, or nothing.
func describePer(c *content.Content, per string) string {
	switch t := tallyNamed(per); {
	case per == "":
		return ""
	case t != nil:
		return " per " + t.Phrase
	case c.Statuses.Get(per).Stacks > 0:
		return " per " + english.Spaced(per)
	}
	return " per turn left " + english.Spaced(per)
}
