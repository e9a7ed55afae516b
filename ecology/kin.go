package ecology

import (
	"slices"
	"strings"

	"lawfall/gen/content"
	"lawfall/gen/species"
)

// Match is a reason for a species to live with a boss.
type Match uint8

// The matches.
const (
	Family Match = iota
	Escort
	Summoned
	Element
	Name // a word of the name in common
	Prey
	Alignment
	Habitat // the last resort
	Matches
)

// String returns the match's name.
func (m Match) String() string {
	return [Matches]string{"family", "escort", "summoned", "element", "name", "prey", "alignment", "habitat"}[m]
}

// Matched reports whether a species may live with a boss for that reason. Whatever
// the reason, the two have a trait in common.
func Matched(c *content.Content, boss, s *species.Species, m Match) bool {
	if s.Family != boss.Family && !slices.ContainsFunc(boss.Traits, s.Has) {
		return false
	}
	switch m {
	case Family:
		return s.Family == boss.Family
	case Escort:
		return slices.ContainsFunc(boss.Escorts, s.Has)
	case Summoned:
		return slices.ContainsFunc(boss.Summons, s.Has)
	case Name:
		for word := range strings.FieldsSeq(boss.Name) {
			if slices.Contains(strings.Fields(s.Name), word) {
				return true
			}
		}
		return false
	case Prey:
		return slices.ContainsFunc(boss.Eats, s.Has)
	}
	// The other matches are named after a kind of trait.
	return slices.ContainsFunc(c.TraitsOf(boss.Traits, m.String()), s.Has)
}

// Chases reports whether a species is fast or strikes from afar, so that it cannot
// simply be walked away from.
func Chases(s *species.Species) bool {
	afar := []species.Part{"shoot", "hook", "pounce", "beam", "breathe", "lob", "rain", "charge", "burrow", "blink"}
	return s.Speed > 100 || slices.ContainsFunc(s.Behaviours, func(b species.Behaviour) bool { return slices.Contains(afar, b.Do) })
}

// kin holds the ordinary species that match one boss, by the kind of match.
type kin [Matches][]*species.Species

func kinOf(c *content.Content, boss *species.Species) *kin {
	k := new(kin)
	for i := range c.Species.All {
		s := &c.Species.All[i]
		for m := Family; m < Matches && s.Rank == ""; m++ {
			if Matched(c, boss, s, m) {
				k[m] = append(k[m], s)
			}
		}
	}
	return k
}
