package ui

import (
	"slices"
	"strconv"

	"lawfall/game"
	"lawfall/game/client/input"
	"lawfall/game/view"
	"lawfall/gen/item"
)

// quickSlots holds, for each quick slot, one more than the pack slot that it stands
// for, or 0. Nothing moves when a neighbour is used up, so a key keeps its meaning.
type quickSlots [input.Quicks]int

func usable(it *item.Item) bool {
	return it != nil && (it.Kind == item.Wand || it.Kind.Spent())
}

// refill forgets what is gone, and gives free quick slots to things that can be used.
func (q *quickSlots) refill(v *view.View) {
	for i, held := range q {
		if held > 0 && !usable(v.Item(held-1)) {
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
func (q *quickSlots) assign(quick, slot int) {
	if old := slices.Index(q[:], slot+1); old >= 0 {
		q[old] = q[quick]
	}
	q[quick] = slot + 1
}

// action returns the action that uses one of the hero's slots, or None.
func (q *quickSlots) action(slot int) input.Action {
	switch i := slices.Index(q[:], slot+1); {
	case slot == view.BowSlot:
		return input.Fire
	case slot == view.SkillSlot:
		return input.Skill
	case i >= 0:
		return input.Quick1 + input.Action(i)
	}
	return input.None
}

func (p *play) useQuick(i int) {
	if p.quick[i] > 0 {
		p.use(p.quick[i] - 1)
	}
}

// use uses a slot's item, after aiming if it needs that.
func (p *play) use(slot int) {
	p.driver = nil
	switch left, full := p.view.Charges(slot); {
	case p.view.Item(slot) == nil:
		p.remark("You have no bow.")
	case full > 0 && left == 0:
		p.screens = nil
		p.remark("It has no charges left. They return on a new floor.")
	case p.view.Range(slot) > 0:
		p.aim(game.Use, slot)
	default:
		p.screens = nil
		p.order(game.Command{Verb: game.Use, Slot: slot})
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
