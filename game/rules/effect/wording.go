package effect

import (
	"strings"

	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

// Wording is what is needed to describe effects.
type Wording struct {
	Content *content.Content
	// Potency is the percentage of an Amount that is dealt in points. If it is 0 the damage
	// depends on the level, and is only named.
	Potency int

	// These are for the effects of a trigger.
	Hero  bool   // they are the hero's, and so their areas harm only foes
	Aimed bool   // their target must be named
	Per   string // what their damage is multiplied by
}

// All describes a list of effects as one phrase.
func (w Wording) All(effects []item.Effect) string {
	var phrases []string
	join := english.List
	for len(effects) > 0 {
		n := 1
		for n < len(effects) && effects[n].Radius == effects[0].Radius && effects[n].Self == effects[0].Self {
			n++
		}
		if n > 1 {
			join = func(phrases []string) string { return strings.Join(phrases, ", and ") }
		}
		phrases, effects = append(phrases, w.together(effects[:n])), effects[n:]
	}
	return join(phrases)
}

// The starts of phrases that a second of their kind need not repeat.
const leaves, reveals = "leaves its target ", "reveals the floor's "

// together describes effects that fall on the same tiles, and says only once which those are.
func (w Wording) together(effects []item.Effect) string {
	phrases := make([]string, len(effects))
	for i, e := range effects {
		phrases[i] = Of(e).Describe(w, e)
		if i > 0 && i == len(effects)-1 && effects[i-1].Do == e.Do && (e.Do != "inflict" || strings.HasPrefix(phrases[i-1], leaves)) {
			phrases[i] = strings.TrimPrefix(strings.TrimPrefix(phrases[i], leaves), reveals)
		}
		if value := WorthOf(w.Content, e); e.Self && e.Radius == 0 && value.Damage+value.Healing+value.Cost > 0 && !strings.Contains(phrases[i], "its target") {
			phrases[i] += " (on the user)"
		}
	}
	text, e := list(phrases), effects[0]
	switch {
	case e.Radius > 0:
		return w.area(text, effects)
	case e.Self:
		return strings.ReplaceAll(text, "its target", "the user")
	case !w.Aimed || Of(e).Own || strings.Contains(text, "its target") && !strings.HasPrefix(text, "deals"):
		return text
	case Of(e).Ground:
		phrases[0] += " at its target"
	default:
		before, after, _ := strings.Cut(phrases[0], ",")
		phrases[0] = strings.TrimSuffix(before+" to its target,"+after, ",")
	}
	return list(phrases)
}

// list joins phrases, with a comma before the last if an earlier one has its own.
func list(phrases []string) string {
	if n := len(phrases) - 1; n > 0 && strings.Contains(phrases[n-1], ",") {
		return strings.Join(phrases[:n], ", ") + ", and " + phrases[n]
	}
	return english.List(phrases)
}

// area says where effects that have a radius fall.
func (w Wording) area(text string, effects []item.Effect) string {
	e, all := effects[0], "creatures"
	if w.Hero && Harmful(w.Content, e) {
		all = "foes"
	}
	within := " within " + english.Count(e.Radius, "tile")
	if e.Self {
		within += " of the user"
	} else if w.Aimed {
		within += " of its target"
	}
	if len(effects) > 1 {
		within = ", all" + within
	} else if strings.Contains(text, "its target") {
		return strings.ReplaceAll(text, "its target", all+within)
	}
	return strings.ReplaceAll(text, "its target", all) + within
}

// damage names an effect's damage: "12 fire damage", or "half a blow as fire".
func (w Wording) damage(e item.Effect) string {
	text := strings.TrimSpace(e.Of + " damage")
	switch {
	case e.Blow > 0 && e.Of != "":
		return share(e.Blow) + " as " + e.Of + w.Per
	case e.Blow > 0:
		return share(e.Blow) + w.Per
	case w.Potency > 0:
		return english.Number((e.Amount*w.Potency/10+5)/10) + " " + text + w.Per
	}
	return text
}

// share names a percentage of the hero's blow.
func share(percent int) string { return english.Number(percent) + "% of base blow" }
