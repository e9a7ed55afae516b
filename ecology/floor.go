// Package ecology decides which monsters live together, in dungeons and in the wild.
package ecology

import (
	"slices"
	"sync"

	"lawfall/gen/content"
	"lawfall/gen/seed"
	"lawfall/gen/species"
)

// Floor holds the constraints on a floor's ecologies.
type Floor struct {
	Level         int
	Depth, Depths int
	Bosses        int              // how many the floor has room for
	Dungeon       seed.Seed        // the same for all its floors
	Warden        *species.Species // whom the floors build towards, if anyone
	Guest         *species.Species // must be a boss or a member, if set
}

// Clan is a boss and the species that live round it, strongest first.
type Clan struct {
	Boss    *species.Species
	Members []*species.Species
}

// Clans chooses a floor's ecologies, the main one first. No species is
// in two, and each has a member that Chases and one for each needed role, if any that matches will do.
func Clans(c *content.Content, r *seed.Rand, f Floor) []Clan {
	g := gathering{c: c, r: r, Floor: f, heads: content.Derived(c, findHeads)}
	var clans []Clan
	for range f.Bosses {
		if boss := g.boss(clans); boss != nil {
			clans = append(clans, Clan{Boss: boss})
			g.chosen = append(g.chosen, boss)
		}
	}
	// A floor has 9 to 16 species. This leaves room for three from vignettes and ambushes.
	members := max(r.Between(9, min(10+f.Level, 13))-len(clans), 2*len(clans))
	for i := range clans {
		g.fill(&clans[i], 2)
	}
	for i := range clans {
		share := (members + len(clans) - 1 - i) / len(clans)
		g.fill(&clans[i], share)
	}
	for i := 0; i < len(clans) && len(g.chosen) < members+len(clans); i++ {
		g.fill(&clans[i], len(clans[i].Members)+members+len(clans)-len(g.chosen))
	}
	g.invite(clans)
	for _, clan := range clans {
		slices.SortStableFunc(clan.Members, func(a, b *species.Species) int { return strength(b) - strength(a) })
	}
	return clans
}

func strength(s *species.Species) int { return 100*s.Tier + s.Health + s.Damage }

// heads indexes the species that can head an ecology, and what each species brings to one.
type heads struct {
	bosses []*species.Species
	kin    map[*species.Species]func() *kin
	roles  map[*species.Species]func() []int
}

func findHeads(c *content.Content) *heads {
	h := &heads{kin: map[*species.Species]func() *kin{}, roles: map[*species.Species]func() []int{}}
	for i := range c.Species.All {
		s := &c.Species.All[i]
		h.kin[s] = sync.OnceValue(func() *kin { return kinOf(c, s) })
		h.roles[s] = sync.OnceValue(func() []int { return rolesOf(c, s) })
		if s.Rank == species.Boss {
			h.bosses = append(h.bosses, s)
		}
	}
	return h
}

type gathering struct {
	Floor
	c      *content.Content
	r      *seed.Rand
	heads  *heads
	chosen []*species.Species
}

// boss picks the head of the next ecology. The main one grows ever likelier to be
// kin to the warden, and the others are of different families.
func (g *gathering) boss(clans []Clan) *species.Species {
	if len(clans) == 0 && g.Depth >= g.Depths && g.Warden != nil {
		return g.Warden
	}
	if len(clans) == 1 && g.Guest != nil && g.Guest.Rank == species.Boss && clans[0].Boss != g.Guest {
		return g.Guest
	}
	var theme []string
	if len(clans) == 0 && g.Warden != nil {
		theme = g.c.Theme(g.Warden)
	}
	return g.pick(g.heads.bosses, func(s *species.Species) int {
		weight := g.suits(s)
		if slices.ContainsFunc(clans, func(c Clan) bool { return c.Boss.Family == s.Family }) {
			return 0
		}
		// Each boss has a floor of the dungeon that is its own, so that few are met twice.
		if g.Dungeon.Child(s.ID).Below(max(g.Depths, 1)) == g.Depth-1 {
			weight *= 6
		}
		if slices.ContainsFunc(theme, s.Has) {
			weight *= 1 + 60*g.Depth*g.Depth/max(g.Depths*g.Depths, 1)
		}
		return weight
	})
}

// suits weighs a species for the level. On easy floors, simple monsters come first.
func (g *gathering) suits(s *species.Species) int {
	weight := 24
	switch gap := g.Level - s.Tier; {
	case gap < -1:
		return 0
	case gap < 0:
		weight = 4
	case gap > 3:
		weight = 8
	case gap <= 1:
		weight = 32
	}
	if g.Level <= 2 && s.Rank == "" && len(s.Behaviours) > g.Level {
		weight /= 4
	}
	return weight
}

// fill brings a clan up to size: kin first, and then each from a kind of match drawn
// by lot, or from any match if only that can supply what the clan lacks.
func (g *gathering) fill(clan *Clan, size int) {
	k := g.heads.kin[clan.Boss]()
	lots := [Matches]int{Family: 120, Escort: 120, Summoned: 120, Element: 100, Name: 60, Prey: 60, Alignment: 20, Habitat: 1}
	for len(clan.Members) < size {
		m := Family
		if len(clan.Members) > 0 || lots[Family] == 0 {
			m = Match(g.r.Weighted(len(lots), func(i int) int { return lots[i] }))
		}
		if m >= Matches {
			return
		}
		var s *species.Species
		for _, need := range g.needs(clan) {
			if s == nil {
				s = g.member(clan, k[m], need)
			}
			for other := Family; s == nil && other < Matches; other++ {
				s = g.member(clan, k[other], need)
			}
		}
		if s == nil {
			s = g.member(clan, k[m], func(*species.Species) bool { return true })
		}
		if s == nil {
			lots[m] = 0
			continue
		}
		clan.Members, g.chosen = append(clan.Members, s), append(g.chosen, s)
	}
}

// needs lists what a clan that has its first member still lacks, the most pressing first:
// something that chases, and then each role that is needed.
func (g *gathering) needs(clan *Clan) (needs []func(*species.Species) bool) {
	if len(clan.Members) == 0 {
		return nil
	}
	needs = append(needs, Chases)
	for i := range g.c.Roles.All {
		if role := &g.c.Roles.All[i]; role.Needed {
			needs = append(needs, role.FilledBy)
		}
	}
	return slices.DeleteFunc(needs, func(need func(*species.Species) bool) bool { return slices.ContainsFunc(clan.Members, need) })
}

// member picks a species that meets a need, the likelier for each role that it would add to the clan.
func (g *gathering) member(clan *Clan, from []*species.Species, need func(*species.Species) bool) *species.Species {
	var filled []int
	for _, s := range clan.Members {
		filled = append(filled, g.heads.roles[s]()...)
	}
	return g.pick(from, func(s *species.Species) int {
		if s.Tier > g.Level || !need(s) {
			return 0
		}
		weight := 1
		for _, role := range g.heads.roles[s]() {
			if !slices.Contains(filled, role) {
				weight++
			}
		}
		return weight * g.suits(s)
	})
}

// rolesOf returns the indexes of the roles that a species fills.
func rolesOf(c *content.Content, s *species.Species) (roles []int) {
	for i := range c.Roles.All {
		if c.Roles.All[i].FilledBy(s) {
			roles = append(roles, i)
		}
	}
	return roles
}

func (g *gathering) pick(from []*species.Species, weight func(*species.Species) int) *species.Species {
	i := g.r.Weighted(len(from), func(i int) int {
		if slices.Contains(g.chosen, from[i]) {
			return 0
		}
		return weight(from[i])
	})
	if i < 0 {
		return nil
	}
	return from[i]
}

// invite adds the guest to the clan with the best claim to it.
func (g *gathering) invite(clans []Clan) {
	if g.Guest == nil || len(clans) == 0 || slices.Contains(g.chosen, g.Guest) {
		return
	}
	host := 0
	for m := Family; m < Matches; m++ {
		if i := slices.IndexFunc(clans, func(c Clan) bool { return Matched(g.c, c.Boss, g.Guest, m) }); i >= 0 {
			host = i
			break
		}
	}
	clans[host].Members = append(clans[host].Members, g.Guest)
}

// Modifier picks a modifier that gives a species a trait it lacks, favouring the
// theme. It returns "" if none is fit for the level.
func Modifier(c *content.Content, r *seed.Rand, s *species.Species, level int, theme []string) string {
	const themed = 12
	hasElement := len(c.TraitsOf(s.Traits, "element")) > 0
	all := c.Modifiers.All
	i := r.Weighted(len(all), func(i int) int {
		switch m := &all[i]; {
		case m.Tier > level, slices.ContainsFunc(m.Traits, s.Has), hasElement && len(c.TraitsOf(m.Traits, "element")) > 0:
			return 0
		case slices.ContainsFunc(m.Traits, func(t string) bool { return slices.Contains(theme, t) }):
			return themed
		}
		return 1
	})
	if i < 0 {
		return ""
	}
	return all[i].ID
}
