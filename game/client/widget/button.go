package widget

import (
	"image"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/gen/art"
)

// NoteSize is the size of the letters of a button's note.
const NoteSize = 13

// Button is something to press. One with no Do is shown as unavailable.
type Button struct {
	Label  string
	Note   string // a small line under the label
	Tip    string
	Icon   image.Rectangle // in the texture
	Action input.Action    // also presses it, and is named on it
	Do     func()
	Chosen bool // is the main choice, or the one in force
	Aside  bool // is never focused, as on the HUD
}

// face registers a button and paints its plate.
func (c *Context) face(r paint.Rect, b Button, adjust func(int)) (lit bool) {
	lit = c.Add(Target{Label: b.Label, Tip: b.Tip, Rect: r, Action: b.Action, Do: b.Do, Adjust: adjust, Aside: b.Aside})
	fill, edge := c.Raised, c.Edge
	switch {
	case b.Do == nil:
		fill, edge, lit = c.Ground, c.Raised, false
	case b.Chosen:
		fill, edge = Shade(art.Earth, 1), Shade(art.Gold, 1)
	}
	if lit {
		fill, edge = fill.Bright(1.35), c.Gold
	}
	c.Plate(r, fill, edge)
	if lit && !c.Device.Points() {
		c.Brackets(c.aligned(r), 5*c.Dot(), 2*c.Dot(), c.Plain)
	}
	return lit
}

func (c *Context) ink(b Button) paint.Colour {
	switch {
	case b.Do == nil:
		return c.Dim.Fade(0.7)
	case b.Chosen:
		return c.Gold
	}
	return c.Plain
}

// ButtonWidth returns the width that a button needs.
func (c *Context) ButtonWidth(b Button) float64 {
	width := c.Width(b.Label, c.Body) + 28
	if key := c.KeyWidth(c.Prompt(b.Action)); key > 0 {
		width += key + 8
	}
	if !b.Icon.Empty() {
		width += 32
	}
	return width
}

// Button draws a button with its icon, label and key in a line.
func (c *Context) Button(r paint.Rect, b Button) {
	c.face(r, b, nil)
	if b.Note != "" {
		r = r.Inset(0, 3)
		c.Text(b.Note, r.CutBottom(NoteSize+4).Inset(4, 0), paint.Style{Size: NoteSize, Colour: c.Plain, Align: paint.Centre})
	}
	key := c.Prompt(b.Action)
	if c.ButtonWidth(b) > r.W+1 {
		key, b.Action = "", input.None
	}
	r = r.Inset(max((r.W-c.ButtonWidth(b))/2+12, 6), 0)
	if !b.Icon.Empty() {
		c.Icon(b.Icon, r.CutLeft(32).Moved(-4, 0), paint.White)
	}
	if key != "" {
		c.Key(key, r.CutRight(c.KeyWidth(key)+8).Moved(4, 0).Centre())
	}
	c.Text(b.Label, r, c.Body.In(c.ink(b)).At(paint.Centre))
}

// Slot draws a square button that shows only its icon, its key and a count. It
// reports whether the mouse or the focus is on it.
func (c *Context) Slot(r paint.Rect, b Button, count string) (lit bool) {
	lit = c.face(r, b, nil)
	tint := paint.White
	if b.Do == nil {
		tint = tint.Fade(0.4)
	}
	c.Icon(b.Icon, r.Inset(5, 5), tint)
	if key := c.Prompt(b.Action); key != "" && b.Do != nil {
		c.Key(key, paint.Pt(r.Centre().X, r.Y-1))
	}
	inner := r.Inset(5, 3)
	c.Text(count, inner.CutBottom(16), paint.Style{Size: 13, Colour: c.Plain, Align: paint.Right, Outline: true})
	return lit
}

// Menu draws the first button across the top of a rectangle, and the rest in pairs below it.
func (c *Context) Menu(r paint.Rect, buttons []Button) {
	column := Column{c, r}
	column.Menu(buttons)
}
