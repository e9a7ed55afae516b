package content

import (
	"cmp"
	"fmt"
)

// CheckReplacing finds entries that replace the game's own but cannot play their
// part. Generators count on there being a warden, a boss, a key and so on. What an age leaves out is not replaced.
func (c *Content) CheckReplacing(own *Content) (faults []Fault) {
	kept := func(table, id, field string, was, is any) {
		if was != is {
			faults = append(faults, Fault{
				table, id, fmt.Sprintf("it replaces the game's own, whose %s is %q", field, fmt.Sprint(was)),
				"keep that, or give this another id",
			})
		}
	}
	for _, t := range own.Traits.All {
		kept("trait", t.ID, "kind", t.Kind, cmp.Or(c.Traits.Get(t.ID), &t).Kind)
	}
	for _, s := range own.Species.All {
		kept("species", s.ID, "rank", s.Rank, cmp.Or(c.Species.Get(s.ID), &s).Rank)
	}
	for _, it := range own.Items.All {
		kept("item", it.ID, "kind", it.Kind, cmp.Or(c.Items.Get(it.ID), &it).Kind)
	}
	for _, p := range own.Props.All {
		now := cmp.Or(c.Props.Get(p.ID), &p)
		kept("prop", p.ID, "solid", p.Solid, now.Solid)
		kept("prop", p.ID, "having a trap", len(p.Trap) > 0, len(now.Trap) > 0)
	}
	for _, a := range own.Arcs.All {
		kept("arc", a.ID, "side", a.Side, cmp.Or(c.Arcs.Get(a.ID), &a).Side)
	}
	return faults
}
