package ecology

import (
	"slices"

	"lawfall/gen/content"
	"lawfall/gen/seed"
	"lawfall/gen/species"
)

// Wild is what a patch of open land asks of the monsters that live on it.
type Wild struct {
	Habitat string
	Level   int
	Who     []string // if set, the group's head has one of these words, where any species does
	Count   int      // if 0, as many as suits the head

	fit func(*species.Species) bool // if set, what any that is picked must be
}

// Group returns monsters that go about together, head first, with no positions.
// They share the habitat where any species of the level does. It is empty only
// if no species at all is fit for the level.
func Group(c *content.Content, r *seed.Rand, w Wild) []species.Spawn {
	const escortPercent, modifiedPercent = 40, 4 // the latter for each level after the first
	roamers := content.Derived(c, findRoamers)
	head := roamers.pick(r, w)
	if head == nil {
		return nil
	}
	if w.Count == 0 {
		w.Count = herd(r, head)
	}
	group := make([]species.Spawn, w.Count)
	for i := range group {
		s := head
		if i > 0 && len(head.Escorts) > 0 && r.Percent(escortPercent) {
			s = roamers.pick(r, Wild{Habitat: w.Habitat, Level: w.Level, Who: head.Escorts})
		}
		group[i] = species.Spawn{Species: s.ID, Level: w.Level, Ecology: -1}
	}
	if r.Percent(modifiedPercent * (w.Level - 1)) {
		group[0].Modifier = Modifier(c, r, head, w.Level, []string{w.Habitat})
	}
	return group
}

// Cast returns a different species for each role, each one of Who or else a native, or nil if a role cannot be filled.
func Cast(c *content.Content, r *seed.Rand, w Wild, roles []*content.Role) (cast []*species.Species) {
	for _, role := range roles {
		w.fit = func(s *species.Species) bool {
			return role.FilledBy(s) && !slices.Contains(cast, s) && (s.Has(w.Habitat) || slices.ContainsFunc(w.Who, s.Has))
		}
		s := content.Derived(c, findRoamers).pick(r, w)
		if s == nil {
			return nil
		}
		cast = append(cast, s)
	}
	return cast
}

// herd returns how many of a species are found together.
func herd(r *seed.Rand, s *species.Species) int {
	switch {
	case s.Has("large"):
		return 1
	case slices.ContainsFunc(s.Behaviours, func(b species.Behaviour) bool { return b.Do == species.Pack }):
		return r.Between(2, 3)
	case s.Has("small"):
		return r.Between(1, 3)
	}
	return r.Between(1, 2)
}

// roamers lists the species of no rank: under each of their words, and all under "".
type roamers map[string][]*species.Species

func findRoamers(c *content.Content) *roamers {
	byWord := roamers{}
	for i := range c.Species.All {
		if s := &c.Species.All[i]; s.Rank == "" {
			for _, word := range append([]string{"", s.ID, s.Family}, s.Traits...) {
				byWord[word] = append(byWord[word], s)
			}
		}
	}
	return &byWord
}

// pick tries for one of Who, then for any native, and then for anything. It favours
// natives, and species that the level has not outgrown.
func (by roamers) pick(r *seed.Rand, w Wild) *species.Species {
	const native = 8
	var wanted []*species.Species
	for _, word := range w.Who {
		wanted = append(wanted, by[word]...)
	}
	for _, from := range [...][]*species.Species{wanted, by[w.Habitat], by[""]} {
		i := r.Weighted(len(from), func(i int) int {
			s := from[i]
			switch weight := max(4+s.Tier-w.Level, 1); {
			case s.Tier > w.Level, w.fit != nil && !w.fit(s):
				return 0
			case s.Has(w.Habitat):
				return native * weight
			default:
				return weight
			}
		})
		if i >= 0 {
			return from[i]
		}
	}
	return nil
}

// Retinue returns so many of a boss's kin that can march, with no positions or levels. Distant kin make up for
// close ones that the level lacks.
func Retinue(c *content.Content, r *seed.Rand, master *species.Species, level, count int) (band []species.Spawn) {
	const kinds = 3
	marches := func(s *species.Species) bool {
		return !slices.ContainsFunc(s.Behaviours, func(b species.Behaviour) bool {
			return slices.Contains([]species.Part{"still", "lurk", "mimic", "steal", "explode", species.Coward}, b.Do)
		})
	}
	var cast []*species.Species
	for closest := Name; len(cast) < kinds && closest <= Matches; {
		s := content.Derived(c, findRoamers).pick(r, Wild{Level: level + 1, fit: func(s *species.Species) bool {
			kin := closest == Matches && len(cast) == 0
			if !kin && !related(master, s) {
				return false
			}
			for m := Family; m < closest && !kin; m++ {
				kin = m.holds(c, master, s)
			}
			return kin && marches(s) && !slices.Contains(cast, s)
		}})
		if s == nil {
			closest++
		} else {
			cast = append(cast, s)
		}
	}
	for i := 0; i < count && len(cast) > 0; i++ {
		band = append(band, species.Spawn{Species: cast[i%len(cast)].ID, Ecology: -1})
	}
	return band
}
