package content

import (
	"slices"

	"lawfall/gen/species"
)

// TraitsOf returns those of the traits that are of one of the kinds.
func (c *Content) TraitsOf(traits []string, kinds ...string) (of []string) {
	for _, id := range traits {
		if t := c.Traits.Get(id); t != nil && slices.Contains(kinds, t.Kind) {
			of = append(of, id)
		}
	}
	return of
}

// Theme returns what a species' lair is decorated by: its family, then its elements.
func (c *Content) Theme(s *species.Species) []string {
	return append([]string{s.Family}, c.TraitsOf(s.Traits, "element")...)
}
