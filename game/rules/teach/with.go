package teach

import (
	"slices"

	"lawfall/game/rules/board"
	"lawfall/game/view"
	"lawfall/gen/item"
)

// WorksWith returns those of the hero's things that bring about what a stack waits for, or wait for what it brings about.
func WorksWith(b *board.Board, s item.Stack) (with []item.Stack) {
	for _, held := range slices.Concat(b.Hero.Gifts, b.Hero.Slots[view.PackSlots:]) {
		if a, c := b.Content.Items.Get(held.ID), b.Content.Items.Get(s.ID); a != nil && slices.ContainsFunc(a.Schools, func(x string) bool { return slices.Contains(c.Schools, x) }) {
			with = append(with, held)
		}
	}
	return with
}
