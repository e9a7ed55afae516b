package input

import (
	"slices"
	"strings"
)

// Bindings holds the player's changes to the controls: by each action's id, its
// keys and buttons, parted by spaces. The zero value gives the defaults.
type Bindings map[string]string

// IsPad reports whether a control is a gamepad's button.
func IsPad(control string) bool { return strings.HasPrefix(control, "Pad") }

// Paste is the control that stands for the system's paste keys.
const Paste = "Paste"

// IsModifier reports whether a key only changes others.
func IsModifier(control string) bool {
	return slices.Contains([]string{"Shift", "Control", "Alt", "Meta"}, strings.TrimSuffix(strings.TrimSuffix(control, "Left"), "Right"))
}

func (b Bindings) text(a Action) string {
	if controls, changed := b[actions[a].id]; changed {
		return controls
	}
	if len(b) == 0 {
		return actions[a].controls
	}
	// A control that a later version gave to a new action stays where the player has put it.
	return strings.Join(slices.DeleteFunc(strings.Fields(actions[a].controls), b.given), " ")
}

// given reports whether the player has given a control to any action.
func (b Bindings) given(control string) bool {
	for _, controls := range b {
		if strings.Contains(controls, control) && slices.Contains(strings.Fields(controls), control) {
			return true
		}
	}
	return false
}

func (b Bindings) all(a Action) []string { return strings.Fields(b.text(a)) }

// First returns the action's preferred gamepad button or else key, if it has one.
func (b Bindings) First(a Action, pad bool) string {
	for control := range strings.FieldsSeq(b.text(a)) {
		if IsPad(control) == pad {
			return control
		}
	}
	return ""
}

// Of returns the action's gamepad buttons or else its keys, the preferred one first.
func (b Bindings) Of(a Action, pad bool) []string {
	return slices.DeleteFunc(b.all(a), func(control string) bool { return IsPad(control) != pad })
}

// Action returns what a key or a button does, or None.
func (b Bindings) Action(control string) Action {
	for a := North; a < Actions; a++ {
		if strings.Contains(b.text(a), control) && slices.Contains(b.all(a), control) {
			return a
		}
	}
	return None
}

// essential reports whether some screen can be worked only through the action. The menu lists all the others.
func essential(a Action) bool {
	return a == Confirm || a == Back || a == Next || a == Examine || a == Onward
}

// Bind makes the control the action's preferred one, and takes it from any other. An action that
// would be left with no button is given this one's in exchange, if there is one. Bind refuses to
// take an action's last key, since there are keys to spare, or the last button of an essential one.
func (b *Bindings) Bind(a Action, control string) bool {
	old, pad, exchanged := b.Action(control), IsPad(control), ""
	if old != None && old != a && len(b.Of(old, pad)) == 1 {
		if exchanged = b.First(a, pad); !pad || old == Confirm || old == Back || exchanged == "" && essential(old) {
			return false
		}
	}
	without := func(of Action, drop ...string) string {
		return strings.Join(slices.DeleteFunc(b.all(of), func(c string) bool { return slices.Contains(drop, c) }), " ")
	}
	left, kept := without(old, control), without(a, control, exchanged)
	if *b == nil {
		*b = Bindings{}
	}
	if old != None {
		(*b)[actions[old].id] = strings.TrimSpace(exchanged + " " + left)
	}
	(*b)[actions[a].id] = strings.TrimSpace(control + " " + kept)
	return true
}

// Changed reports whether an action's keys are not the usual ones.
func (b Bindings) Changed(a Action) bool {
	return !slices.Equal(b.Of(a, false), Bindings{}.Of(a, false))
}

var capNames = map[string]string{
	"ArrowUp": "↑", "ArrowDown": "↓", "ArrowLeft": "←", "ArrowRight": "→", "Escape": "Esc", "Period": ".", "Comma": ",",
	"PadUp": "D↑", "PadDown": "D↓", "PadLeft": "D←", "PadRight": "D→",
	"Slash": "/", "Equal": "=", "Minus": "-", "PageUp": "PgUp", "PageDown": "PgDn", "NumpadAdd": "Num +", "NumpadSubtract": "Num -",
}

// Cap returns what is printed on a control, on a US keyboard or a standard gamepad.
func Cap(control string) string {
	if name, ok := capNames[control]; ok {
		return name
	}
	for _, prefix := range [...]string{"Key", "Digit", "Pad"} {
		control = strings.TrimPrefix(control, prefix)
	}
	return strings.Replace(control, "Numpad", "Num ", 1)
}
