package content

import (
	"fmt"
	"slices"

	"lawfall/gen/item"
)

// MaxCallingID is the most bytes in the id of a calling, which links and saves carry.
const MaxCallingID = 64

// checkKits finds callings that could not be linked, or whose kit would not all arrive and work.
func (c *Content) checkKits(report reporter) {
	const packSlots = 12
	uncarried := []item.Kind{item.Boon, item.Upgrade, item.Emblem, item.Affix, item.Gold, item.Key, item.Seal, item.Rule, item.Forging}
	for _, calling := range c.Callings.All {
		a := c.audit(report, "calling", calling.ID)
		if len(calling.ID) > MaxCallingID {
			a.Fault(fmt.Sprintf("its id is %d bytes long", len(calling.ID)), fmt.Sprintf("use at most %d", MaxCallingID))
		}
		var packed []string
		bare := map[item.Kind]int{item.Weapon: 1, item.Bow: 1, item.Armour: 1, item.Charm: 2} // slots for what is worn
		for _, id := range calling.Kit {
			switch it := c.Items.Get(id); {
			case it == nil:
			case slices.Contains(uncarried, it.Kind):
				a.Fault(fmt.Sprintf("%q is of the kind %s, which does nothing in a kit", id, it.Kind), "take it out, or put a charm that does the same in the kit")
			case bare[it.Kind] > 0 && !it.Cursed:
				bare[it.Kind]--
			case !it.Kind.Spent() || !slices.Contains(packed, id):
				packed = append(packed, id)
			}
		}
		if len(packed) > packSlots {
			a.Fault(fmt.Sprintf("its kit needs %d slots of the hero's %d", len(packed), packSlots), "take some things out")
		}
	}
}
