// Package screen is what every screen may be given: the stack that screens open on,
// the time, the picture of the map, and the way out to the clipboard and to files.
// Each package below it is one family of screens.
package screen

import (
	"time"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/stage"
	"lawfall/game/client/widget"
	"lawfall/game/view"
)

// Timing is the frame being made.
type Timing struct {
	Now       time.Duration
	Touched   time.Duration // when the player last did anything
	Unwatched bool          // nobody is looking, so nothing should play or sound by itself
	Stale     bool          // set it to ask for the frame to be drawn again
}

// Controls is the device in use.
type Controls interface {
	Device() input.Device
	// ByHand reports whether the mouse is a headset's pointer.
	ByHand() bool
	// Prompt names the control for an action. Touch has none, and nor has a headset's pointer.
	Prompt(input.Action) string
	// Names returns what is printed on each of an action's keys, or its buttons if a gamepad is in use.
	Names(input.Action) []string
	// Changed reports whether the player has changed an action's keys.
	Changed(input.Action) bool
	// Cap returns what is printed on a key or a button.
	Cap(control string) string
	// Halt stops a held key from repeating until it is pressed again.
	Halt()
}

// Scene is the map that lies under a mode's panels, with its sound.
type Scene struct {
	Stage   *stage.Stage
	Overlay *paint.List // is drawn over the map, unlit

	Draw    func(c *widget.Context, centre paint.Point) // puts the stage's subject at that point
	Resting func() bool                                 // idle animation stands still
	Hear    func(*view.View, []view.Event)              // sounds a turn, and reads it to a screen reader
	Sound   func(cue string)
}
