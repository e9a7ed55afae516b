package trigger

import (
	"slices"
	"strings"

	"lawfall/game/rules/effect"
	"lawfall/game/rules/fact"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

// Describe says to its holder when a trigger fires and what it then does, as a phrase.
func Describe(w effect.Wording, t item.Trigger) string {
	m := momentNamed(t.When)
	when, target, conditions := m.Phrase, m.target(), t.If
	if m.OfFoe != "" {
		foe, rest := otherIn(w.Content, t.If)
		if foe != "" {
			when, target, conditions = strings.Replace(m.OfFoe, "%s", foe, 1), "it", rest
		}
	}
	if i := slices.IndexFunc(conditions, func(c item.Condition) bool { return c.Is == "of" && !c.Not }); i >= 0 {
		if phrase := m.ofWhat(w.Content, when, conditions[i].Of); phrase != "" {
			when, target, conditions = phrase, "it", slices.Delete(slices.Clone(conditions), i, i+1)
		}
	}
	if at := targetNamed(t.At); at != nil {
		target = at.names(foeThatIs(w.Content, t.Who))
	}
	var limits []string
	if t.At == corpse {
		limits = append(limits, "uses up a nearby corpse")
	}
	if each, ok := strings.CutPrefix(when, "each "); ok && t.Every > 1 {
		when = "every " + english.Ordinal(t.Every) + " " + each
	} else if t.Every > 1 {
		limits = append(limits, "every "+english.Ordinal(t.Every)+" time")
	}
	if t.Cooldown == 1 {
		limits = append(limits, "once a turn")
	} else if t.Cooldown > 1 {
		limits = append(limits, "once in "+english.Count(t.Cooldown, "turn"))
	}
	if t.Times > 0 {
		limits = append(limits, english.Times(t.Times)+" a floor")
	}

	w.Per, w.Hero, w.Aimed = describePer(w.Content, t.Per), true, t.At != "" || target == attacker
	does := w.All(t.Effects)
	if t.Ends {
		does = strings.TrimPrefix(does+", and ends it", ", and ")
	}
	does = strings.NewReplacer("the user", "you", "its target", "it").Replace(strings.Replace(does, "its target", target, 1))
	if said := describeConditions(w.Content, conditions); strings.HasSuffix(when, ", it") {
		when = strings.TrimSuffix(when, ", it") + said + ", it"
	} else {
		when += said
	}
	text := when + " " + does
	if len(limits) > 0 {
		text += " (" + strings.Join(limits, ", ") + ")"
	}
	return text
}

// ofWhat returns a moment's phrase with the status or element that it is of worked in, or nothing if it cannot be.
func (m *Moment) ofWhat(c *content.Content, phrase, of string) string {
	switch {
	case m.ID == "inflict" && c.Statuses.Get(of) != nil:
		return "inflicting " + english.Spaced(of) + " on a foe"
	case m.ID == "damage" && c.Traits.Get(of) != nil:
		return strings.Replace(strings.Replace(phrase, "dealing damage", "damaging a foe", 1), "damaging", "dealing "+of+" damage to", 1)
	}
	return ""
}

const attacker = "the attacker"

// target names the other party to a moment, or whoever is on its tile.
func (m *Moment) target() string {
	switch {
	case strings.Contains(m.Phrase, "a foe"), m.Kind == fact.Summoned:
		return "it"
	case m.ID == "ally-hurt", m.ID == "ally-death":
		return attacker
	case m.Role != Subject:
		return "the foe"
	}
	switch m.Kind {
	case fact.Hit, fact.Hurt, fact.Dodged, fact.Aimed, fact.WoundUp, fact.Acted, fact.Blocked, fact.Robbed:
		return attacker
	case fact.Gated, fact.Phased:
		return "that foe"
	default:
		return "you"
	}
}

// otherIn takes from conditions those that say what the other party is, and names a foe that is so, if there are any.
func otherIn(c *content.Content, list []item.Condition) (foe string, rest []item.Condition) {
	for _, k := range list {
		switch {
		case k.Is != "other" || k.Not || k.Of == hero || foe != "" && !strings.HasSuffix(foe, "foe"):
			rest = append(rest, k)
		case foe == "":
			foe = english.A(foeThatIs(c, k.Of))
		default:
			foe = strings.TrimSuffix(foe, "foe") + foeThatIs(c, k.Of)
		}
	}
	return foe, rest
}

// describeConditions returns the conditions as words that follow a phrase, or nothing.
func describeConditions(c *content.Content, list []item.Condition) string {
	var phrases []string
	for _, k := range list {
		switch d := conditionOf(k); {
		case d.Adverb && k.Not:
			phrases = append(phrases, "except "+d.Describe(c, k))
		case d.Adverb:
			phrases = append(phrases, d.Describe(c, k))
		case k.Not:
			phrases = append(phrases, "unless "+d.Describe(c, k))
		case len(phrases) > 0 && strings.HasPrefix(phrases[len(phrases)-1], "while "):
			phrases = append(phrases, "and "+d.Describe(c, k))
		default:
			phrases = append(phrases, "while "+d.Describe(c, k))
		}
	}
	if len(phrases) == 0 {
		return ""
	}
	return " " + strings.Join(phrases, " ")
}
