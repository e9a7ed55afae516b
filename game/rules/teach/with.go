package teach

import (
	"slices"

	"lawfall/game/rules/board"
	"lawfall/game/rules/trigger"
	"lawfall/game/view"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

// holdings is what the hero has gained, wears and wields, with the ties of each.
type holdings struct {
	content *content.Content
	stacks  []item.Stack
	ties    []trigger.Ties
}

func holdingsOf(b *board.Board) holdings {
	h := holdings{content: b.Content}
	for _, held := range slices.Concat(b.Hero.Gifts, b.Hero.Slots[view.PackSlots:]) {
		if it := b.Content.Resolve(held); held.ID != "" {
			h.stacks, h.ties = append(h.stacks, held), append(h.ties, trigger.TiesOf(b.Content, &it))
		}
	}
	return h
}

// WorksWith returns those of the hero's things that bring about what a stack waits for, or wait for what it brings about.
func WorksWith(b *board.Board, s item.Stack) []item.Stack {
	it := b.Content.Resolve(s)
	return holdingsOf(b).with(&it)
}

func (h holdings) with(it *item.Item) (found []item.Stack) {
	own := trigger.TiesOf(h.content, it)
	for i, held := range h.ties {
		if h.stacks[i].ID != it.ID && (held.Feeds(own) || own.Feeds(held)) {
			found = append(found, h.stacks[i])
		}
	}
	return found
}

// useless reports whether a boon would do nothing at all with these.
func (h holdings) useless(it *item.Item) bool {
	if !trigger.Waits(h.content, it) {
		return false
	}
	own := trigger.TiesOf(h.content, it)
	return !own.Feeds(own) && !slices.ContainsFunc(h.ties, func(held trigger.Ties) bool { return held.Feeds(own) })
}
