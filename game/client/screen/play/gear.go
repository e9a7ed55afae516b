package play

import (
	"slices"

	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/item"
)

const equipTurns = 4 // for which gear that was just taken has a button that puts it on

// Taken is the gear that the player last chose to take, and that went into the pack.
type Taken struct {
	Slot  int
	Until int // the turn on which its button goes
}

// notice looks in the pack for gear that the hero did not have before.
func (t *Taken) notice(before []item.Stack, v *view.View) {
	for slot := range view.PackSlots {
		if it := v.Item(slot); it != nil && it.Kind.Worn() && !slices.Contains(before, v.Hero.Slots[slot]) {
			*t = Taken{slot, v.Turn + equipTurns}
		}
	}
}

// button returns the one that puts the gear on, or one with no label. What is cursed is left to the pack, which tells all.
func (t *Taken) button(v *view.View, use func(slot int)) widget.Button {
	if v.Turn >= t.Until || t.Slot < 0 || t.Slot >= view.PackSlots {
		return widget.Button{}
	}
	slot, stack := t.Slot, v.Hero.Slots[t.Slot]
	if it := v.Item(slot); it == nil || !it.Kind.Worn() || v.Content.Resolve(stack).Cursed {
		return widget.Button{}
	}
	return widget.Button{Label: "Equip the " + words.Name(v.Content, stack), Note: words.Gist(v, stack), Do: func() { use(slot) }, Chosen: true, Aside: true}
}

// gistUnderfoot says what the choice that the hero stands on does, if there is one.
func gistUnderfoot(v *view.View) string {
	for i := range v.Items {
		if it := &v.Items[i]; it.At == v.Hero.At && it.IsChoice() {
			return words.Gist(v, it.Stack)
		}
	}
	return ""
}
