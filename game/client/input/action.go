// Package input turns keys, pointers and gamepads into one ordered stream of
// actions and gestures. Every real press counts, and repeats are never queued.
package input

import "lawfall/gen/grid"

// Action is what the player asks for, whatever the device.
type Action uint8

// The actions. The moves are in the order of grid.Dir.
const (
	None Action = iota
	North
	NorthEast
	East
	SouthEast
	South
	SouthWest
	West
	NorthWest
	Wait
	Confirm
	Back
	Explore
	Onward
	Fire
	Skill
	Skill2
	Skill3
	Examine
	Next
	Pack
	Map
	Journal
	Menu
	Help
	Quick1
	Quick2
	Quick3
	Quick4
	Quick5
	Quick6
	ZoomIn
	ZoomOut
	CopyLink
	Restart
	NewSeed
	Bot
	Mute
	FullScreen
	Actions
)

// Quicks is how many quick slots there are.
const Quicks = int(Quick6-Quick1) + 1

// Keys are named by physical position, as the DOM's KeyboardEvent.code names
// them, and gamepad buttons by their place in the standard layout.
var actions = [Actions]struct{ id, label, controls string }{
	North:      {"north", "Move north", "ArrowUp KeyW KeyK Numpad8"},
	NorthEast:  {"north-east", "Move north-east", "KeyE KeyU Numpad9 PageUp"},
	East:       {"east", "Move east", "ArrowRight KeyD KeyL Numpad6"},
	SouthEast:  {"south-east", "Move south-east", "KeyC KeyN Numpad3 PageDown"},
	South:      {"south", "Move south", "ArrowDown KeyX KeyJ Numpad2"},
	SouthWest:  {"south-west", "Move south-west", "KeyZ KeyB Numpad1 End"},
	West:       {"west", "Move west", "ArrowLeft KeyA KeyH Numpad4"},
	NorthWest:  {"north-west", "Move north-west", "KeyQ KeyY Numpad7 Home"},
	Wait:       {"wait", "Wait a turn", "Space KeyS Numpad5 Period PadL3"},
	Confirm:    {"confirm", "Act or confirm", "Enter KeyG NumpadEnter PadA"},
	Back:       {"back", "Back", "Escape PadB"},
	Explore:    {"explore", "Explore", "KeyO Numpad0 PadX"},
	Onward:     {"onward", "Go to the stairs or goal", "KeyT PadRT"},
	Fire:       {"fire", "Shoot", "KeyF PadRB"},
	Skill:      {"skill", "Use skill 1", "Digit7 KeyR PadLB"},
	Skill2:     {"skill-2", "Use skill 2", "Digit8"},
	Skill3:     {"skill-3", "Use skill 3", "Digit9"},
	Examine:    {"examine", "Examine", "KeyV PadLT"},
	Next:       {"next", "Next target or tab", "Tab PadR3"},
	Pack:       {"pack", "Pack", "KeyI PadY"},
	Map:        {"map", "Map", "KeyM PadSelect"},
	Journal:    {"journal", "Journal", "KeyP"},
	Menu:       {"menu", "Menu", "F10 PadStart"},
	Help:       {"help", "Help", "F1 Slash"},
	Quick1:     {"quick-1", "Quick slot 1", "Digit1"},
	Quick2:     {"quick-2", "Quick slot 2", "Digit2"},
	Quick3:     {"quick-3", "Quick slot 3", "Digit3"},
	Quick4:     {"quick-4", "Quick slot 4", "Digit4"},
	Quick5:     {"quick-5", "Quick slot 5", "Digit5"},
	Quick6:     {"quick-6", "Quick slot 6", "Digit6"},
	ZoomIn:     {"zoom-in", "Zoom in", "Equal NumpadAdd"},
	ZoomOut:    {"zoom-out", "Zoom out", "Minus NumpadSubtract"},
	CopyLink:   {"copy-link", "Copy the seed's link", "F2"},
	Restart:    {"restart", "Restart this seed", "F3"},
	NewSeed:    {"new-seed", "Roll a new seed", "F4"},
	Bot:        {"bot", "Hand over to the bot", "F8"},
	Mute:       {"mute", "Mute", "F9"},
	FullScreen: {"full-screen", "Full screen", "F11"},
}

// String returns the action's name as the player reads it.
func (a Action) String() string { return actions[a].label }

// Move returns the action that steps in a direction.
func Move(d grid.Dir) Action { return North + Action(d) }

// Dir returns the direction of a move, and whether the action is one.
func (a Action) Dir() (grid.Dir, bool) { return grid.Dir(a - North), a >= North && a <= NorthWest }

// Device is what the player is playing with.
type Device uint8

// The devices.
const (
	Keyboard Device = iota
	Mouse
	Touch
	Gamepad
)

// Points reports whether the device picks things by position.
func (d Device) Points() bool { return d == Mouse || d == Touch }
