// Package check finds the faults that only the rules can know of, in content and in stored states.
package check

import (
	"cmp"
	"slices"

	"lawfall/game/rules/ability"
	"lawfall/game/rules/effect"
	"lawfall/game/rules/trigger"
	"lawfall/gen/content"
	"lawfall/gen/item"
	"lawfall/gen/species"
)

// Faults returns what is wrong with every effect, ability, trigger and status, in a fixed order.
func Faults(c *content.Content) (faults []content.Fault) {
	audit := func(table, id string) content.Audit { return c.Audit(&faults, table, id) }
	for i := range c.Statuses.All {
		status(audit("status", c.Statuses.All[i].ID), &c.Statuses.All[i])
	}
	for i := range c.Items.All {
		it := &c.Items.All[i]
		effect.Check(audit("item", it.ID), it.Use)
		ability.CheckSkill(audit("item", it.ID), it.Move)
		trigger.Check(audit("item", it.ID), it.Triggers(), false)
		trigger.CheckBonuses(audit("item", it.ID), it.Bonus)
	}
	for _, p := range c.Props.All {
		effect.Check(audit("prop", p.ID), p.Trap, p.Use, p.Burst)
	}
	for _, s := range c.Species.All {
		a := audit("species", s.ID)
		ability.Check(a, s.Behaviours...)
		trigger.CheckSpecies(a, &s)
		for _, phase := range s.Phases {
			effect.Check(a, phase.Effects)
			ability.Check(a, phase.Behaviours...)
		}
		for _, power := range s.Powers {
			ability.Check(a, power.Behaviour)
		}
	}
	for _, m := range c.Modifiers.All {
		ability.Check(audit("modifier", m.ID), m.Behaviours...)
	}
	for _, d := range c.Duties.All {
		for _, step := range d.On {
			effect.Check(audit("duty", d.ID), step.Effects)
		}
	}
	for _, role := range c.Roles.All {
		for _, part := range slices.Concat(role.Does, role.Not) {
			content.OneOf(audit("role", role.ID), "behaviour", part, ability.IDs()...)
		}
	}
	for _, arc := range c.Arcs.All {
		for _, step := range arc.Steps {
			effect.Check(audit("arc", arc.ID), step.Pay)
		}
		for _, way := range arc.Fork.Ways {
			effect.Check(audit("arc", arc.ID), way.Price.Effects, way.Prize.Effects)
		}
	}
	for i := range c.Openings.All {
		effect.Check(audit("opening", c.Openings.IDs[i]), c.Openings.All[i].Pay)
	}
	for _, q := range c.Quirks.All {
		effect.Check(audit("quirk", q.ID), q.Pay)
	}
	return faults
}

func status(a content.Audit, s *item.Status) {
	content.OneOf(a, "kind", s.Kind, item.Good, item.Bad)
	for _, quality := range s.Does {
		content.OneOf(a, "quality", quality, item.QualityIDs()...)
	}
	a.Between("deals", cmp.Or(s.Deals, 100), 10, 300)
	a.Between("takes", cmp.Or(s.Takes, 100), 10, 300)
	a.Between("time", cmp.Or(s.Time, 100), 34, 300)
	a.Between("stacks", s.Stacks, 0, 20)
	for _, element := range append(slices.Clone(s.Weak), s.Proof) {
		a.TraitOfKind("element", element)
	}
	for _, word := range s.Spares {
		if ability.Of(species.Part(word)) == nil {
			content.Exists(a, "trait", &a.Traits, word)
		}
	}
	if s.Hero != "" {
		content.Exists(a, "status", &a.Statuses, s.Hero)
	}
	effect.Check(a, s.Each, s.Last)
	trigger.Check(a, s.On, true)
}
