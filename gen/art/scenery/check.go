package scenery

import (
	"fmt"
	"strings"

	"lawfall/gen/art"
	"lawfall/gen/content"
)

// Check returns a fault for each material or prop whose look cannot be drawn.
func Check(c *content.Content) (faults []content.Fault) {
	report := func(table, id, what, shape string) {
		faults = append(faults, content.Fault{
			Table: table, ID: id, Problem: fmt.Sprintf("there is no %s %q", what, shape), Mend: "choose one from docs/art.md",
		})
	}
	for _, m := range c.Materials.All {
		if textures[groundOf(m.Ground.Shape)].name != m.Ground.Shape {
			report("material", m.ID, "ground", m.Ground.Shape)
		}
		if masonries[masonryOf(m.Wall.Shape)].name != m.Wall.Shape {
			report("material", m.ID, "wall", m.Wall.Shape)
		}
	}
	book := LoadDrawings()
	for _, prop := range c.Props.All {
		inks := drawing{}.inks(prop.Look)
		art.CheckLook(prop.Look, art.Tile, func(ink byte) bool { return inks[ink].A > 0 || ink == '^' || ink == '!' }, func(problem, mend string) {
			faults = append(faults, content.Fault{Table: "prop", ID: prop.ID, Problem: problem, Mend: mend})
		})
		if prop.Look.Shape != "" && prop.Look.Sprite == "" && !book.has(prop.Look) {
			report("prop", prop.ID, "drawing of", strings.Join(append([]string{prop.Look.Shape}, prop.Look.Parts...), " "))
		}
	}
	return faults
}
