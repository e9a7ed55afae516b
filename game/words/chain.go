package words

import (
	"slices"
	"strings"

	"lawfall/game/rules/fact"
	"lawfall/game/rules/state"
	"lawfall/game/words/english"
	"lawfall/gen/content"
)

// Link names the item or status of a view.Fired event.
func Link(c *content.Content, id string) string {
	if it := c.Items.Get(id); it != nil {
		return english.Capital(it.Name)
	}
	return english.Capital(english.Spaced(id))
}

// chain returns the one line that names each of the hero's things whose trigger fired in a turn, in order and with the
// damage that it dealt, and the index of the first to act, which is -1 if none did.
func chain(c *content.Content, facts []fact.Fact) (line string, first int) {
	var sources []state.Source
	first = -1
	for i := range facts {
		if f := &facts[i]; f.Kind == fact.Fired && f.Of != fact.Bonus && f.Seen && f.By.IsHero() && !slices.Contains(sources, f.Source) {
			if sources = append(sources, f.Source); first < 0 {
				first = i
			}
		}
	}
	if first < 0 {
		return "", first
	}
	names := make([]string, len(sources))
	for i, source := range sources {
		dealt := 0
		for j := range facts {
			if f := &facts[j]; f.Kind == fact.Hurt && f.Seen && f.Source == source && !f.Actor.IsHero() {
				dealt += f.Amount
			}
		}
		if names[i] = Link(c, source.ID); dealt > 0 {
			names[i] += " (" + english.Number(dealt) + " damage)"
		}
	}
	names[0] += " takes effect"
	return "Your " + strings.Join(names, ", then ") + ".", first
}
