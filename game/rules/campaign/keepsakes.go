package campaign

import (
	"slices"

	"lawfall/game/rules/board"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/rules/teach"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/item"
	"lawfall/gen/planet"
)

const leastRoom = 3

// Room returns how many things the hero can take on a voyage. There is room for one more next door, one more into an
// afflicted realm, and one more for each planet freed. It is 0 for a realm that is free already, to which everything goes.
func Room(b *board.Board, v world.Voyage) int {
	if VisitTo(b.State, v.To) != nil {
		return 0
	}
	planets, _, _ := planet.Split(v.To)
	room := leastRoom + planets
	if v.By == world.NextDoor {
		room++
	}
	if to := Destination(b, v); to != nil && to.Affliction != 0 {
		room++
	}
	return room
}

// keepable returns an option for each part of the build that is not yet kept, and that the calling would not bring back anyway.
func keepable(b *board.Board, kept []state.Keepsake) (options []state.Option) {
	add := func(s item.Stack, slot int) {
		if !slices.Contains(kept, state.Keepsake{Stack: s, Slot: slot}) {
			options = append(options, state.Option{Does: state.Keep, Item: s, Slot: slot})
		}
	}
	calling := b.Calling()
	for slot := view.PackSlots; slot < view.Slots; slot++ {
		s := b.Hero.Slots[slot]
		if usual := s.Plus == 0 && (s.ID == calling.Skill || slices.Contains(calling.Kit, s.ID)); s.ID != "" && !usual {
			s.Used = 0
			add(s, slot)
		}
	}
	for _, s := range b.Hero.Gifts {
		it := b.Content.Resolve(s)
		if it.Kind != item.Quest && it.Role != item.Mastered && !slices.ContainsFunc(b.Rules(), func(rule item.Stack) bool { return rule.ID == s.ID }) {
			add(s, state.Gift)
		}
	}
	return options
}

// Unpack gives a hero who has the calling's kit what was kept. Whatever this age knows nothing of becomes a choice of boon.
func Unpack(r *resolve.Resolver, kept []state.Keepsake) {
	lost := 0
	for _, k := range kept {
		if r.Content.Items.Get(k.Affix) == nil {
			k.Affix = ""
		}
		switch {
		case r.Content.Items.Get(k.ID) == nil || k.Teacher != "" && r.Content.Species.Get(k.Teacher) == nil:
			lost++
		case k.Slot == state.Gift:
			teach.Grant(r, k.Stack)
		default:
			r.Hero.Slots[k.Slot] = k.Stack
		}
	}
	r.Refit()
	if lost == 0 {
		return
	}
	for nth := range lost + 1 { // Once these are made, the first dungeon's door makes none.
		r.Hero.Owed = append(r.Hero.Owed, state.Teaching{Kind: state.ByArrival, Place: r.Realm.Floor(nth, 0), Teacher: r.Plan.Province.Warden})
	}
}
