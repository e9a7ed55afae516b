package content

import (
	"cmp"
	"slices"

	"lawfall/gen/species"
)

// checkSpecies checks the bestiary and its modifiers.
func (c *Content) checkSpecies(report func(table, id, problem, mend string)) {
	for i := range c.Species.All {
		c.audit(report, "species", c.Species.All[i].ID).species(&c.Species.All[i])
	}
	for _, m := range c.Modifiers.All {
		a := c.audit(report, "modifier", m.ID)
		a.Given("name", m.Name != "")
		a.Between("tier", m.Tier, 1, species.MaxLevel)
		a.percentages(m.Health, m.Damage)
		Exists(a, "trait", &c.Traits, m.Traits...)
	}
}

func (a Audit) species(s *species.Species) {
	a.Given("name", s.Name != "")
	a.Given("lore", s.Lore != "")
	a.Given("family", s.Family != "")
	a.Given("shape or sprite in its look", s.Look.Drawn())
	a.TraitOfKind("family", s.Family)
	a.TraitOfKind("element", s.Weak)
	Exists(a, "trait", &a.Traits, s.Traits...)
	OneOf(a, "school", s.School, append([]string{""}, a.Schools.IDs...)...)
	a.Given("signature that a skill has as its move", s.Signature == "" || a.skillFor(s.Signature) != "")
	OneOf(a, "rank", s.Rank, "", species.Boss, species.Warden, species.Tyrant, species.Special)
	a.Between("tier", s.Tier, 1, species.MaxLevel)
	a.percentages(s.Health, s.Damage)
	a.Between("speed", cmp.Or(s.Speed, 100), 30, 250)
	for _, word := range slices.Concat(s.Summons, s.Escorts, s.Eats) {
		if a.Traits.Get(word) == nil {
			Exists(a, "species", &a.Species, word)
		}
	}
	above := 100
	for _, phase := range s.Phases {
		a.Between("phase's below", phase.Below, 1, above-1)
		a.Given("text for a phase", phase.Text != "")
		above = phase.Below
	}
	for _, power := range s.Powers {
		a.Given("name for a power", power.Name != "")
	}
}

// percentages checks a monster's health and damage, where 0 stands for 100.
func (a Audit) percentages(health, damage int) {
	a.Between("health", cmp.Or(health, 100), species.LeastPercent, species.MostPercent)
	a.Between("damage", cmp.Or(damage, 100), species.LeastPercent, species.MostPercent)
}
