package teach

import (
	"slices"

	"lawfall/game/rules/board"
	"lawfall/game/rules/trigger"
	"lawfall/game/view"
	"lawfall/gen/item"
)

// WorksWith returns those of the hero's things that bring about what a stack waits for, or wait for what it brings about.
func WorksWith(b *board.Board, s item.Stack) []item.Stack {
	it := b.Content.Resolve(s)
	return things(b, func(held *item.Item) bool {
		return held.ID != it.ID && (trigger.Feeds(b.Content, held, &it) || trigger.Feeds(b.Content, &it, held))
	})
}

// useless reports whether a boon would do nothing at all with what the hero now holds.
func useless(b *board.Board, it *item.Item) bool {
	return trigger.Waits(b.Content, it) && !trigger.Feeds(b.Content, it, it) &&
		len(things(b, func(held *item.Item) bool { return trigger.Feeds(b.Content, held, it) })) == 0
}

// things returns those that fit of what the hero has gained, wears and wields.
func things(b *board.Board, fits func(*item.Item) bool) []item.Stack {
	var found []item.Stack
	for _, held := range slices.Concat(b.Hero.Gifts, b.Hero.Slots[view.PackSlots:]) {
		if it := b.Content.Resolve(held); held.ID != "" && fits(&it) {
			found = append(found, held)
		}
	}
	return found
}
