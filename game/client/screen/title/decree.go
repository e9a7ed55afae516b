package title

import (
	"strconv"

	"lawfall/game/client/newrun"
	"lawfall/game/client/widget"
)

// showDecrees opens the decrees, each with what it adds. Those in force are marked.
func (f *form) showDecrees() {
	menu, tune, first := newrun.Decree(f.content), &f.settings.Tune, true
	f.screens.Push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: menu.Label, Width: 480}, func(col *widget.Column) {
			col.Say("Each adds its rule to all those before it. None is locked.", c.Small)
			for _, option := range menu.Options {
				number, _ := strconv.Atoi(option.Value) // None has no value.
				if first && number == tune.Decree {
					c.FocusNext()
				}
				row := widget.Row{Label: option.Label, Detail: option.Hint, Chosen: number == tune.Decree, Do: func() { tune.Decree = number; f.screens.Pop() }}
				if number > 0 && number <= tune.Decree {
					row.Note = "In force"
				}
				col.Row(row)
			}
			first = false
		})
	})
}
