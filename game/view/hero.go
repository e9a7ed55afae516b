package view

import (
	"cmp"

	"lawfall/game/rules/command"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

// ThrowRange is how far a potion or a bomb can be thrown, in tiles.
const ThrowRange = 7

// Item returns what the stack in a slot really does, or nil if the slot is empty.
func (v *View) Item(slot int) *item.Item {
	if v.Hero.Slots[slot].ID == "" {
		return nil
	}
	it := v.Content.Resolve(v.Hero.Slots[slot])
	return &it
}

// Charges returns how many uses a wand, bow or skill has left on this floor, and
// how many it has when full. Both are 0 for anything else.
func (v *View) Charges(slot int) (left, full int) {
	return ChargesOf(v.Content, v.Hero.Slots[slot], &v.Hero.Stats)
}

// ChargesOf is Charges for any stack in the hands of a hero with those stats.
func ChargesOf(c *content.Content, s item.Stack, stats *[item.Stats]int) (left, full int) {
	if full = c.Resolve(s).Charges; full == 0 {
		return 0, 0
	}
	full = max(1, full+stats[item.Charges])
	return max(0, full-s.Used), full
}

// Range returns how far away the target of a slot's Use can be, or 0 if it needs
// no target.
func (v *View) Range(slot int) int {
	it := v.Content.Resolve(v.Hero.Slots[slot])
	return RangeFrom(&it, slot, v.Hero.OnHighGround)
}

// What the top of a ledge outdoors adds, in tiles.
const (
	HighSight = 4
	HighRange = 3 // to bows, wands and bombs
)

// RangeFrom is Range for an item in that slot, on high ground or not.
func RangeFrom(it *item.Item, slot int, high bool) int {
	reach := RangeOf(it, slot)
	if high && reach > 0 && (it.Kind == item.Bow || it.Kind == item.Wand || it.Kind == item.Bomb) {
		return min(reach+HighRange, command.MaxRange)
	}
	return reach
}

// RangeOf is an item's own range in that slot.
func RangeOf(it *item.Item, slot int) int {
	switch {
	case it.Kind == item.Bomb, slot == BowSlot && it.Kind == item.Bow:
		return cmp.Or(it.Range, ThrowRange)
	case it.Kind == item.Wand, it.Kind == item.Skill, it.Kind == item.Tool:
		return it.Range
	}
	return 0
}

// SlotFor returns where an item of a worn kind would go: for a charm, an empty
// charm slot if there is one.
func SlotFor(kind item.Kind, slots *[Slots]item.Stack) int {
	switch {
	case kind == item.Weapon:
		return WeaponSlot
	case kind == item.Bow:
		return BowSlot
	case kind == item.Armour:
		return ArmourSlot
	case slots[CharmSlot].ID == "":
		return CharmSlot
	}
	return OtherCharmSlot
}

// Room returns the slot that a stack would go to if taken, or -1 if there is none.
// Gear goes straight to its own slot if that is empty, unless it is cursed.
func Room(c *content.Content, s item.Stack, slots *[Slots]item.Stack) int {
	it, empty := c.Resolve(s), -1
	if own := SlotFor(it.Kind, slots); it.Kind.Worn() && !it.Cursed && slots[own].ID == "" {
		return own
	}
	for slot := PackSlots - 1; slot >= 0; slot-- {
		if it.Kind.Spent() && slots[slot].ID == s.ID {
			return slot
		}
		if slots[slot].ID == "" {
			empty = slot
		}
	}
	return empty
}
