package figure

import (
	"lawfall/gen/art"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

// Check returns a fault for each look of a creature or an item that cannot be drawn.
func Check(c *content.Content) (faults []content.Fault) {
	bodies, items, parts := Names()
	check := func(table, id string, look item.Look, shapes []string, side int) {
		report := func(problem, mend string) {
			faults = append(faults, content.Fault{Table: table, ID: id, Problem: problem, Mend: mend})
		}
		if look.Shape != "" {
			art.CheckName("shape", look.Shape, shapes, report)
		}
		for _, part := range look.Parts {
			art.CheckName("part", part, parts, report)
		}
		in := dress(look)
		art.CheckLook(look, side-2, func(ink byte) bool { return in[ink].kind != empty }, report)
	}
	for _, s := range c.Species.All {
		check("species", s.ID, s.Look, bodies, Huge)
	}
	for _, m := range c.Modifiers.All {
		check("modifier", m.ID, m.Look, bodies, Huge)
	}
	for _, calling := range c.Callings.All {
		check("calling", calling.ID, calling.Look, bodies, Small)
	}
	for _, it := range c.Items.All {
		check("item", it.ID, it.Look, items, Small)
	}
	return faults
}
