package rig

import (
	"math"
	"slices"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/xr/space"
)

// Button is one of a controller's, in the order of WebXR's xr-standard layout.
type Button uint8

// The buttons.
const (
	Trigger Button = iota
	Grip
	PadClick
	StickClick
	Lower // A or X
	Upper // B or Y
	Menu  // which browsers keep for themselves
	Buttons
)

// The hands.
const (
	Left = iota
	Right
)

// Hand is one controller. Its axes run from -1 to 1, rightwards and downwards.
type Hand struct {
	Down       [Buttons]bool
	Stick, Pad paint.Point
	Aim        space.Pose // zero while it is not tracked
	Bare       bool       // it has little but a trigger, as a tracked hand has
}

// Shares of a stick's or a trackpad's travel.
const (
	restingTilt = 0.25 // less is drift
	padCentre   = 0.5
	flickOn     = 0.75
	flickOff    = 0.4
)

var padButtons = [2][Buttons]string{
	Left:  {Trigger: "PadLT", Grip: "PadLB", StickClick: "PadL3", Lower: "PadX", Upper: "PadY", Menu: "PadStart"},
	Right: {Trigger: "PadRT", Grip: "PadRB", StickClick: "PadR3", Lower: "PadA", Upper: "PadB", Menu: "PadSelect"},
}

var caps = map[string]string{
	"PadLB": "LG", "PadRB": "RG", "PadSelect": "R↑", "PadStart": "R↓",
}

var pointingCaps = map[string]string{"PadLB": "R←", "PadRB": "R→", "PadLT": "point", "PadRT": "point"}

// Cap returns a controller's name for a gamepad's button, or nothing if it is the same.
func (c *Controllers) Cap(control string) string {
	if c.Pointing && pointingCaps[control] != "" {
		return pointingCaps[control]
	}
	return caps[control]
}

// points reports whether a hand's trigger and grip are a pointer's, and not a gamepad's.
func (c *Controllers) points(hand Hand) bool { return c.Pointing || hand.Bare }

// Controllers reads a pair of controllers as one gamepad, so that they can do all that it can.
type Controllers struct {
	// Pointing leaves the triggers and grips to point and to hold, and gives the right stick the shoulder buttons.
	Pointing bool

	armed   bool // all has been let go since focus came
	down    []string
	tilt    paint.Point
	clicked [2]*paint.Point // where each trackpad's present click began
	flick   string          // the button that the right stick stands for just now
}

// Tilted reports whether the controllers are asking for a move.
func (c *Controllers) Tilted() bool { return c.tilt != paint.Point{} }

// Read appends what has changed since the last sample. Without focus nothing is held,
// and what is still held when focus returns, such as the trigger that closed the
// system's menu, does not count until it is let go.
func (c *Controllers) Read(signals []input.Signal, s Sample) []input.Signal {
	down, tilt := c.gamepad(s.Hands)
	c.armed = s.Presence == Focused && (c.armed || len(down) == 0 && tilt == paint.Point{} && s.Hands[Left].Down == [Buttons]bool{} && s.Hands[Right].Down == [Buttons]bool{})
	if !c.armed {
		down, tilt = nil, paint.Point{}
	}
	signals = appendOnly(signals, input.Up, c.down, down)
	signals = appendOnly(signals, input.Down, down, c.down)
	if tilt != c.tilt {
		signals = append(signals, input.Signal{Kind: input.Tilt, At: tilt})
	}
	c.down, c.tilt = down, tilt
	return signals
}

// appendOnly appends a signal for each control that is in one list and not the other.
func appendOnly(signals []input.Signal, kind input.Change, in, notIn []string) []input.Signal {
	for _, control := range in {
		if !slices.Contains(notIn, control) {
			signals = append(signals, input.Signal{Kind: kind, Control: control})
		}
	}
	return signals
}

func (c *Controllers) gamepad(hands [2]Hand) (down []string, tilt paint.Point) {
	for side, hand := range hands {
		for button, control := range padButtons[side] {
			if hand.Down[button] && (Button(button) > Grip || !c.points(hand)) {
				down = append(down, control)
			}
		}
		if !hand.Down[PadClick] {
			c.clicked[side] = nil
		} else if c.clicked[side] == nil {
			c.clicked[side] = &hand.Pad
		}
	}
	if stick := hands[Left].Stick; length(stick) > restingTilt {
		tilt = stick
	}
	// A thumb rests on a trackpad, so only a click counts.
	if at := c.clicked[Left]; at != nil && length(*at) < padCentre {
		down = append(down, "PadL3")
	} else if at != nil {
		tilt = hands[Left].Pad.Mul(1 / max(length(hands[Left].Pad), restingTilt))
	}
	if at := c.clicked[Right]; at != nil {
		down = append(down, faceButton(*at))
	}
	down = append(down, c.flicked(hands[Right].Stick))
	slices.Sort(down)
	return slices.DeleteFunc(slices.Compact(down), func(control string) bool { return control == "" }), tilt
}

// faceButton returns the button that a gamepad has in that part of its diamond.
func faceButton(at paint.Point) string {
	switch upright := math.Abs(at.Y) > math.Abs(at.X); {
	case length(at) < padCentre:
		return "PadSelect"
	case upright && at.Y > 0:
		return "PadA"
	case upright:
		return "PadY"
	case at.X > 0:
		return "PadB"
	}
	return "PadX"
}

// flicked gives the right stick the buttons that the controllers lack.
func (c *Controllers) flicked(stick paint.Point) string {
	switch {
	case length(stick) < flickOff:
		c.flick = ""
	case c.flick != "":
	case stick.Y < -flickOn:
		c.flick = "PadSelect"
	case stick.Y > flickOn:
		c.flick = "PadStart"
	case stick.X < -flickOn && c.Pointing:
		c.flick = "PadLB"
	case stick.X > flickOn && c.Pointing:
		c.flick = "PadRB"
	}
	return c.flick
}

func length(p paint.Point) float64 { return math.Hypot(p.X, p.Y) }
