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
	return related(boss, s) && m.holds(c, boss, s)
}

func related(boss, s *species.Species) bool {
	return s.Family == boss.Family || slices.ContainsFunc(boss.Traits, s.Has)
}

// holds is Matched for two that are related.
func (m Match) holds(c *content.Content, boss, s *species.Species) bool {
	switch m {
	case Family:
		return s.Family == boss.Family
	case Escort:
		return slices.ContainsFunc(boss.Escorts, s.Has)
	case Summoned:
		return slices.ContainsFunc(boss.Summons, s.Has)
	case Name:
		for word := range strings.FieldsSeq(boss.Name) {
			if strings.Contains(s.Name, word) && slices.Contains(strings.Fields(s.Name), word) {
				return true
			}
		}
		return false
	case Prey:
		return slices.ContainsFunc(boss.Eats, s.Has)
	}
	// The other matches are named after a kind of trait.
	return slices.ContainsFunc(boss.Traits, func(id string) bool { return s.Has(id) && len(c.TraitsOf([]string{id}, m.String())) > 0 })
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
		if s.Rank != "" || !related(boss, s) {
			continue
		}
		for m := Family; m < Matches; m++ {
			if m.holds(c, boss, s) {
				k[m] = append(k[m], s)
			}
		}
	}
	return k
}
