// Package rehearsal plays an app with no window, through the signals of one
// device, as a person would. The tests and the gallery are built on it.
package rehearsal

import (
	"fmt"
	"image"
	"slices"
	"time"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/ui"
	"lawfall/game/client/widget"
	"lawfall/gen/grid"
)

// FrameTime is how far the clock moves in a frame.
const FrameTime = time.Second / 60

// Displays that every screen must suit.
var (
	Desktop  = ui.Display{Size: image.Pt(1280, 720), Scale: 1}
	Phone    = ui.Display{Size: image.Pt(720, 1280), Scale: 2}
	Sideways = ui.Display{Size: image.Pt(1280, 720), Scale: 2}
	Short    = ui.Display{Size: image.Pt(750, 1106), Scale: 2} // a phone under its browser's own bars
	Squat    = ui.Display{Size: image.Pt(1500, 680), Scale: 2} // the same on its side
	Large    = ui.Display{Size: image.Pt(3840, 2160), Scale: 1.5}
)

// Player works an app with one device. Its methods panic if the screen does not let them.
type Player struct {
	*ui.App
	Display ui.Display
	Device  input.Device
	Now     time.Duration
	// Watch, if set, is shown each frame's signals once the app has had them.
	Watch func([]input.Signal)
	// relay, if set, stands between the player and the app.
	relay func([]input.Signal) []input.Signal
}

// Step runs one frame.
func (p *Player) Step(signals ...input.Signal) {
	if p.Now += FrameTime; p.relay != nil {
		signals = p.relay(signals)
	}
	p.Update(signals, p.Display, p.Now)
	if p.Watch != nil {
		p.Watch(signals)
	} else {
		p.Drawn()
	}
}

// Pause lets some time pass before the next frame.
func (p *Player) Pause(d time.Duration) {
	p.Now += d
	p.Step()
}

// Key presses and lets go of a key or a button.
func (p *Player) Key(control string) {
	p.Step(input.Signal{Kind: input.Down, Control: control}, input.Signal{Kind: input.Up, Control: control})
}

// Press asks for an action by its key or its button.
func (p *Player) Press(action input.Action) {
	if dir, moves := action.Dir(); moves && p.Device == input.Gamepad {
		step := dir.Offset()
		p.Step(input.Signal{Kind: input.Tilt, At: paint.Pt(float64(step.X), float64(step.Y))}, input.Signal{Kind: input.Tilt})
		return
	}
	p.Key(p.Settings.Bindings.Of(action, p.Device == input.Gamepad)[0])
}

func (p *Player) pointer(kind input.Change, at paint.Point) input.Signal {
	return input.Signal{Kind: kind, Device: p.Device, At: at.Mul(p.Survey().Unit)}
}

// Hover moves the mouse.
func (p *Player) Hover(at paint.Point) { p.Step(p.pointer(input.PointerMove, at)) }

// Tap clicks or taps a point.
func (p *Player) Tap(at paint.Point) {
	p.Step(p.pointer(input.PointerDown, at), p.pointer(input.PointerUp, at))
}

// Drag presses at one point and lets go at another.
func (p *Player) Drag(from, to paint.Point) {
	p.Step(p.pointer(input.PointerDown, from), p.pointer(input.PointerMove, to), p.pointer(input.PointerUp, to))
}

// TapTile taps a tile, once the camera has come to rest, or points at it on a model of the map.
func (p *Player) TapTile(at grid.Point) {
	if p.Display.Reach > 0 {
		p.Step(input.Signal{Kind: input.TileTap, At: paint.Pt(float64(at.X), float64(at.Y))})
		return
	}
	p.Pause(time.Second / 2)
	p.Tap(p.Survey().Tile(at).Centre())
}

// Shows reports whether a widget with that label can be worked.
func (p *Player) Shows(label string) bool {
	return slices.ContainsFunc(p.Survey().Targets, labelled(label))
}

// Await runs frames until something that comes in real time, such as a league's answer, has come.
func (p *Player) Await(what string, come func() bool) {
	for deadline := time.Now().Add(time.Minute / 6); !come(); p.Step() {
		if time.Sleep(2 * time.Millisecond); time.Now().After(deadline) {
			panic("waited in vain for " + what)
		}
	}
}

// PickSoon is Pick for a widget that has yet to come.
func (p *Player) PickSoon(label string) {
	p.Await(label, func() bool { return p.Shows(label) })
	p.Pick(label)
}

func labelled(label string) func(widget.Target) bool {
	return func(t widget.Target) bool { return t.Label == label && t.Do != nil }
}

// Pick works the widget with a label: by scrolling to it and tapping it, or by moving the focus there.
func (p *Player) Pick(label string) { p.pick(label, 0, labelled(label)) }

// pick works the nth widget that matches.
func (p *Player) pick(name string, nth int, match func(widget.Target) bool) {
	const patience = 200
	visits := map[paint.Rect]int{}
	for range patience {
		s := p.Survey()
		matches := slices.DeleteFunc(slices.Clone(s.Targets), func(t widget.Target) bool { return !match(t) })
		if nth >= len(matches) {
			break
		}
		switch t := matches[nth]; {
		case p.Device.Points() && t.Visible.Has(t.Rect.Centre()):
			p.Tap(t.Rect.Centre())
			return
		case p.Device.Points():
			middle := s.Screen.Centre()
			p.Drag(middle, middle.Add(paint.Pt(0, min(max(middle.Y-t.Rect.Centre().Y, -100), 100))))
		case t.Aside:
			p.Press(t.Action)
			return
		case s.Focus.Rect == t.Rect:
			p.Press(input.Confirm)
			return
		default:
			p.Press(towards(s.Focus.Rect, t.Rect, visits[s.Focus.Rect]))
			visits[s.Focus.Rect]++
		}
	}
	var labels []string
	for _, t := range p.Survey().Targets {
		labels = append(labels, t.Label)
	}
	panic(fmt.Sprintf("%q cannot be picked from %q, with the focus on %+v", name, slices.Compact(labels), p.Survey().Focus))
}

// towards returns a move of the focus from one widget to another. Each later visit to a widget leaves it by the next best way, so that no cycle lasts.
func towards(from, to paint.Rect, visit int) input.Action {
	ways := [...]input.Action{input.South, input.East, input.West, input.North}
	if to.Y < from.Y {
		ways[0], ways[3] = ways[3], ways[0]
	}
	if to.X < from.X {
		ways[1], ways[2] = ways[2], ways[1]
	}
	if to.Y < from.Bottom() && to.Bottom() > from.Y {
		ways[0], ways[1] = ways[1], ways[0]
	}
	return ways[visit%len(ways)]
}
