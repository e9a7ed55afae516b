package pack

import (
	"slices"

	"lawfall/game/client/input"
	"lawfall/game/view"
	"lawfall/gen/item"
)

// Quick holds, for each quick slot, one more than the pack slot that it stands
// for, or 0. A key keeps its meaning when a neighbour is used up.
type Quick [input.Quicks]int

func usable(it *item.Item) bool {
	return it != nil && (it.Kind == item.Wand || it.Kind.Spent())
}

// Refill forgets what is gone, and gives free quick slots to things that can be used. The first is kept for healing.
func (q *Quick) Refill(v *view.View) {
	for i, held := range q {
		if held < 1 || held > view.PackSlots || !usable(v.Item(held-1)) {
			q[i] = 0
		}
	}
	for slot := range view.PackSlots {
		it, first := v.Item(slot), 1
		if !usable(it) || slices.Contains(q[:], slot+1) {
			continue
		}
		if heals(it) {
			first = 0
		}
		if free := slices.Index(q[first:], 0); free >= 0 {
			q[first+free] = slot + 1
		}
	}
	// A phone may have room for only the first, so any healing moves up to it when it is free.
	if i := slices.IndexFunc(q[:], func(held int) bool { return held > 0 && heals(v.Item(held-1)) }); q[0] == 0 && i > 0 {
		q[0], q[i] = q[i], 0
	}
}

func heals(it *item.Item) bool { return it.Kind.Spent() && len(it.Use) > 0 && it.Use[0].Do == "heal" }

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

// Hurled reports whether a slot holds a potion that is for throwing, since what it does first is harm.
func Hurled(v *view.View, slot int) bool {
	it := v.Item(slot)
	if it == nil || it.Kind != item.Potion || len(it.Use) == 0 {
		return false
	}
	if status := v.Content.Statuses.Get(it.Use[0].Of); it.Use[0].Do == "inflict" && status != nil {
		return status.Bad() || status.Qualities()&item.Turncoat != 0
	}
	return slices.Contains([]string{"damage", "cloud", "terrain", "push"}, string(it.Use[0].Do))
}

// Wasted reports whether a slot holds something to be spent that only heals and cures, when there is nothing for it to do.
func Wasted(v *view.View, slot int) bool {
	it := v.Item(slot)
	ailing := slices.ContainsFunc(v.Hero.Statuses, func(s view.Status) bool { return v.Content.Statuses.Get(s.ID).Bad() })
	return it != nil && it.Kind.Spent() && len(it.Use) > 0 && v.Range(slot) == 0 && !slices.ContainsFunc(it.Use, func(e item.Effect) bool {
		return (e.Do != "heal" || v.Hero.Health < v.Hero.Full) && (e.Do != "cure" || ailing)
	})
}
