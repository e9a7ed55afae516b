package words

import (
	"fmt"
	"slices"
	"strings"

	"lawfall/game/rules/effect"
	"lawfall/game/rules/trigger"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/content"
)

// qualities says what each of item.QualityIDs does to a status's bearer.
var qualities = map[string]string{
	"helpless": "takes no turns", "rooted": "cannot walk", "staggers": "may step astray", "flees": "runs away",
	"sleeps": "is struck as the unaware are", "blind": "sees only what is beside it", "turncoat": "fights for you",
	"unseen": "cannot be seen from afar", "floats": "passes over traps and bad ground", "alight": "is put out by water",
	"festers": "does not regenerate", "soaked": "cannot burn", "lurks": "every blow is an ambush",
}

// Left says how much a body has of a status: "3 turns left", or "2 chill".
func Left(c *content.Content, s view.Status) string {
	if c.Statuses.Get(s.ID).Stacks > 0 {
		return english.Number(s.Turns) + " " + english.Spaced(s.ID)
	}
	return english.Count(s.Turns, "turn") + " left"
}

// Status says exactly what one of the content's statuses does to its bearer.
func Status(c *content.Content, id string) string {
	s := c.Statuses.Get(id)
	var parts []string
	if len(s.Each) > 0 {
		parts = append(parts, "each turn "+strings.ReplaceAll(effect.Wording{Content: c}.All(s.Each), "its target", "its bearer"))
	}
	for _, quality := range s.Does {
		parts = append(parts, qualities[quality])
	}
	for i, percent := range []int{s.Deals, s.Takes, s.Time} {
		if percent != 0 && s.Stacks > 0 {
			parts = append(parts, english.Signed(percent-100)+[]string{"% melee and bow damage each", "% damage taken each", "% time to act each"}[i])
		} else if percent != 0 {
			parts = append(parts, fmt.Sprintf([]string{"deals %d%% damage", "takes %d%% damage", "takes %d%% of the time to act"}[i], percent))
		}
	}
	if len(s.Weak) > 0 {
		parts = append(parts, "takes 150% "+english.List(s.Weak)+" damage")
	}
	if last := strings.ReplaceAll(effect.Wording{Content: c, Potency: 100, Hero: true}.All(s.Last), "its target", "it"); last != "" && s.Stacks > 0 {
		parts = append(parts, "the "+english.Ordinal(s.Stacks)+" "+last)
	} else if last != "" {
		parts = append(parts, "as it runs out, "+last)
	} else if s.Stacks > 0 {
		parts = append(parts, "up to "+english.Number(s.Stacks))
	}
	if s.Proof != "" {
		parts = append(parts, "takes no "+s.Proof+" damage")
	}
	for _, t := range s.On {
		parts = append(parts, trigger.Describe(effect.Wording{Content: c, Potency: 100}, t))
	}
	if len(parts) == 0 {
		parts = []string{"does nothing by itself"}
	}
	return english.Sentence(english.Spaced(id) + ": " + strings.Join(slices.Compact(parts), "; "))
}
