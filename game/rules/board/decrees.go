package board

import (
	"slices"

	"lawfall/gen/content"
	"lawfall/gen/item"
)

// Decrees returns those in force, lowest first.
func (b *Board) Decrees() []*content.Decree { return b.Content.DecreesUpTo(b.Plan.Tune.Decree) }

// Decreed reports whether a decree in force has an edict.
func (b *Board) Decreed(e content.Edict) bool {
	return slices.ContainsFunc(b.Decrees(), func(d *content.Decree) bool { return d.Does == e })
}

// Rules returns what the hero bears from the start: the calling's rule, the age's, and then those of the decrees.
func (b *Board) Rules() (rules []item.Stack) {
	bear := func(id string) {
		if id != "" {
			rules = append(rules, item.Stack{ID: id, Count: 1})
		}
	}
	bear(b.Calling().Gives)
	bear(b.Content.Age().Gives)
	for _, d := range b.Decrees() {
		bear(d.Gives)
	}
	return rules
}
