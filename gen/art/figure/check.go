package figure

import (
	"strings"

	"lawfall/gen/art"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

// Check returns a fault for each look of a creature or an item that cannot be drawn.
func Check(c *content.Content) (faults []content.Fault) {
	bodies, items, parts := In(c).Names()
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
	for i := range c.Drawings.All {
		checkDrawing(c.Audit(&faults, "drawing", c.Drawings.All[i].ID), &c.Drawings.All[i])
	}
	return faults
}

func checkDrawing(a content.Audit, entry *content.Drawing) {
	kind, _, _ := strings.Cut(entry.ID, ".")
	content.OneOf(a, "start of a drawing's id", kind, "body", "item", "part", "prop")
	if f, _ := In(a.Content).folioOf(entry); f == nil {
		return
	}
	if _, err := redrawn(nil, entry); err != nil {
		a.Fault(err.Error(), "see docs/figures.md")
	}
	side, in := Huge, dress(item.Look{}).forParts(&drawing{mark: '2'})
	if kind == "item" {
		side = Small
	}
	for _, rows := range []string{entry.Rows, entry.Second} {
		art.CheckLook(item.Look{Sprite: rows}, side-2, func(ink byte) bool { return in[ink].kind != empty }, a.Fault)
	}
}
