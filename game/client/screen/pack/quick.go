package pack

import (
	"slices"

	"lawfall/game/client/input"
	"lawfall/game/view"
	"lawfall/gen/item"
)

// Quick holds, for each quick slot, one more than the pack slot that it stands
// for, or 0. Nothing moves when a neighbour is used up, so a key keeps its meaning.
type Quick [input.Quicks]int

func usable(it *item.Item) bool {
	return it != nil && (it.Kind == item.Wand || it.Kind.Spent())
}

// Refill forgets what is gone, and gives free quick slots to things that can be used.
func (q *Quick) Refill(v *view.View) {
	for i, held := range q {
		if held < 1 || held > view.PackSlots || !usable(v.Item(held-1)) {
			q[i] = 0
		}
	}
	for slot := range view.PackSlots {
		if free := slices.Index(q[:], 0); free >= 0 && usable(v.Item(slot)) && !slices.Contains(q[:], slot+1) {
			q[free] = slot + 1
		}
	}
}

// assign gives a quick slot to a pack slot, and its old one to what was there.
func (q *Quick) assign(quick, slot int) {
	if old := slices.Index(q[:], slot+1); old >= 0 {
		q[old] = q[quick]
	}
	q[quick] = slot + 1
}

// Action returns the action that uses one of the hero's slots, or None.
func (q *Quick) Action(slot int) input.Action {
	switch i := slices.Index(q[:], slot+1); {
	case slot == view.BowSlot:
		return input.Fire
	case slot >= view.SkillSlot:
		return input.Skill + input.Action(slot-view.SkillSlot)
	case i >= 0:
		return input.Quick1 + input.Action(i)
	}
	return input.None
}

// Slot returns the pack slot that a quick slot stands for, or -1.
func (q *Quick) Slot(quick int) int { return q[quick] - 1 }
