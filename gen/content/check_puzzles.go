package content

import (
	"fmt"
	"slices"

	"lawfall/gen/grid"
	"lawfall/gen/tile"
	"lawfall/gen/vignette"
)

// means checks that a puzzle has something to win, and that a floor can hold all that solves it.
func (a Audit) means(v *vignette.Vignette, d *vignette.Drawing) {
	if !v.IsPuzzle() {
		return
	}
	if v.Site != vignette.Rock {
		a.Fault("a puzzle could bar the way across the floor", `give it the site "rock"`)
	}
	if !slices.ContainsFunc(d.Cells, func(c vignette.Cell) bool { return c.Has(vignette.Prize) || c.Has(vignette.Choice) }) {
		a.Fault("it has means and nothing to win", "draw a % in it")
	}
	for i, part := range v.Needs() {
		if part.Do == vignette.Loot {
			Exists(a, "item", &a.Items, part.Of)
		} else if !slices.ContainsFunc(d.Cells, func(c vignette.Cell) bool { return c.Always(part) }) {
			a.Fault(fmt.Sprintf("its means %q is not certain to be in it", v.Means[i]), "draw it, or name an item as loot:ID")
		}
	}
}

// waysOut checks that whoever jumps down a ledge can leave again with no tool.
func (a Audit) waysOut(site vignette.Site, d *vignette.Drawing) {
	cells := map[grid.Point]*vignette.Cell{}
	for i := range d.Cells {
		cells[d.Cells[i].At] = &d.Cells[i]
	}
	for _, cell := range d.Cells {
		for _, part := range slices.Concat(cell.Choices...) {
			kind, _ := tile.KindOf(part.Of)
			way, oneWay := kind.Way()
			switch {
			case !oneWay:
			case site != vignette.Rock:
				a.Fault("a one-way tile could strand the hero", `give it the site "rock"`)
			case kind.IsLedge() && !a.leadsOut(cells, cell.At.Step(way), d.WayIn):
				a.Fault(fmt.Sprintf("there is no way out from below the ledge in row %d", cell.At.Y+1), "draw one, such as a barred door: H")
			}
		}
	}
}

// leadsOut reports whether safe steps, ledges and barred doors lead from one tile of a drawing to another.
func (a Audit) leadsOut(cells map[grid.Point]*vignette.Cell, from, to grid.Point) bool {
	open := func(p grid.Point) bool { return cells[p] != nil && !a.MayBlock(cells[p]) }
	reached := []grid.Point{from}
	for i := 0; i < len(reached) && open(from); i++ {
		for dir := range grid.Dirs {
			p := reached[i].Step(dir)
			if c := cells[p]; c != nil && dir%2 == 0 &&
				(c.Always(vignette.Part{Do: vignette.Put, Of: tile.Ledge(dir).String()}) || c.Always(vignette.Part{Do: vignette.Put, Of: tile.Barred(dir).String()})) {
				p = p.Step(dir)
			}
			if open(p) && !slices.Contains(reached, p) {
				reached = append(reached, p)
			}
		}
	}
	return slices.Contains(reached, to)
}
