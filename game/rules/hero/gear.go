package hero

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/item"
)

func stuck(b *board.Board, slot int) *fact.Refusal {
	if held := b.Hero.Slots[slot]; slot >= view.PackSlots && b.Content.Resolve(held).Cursed {
		return &fact.Refusal{Why: fact.Cursed, Item: held}
	}
	return nil
}

// intendWear swaps a piece of gear between the pack and its own slot.
func intendWear(r *resolve.Resolver, slot int, kind item.Kind) (Action, *fact.Refusal) {
	slots, f := &r.Hero.Slots, fact.Fact{Kind: fact.Equipped, Item: r.Hero.Slots[slot]}
	other := view.SlotFor(kind, slots)
	if slot >= view.PackSlots {
		f.Of, other = fact.Off, slices.IndexFunc(slots[:view.PackSlots], func(s item.Stack) bool { return s.ID == "" })
	} else if other == view.OtherCharmSlot && stuck(r.Board, other) != nil {
		other = view.CharmSlot
	}
	if other < 0 {
		return nil, fact.Refuse(fact.PackFull)
	}
	return aTurn(func() {
		slots[slot], slots[other] = slots[other], slots[slot]
		r.Refit()
		r.To(r.You, f)
	}), stuck(r.Board, max(slot, other))
}

func intendDrop(r *resolve.Resolver, slot int) (Action, *fact.Refusal) {
	held := r.Hero.Slots[slot]
	if held.ID == "" || slot >= view.SkillSlot {
		return nil, fact.Refuse(fact.NothingToDrop)
	}
	return aTurn(func() {
		r.Hero.Slots[slot] = item.Stack{}
		r.Refit()
		act.Lay(r, held, r.You.At, state.Dropped)
		r.To(r.You, fact.Fact{Kind: fact.Dropped, Item: held})
	}), stuck(r.Board, slot)
}
