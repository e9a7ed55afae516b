package ui

import (
	"cmp"

	"lawfall/game/client/input"
	"lawfall/game/client/prefs"
	"lawfall/game/client/screen"
)

// controls is the device in use, as screens know it.
type controls struct {
	reader   input.Reader
	device   *input.Device
	settings *prefs.Stored
	screens  *screen.Stack
	keyCap   *func(control string) string
	byHand   bool // the last event was from a headset's pointer
}

func (c *controls) Device() input.Device { return *c.device }

func (c *controls) ByHand() bool { return c.byHand && c.Device() == input.Mouse }

func (c *controls) Changed(action input.Action) bool { return c.settings.Bindings.Changed(action) }

func (c *controls) Halt() { c.reader.Halt() }

func (c *controls) Prompt(action input.Action) string {
	if action == input.None || c.Device() == input.Touch || c.ByHand() {
		return ""
	}
	if action == input.Next && c.Device() == input.Gamepad && c.screens.Open() {
		action = input.Fire // as App.Send has it
	}
	return c.Cap(c.settings.Bindings.First(action, c.Device() == input.Gamepad))
}

func (c *controls) Names(action input.Action) []string {
	names := c.settings.Bindings.Of(action, c.Device() == input.Gamepad)
	for i, control := range names {
		names[i] = c.Cap(control)
	}
	return names
}

func (c *controls) Cap(control string) string {
	if keyCap := *c.keyCap; keyCap != nil {
		return cmp.Or(keyCap(control), input.Cap(control))
	}
	return input.Cap(control)
}
