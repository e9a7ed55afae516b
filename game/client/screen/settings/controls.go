package settings

import (
	"strings"

	"lawfall/game/client/input"
	"lawfall/game/client/widget"
)

func (s *Screen) addControls(col *widget.Column) {
	col.Buttons(widget.Button{Label: "Restore the usual controls", Do: func() {
		s.Screens.Ask("Restore the Controls?", "Every key and button that you have changed will go back to what it was.", "Restore", func() {
			s.Settings.Bindings = nil
			s.Settings.Save()
		})
	}})
	for action := input.North; action < input.Actions; action++ {
		col.Row(widget.Row{Label: action.String(), Note: strings.Join(s.Controls.Names(action), "   "), Do: func() { s.rebind(action) }})
	}
}

// rebind waits for a key or a button to give to an action.
func (s *Screen) rebind(action input.Action) {
	s.Screens.Push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: action.String(), Width: 380}, func(col *widget.Column) {
			col.Say("Press the key or the gamepad button for this.", c.Body)
		})
	}).Grab = func(e input.Event) bool {
		if e.Kind != input.Press || e.Control == "" || e.Action == input.Back && action != input.Back {
			return false
		}
		if !s.Settings.Bind(action, e.Control) {
			s.Screens.Notify("Menus need " + s.Controls.Cap(e.Control) + ". Give “" + e.Action.String() + "” another control first.")
		}
		s.Screens.Pop()
		return true
	}
}
