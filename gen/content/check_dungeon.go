package content

import (
	"fmt"
	"slices"
	"strings"

	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/species"
	"lawfall/gen/tile"
	"lawfall/gen/vignette"
)

// thing checks a word that is empty, a prop, or a terrain that scenery may be made of.
func (a Audit) thing(id string, alsoAllowed ...tile.Kind) {
	kind, terrain := tile.KindOf(id)
	reserved := []tile.Kind{tile.Void, tile.Gate, tile.StairsDown, tile.StairsUp, tile.LockedDoor}
	switch {
	case !terrain:
		Exists(a, "prop", &a.Props, id)
	case slices.Contains(reserved, kind) && !slices.Contains(alsoAllowed, kind):
		a.Fault(fmt.Sprintf("it cannot place %q", id), "use another terrain")
	}
}

func (a Audit) sentence(text string) {
	if text == "" || !strings.ContainsAny(text[len(text)-1:], `.!?"`) && text[len(text)-1] < 0x80 {
		a.Fault("its text is not a sentence", "write one, and end it with a full stop")
	}
}

func (c *Content) checkRooms(report reporter) {
	states, reached := map[string]bool{End: true}, map[string]bool{Built: true, Natural: true}
	for _, e := range c.Rooms.All {
		states[e.In] = true
		for _, next := range e.Next {
			reached[next] = reached[next] || next != e.In
		}
	}
	for _, e := range c.Rooms.All {
		a := c.audit(report, "room", e.ID)
		if !reached[e.In] || e.In == End {
			a.Fault(fmt.Sprintf("no entry leads to its state %q", e.In), "correct it, or name it in another entry's next")
		}
		for _, next := range e.Next {
			if !states[next] {
				a.Fault(fmt.Sprintf("no entry is in the state %q", next), "correct its next")
			}
		}
		Exists(a, "trait", &c.Traits, e.Traits...)
		a.Between("level", e.Level, 0, species.MaxLevel)
		a.sentence(e.Text)
		a.thing(e.Put)
		if e.Put != "" {
			OneOf(a, "lay", e.Lay, One, Few, Patch, Row, Middle, Ring, Ranks, Corners, Walls, Scatter, Cover)
		}
		if strings.Contains(e.Text, Where) && (e.Put == "" || !e.Lay.Zoned()) {
			a.Fault("it has no zone for "+Where+" to name", "put something, laid as one, few, patch or row")
		}
	}
}

func (c *Content) checkVignettes(report reporter) {
	for i := range c.Vignettes.All {
		v := &c.Vignettes.All[i]
		a := c.audit(report, "vignette", v.ID)
		OneOf(a, "once", v.Once, "", vignette.PerDungeon, vignette.PerWorld)
		a.Between("onein", v.OneIn, 0, 1000)
		a.Between("level", v.Level, 0, species.MaxLevel)
		Exists(a, "trait", &c.Traits, v.Traits...)
		a.thing(v.Crumbs)
		if v.Text != "" {
			a.sentence(v.Text)
		}
		drawing, err := v.Read()
		if err != nil {
			a.Fault(err.Error(), "redraw its rows")
			continue
		}
		var checked []rune
		for _, cell := range drawing.Cells {
			if !slices.Contains(checked, cell.Glyph) {
				checked = append(checked, cell.Glyph)
				a.parts(&cell)
			}
		}
		a.waysIn(v.Site, &drawing)
		a.means(v, &drawing)
		a.waysOut(v.Site, &drawing)
	}
}

func (a Audit) parts(cell *vignette.Cell) {
	for _, part := range slices.Concat(cell.Choices...) {
		switch part.Do {
		case vignette.Put:
			a.thing(part.Of, tile.LockedDoor)
			if part.Of == tile.LockedDoor.String() && (!cell.InRock || !cell.IsLock()) {
				a.Fault("a lock could bar the way across the floor", "draw it as =, in a part that is cut from the rock")
			}
		case vignette.Loot, vignette.Ware, vignette.Prize, vignette.Choice:
			isKind := slices.ContainsFunc(a.Items.All, func(it item.Item) bool { return it.Kind == item.Kind(part.Of) })
			if !isKind && !slices.Contains([]item.Rarity{item.Trash, item.Common, item.Rare}, item.Rarity(part.Of)) {
				Exists(a, "item", &a.Items, part.Of)
			}
		case vignette.Monster, vignette.Elite, vignette.Captive:
			if part.Of != "" && a.Traits.Get(part.Of) == nil {
				Exists(a, "species", &a.Species, part.Of)
			} else if part.Of != "" && !slices.ContainsFunc(a.Species.All, func(s species.Species) bool { return s.Has(part.Of) && s.Rank == "" }) {
				a.Fault(fmt.Sprintf("no species answers to %q", part.Of), "add one with that trait")
			}
		}
	}
}

// waysIn checks that what is cut from the rock is walled in, and that whatever the
// choices, a walker with keys can get to each lock, ware and captive.
func (a Audit) waysIn(site vignette.Site, d *vignette.Drawing) {
	cells := map[grid.Point]*vignette.Cell{}
	for i := range d.Cells {
		cells[d.Cells[i].At] = &d.Cells[i]
	}
	leadsIn := func(dir grid.Dir) bool {
		next := cells[d.WayIn.Step(dir)]
		return next != nil && next.Glyph != vignette.Wall
	}
	if sides := grid.Sides(); site == vignette.Rock && !slices.ContainsFunc(sides[:], leadsIn) {
		a.Fault("its way in is sealed off: the @ in the last row leads only to rock", "put a + or a . above it")
	}
	var search grid.Search
	search.Flood(grid.Box(0, 0, vignette.MaxSide, vignette.MaxSide), grid.Unreached, func(p grid.Point) bool {
		return cells[p] != nil && (cells[p].IsLock() || !a.MayBlock(cells[p]))
	}, d.WayIn)
	for _, cell := range d.Cells {
		where := fmt.Sprintf("%q in row %d", cell.Glyph, cell.At.Y+1)
		needed := cell.IsLock() || cell.Has(vignette.Ware) || cell.Has(vignette.Captive)
		if needed && site != vignette.Room && search.Dist(cell.At) == grid.Unreached {
			a.Fault(where+" is sealed off", "clear a way to it from the @")
		}
		// The tile before the way in may border whatever lies outside.
		if !cell.InRock || cell.Glyph == vignette.Wall || site == vignette.Rock && cell.At.Dist(d.WayIn) <= 1 {
			continue
		}
		for dir := range grid.Dirs {
			if cells[cell.At.Step(dir)] == nil {
				a.Fault(where+" is open to whatever lies outside", "wall it in with #")
				break
			}
		}
	}
}

func (c *Content) checkManifests(report reporter) {
	for _, m := range c.Manifests.All {
		a := c.audit(report, "manifest", m.ID)
		a.Given("id", m.ID != "")
		Exists(a, "prop", &c.Props, m.ID, m.Biter)
		for _, chance := range [...]int{m.Gold, m.Trash, m.Common, m.Rare, m.Bite} {
			a.Between("chance", chance, 0, 100)
		}
		for _, id := range m.Traces {
			a.thing(id)
		}
		prop, biter := c.Props.Get(m.ID), c.Props.Get(m.Biter)
		if m.Bite > 0 && prop != nil && biter != nil && (len(biter.Burst) == 0 || !biter.Solid || !prop.Solid) {
			a.Fault("its biter cannot pass for it and bite", "make both props solid, and give the biter a burst")
		}
	}
}

func (c *Content) checkAmbushers(report reporter) {
	for _, rule := range c.Ambushers.All {
		a := c.audit(report, "ambusher", rule.ID)
		Exists(a, "species", &c.Species, rule.Species)
		a.Between("level", rule.Level, 0, species.MaxLevel)
		a.Between("floors", rule.Floors, 1, 100)
		a.Between("onein", rule.OneIn, 1, 1000)
		a.Between("most", rule.Most, 1, 8)
		OneOf(a, "space", rule.Space, "", Square, Passage, DeadEnd)
		a.Given("beside", rule.Beside != "")
		a.thing(rule.Beside)
		a.thing(rule.Marks)
	}
}
