package screen

import (
	"slices"
	"time"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
)

const fadeIn = 110 * time.Millisecond

// Stack is the screens that are open over a mode, and the notices over those. Only the
// top screen is drawn and takes input.
type Stack struct {
	Timing   *Timing
	Announce func(text string) // speaks to a screen reader
	Halt     func()            // keeps a held key from repeating into another screen
	Emptied  func()            // the player has closed the last screen
	Covered  func() bool       // a web page's own menu lies over the game

	layers  []*Layer
	notices []notice
	tap     tap         // the last
	last    input.Event // press or tap
}

// tap is where and when a pointer was pressed.
type tap struct {
	at   paint.Point
	when time.Duration
}

// repeatedBy reports whether an event is the second half of a double click.
func (t tap) repeatedBy(e input.Event, now time.Duration) bool {
	const slop, gap = 8, 500 * time.Millisecond
	return e.Kind == input.Tap && now-t.when < gap && paint.Around(t.at, 2*slop, 2*slop).Has(e.At)
}

// Layer is one open screen.
type Layer struct {
	// Grab, if set, sees each event before the widgets, and reports whether it took it.
	Grab func(e input.Event) bool

	draw   func(c *widget.Context)
	state  widget.State
	opened time.Duration // if it fades in
	flurry *flurry       // that was going on as it opened
}

// TakePlaceOf gives a screen the scroll and the focus of the one that it follows.
func (l *Layer) TakePlaceOf(old *Layer) { l.state, l.opened = old.state, old.opened }

// Push opens a screen over the others.
func (s *Stack) Push(draw func(c *widget.Context)) *Layer {
	l := &Layer{draw: draw}
	if len(s.layers) == 0 {
		l.opened = s.Timing.Now - 30*time.Millisecond // Its first frame is already to be seen.
	}
	s.layers, s.Timing.Stale = append(s.layers, l), true
	s.Halt()
	return l
}

// Pop closes the top screen.
func (s *Stack) Pop() {
	s.layers, s.Timing.Stale = s.layers[:max(len(s.layers)-1, 0)], true
	if s.Halt(); len(s.layers) == 0 {
		s.Emptied()
	}
}

// Remove closes a screen wherever it is, if it is open.
func (s *Stack) Remove(l *Layer) {
	if s.IsTop(l) {
		s.Pop()
	} else {
		s.layers = slices.DeleteFunc(s.layers, func(open *Layer) bool { return open == l })
	}
}

// Has reports whether a screen is open.
func (s *Stack) Has(l *Layer) bool { return slices.Contains(s.layers, l) }

// Clear closes every screen.
func (s *Stack) Clear() { s.layers, s.Timing.Stale = nil, true }

// Len returns how many screens are open.
func (s *Stack) Len() int { return len(s.layers) }

// Open reports whether any screen is.
func (s *Stack) Open() bool { return len(s.layers) > 0 }

// IsTop reports whether a screen is open, with none over it.
func (s *Stack) IsTop(l *Layer) bool { return s.Open() && s.top() == l }

// Grab offers an event to the top screen ahead of its widgets.
func (s *Stack) Grab(e input.Event) bool {
	if e.Kind == input.Tap {
		defer func() { s.tap = tap{e.At, s.Timing.Now} }()
	}
	if e.Kind == input.Tap || e.Kind == input.Press {
		if s.last = e; s.Open() && s.top().flurry.swallows(e, s.Timing.Now) {
			return true
		}
	}
	return s.Open() && s.top().Grab != nil && s.top().Grab(e)
}

func (s *Stack) top() *Layer { return s.layers[len(s.layers)-1] }

// Draw draws the top screen and the notices.
func (s *Stack) Draw(c *widget.Context) {
	if s.Open() {
		top := s.top()
		c.Begin(&top.state)
		first := len(c.Quads)
		if top.draw(c); !c.Still {
			c.FadeFrom(first, c.Progress(top.opened, fadeIn))
		}
	}
	s.drawNotices(c)
}

// Alert opens a dialog that only says something.
func (s *Stack) Alert(title, text string) { s.Choose(title, text, widget.Button{Label: "OK"}) }

// Ask opens a question whose answer, unless the player moves to the other, is no.
func (s *Stack) Ask(title, text, yes string, do func()) {
	s.Choose(title, text, widget.Button{Label: "No", Chosen: true}, widget.Button{Label: yes, Do: do})
}

// Choose opens a question with some answers. Each closes it, and then does its Do if it has one.
// Neither a held key nor a double click can answer it.
func (s *Stack) Choose(title, text string, answers ...widget.Button) {
	for i, answer := range answers {
		answers[i].Do = func() {
			if s.Pop(); answer.Do != nil {
				answer.Do()
			}
		}
	}
	dialog, listed, opening := widget.Dialog{Title: title, Width: 440}, answers, s.tap
	if len(answers) <= 2 {
		dialog.Buttons, listed = answers, nil
	}
	s.Push(func(c *widget.Context) {
		c.Dialog(dialog, func(col *widget.Column) {
			col.Say(text, c.Body)
			for _, answer := range listed {
				col.Buttons(answer)
			}
		})
	}).Grab = func(e input.Event) bool { return e.Repeat || opening.repeatedBy(e, s.Timing.Now) }
	s.Announce(title + " " + text)
}
