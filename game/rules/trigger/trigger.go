// Package trigger fires the triggers of items and statuses, and defines the moments and
// conditions that they name: how each is checked, applied, described and valued.
package trigger

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/effect"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// Hear fires every trigger that a fact sets off.
func Hear(r *resolve.Resolver, f *fact.Fact) {
	for _, m := range momentsOf[f.Kind] {
		o := m.occasion(r, f)
		if o.Holder == nil || !o.Holder.Alive() || m.Only != nil && !m.Only(o) {
			continue
		}
		if o.Holder.IsHero() {
			fireGear(o, m)
		} else {
			fireSpecies(o, m.ID)
		}
		if len(o.Holder.Statuses) > 0 {
			fireStatuses(o, m)
		}
	}
	if r.Here.Arena.Shut {
		hearFight(r, f)
	}
}

func fireGear(o Occasion, m *Moment) {
	for i := range o.R.Outfit.Triggers {
		if t := &o.R.Outfit.Triggers[i]; t.When == m.ID {
			try(o, &t.Trigger, state.Source{Kind: state.FromGear, ID: t.Item}, t.Item, t.Index)
		}
	}
}

func fireStatuses(o Occasion, m *Moment) {
	var ended []*item.Status
	for _, held := range o.Holder.Statuses {
		s := o.R.Content.Statuses.Get(held.ID)
		for i := range s.On {
			if t := &s.On[i]; t.When == m.ID && try(o, t, state.Source{Kind: state.FromStatus, ID: s.ID}, s.ID, i) && t.Ends {
				ended = append(ended, s)
			}
		}
	}
	if len(ended) > 0 {
		act.EndStatuses(o.R, o.Holder, func(s *item.Status) bool { return slices.Contains(ended, s) })
	}
}

// try fires a trigger whose moment has come, if it is due and has something to act on, and reports whether it did.
func try(o Occasion, t *item.Trigger, source state.Source, owner string, index int) bool {
	if !holds(o, t.If) {
		return false
	}
	tiles := []grid.Point{o.tile()}
	if t.At != "" {
		tiles = targetNamed(t.At).Find(o, t)
	}
	tiles = slices.DeleteFunc(tiles, func(p grid.Point) bool {
		return count(o, t.Per, o.about(t, p)) == 0 || o.Holder.IsHero() && !t.Ends && effect.Idle(o.R.Board, t.Effects, p)
	})
	if len(tiles) == 0 || !due(o, t, owner, index) {
		return false
	}
	effects := t.Effects
	for i, p := range tiles {
		if i == 1 { // What falls on the holder does so once, however many targets there are.
			effects = slices.DeleteFunc(slices.Clone(effects), func(e item.Effect) bool { return e.Self })
		}
		fire(o, t, effects, source, p)
	}
	return true
}

// about returns the creature that a trigger answers at one of its tiles, if any.
func (o Occasion) about(t *item.Trigger, p grid.Point) *state.Actor {
	if t.At == "" && o.Other != nil {
		return o.Other
	}
	if a := o.R.ActorAt(p); t.At == "" || a != o.Holder {
		return a
	}
	return nil
}

// due reports whether a trigger's limits let it fire now, and keeps its count.
func due(o Occasion, t *item.Trigger, owner string, index int) bool {
	if t.Every+t.Times+t.Cooldown == 0 {
		return true
	}
	counts := &o.Holder.Counts
	i := slices.IndexFunc(*counts, func(c state.Count) bool { return c.Of == owner && c.Index == index })
	if i < 0 {
		i, *counts = len(*counts), append(*counts, state.Count{Of: owner, Index: index})
	}
	c := &(*counts)[i]
	if o.R.Turn < c.Ready || t.Times > 0 && c.Fired >= t.Times {
		return false
	}
	if c.Came++; c.Came < t.Every {
		return false
	}
	c.Came, c.Fired, c.Ready = 0, c.Fired+1, o.R.Turn+t.Cooldown
	return true
}

func fire(o Occasion, t *item.Trigger, effects []item.Effect, source state.Source, at grid.Point) {
	c := act.ByHero(o.R, source)
	switch {
	case o.Holder.IsHero():
	case source.Kind == state.FromStatus && slices.ContainsFunc(effects, func(e item.Effect) bool { return e.Blow > 0 }):
		at = o.Holder.At // What is measured by the hero's blow is the hero's doing, and falls on the bearer.
	default:
		c = act.ByMonster(o.R, o.Holder, "")
		c.Source = source
	}
	if c.About = o.about(t, at); t.Per != "" {
		n := count(o, t.Per, c.About)
		effects = slices.Clone(effects)
		for i := range effects {
			effects[i].Blow *= n
		}
	}
	if t.At == corpse {
		i := slices.IndexFunc(o.R.Here.Corpses, func(c state.Corpse) bool { return c.At == at })
		o.R.Here.Corpses = slices.Delete(o.R.Here.Corpses, i, i+1)
	}
	if source.ID == "" || len(effects) == 0 { // It is a creature's own nature, or a status that only ends.
		o.R.Queue(c, effects, at)
	} else {
		o.R.Fire(c, t.When, effects, at)
	}
}

// Check reports what is wrong with the triggers of an item or, if it can end, a status.
func Check(a content.Audit, list []item.Trigger, canEnd bool) { check(a, list, canEnd, nil) }

func check(a content.Audit, list []item.Trigger, canEnd bool, whens []string) {
	for _, m := range moments {
		whens = append(whens, m.ID)
	}
	ats := []string{""}
	for _, t := range targets {
		ats = append(ats, t.ID)
	}
	for _, t := range list {
		content.OneOf(a, "moment", t.When, whens...)
		a.Between("trigger's every", t.Every, 0, 100)
		a.Between("trigger's times", t.Times, 0, 100)
		a.Between("trigger's cooldown", t.Cooldown, 0, 500)
		a.Given("effect for a trigger", len(t.Effects) > 0 || t.Ends)
		a.Given("status for a trigger to end", canEnd || !t.Ends)
		a.Given("effect with a blow for its per to multiply", t.Per == "" || slices.ContainsFunc(t.Effects, func(e item.Effect) bool { return e.Blow > 0 }))
		content.OneOf(a, "target", t.At, ats...)
		if t.Who != "" {
			checkCreature(a, t.Who)
		}
		checkPer(a, t.Per)
		effect.Check(a, t.Effects)
		checkConditions(a, t.If)
	}
}

// Worth is how much good a trigger does its holder, where 100 is a helpful effect on each blow.
func Worth(c *content.Content, t item.Trigger) int {
	const helpfulBlow = 50 // percent of the hero's
	m, total := momentNamed(t.When), 0
	for _, e := range t.Effects {
		onHolder := e.Radius == 0 && (e.Self || m.Kind == fact.Delved)
		switch {
		case effect.WorthOf(c, e).Messy, onHolder && effect.Harmful(c, e):
			total -= 100
		case e.Blow > 0:
			total += 100 * e.Blow / helpfulBlow
		default:
			total += 100
		}
	}
	if t.Per != "" || t.At == "foes" {
		total *= usualTally
	}
	rate := m.Rate * odds(t.If) / 100 / max(1, t.Every)
	if t.Cooldown > 0 {
		rate = min(rate, 200/t.Cooldown)
	}
	return total * rate / 100
}
