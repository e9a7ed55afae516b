package words

import (
	"lawfall/game/rules/fact"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/content"
)

// Duty names what a foe does for its group, with its count: "hoarder 5". It is empty for one with no duty.
func Duty(a *view.Actor) string {
	if a.Due > 0 {
		return english.Spaced(a.Duty) + " " + english.Number(a.Due)
	}
	return english.Spaced(a.Duty)
}

func dutyNews(c *content.Content, f *fact.Fact) (string, view.Tone) {
	d := c.Duties.Get(f.Source.ID)
	if f.Of == fact.Appointed {
		return does(c, f.Actor, "is "+english.A(english.Spaced(d.ID))) + " " + d.Text, view.Clue
	}
	return does(c, f.Actor, d.On[f.Amount].Text), view.Bad
}
