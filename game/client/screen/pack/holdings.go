package pack

import (
	"strconv"
	"strings"

	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/game/words/english"
	"lawfall/gen/item"
)

// Holdings is the words for each of the hero's slots, kept so that they need not be made each frame.
type Holdings [view.Slots]Holding

// Holding is one slot. It is empty if its stack has no ID.
type Holding struct {
	Stack            item.Stack
	Name, Tip, Count string
	Spent            bool // it has no charges left
}

// Update brings the words up to a view.
func (h *Holdings) Update(v *view.View) {
	for slot, stack := range v.Hero.Slots {
		held := &h[slot]
		if stack != held.Stack && stack.ID != "" {
			held.Name, held.Tip = english.Capital(words.Name(v.Content, stack)), strings.Join(words.Facts(v.Content, stack), "\n")
		}
		if held.Stack = stack; stack.ID != "" {
			left, full := v.Charges(slot)
			held.Count, held.Spent = count(v, slot), full > 0 && left == 0
		}
	}
}

// count returns the figure in the corner of a slot: its charges, its number or its enchantment.
func count(v *view.View, slot int) string {
	stack := v.Hero.Slots[slot]
	switch left, full := v.Charges(slot); {
	case full > 0:
		return strconv.Itoa(left) + "/" + strconv.Itoa(full)
	case stack.Count > 1:
		return strconv.Itoa(stack.Count)
	case stack.Plus > 0:
		return "+" + strconv.Itoa(stack.Plus)
	}
	return ""
}
