package act

import (
	"slices"

	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/item"
)

// Stow puts a stack in the hero's slots, and reports whether there was room.
func Stow(b *board.Board, s item.Stack) bool {
	slot := view.Room(b.Content, s, &b.Hero.Slots)
	if slot < 0 {
		return false
	}
	if held := &b.Hero.Slots[slot]; held.ID == "" {
		*held = s
	} else {
		held.Count += s.Count
	}
	if slot >= view.PackSlots {
		b.Refit()
	}
	return true
}

// Spend uses up one of the things in a slot, and returns it.
func Spend(h *state.Hero, slot int) item.Stack {
	held := &h.Slots[slot]
	one := *held
	if one.Count, held.Count = 1, held.Count-1; held.Count <= 0 {
		*held = item.Stack{}
	}
	return one
}

// keep adds to the hero's lasting gifts.
func keep(r *resolve.Resolver, s item.Stack) {
	same := func(held item.Stack) bool { return held.ID == s.ID && held.Title == s.Title }
	if i := slices.IndexFunc(r.Hero.Gifts, same); i >= 0 {
		r.Hero.Gifts[i].Count += s.Count
	} else {
		r.Hero.Gifts = append(r.Hero.Gifts, s)
	}
	refitForGood(r)
}

// refitForGood refits after a lasting gain, which unlike gear fills any health that it adds.
func refitForGood(r *resolve.Resolver) {
	before := r.You.Full
	r.Refit()
	if r.You.Alive() {
		r.You.Health += max(0, r.You.Full-before)
	}
}

// Grow changes one of the hero's stats for good.
func Grow(r *resolve.Resolver, stat item.Stat, amount int) {
	r.Hero.Grown[stat] += amount
	refitForGood(r)
	r.To(r.You, fact.Fact{Kind: fact.Gained, Of: stat.String(), Amount: amount})
}

// absorb makes grants the hero's own for good, with no item to show for them.
func absorb(r *resolve.Resolver, grants []item.Grant) {
	for _, g := range grants {
		stat, _ := item.StatOf(g.Of)
		r.Hero.Grown[stat] += g.Amount
	}
	refitForGood(r)
}

// Recharge refills every wand, bow and skill.
func Recharge(h *state.Hero) {
	for i := range h.Slots {
		h.Slots[i].Used = 0
	}
}

// Uncurse frees all cursed gear.
func Uncurse(b *board.Board) {
	for i := range b.Hero.Slots {
		if held := &b.Hero.Slots[i]; b.Content.Resolve(*held).Cursed {
			held.Uncursed = true
		}
	}
}

// Improvement returns the option of adding to the enchantment of what is in a slot.
func Improvement(h *state.Hero, slot, plus int) state.Option {
	better := h.Slots[slot]
	better.Plus += plus
	return state.Option{Does: state.Improve, Item: better, Slot: slot}
}

// Improve carries out such an option.
func Improve(r *resolve.Resolver, o state.Option) {
	held := &r.Hero.Slots[o.Slot]
	if held.ID == o.Item.ID {
		held.Plus = o.Item.Plus
		r.Refit()
		r.To(r.You, fact.Fact{Kind: fact.Gained, Item: *held, Of: fact.Improved})
	}
}
