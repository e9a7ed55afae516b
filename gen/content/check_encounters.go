package content

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"lawfall/gen/species"
	"lawfall/gen/tile"
	"lawfall/gen/vignette"
)

func (c *Content) checkRoles(report reporter) {
	for i := range c.Roles.All {
		role := &c.Roles.All[i]
		a := c.audit(report, "role", role.ID)
		Exists(a, "trait", &c.Traits, role.Traits...)
		Exists(a, "item", &c.Items, role.Counters...)
		if !slices.ContainsFunc(c.Species.All, func(s species.Species) bool { return s.Rank == "" && role.FilledBy(&s) }) {
			a.Fault("no ordinary species fills it", "name an ability or a trait that one has")
		}
	}
}

func (c *Content) checkEncounters(report reporter) {
	for i := range c.Encounters.All {
		e := &c.Encounters.All[i]
		a := c.audit(report, "encounter", e.ID)
		a.Between("level", e.Level, 0, species.MaxLevel)
		for _, glyph := range slices.Sorted(maps.Keys(e.Cast)) {
			Exists(a, "role", &c.Roles, e.Cast[glyph])
			if !strings.Contains(e.Rows, glyph) {
				a.Fault(fmt.Sprintf("%q of its cast is not in its rows", glyph), "draw it, or take it out")
			}
		}
		drawing, err := e.Scene().Read()
		if err != nil {
			a.Fault(err.Error(), "redraw its rows")
			continue
		}
		a.group(e, &drawing)
	}
}

// group checks who stands in an encounter's drawing, and on what.
func (a Audit) group(e *Encounter, d *vignette.Drawing) {
	size, hasGround := 0, false
	for i, cell := range d.Cells {
		parts := slices.Concat(cell.Choices...)
		hasGround = hasGround || len(parts) > 0 || cell.Glyph == vignette.Wall
		if e.RoleAt(&cell) != "" {
			size++
		}
		if slices.ContainsFunc(d.Cells[:i], func(earlier vignette.Cell) bool { return earlier.Glyph == cell.Glyph }) {
			continue
		}
		a.parts(&cell)
		if e.RoleAt(&cell) != "" && a.MayBlock(&cell) {
			a.Fault(fmt.Sprintf("%q stands on ground that is not safe", cell.Glyph), "put that ground beside it")
		}
		if slices.ContainsFunc(parts, isForVignettes) {
			a.Fault(fmt.Sprintf("%q is not ground", cell.Glyph), "name monsters by role in its cast, and leave shops, ledges and bars to vignettes")
		}
	}
	a.Between("number of monsters", size, LeastGroup, MostGroup)
	a.Given("ground to turn against them", hasGround)
}

func isForVignettes(p vignette.Part) bool {
	kind, _ := tile.KindOf(p.Of)
	_, oneWay := kind.Way()
	return p.IsCreature() || p.Do == vignette.Ware || oneWay
}
