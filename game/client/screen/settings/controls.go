package settings

import (
	"cmp"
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
		control := cmp.Or(e.Control, e.Button)
		if e.Kind != input.Press || control == "" || e.Action == input.Back && action != input.Back {
			return false
		}
		old := s.Settings.Bindings.Action(control)
		had := "“" + old.String() + "”"
		switch {
		case !s.Settings.Bind(action, control):
			s.Screens.Notify(s.Controls.Cap(control) + " is all that " + had + " has. Give that another control first.")
		case old == input.None || old == action:
		case len(s.Controls.Names(old)) == 0:
			s.Screens.Notify(had + " is now only in the menu, under All actions.")
		default:
			s.Screens.Notify(had + " now has " + strings.Join(s.Controls.Names(old), ", ") + ".")
		}
		s.Screens.Pop()
		return true
	}
}
