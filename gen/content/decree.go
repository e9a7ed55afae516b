package content

import (
	"slices"

	"lawfall/gen/item"
	"lawfall/gen/species"
)

// MaxDecree is the highest decree that a run can be under.
const MaxDecree = 20

// Decree is a rule that is laid over a run whose decree is at least its Number.
type Decree struct {
	ID, Name string
	Text     string // says in one line what it does
	Number   int

	Gives string // an item of kind rule, which the hero bears
	Does  Edict

	// Who names the monsters that it touches, by species, by rank or as Common. A trait names the common ones that have it.
	Who        []string
	Behaviours []species.Behaviour // which they gain
	Modifiers  []string            // on a floor each bears one of these; of a group with no rank, only the first
}

// Common is the word by which a decree names the monsters that have no rank.
const Common = "common"

// Edict is something that a decree can do and that triggers cannot say, which the rules ask about.
type Edict string

// The edicts.
const (
	Tariff     Edict = "tariff"      // each purchase makes a trader dearer
	Embargo    Edict = "embargo"     // nobody buys from the hero, or sells upgrades
	Rearm      Edict = "rearm"       // traps set themselves again
	ShortOffer Edict = "short-offer" // an offer has one boon fewer
	Wary       Edict = "wary"        // those whom it touches are never left open
)

// Touches reports whether the decree's Who takes in a species.
func (d *Decree) Touches(s *species.Species) bool {
	switch {
	case s.Rank == species.Special || s.Fixture:
		return false
	case slices.Contains(d.Who, string(s.Rank)):
		return true
	}
	return slices.Contains(d.Who, s.ID) || s.Rank == "" && (slices.Contains(d.Who, Common) || slices.ContainsFunc(d.Who, s.Has))
}

// decreeOrder is the decrees by number.
type decreeOrder []*Decree

// DecreesUpTo returns those in force at a decree, lowest first. The list is shared, and must not be changed.
func (c *Content) DecreesUpTo(number int) []*Decree {
	all := *Derived(c, func(c *Content) *decreeOrder {
		var order decreeOrder
		for i := range c.Decrees.All {
			order = append(order, &c.Decrees.All[i])
		}
		slices.SortStableFunc(order, func(a, b *Decree) int { return a.Number - b.Number })
		return &order
	})
	end, _ := slices.BinarySearchFunc(all, number+1, func(d *Decree, n int) int { return d.Number - n })
	return all[:end:end]
}

func (c *Content) checkDecrees(report reporter) {
	ranks := []string{Common, string(species.Boss), string(species.Warden), string(species.Tyrant)}
	for _, d := range c.Decrees.All {
		a := c.audit(report, "decree", d.ID)
		a.Given("name", d.Name != "")
		a.Given("text", d.Text != "")
		a.Between("number", d.Number, 1, MaxDecree)
		a.Given("gives, does, behaviours or modifiers", d.Gives != "" || d.Does != "" || len(d.Behaviours)+len(d.Modifiers) > 0)
		OneOf(a, "edict", d.Does, "", Tariff, Embargo, Rearm, ShortOffer, Wary)
		Exists(a, "modifier", &c.Modifiers, d.Modifiers...)
		a.rule(d.Gives)
		a.Given("who for it to touch", len(d.Who) > 0 || len(d.Behaviours)+len(d.Modifiers) == 0 && d.Does != Wary)
		for _, word := range d.Who {
			OneOf(a, "rank, trait or species", word, slices.Concat(ranks, c.Traits.IDs, c.Species.IDs)...)
		}
	}
}

// rule checks a word that is empty or an item of kind rule.
func (a Audit) rule(id string) {
	choices := []string{""}
	for i := range a.Items.All {
		if it := &a.Items.All[i]; it.Kind == item.Rule {
			choices = append(choices, it.ID)
		}
	}
	OneOf(a, "item of kind rule", id, choices...)
}
