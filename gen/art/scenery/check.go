package scenery

import (
	"fmt"
	"strings"

	"lawfall/gen/art"
	"lawfall/gen/content"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// largestDrawing is the most pixels a side that the content's drawing of a prop may have.
const largestDrawing = 3 * art.Tile

// Check returns a fault for each material or prop whose look cannot be drawn.
func Check(c *content.Content) (faults []content.Fault) {
	inks := dress(art.Stone, art.Stone, art.Stone)
	isInk := func(ink byte) bool { return inks[ink].A > 0 || ink == '^' || ink == '!' }
	report := func(table, id, what, shape string) {
		faults = append(faults, content.Fault{
			Table: table, ID: id, Problem: fmt.Sprintf("there is no %s %q", what, shape), Mend: "choose one from docs/art.md",
		})
	}
	for _, m := range c.Materials.All {
		for _, l := range append(laidIn(&m), laying{tile.Ground, m.Ground}) {
			if (l.look.Shape != "" || l.kind == tile.Ground) && textures[groundOf(l.look.Shape)].name != l.look.Shape {
				report("material", m.ID, "ground", l.look.Shape)
			}
		}
		for _, shape := range append([]string{m.Roof.Shape}, m.Roof.Parts...) {
			if shape != "" && coveringOf(shape).name != shape {
				report("material", m.ID, "roof", shape)
			}
		}
		if masonries[masonryOf(m.Wall.Shape)].name != m.Wall.Shape {
			report("material", m.ID, "wall", m.Wall.Shape)
		}
	}
	book := DrawingsIn(c)
	for _, entry := range c.Drawings.All {
		if name, ok := entry.In("prop"); ok {
			a, d := c.Audit(&faults, "drawing", entry.ID), book[name]
			a.Given("rows", entry.Rows != "")
			content.OneOf(a, "pose", d.pose, standing, lying, stain, hanging)
			art.CheckLook(item.Look{Sprite: entry.Rows, Colours: d.colours}, largestDrawing, isInk, a.Fault)
		}
	}
	for _, prop := range c.Props.All {
		art.CheckLook(prop.Look, art.Tile, isInk, func(problem, mend string) {
			faults = append(faults, content.Fault{Table: "prop", ID: prop.ID, Problem: problem, Mend: mend})
		})
		if prop.Look.Shape != "" && prop.Look.Sprite == "" && !book.has(prop.Look) {
			report("prop", prop.ID, "drawing of", strings.Join(append([]string{prop.Look.Shape}, prop.Look.Parts...), " "))
		}
	}
	return faults
}
