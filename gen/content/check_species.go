package content

import (
	"cmp"
	"fmt"
	"slices"

	"lawfall/gen/item"
	"lawfall/gen/species"
)

// checkSpecies checks the bestiary and its modifiers.
func (c *Content) checkSpecies(report func(table, id, problem, mend string)) {
	for i := range c.Species.All {
		c.audit(report, "species", c.Species.All[i].ID).species(&c.Species.All[i])
	}
	for _, m := range c.Modifiers.All {
		a := c.audit(report, "modifier", m.ID)
		a.given("name", m.Name != "")
		a.between("tier", m.Tier, 1, species.MaxLevel)
		a.percentages(m.Health, m.Damage)
		exists(a, "trait", &c.Traits, m.Traits...)
		a.behaviours(m.Behaviours...)
	}
}

func (a audit) species(s *species.Species) {
	a.given("name", s.Name != "")
	a.given("lore", s.Lore != "")
	a.given("family", s.Family != "")
	a.given("shape or sprite in its look", s.Look.Drawn())
	a.traitOfKind("family", s.Family)
	a.traitOfKind("element", s.Weak)
	exists(a, "trait", &a.Traits, s.Traits...)
	oneOf(a, "rank", s.Rank, "", species.Boss, species.Warden, species.Tyrant, species.Special)
	a.between("tier", s.Tier, 1, species.MaxLevel)
	a.percentages(s.Health, s.Damage)
	a.between("speed", cmp.Or(s.Speed, 100), 30, 250)
	for _, word := range slices.Concat(s.Summons, s.Escorts, s.Eats) {
		if a.Traits.Get(word) == nil {
			exists(a, "species", &a.Species, word)
		}
	}
	a.behaviours(s.Behaviours...)
	above := 100
	for _, phase := range s.Phases {
		a.between("phase's below", phase.Below, 1, above-1)
		a.given("text for a phase", phase.Text != "")
		a.effects(phase.Effects)
		a.behaviours(phase.Behaviours...)
		above = phase.Below
	}
	for _, power := range s.Powers {
		a.given("name for a power", power.Name != "")
		a.behaviours(power.Behaviour)
	}
}

// percentages checks a monster's health and damage, where 0 stands for 100.
func (a audit) percentages(health, damage int) {
	a.between("health", cmp.Or(health, 100), 10, 500)
	a.between("damage", cmp.Or(damage, 100), 10, 500)
}

func (a audit) behaviours(list ...species.Behaviour) {
	for _, b := range list {
		if !slices.Contains(species.Parts(), b.Do) {
			a.fault(fmt.Sprintf("%q is not a known behaviour", b.Do), "use one of those in docs/bestiary.md")
			continue
		}
		name := string(b.Do)
		a.between(name+" weight", b.Weight, 0, 10000)
		a.between(name+" range", b.Range, 0, 20)
		a.between(name+" every", b.Every, 0, 100)
		a.between(name+" amount", b.Amount, 0, 500)
		a.effects(b.Effects)
		a.noLock(b)
		switch b.Do {
		case species.Summon:
			a.summoned(b.Of)
		case species.Mimic:
			a.given("item to mimic", b.Of != "")
			exists(a, "item", &a.Items, b.Of)
		case species.Curse, species.Rally, species.Brace, species.Touch, species.Burst, species.Trail, species.Aura:
			a.given("effect for "+name, len(b.Effects) > 0)
		default:
			a.traitOfKind("element", b.Of)
		}
	}
}

// noLock checks that a behaviour which takes away its target's turns leaves it at
// least as many in between.
func (a audit) noLock(b species.Behaviour) {
	for _, e := range b.Effects {
		status, _ := item.StatusOf(e.Of)
		stops := e.Do == item.Inflict && !e.Self && (status == item.Stunned || status == item.Asleep || status == item.Webbed)
		if stops && (e.Turns == 0 || b.Every < 2*e.Turns+1) {
			a.fault(fmt.Sprintf("its %s could keep the hero %s for ever", b.Do, e.Of), "give the effect turns, and make every more than twice that")
		}
	}
}
