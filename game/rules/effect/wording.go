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
		if i > 0 && i == len(effects)-1 && effects[i-1].Do == e.Do {
			phrases[i] = strings.TrimPrefix(strings.TrimPrefix(phrases[i], leaves), reveals)
		}
		if value := WorthOf(w.Content, e); e.Self && e.Radius == 0 && value.Damage+value.Healing+value.Cost > 0 && !strings.Contains(phrases[i], "its target") {
			phrases[i] += " (on the user)"
		}
	}
	text, e := english.List(phrases), effects[0]
	if e.Radius == 0 {
		if e.Self {
			return strings.ReplaceAll(text, "its target", "the user")
		}
		return text
	}
	within := " within " + english.Count(e.Radius, "tile")
	if e.Self {
		within += " of the user"
	}
	if len(effects) > 1 {
		within = ", all" + within
	} else if strings.Contains(text, "its target") {
		return strings.ReplaceAll(text, "its target", "creatures"+within)
	}
	return strings.ReplaceAll(text, "its target", "creatures") + within
}

// damage names an effect's damage: "12 fire damage".
func (w Wording) damage(e item.Effect) string {
	text := strings.TrimSpace(e.Of + " damage")
	if w.Potency > 0 {
		return english.Number((e.Amount*w.Potency/10+5)/10) + " " + text
	}
	return text
}
