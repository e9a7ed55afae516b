package input

import (
	"math"
	"slices"
	"time"

	"lawfall/game/client/paint"
	"lawfall/gen/grid"
)

// Signal is one thing that a device did. Positions are in device pixels.
type Signal struct {
	Kind    Change
	Control string // for Down and Up: a key or a gamepad button
	Shift   bool
	Device  Device      // of a pointer: Mouse or Touch
	Finger  int         // tells touches apart
	Second  bool        // the mouse's other button
	At      paint.Point // of a pointer; for Tilt, the stick from -1 to 1
	Turned  float64     // notches of the wheel, positive away from the player
	Aside   bool        // a pointer is on panels that have no map behind them
}

// Change is the kind of a signal.
type Change uint8

// The changes.
const (
	Down Change = iota
	Up
	Typing // Control is the characters
	Tilt   // the gamepad's stick
	PointerDown
	PointerMove
	PointerUp
	WheelTurn
	TileHover // a headset's pointer is on the tile At of the map itself, whatever the screen has there
	TileTap
	Lost // focus went elsewhere, or a touch was cancelled: nothing is held any more
)

// Event is one thing that the player meant. Positions are in layout units.
type Event struct {
	Kind    Gesture
	Device  Device
	Action  Action      // of a Press; None if its control is not bound
	Control string      // of a Press
	Button  string      // of a move by the d-pad, which has no Control
	Shift   bool        // was held
	Repeat  bool        // the control is being held, not pressed afresh
	At      paint.Point // of a pointer; a Drag's or a Swipe's is where it began
	By      paint.Point // how far a Drag has moved since the last, a Swipe in all, or the Wheel
	OnTile  bool        // At is a tile, until the app has found it on the screen
	Aside   bool        // it is for widgets alone
}

// Gesture is the kind of an event.
type Gesture uint8

// The gestures.
const (
	Press   Gesture = iota
	Tap             // a click or a tap
	Inspect         // the other mouse button, or a long touch
	Hover
	Drag
	Swipe // the end of a drag
	Wheel // also a pinch
	Typed // Control is the characters
)

// How held controls repeat.
const (
	RepeatDelay = 260 * time.Millisecond
	RepeatEvery = 105 * time.Millisecond
)

const (
	tiltNeeded   = 0.5                   // of the stick's travel
	tiltSettling = 45 * time.Millisecond // lets a thumb finish a diagonal
)

// Reader turns signals into events.
type Reader struct {
	held     []Event // the moves that are down, the latest last
	repeatAt time.Duration
	stick    paint.Point
	steering []string // the d-pad's buttons that are down
	button   string   // the last of those in the present tilt
	tilt     Action   // where the stick points
	tiltFrom time.Duration
	tilted   bool // the present tilt has had its first press
	pointer  pointer
	events   []Event
}

// Read returns what this frame's signals mean, in order, and at most one repeat.
// The result is good until the next call.
func (r *Reader) Read(signals []Signal, b Bindings, unit float64, now time.Duration) []Event {
	r.events = r.events[:0]
	for _, s := range signals {
		switch s.Kind {
		case Down:
			if _, steers := dPad[s.Control]; steers && b.Action(s.Control) == None {
				r.steering = append(r.steering, s.Control)
				r.lean(now)
				continue
			}
			device := Keyboard
			if IsPad(s.Control) {
				device = Gamepad
			}
			r.press(Event{Device: device, Action: b.Action(s.Control), Control: s.Control, Shift: s.Shift}, now)
		case Up:
			if r.release(s.Control); slices.Contains(r.steering, s.Control) {
				r.steering = slices.DeleteFunc(r.steering, func(held string) bool { return held == s.Control })
				r.lean(now)
			}
		case Typing:
			r.emit(Event{Kind: Typed, Control: s.Control})
		case Tilt:
			r.stick = s.At
			r.lean(now)
		case TileHover:
			r.emit(Event{Kind: Hover, Device: Mouse, At: s.At, OnTile: true})
		case TileTap:
			e := Event{Kind: Tap, Device: Mouse, At: s.At, OnTile: true}
			if s.Second {
				e.Kind = Inspect
			}
			r.emit(e)
		case Lost:
			r.Halt()
			r.pointer = pointer{}
		default:
			s.At = s.At.Mul(1 / unit)
			first := len(r.events)
			for r.point(s, now); first < len(r.events); first++ {
				r.events[first].Aside = s.Aside
			}
		}
	}
	if now-r.tiltFrom >= tiltSettling {
		r.settle(now)
	}
	r.linger(now)
	if len(r.events) == 0 && len(r.held) > 0 && now >= r.repeatAt {
		r.repeatAt = max(r.repeatAt+RepeatEvery, now+RepeatEvery/2)
		r.emit(r.repeat())
	}
	return r.events
}

// Halt stops whatever is held from repeating until it is pressed afresh.
func (r *Reader) Halt() { r.held = r.held[:0] }

func (r *Reader) emit(e Event) {
	r.events = append(r.events, e)
}

func (r *Reader) press(e Event, now time.Duration) {
	r.release(e.Control)
	if _, moves := e.Action.Dir(); moves {
		r.held, r.repeatAt = append(r.held, e), now+RepeatDelay
	}
	r.emit(e)
}

func (r *Reader) release(control string) {
	r.held = slices.DeleteFunc(r.held, func(e Event) bool { return e.Control == control })
}

// repeat returns the latest held move. Two held at right angles make a diagonal.
func (r *Reader) repeat() Event {
	e := r.held[len(r.held)-1]
	e.Repeat = true
	if len(r.held) > 1 {
		last, _ := e.Action.Dir()
		other, _ := r.held[len(r.held)-2].Action.Dir()
		if last%2 == 0 && (other == last.Turn(2) || other == last.Turn(-2)) {
			e.Action = Move(grid.Point{}.Toward(last.Offset().Add(other.Offset())))
		}
	}
	return e
}

// Heading returns the direction nearest to an offset.
func Heading(p paint.Point) grid.Dir {
	return grid.North.Turn(int(math.Round(math.Atan2(p.X, -p.Y) / (math.Pi / 4))))
}

// dPad is where each button of the d-pad pushes, unless the player has given it to an action.
var dPad = map[string]paint.Point{"PadUp": {Y: -1}, "PadDown": {Y: 1}, "PadLeft": {X: -1}, "PadRight": {X: 1}}

// lean follows the stick and the d-pad. One push is one press, however it rolls on the way.
func (r *Reader) lean(now time.Duration) {
	stick, needed := r.stick, tiltNeeded
	for _, button := range r.steering {
		stick, r.button = stick.Add(dPad[button]), button
	}
	if r.tilt != None {
		needed *= 0.7 // so that a stick resting on the threshold does not chatter
	}
	if math.Hypot(stick.X, stick.Y) < needed {
		r.settle(now)
		r.release("")
		r.tilt, r.tilted, r.button = None, false, ""
		return
	}
	if r.tilt == None {
		r.tiltFrom = now
	}
	r.tilt = Move(Heading(stick))
	for i := range r.held {
		if r.held[i].Control == "" {
			r.held[i].Action = r.tilt
		}
	}
}

func (r *Reader) settle(now time.Duration) {
	if r.tilt != None && !r.tilted {
		r.tilted = true
		r.press(Event{Device: Gamepad, Action: r.tilt, Button: r.button}, now)
	}
}
