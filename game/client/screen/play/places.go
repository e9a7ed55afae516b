package play

import (
	"slices"

	"lawfall/game/client/input"
	"lawfall/game/client/screen/pack"
	"lawfall/game/view"
)

// Places holds, for each place of a short row, the slot of the bow or skill that has taken it from its quick slot, or 0.
type Places [input.Quicks]int

// lay returns the slot to show in each of that many places, or -1. A bow or a skill keeps the place that it has. A new one
// takes the last that is empty, or failing that the last quick slot's. The first place is for healing, and is taken last.
func (p *Places) lay(room int, worn []int, quick *pack.Quick) []int {
	row := make([]int, room)
	for i, slot := range p {
		if i >= room || !slices.Contains(worn, slot) {
			p[i] = 0
		}
	}
	if room > 0 && slices.Contains(worn, view.SkillSlot) && !slices.Contains(p[:], view.SkillSlot) {
		p[room-1] = view.SkillSlot
	}
	last := func(fits func(i int) bool) int {
		i := room - 1
		for i >= 0 && (p[i] != 0 || !fits(i)) {
			i--
		}
		return i
	}
	for _, slot := range worn {
		i := last(func(i int) bool { return i > 0 && quick.Slot(i) < 0 })
		if i < 0 {
			i = last(func(int) bool { return true })
		}
		if i >= 0 && !slices.Contains(p[:], slot) {
			p[i] = slot
		}
	}
	for i := range row {
		if row[i] = p[i]; p[i] == 0 {
			row[i] = quick.Slot(i)
		}
	}
	for i := 0; i < input.Quicks && room > 0; i++ { // What has no place of its own borrows an empty one.
		if free := slices.Index(row[1:], -1); free >= 0 && !slices.Contains(row, quick.Slot(i)) {
			row[1+free] = quick.Slot(i)
		}
	}
	return row
}
