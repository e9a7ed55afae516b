// Package trigger fires the triggers of items and statuses, and defines the moments and
// conditions that they name: how each is checked, applied, described and valued.
package trigger

import (
	"slices"
	"strings"

	"lawfall/game/rules/act"
	"lawfall/game/rules/effect"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

// Hear fires every trigger that a fact sets off.
func Hear(r *resolve.Resolver, f *fact.Fact) {
	for _, m := range momentsOf[f.Kind] {
		o := Occasion{f, r, f.By, f.Actor}
		if m.Role == Subject {
			o.Holder, o.Other = f.Actor, f.By
		}
		if o.Holder == nil || !o.Holder.Alive() || m.Only != nil && !m.Only(f) {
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
		if t := &o.R.Outfit.Triggers[i]; t.When == m.ID && due(o, &t.Trigger, t.Item, t.Index) {
			fire(o, &t.Trigger, state.Source{Kind: state.FromGear, ID: t.Item})
		}
	}
}

func fireStatuses(o Occasion, m *Moment) {
	var ended []*item.Status
	for _, held := range o.Holder.Statuses {
		s := o.R.Content.Statuses.Get(held.ID)
		for i := range s.On {
			if t := &s.On[i]; t.When == m.ID && due(o, t, s.ID, i) {
				fire(o, t, state.Source{Kind: state.FromStatus, ID: s.ID})
				if t.Ends {
					ended = append(ended, s)
				}
			}
		}
	}
	if len(ended) > 0 {
		act.EndStatuses(o.R, o.Holder, func(s *item.Status) bool { return slices.Contains(ended, s) })
	}
}

// due reports whether a trigger whose moment has come fires now, and keeps its count.
func due(o Occasion, t *item.Trigger, owner string, index int) bool {
	if !holds(o, t.If) {
		return false
	}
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

func fire(o Occasion, t *item.Trigger, source state.Source) {
	c, at := act.ByHero(o.R, source), o.To
	if !o.Holder.IsHero() {
		c = act.ByMonster(o.R, o.Holder, "")
		c.Source = source
	}
	if o.Other != nil {
		at = o.Other.At
	}
	if source.ID == "" || len(t.Effects) == 0 { // It is a creature's own nature, or a status that only ends.
		o.R.Queue(c, t.Effects, at)
	} else {
		o.R.Fire(c, t.When, t.Effects, at)
	}
}

// Check reports what is wrong with the triggers of an item or, if it can end, a status.
func Check(a content.Audit, list []item.Trigger, canEnd bool) { check(a, list, canEnd, nil) }

func check(a content.Audit, list []item.Trigger, canEnd bool, whens []string) {
	for _, m := range moments {
		whens = append(whens, m.ID)
	}
	for _, t := range list {
		content.OneOf(a, "moment", t.When, whens...)
		a.Between("trigger's every", t.Every, 0, 100)
		a.Between("trigger's times", t.Times, 0, 100)
		a.Between("trigger's cooldown", t.Cooldown, 0, 500)
		a.Given("effect for a trigger", len(t.Effects) > 0 || t.Ends)
		a.Given("status for a trigger to end", canEnd || !t.Ends)
		effect.Check(a, t.Effects)
		checkConditions(a, t.If)
	}
}

// Describe says to its holder when a trigger fires and what it then does, as a phrase.
func Describe(w effect.Wording, t item.Trigger) string {
	m, does, target := momentNamed(t.When), w.All(t.Effects), "its target"
	if t.Ends {
		does = strings.TrimPrefix(does+", and ends", ", and ")
	}
	switch m.Kind {
	case fact.Hit, fact.Hurt, fact.Dodged, fact.Aimed, fact.WoundUp, fact.Acted, fact.Blocked, fact.Robbed:
		if m.Role == Subject {
			target = "the attacker"
		}
	case fact.Noticed, fact.Spotted, fact.Gated, fact.Phased:
		target = "that foe"
	default:
		if m.Role == Subject {
			target = "you"
		}
	}
	var limits []string
	for _, c := range t.If {
		word := "if "
		if c.Not {
			word = "unless "
		}
		limits = append(limits, word+conditionOf(c).Describe(c))
	}
	if t.Every > 1 {
		limits = append(limits, "one time in "+english.Number(t.Every))
	}
	if t.Cooldown > 0 {
		limits = append(limits, "at most once in "+english.Count(t.Cooldown, "turn"))
	}
	if t.Times > 0 {
		limits = append(limits, "at most "+english.Count(t.Times, "time")+" on each floor")
	}
	text := m.Phrase + " " + strings.NewReplacer("the user", "you", "its target", target).Replace(does)
	if len(limits) > 0 {
		text += " (" + strings.Join(limits, ", ") + ")"
	}
	return text
}

// Worth is how much good a trigger does its holder, where 100 is a helpful effect on each blow.
func Worth(c *content.Content, t item.Trigger) int {
	m, total := momentNamed(t.When), 0
	for _, e := range t.Effects {
		onHolder := e.Radius == 0 && (e.Self || m.Kind == fact.Delved)
		if effect.WorthOf(c, e).Messy || onHolder && effect.Harmful(c, e) {
			total--
		} else {
			total++
		}
	}
	rate := m.Rate / max(1, t.Every)
	for _, condition := range t.If {
		odds := conditionOf(condition).Odds
		if condition.Not {
			odds = 100 - odds
		}
		rate = rate * odds / 100
	}
	if t.Cooldown > 0 {
		rate = min(rate, 200/t.Cooldown)
	}
	return total * rate
}
