package ui

import (
	"cmp"
	"slices"

	"lawfall/game/client/widget"
	"lawfall/game/words"
	"lawfall/game/world"
)

const byChance = "Leave to chance"

// showTailoring opens the sliders, and further down what can be forced into the world.
func (a *App) showTailoring(tune *world.Tune) {
	menus := world.Forceable(a.content)
	a.push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: "Tailor the World", Width: 440}, func(col *widget.Column) {
			for i, name := range world.SliderNames() {
				col.Choice(words.Capital(name), []string{"Least", "Less", "Usual", "More", "Most"}, int(tune.Sliders[i])+world.SliderReach,
					func(notch int) { tune.Sliders[i] = int8(notch - world.SliderReach) })
			}
			col.Section("Put something in it")
			for i, field := range []*string{&tune.Species, &tune.Biome, &tune.Site, &tune.Arc} {
				a.addForcing(col, words.Capital(menus[i].Key), menus[i], field)
			}
			if a.host.ShowMenu == nil {
				a.addGuest(col, tune, menus[len(menus)-1])
			}
		})
	})
}

func (a *App) addGuest(col *widget.Column, tune *world.Tune, traits world.Menu) {
	col.Row(widget.Row{Label: "Someone", Note: cmp.Or(tune.Name, "Nobody"), Do: func() {
		a.askText("Someone", "A name, to meet in the first town.", tune.Name, func(typed string) {
			if typed == "" {
				tune.Name, tune.Traits = "", [2]string{}
			} else if named, err := world.ParseTune("name:" + typed); err != nil {
				a.notify(words.Capital(err.Error()) + ".")
			} else {
				tune.Name = named.Name
			}
		})
	}})
	if tune.Name != "" {
		a.addForcing(col, "Who is", traits, &tune.Traits[0])
		a.addForcing(col, "And", traits, &tune.Traits[1])
	}
}

// addForcing adds a row that opens a menu of what the field can be.
func (a *App) addForcing(col *widget.Column, label string, menu world.Menu, field *string) {
	entries := append([]world.Entry{{Name: byChance}}, menu.Entries...)
	chosen := entries[max(slices.IndexFunc(entries, func(e world.Entry) bool { return e.ID == *field }), 0)]
	col.Row(widget.Row{Label: label, Note: words.Capital(chosen.Name), Do: func() {
		a.push(func(c *widget.Context) {
			c.Dialog(widget.Dialog{Title: label, Width: 440}, func(col *widget.Column) {
				for _, entry := range entries {
					col.Row(widget.Row{Label: words.Capital(entry.Name), Chosen: entry == chosen, Do: func() { *field = entry.ID; a.pop() }})
				}
			})
		})
	}})
}
