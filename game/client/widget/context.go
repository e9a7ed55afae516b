// Package widget is the immediate-mode parts that screens are built from. A screen
// draws its widgets each frame and gives each a function to call; the next event
// goes to the widgets last drawn, so every device works every menu.
package widget

import (
	"math"
	"slices"
	"time"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
)

// Reach is the least side of anything to be tapped, in layout units.
const Reach = 44

// Context is what a screen draws on.
type Context struct {
	*paint.List
	Theme
	Screen paint.Rect
	Now    time.Duration
	Device input.Device
	Still  bool                      // the player wants no needless motion
	Prompt func(input.Action) string // names the control for an action on the device in use, if it has one
	Close  func()                    // closes the top screen
	Wake   time.Duration             // when the picture next changes by itself

	// Targets is what can be tapped or focused, from back to front.
	Targets []Target

	state   *State
	held    bool // the last event was a long touch, which asks for a tooltip
	pointer paint.Point
	beneath bool       // the pointer is on the map, under any widget that is there
	body    paint.Rect // the part of the open dialog that scrolls
	again   bool
}

// State is what a screen's widgets remember between frames.
type State struct {
	Focus int // an index into Targets

	scroll, height float64
	follow         bool // bring the focus into view

	frame paint.Rect // of the dialog
	fit   fit
	used  bool // it has had an event, so its frame stays
}

// Target is a place on screen that takes input.
type Target struct {
	Label   string
	Tip     string
	Rect    paint.Rect
	Action  input.Action      // also works it
	Do      func()            // nil for a panel, which only swallows taps
	Adjust  func(by int)      // takes left and right
	Gesture func(input.Event) // takes every pointer event over it
	Aside   bool              // is never focused

	Visible paint.Rect // the part of Rect that is not scrolled away; Add sets it
}

// Focusable reports whether the keys and the pad can move to the target.
func (t Target) Focusable() bool { return t.Do != nil && !t.Aside }

// Begin starts a screen. Whatever was drawn before stays as a backdrop, and takes no input.
func (c *Context) Begin(state *State) {
	c.state, c.Targets, c.Cut, c.body = state, c.Targets[:0], c.Cut[:0], paint.Rect{}
}

// End finishes the top screen, and reports whether its layout moved, so that it must be drawn again.
func (c *Context) End() (again bool) {
	if c.Focused() == nil {
		if i := slices.IndexFunc(c.Targets, Target.Focusable); i >= 0 {
			c.state.Focus, c.again = i, true
		}
	}
	if t := c.under(c.pointer); t != nil && !c.beneath && t.Tip != "" && (c.Device == input.Mouse || c.held) {
		c.Tooltip(t.Rect, t.Label, t.Tip)
	}
	again, c.again = c.again, false
	return again
}

// Redraw asks for another frame after that long.
func (c *Context) Redraw(after time.Duration) { c.Wake = min(c.Wake, c.Now+after) }

// Progress returns how far, from 0 to 1, an animation that began at start has run,
// and asks for frames until it is over.
func (c *Context) Progress(start, length time.Duration) float64 {
	if c.Now >= start+length {
		return 1
	}
	c.Redraw(max(start-c.Now, 0))
	return max(float64(c.Now-start)/float64(length), 0)
}

// Add registers a target, and reports whether the mouse or the focus is on it.
func (c *Context) Add(t Target) (lit bool) {
	t.Visible = t.Rect.Intersect(c.Clip)
	c.Targets = append(c.Targets, t)
	if c.Device.Points() {
		return c.Device == input.Mouse && !c.beneath && t.Visible.Has(c.pointer)
	}
	return t.Focusable() && c.state.Focus == len(c.Targets)-1
}

// FocusNext gives the focus to the next widget that is added.
func (c *Context) FocusNext() { c.state.Focus, c.state.follow = len(c.Targets), true }

// On makes an action do something on this screen.
func (c *Context) On(a input.Action, do func()) { c.Add(Target{Action: a, Do: do, Aside: true}) }

// Focused returns the target that Confirm would work, or nil.
func (c *Context) Focused() *Target {
	if c.state == nil || c.state.Focus >= len(c.Targets) || !c.Targets[c.state.Focus].Focusable() {
		return nil
	}
	return &c.Targets[c.state.Focus]
}

// Pointer returns where the mouse or a finger last was.
func (c *Context) Pointer() paint.Point { return c.pointer }

// Covers reports whether a widget or a panel is at that point.
func (c *Context) Covers(p paint.Point) bool { return c.under(p) != nil }

func (c *Context) under(p paint.Point) *Target {
	for i := len(c.Targets) - 1; i >= 0; i-- {
		if c.Targets[i].Visible.Has(p) {
			return &c.Targets[i]
		}
	}
	return nil
}

// Handle gives an event to the widgets last drawn, and reports whether one took it.
func (c *Context) Handle(e input.Event) bool {
	if c.state != nil {
		c.state.used = true
	}
	if c.held = e.Kind == input.Inspect; e.Kind == input.Press {
		return c.press(e)
	}
	if e.Kind == input.Typed {
		return false
	}
	c.pointer, c.beneath = e.At, e.OnTile
	t := c.under(e.At)
	switch {
	case t == nil || e.OnTile:
		return false
	case t.Gesture != nil:
		t.Gesture(e)
	case e.Kind == input.Tap && t.Do != nil:
		t.Do()
	case e.Kind == input.Drag:
		c.state.scroll -= e.By.Y
	case e.Kind == input.Wheel:
		c.state.scroll -= e.By.Y * Reach
	}
	return true
}

func (c *Context) press(e input.Event) bool {
	for i := len(c.Targets) - 1; i >= 0 && e.Action != input.None; i-- {
		if t := c.Targets[i]; t.Action == e.Action && t.Do != nil {
			t.Do()
			return true
		}
	}
	focused := c.Focused()
	if dir, moves := e.Action.Dir(); moves && (focused != nil || !c.body.Empty()) {
		step := dir.Offset()
		if focused != nil && focused.Adjust != nil && step.Y == 0 {
			focused.Adjust(step.X)
		} else {
			c.steer(paint.Pt(float64(step.X), float64(step.Y)))
		}
		return true
	}
	if focused != nil && (e.Action == input.Confirm || e.Control == "Space") {
		focused.Do()
		return true
	}
	return false
}

// steer moves the focus to the nearest target that way. Where there is only text
// for some distance, it scrolls instead, so that all of it can be read.
func (c *Context) steer(way paint.Point) {
	best, least := -1, math.Inf(1)
	for i, t := range c.Targets {
		if from := c.Focused(); from != nil && t.Focusable() {
			gap := t.Rect.Clamp(from.Rect.Centre()).Sub(from.Rect.Centre())
			between := t.Rect.Centre().Sub(from.Rect.Centre())
			along, across := gap.X*way.X+gap.Y*way.Y, math.Abs(gap.X*way.Y-gap.Y*way.X)
			// Keep to a column or a row where there is one. Sideways, only what lies wholly that way will do.
			beside := t.Rect.X >= from.Rect.Right() || t.Rect.Right() <= from.Rect.X
			cost := along + across/4 + math.Abs(between.X)/100
			if way.Y == 0 && across > 0 || way.X == 0 && beside {
				cost += across + 2*Reach
			}
			if along > 0 && cost < least && (way.Y != 0 || across == 0 || beside) {
				best, least = i, cost
			}
		}
	}
	const page = 2 * Reach
	if best < 0 || way.Y != 0 && !c.body.Empty() && c.Targets[best].Rect.Intersect(c.body.Inset(0, -page)).Empty() {
		c.state.scroll += way.Y * page
		return
	}
	c.state.Focus, c.state.follow = best, true
}
