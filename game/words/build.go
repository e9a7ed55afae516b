package words

import (
	"slices"
	"strings"

	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

// teaching returns the title and the text of an offer of boons.
func teaching(c *content.Content, t state.Teaching) (title, text string) {
	teacher := c.Species.Get(t.Teacher)
	school := c.SchoolOf(teacher)
	switch {
	case t.Draw > 0:
		return "A second draw", "The trader spreads out what else might have been."
	case t.Kind == state.Threshold && t.Place.Outdoors():
		return "Choose your way", "Take one boon: a power for the whole run. More of them are coming."
	case t.Kind == state.Threshold:
		return "Choose your way", "Take one boon: a power for the whole run. Several of one kind earn a bonus. This dungeon's last boss gives " + school.Name + " boons."
	case t.Kind == state.ByArrival:
		return "Choose a boon", "What you brought means nothing in this age, but you have not forgotten how to learn."
	case t.Kind == state.ByAssault:
		return "Choose a boon", "The assault is broken, and you have learnt something from it."
	case t.Kind == state.BySeal:
		return "Choose a boon", "The seal grants one gift."
	}
	return "Learn from " + english.The(teacher.Name), school.Name + ": " + school.Lore
}

// BuildName names what a hero has become: "Blazing knight", or "Blazing, dancing knight".
func BuildName(c *content.Content, h *view.Hero) string {
	name := strings.ToLower(c.Callings.Get(h.Calling).Name)
	switch title := func(i int) string { return c.Schools.Get(h.Build[i].School).Title }; {
	case len(h.Build) > 1 && h.Build[1].Boons > 1:
		name = title(0) + ", " + title(1) + " " + name
	case len(h.Build) > 0:
		name = title(0) + " " + name
	}
	return english.Capital(name)
}

// Means names something that the statistics count damage under.
func Means(v *view.View, id string) string {
	for _, s := range slices.Concat(v.Hero.Slots[:], v.Hero.Gifts, []item.Stack{{ID: id}}) {
		if s.ID == id && v.Content.Items.Get(id) != nil {
			return english.Capital(Name(v.Content, s))
		}
	}
	if prop := v.Content.Props.Get(id); prop != nil {
		return english.Capital(prop.Name)
	}
	return english.Capital(strings.ReplaceAll(id, "-", " "))
}
