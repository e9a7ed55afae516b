package world

import (
	"fmt"
	"slices"
	"strings"

	"lawfall/gen/content"
	"lawfall/gen/species"
)

// Menu lists what one word of a tune can force into a world.
type Menu struct {
	Key     string
	Entries []Entry
}

// Entry is one thing that can be forced.
type Entry struct{ ID, Name string }

// Forceable returns everything that a tune can name.
func Forceable(c *content.Content) []Menu {
	menus := []Menu{{Key: "species"}, {Key: "biome"}, {Key: "site"}, {Key: "arc"}, {Key: "trait"}}
	add := func(menu int, id, name string) { menus[menu].Entries = append(menus[menu].Entries, Entry{id, name}) }
	for _, s := range c.Species.All {
		if s.Rank != species.Special {
			add(0, s.ID, s.Name)
		}
	}
	for _, a := range c.Arcs.All {
		add(3, a.ID, a.Name)
	}
	for _, q := range c.Quirks.All {
		add(4, q.ID, q.ID)
	}
	return menus
}

// Check returns an error naming the first forced thing that the content lacks.
func (t Tune) Check(c *content.Content) error {
	const hints = 8 // the most ids that an error suggests
	for _, menu := range Forceable(c) {
		var ids []string
		for _, entry := range menu.Entries {
			ids = append(ids, entry.ID)
		}
		for _, f := range t.forcings() {
			if f.key == menu.Key && *f.value != "" && !slices.Contains(ids, *f.value) {
				near, _ := slices.BinarySearch(ids, *f.value)
				ids = ids[max(near-hints/2, 0):]
				return fmt.Errorf("there is no %s %.40q to force; there are %s, for example", f.key, *f.value, strings.Join(ids[:min(hints, len(ids))], ", "))
			}
		}
	}
	return nil
}
