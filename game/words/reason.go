package words

import (
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

// occasions says when each stat that counts only at times does.
var occasions = map[string]string{
	item.Momentum.String(): "just after a step", item.Patience.String(): "just after waiting", item.Fury.String(): "while you are below half health",
}

// Reasons says, in a phrase each, why the hero's blow on a foe is not what it usually is.
func Reasons(c *content.Content, a *view.Actor) (phrases []string) {
	for _, r := range a.Reasons {
		phrases = append(phrases, reason(c, a, r))
	}
	return phrases
}

func reason(c *content.Content, a *view.Actor, r view.Reason) string {
	switch r.Kind {
	case view.Ambush:
		return "only while it is unaware"
	case view.Watching:
		return "with no ambush, as it is watching you"
	case view.Unharmable:
		if a.Immortal {
			return "as nothing harms it"
		}
		return "until you enter its arena"
	case view.Blocks:
		return "while its shield is up, which any hit knocks aside for some turns"
	case view.OfStat:
		return occasions[r.ID]
	case view.OwnStatus:
		if c.Statuses.Get(r.ID).Stacks > 0 {
			return "with your " + english.Spaced(r.ID)
		}
		return "while you are " + english.Spaced(r.ID)
	case view.ItsStatus:
		if c.Statuses.Get(r.ID).Stacks > 0 {
			return "with its " + english.Spaced(r.ID)
		}
		return "while it is " + english.Spaced(r.ID)
	case view.OfGear:
		return "with " + Name(c, item.Stack{ID: r.ID})
	default:
		return "counting a crash, a fall or a blast"
	}
}
