package widget

import (
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/gen/art"
)

// Dialog is a framed column in the middle of the screen. It is as tall as what it
// holds when it opens, and scrolls if the screen is shorter or it comes to hold more.
// So it never moves from under a second click.
type Dialog struct {
	Title   string
	Width   float64       // at most
	Height  float64       // at least, if the screen allows; leaves room for other pages
	Binding bool          // cannot be dismissed
	Buttons []Button      // stay in view at the foot
	Foot    func(*Column) // adds one row that does so in their place, and takes the focus last
}

// fit is what a dialog is laid out for.
type fit struct {
	room      paint.Rect
	textScale float64
	touch     bool
}

const (
	dialogMargin = 6
	dialogPad    = 14
	gap          = 6 // between widgets
)

// Dialog draws a dialog, and calls fill for its contents.
func (c *Context) Dialog(d Dialog, fill func(*Column)) {
	dismiss := c.Close
	if d.Binding {
		dismiss = nil
	}
	c.Scrim(dismiss)
	head, foot := float64(Reach+8), float64(dialogPad)
	if len(d.Buttons) > 0 || d.Foot != nil {
		foot += Reach + gap
	}
	room := c.Screen.Inset(dialogMargin, dialogMargin)
	if s, now := c.state, (fit{room, c.TextScale, c.Device == input.Touch}); !s.used || s.fit != now {
		s.frame = paint.Around(room.Centre(), min(d.Width*c.TextScale, room.W), min(max(s.height+head+foot, d.Height), room.H))
		s.fit, s.used = now, false
	}
	r := c.state.frame
	c.Ornate(r)
	c.Header(r.CutTop(head), d.Title, dismiss)
	footer := r.CutBottom(foot).Inset(dialogPad, 0)
	footer = paint.Box(footer.X, footer.Y+gap, footer.W, Reach)
	for i, b := range d.Buttons { // These come first, so that the focus starts on them.
		c.Button(footer.Part(i, len(d.Buttons), gap), b)
	}
	if c.scroll(r, fill); d.Foot != nil {
		d.Foot(&Column{c, footer})
	}
}

// Header draws a dialog's title over a rule, with a cross that calls dismiss if that is given.
func (c *Context) Header(r paint.Rect, title string, dismiss func()) {
	rule := r.CutBottom(6).Inset(dialogPad, 0)
	c.Fill(rule.CutTop(c.Snap(1)), Shade(art.Sand, 1).Fade(0.6))
	r.CutTop(2)
	if dismiss != nil {
		corner := r.CutRight(Reach)
		tint := c.Dim
		if c.Add(Target{Label: "Close", Rect: corner, Action: input.Back, Do: dismiss, Aside: true}) {
			tint = c.Gold
		}
		c.Icon(c.Symbol(Cross), corner.Inset(12, 12), tint)
		if key := c.Prompt(input.Back); key != "" {
			c.Key(key, r.CutRight(c.KeyWidth(key)).Moved(4, 0).Centre())
		}
	}
	c.Text(title, r.Inset(dialogPad, 0), c.Title)
}

// scroll draws a column clipped to the body, and keeps its scroll in range.
func (c *Context) scroll(body paint.Rect, fill func(*Column)) {
	s, clip, first := c.state, c.Clip, len(c.Targets)
	c.body, c.Clip = body, body
	column := &Column{c, body.Inset(dialogPad, 0).Moved(0, 2-s.scroll)}
	fill(column)
	c.Clip = clip

	height, scroll := column.Space.Y+s.scroll-body.Y-gap+2, s.scroll
	if t := c.Focused(); s.follow && t != nil && s.Focus >= first {
		scroll += t.Rect.Y - t.Rect.Within(body.Inset(0, min(Reach/2, max(body.H-t.Rect.H, 0)/2))).Y
	}
	scroll = max(min(scroll, height-body.H), 0)
	const tolerance = 0.01
	c.again = c.again || max(height-s.height, s.height-height, scroll-s.scroll, s.scroll-scroll) > tolerance
	s.height, s.scroll, s.follow = height, scroll, false

	if height > body.H+1 {
		track := paint.Box(body.Right()-10, body.Y, 4, body.H)
		c.Fill(track, c.Black)
		c.Fill(paint.Box(track.X, track.Y+track.H*scroll/height, track.W, track.H*body.H/height), Shade(art.Sand, 2))
	}
}

// Rewind scrolls the open dialog back to its top.
func (c *Context) Rewind() { c.state.scroll = 0 }
