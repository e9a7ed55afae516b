package content

import (
	"slices"

	"lawfall/gen/item"
	"lawfall/gen/species"
)

// Counters lists the items that work on a boss: the common flasks and bombs of the element that
// it is weak to or, if there are none, the counters of the roles that it fills.
func (c *Content) Counters(boss *species.Species) (ids []string) {
	for _, it := range *Derived(c, findThrown) {
		if boss.Weak != "" && slices.ContainsFunc(it.Use, func(e item.Effect) bool { return e.Do == "damage" && e.Of == boss.Weak }) {
			ids = append(ids, it.ID)
		}
	}
	if len(ids) > 0 {
		return ids
	}
	for i := range c.Roles.All {
		if role := &c.Roles.All[i]; role.FilledBy(boss) {
			ids = append(ids, role.Counters...)
		}
	}
	return ids
}

// thrown is the common potions and bombs.
type thrown []*item.Item

func findThrown(c *Content) *thrown {
	var all thrown
	for i := range c.Items.All {
		if it := &c.Items.All[i]; (it.Kind == item.Potion || it.Kind == item.Bomb) && it.Rarity == item.Common {
			all = append(all, it)
		}
	}
	return &all
}
