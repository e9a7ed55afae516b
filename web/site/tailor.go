package site

import (
	"lawfall/game/world"
	"lawfall/gen/content"
)

var sliderHints = map[string]string{
	"action": "Monsters in the wild", "mystery": "False rumours, harder scripts", "comedy": "Absurd people and events",
	"drama": "Wars, plagues and betrayals", "scope": "Peoples, history and errands", "distance": "How far apart places lie",
}

func sliders() []option {
	var options []option
	for _, name := range world.SliderNames() {
		options = append(options, named(name, sliderHints[name]))
	}
	return options
}

// forcings returns the menus of what can be forced into a world, and apart from
// them the traits that a character can be given.
func forcings(c *content.Content) (things []choice, traits choice) {
	for _, menu := range world.Forceable(c) {
		row := choice{Name: menu.Key, Label: named(menu.Key, "").Label}
		for _, entry := range menu.Entries {
			row.Options = append(row.Options, option{Value: entry.ID, Label: named(entry.Name, "").Label})
		}
		if menu.Key == "trait" {
			traits = row
		} else {
			things = append(things, row)
		}
	}
	return things, traits
}
