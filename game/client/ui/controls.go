package ui

import (
	"strings"
	"unicode/utf8"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
)

// controlsOf names every control of an action on the keyboard, or on the pad if that is in use.
func (a *App) controlsOf(action input.Action) []string {
	controls := a.Settings.Bindings.Of(action, a.context.Device == input.Gamepad)
	for i, control := range controls {
		controls[i] = a.cap(control)
	}
	return controls
}

func (a *App) controlSettings(col *widget.Column) {
	col.Buttons(widget.Button{Label: "Restore the usual controls", Do: func() {
		a.Settings.Bindings = nil
		a.saveSettings()
	}})
	for action := input.North; action < input.Actions; action++ {
		col.Row(widget.Row{Label: action.String(), Note: strings.Join(a.controlsOf(action), "   "), Do: func() { a.rebind(action) }})
	}
}

// rebind waits for a key or a button to give to an action.
func (a *App) rebind(action input.Action) {
	a.push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: action.String(), Width: 380}, func(col *widget.Column) {
			col.Say("Press the key or the gamepad button for this.", c.Body)
		})
	}).grab = func(e input.Event) bool {
		if e.Kind != input.Press || e.Control == "" || e.Action == input.Back && action != input.Back {
			return false
		}
		if !a.Settings.Bindings.Bind(action, e.Control) {
			a.notify("Menus need " + a.cap(e.Control) + ". Give “" + e.Action.String() + "” another control first.")
		}
		a.saveSettings()
		a.pop()
		return true
	}
}

// askText takes a line from the host, or else from the keyboard or clipboard.
func (a *App) askText(title, advice, text string, done func(string)) {
	if a.host.AskText != nil && !a.display.Worn { // A headset cannot show the host's field.
		a.host.AskText(title+". "+advice, text, func(answer string) { a.later(func() { done(strings.TrimSpace(answer)) }) })
		return
	}
	const longest = 1 << 20 // bytes: a link may hold a whole run
	accept := func() { a.pop(); done(strings.TrimSpace(text)) }
	paste := func() {
		if a.host.Paste == nil {
			return
		}
		if pasted, err := a.host.Paste(); err != nil {
			a.notify("The clipboard cannot be read: " + err.Error())
		} else if len(text)+len(pasted) > longest {
			a.notify("That is too long to paste.")
		} else {
			text += strings.Join(strings.Fields(pasted), " ")
		}
	}
	buttons := []widget.Button{{Label: "OK", Do: accept, Chosen: true}, {Label: "Paste", Do: paste}, {Label: "Clear", Do: func() { text = "" }}}
	a.push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: title, Width: 440, Buttons: buttons}, func(col *widget.Column) {
			col.Say(advice, c.Small)
			drawField(c, col.Next(widget.Reach), text)
		})
	}).grab = func(e input.Event) bool {
		switch {
		case e.Kind == input.Typed:
			text += e.Control
		case e.Control == input.Paste:
			paste()
		case e.Control == "Backspace":
			_, last := utf8.DecodeLastRuneInString(text)
			text = text[:len(text)-last]
		default: // Keys that type must not also steer.
			return e.Kind == input.Press && e.Device == input.Keyboard &&
				!strings.HasPrefix(e.Control, "Arrow") && !strings.HasSuffix(e.Control, "Enter") && e.Control != "Escape"
		}
		return true
	}
}

// drawField shows the end of a line being typed.
func drawField(c *widget.Context, r paint.Rect, text string) {
	c.Plate(r, c.Black, c.Gold)
	r = r.Inset(12, 12)
	shown := []rune(text[max(len(text)-200, 0):])
	for len(shown) > 0 && c.Width(string(shown), c.Body) > r.W-4 {
		shown = shown[1:]
	}
	c.Text(string(shown), r.CutLeft(c.Width(string(shown), c.Body)+1), c.Body)
	c.Fill(r.CutLeft(2), c.Gold)
}
