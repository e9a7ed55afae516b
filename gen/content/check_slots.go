package content

import (
	"fmt"
	"slices"
	"strings"
)

// CheckSlots finds text that can never be said, because it needs a slot that the world does
// not fill. The slots are those that the game's own text uses.
func (c *Content) CheckSlots(own *Content) (faults []Fault) {
	known := []string{"form", "trade"} // filled, though none of the game's own lines has them
	for _, p := range own.Phrases.All {
		known = append(known, slotsIn(p.Say...)...)
	}
	for i := range own.Arcs.All {
		known = append(known, slotsIn(own.Arcs.All[i].lines()...)...)
	}
	for i := range own.Openings.All {
		known = append(known, slotsIn(own.Openings.All[i].lines()...)...)
	}
	slices.Sort(known)
	known = slices.Compact(known)
	// One line that can be said is enough: the teller passes over the others.
	needOne := func(table, id string, lines ...string) {
		var unknown []string
		for _, line := range lines {
			unknown = slices.DeleteFunc(slotsIn(line), func(slot string) bool { return slices.Contains(known, slot) })
			if len(unknown) == 0 {
				return
			}
		}
		if len(unknown) > 0 {
			faults = append(faults, Fault{
				table, id, fmt.Sprintf("nothing fills the slot %q, so its text would be empty", "{"+unknown[0]+"}"),
				Suggest(unknown[0], known, "use one of: "+strings.Join(known, ", ")),
			})
		}
	}
	for _, p := range c.Phrases.All {
		needOne("phrase", p.ID, p.Say...)
	}
	for i := range c.Arcs.All {
		for _, line := range c.Arcs.All[i].lines() {
			needOne("arc", c.Arcs.All[i].ID, line)
		}
	}
	for i := range c.Openings.All {
		for _, line := range c.Openings.All[i].lines() {
			needOne("opening", c.Openings.All[i].ID, line)
		}
	}
	return faults
}

// lines returns all of an arc's text that has slots.
func (arc *Arc) lines() []string {
	lines := []string{arc.Title, arc.Rise, arc.Thing, arc.Finished, arc.Unfinished}
	for _, step := range arc.Steps {
		lines = append(lines, step.Task, step.Text)
	}
	return append(lines, arc.Fork.lines()...)
}

func slotsIn(lines ...string) (slots []string) {
	for _, line := range lines {
		for _, opened := range strings.Split(line, "{")[1:] {
			slot, _, _ := strings.Cut(opened, "}")
			slots = append(slots, strings.TrimPrefix(slot, "a "))
		}
	}
	return slots
}
