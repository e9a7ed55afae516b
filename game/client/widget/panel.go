package widget

import (
	"math"
	"strings"

	"lawfall/game/client/paint"
	"lawfall/gen/art"
)

// Dot returns the side of one of the frames' fat pixels.
func (c *Context) Dot() float64 { return c.Snap(1.6) }

// notched fills a rectangle but for one dot at each corner.
func (c *Context) notched(r paint.Rect, top, bottom paint.Colour) {
	d := c.Dot()
	c.Fill(r.CutTop(d).Inset(d, 0), top)
	c.Fill(r.CutBottom(d).Inset(d, 0), bottom)
	c.Shade(r, top, bottom)
}

// aligned returns r with its edges on device pixels, so that its borders come out even.
func (c *Context) aligned(r paint.Rect) paint.Rect {
	on := func(n float64) float64 { return math.Round(n*c.Unit) / c.Unit }
	return paint.Box(on(r.X), on(r.Y), on(r.W), on(r.H))
}

// Plate paints a framed rectangle, lit from above.
func (c *Context) Plate(r paint.Rect, fill, edge paint.Colour) {
	d := c.Dot()
	r = c.aligned(r)
	c.notched(r, c.Black.Fade(0.85), c.Black.Fade(0.85))
	r = r.Inset(d, d)
	c.Fill(r.CutTop(d).Inset(d, 0), edge)
	c.Fill(r.CutBottom(d).Inset(d, 0), edge.Bright(0.62))
	c.Shade(r.CutLeft(d), edge, edge.Bright(0.62))
	c.Shade(r.CutRight(d), edge, edge.Bright(0.62))
	c.Shade(r, fill.Bright(1.1), fill.Bright(0.85))
}

// Panel paints a plate that swallows taps, and returns the space inside it.
func (c *Context) Panel(r paint.Rect) paint.Rect {
	c.Add(Target{Rect: r})
	c.Plate(r, c.Ground, c.Edge)
	return r.Inset(10, 8)
}

// Ornate paints the gilt frame of a dialog, which swallows taps.
func (c *Context) Ornate(r paint.Rect) {
	c.Add(Target{Rect: r})
	d := c.Dot()
	r = c.aligned(r)
	c.notched(r.Moved(0, 3*d).Inset(-d, 0), c.Black.Fade(0.4), c.Black.Fade(0.4))
	c.Plate(r, c.Ground.Fade(1/float64(c.Ground[3])), Shade(art.Sand, 1))
	c.Brackets(r, 7*d, 2*d, Shade(art.Gold, 2))
}

// Scrim darkens all that has been drawn, and calls dismiss, if given, at a tap on it.
func (c *Context) Scrim(dismiss func()) {
	c.Add(Target{Rect: c.Screen, Do: dismiss, Aside: true})
	c.Shade(c.Screen, c.Black.Fade(0.5), c.Black.Fade(0.72))
}

// Bar paints a gauge. The part between share and trail is what was just lost.
func (c *Context) Bar(r paint.Rect, share, trail float64, ramp art.Ramp) {
	d := c.Dot()
	r = c.aligned(r)
	c.notched(r, c.Black, c.Black)
	r = r.Inset(d, d)
	c.Fill(r, Shade(ramp, 0).Bright(0.7))
	part := func(share float64) paint.Rect { return paint.Box(r.X, r.Y, r.W*min(max(share, 0), 1), r.H) }
	c.Fill(part(trail), Shade(art.Bone, 4))
	full := part(share)
	c.Fill(full.CutTop(d), Shade(ramp, 3))
	c.Shade(full, Shade(ramp, 2).Bright(1.1), Shade(ramp, 2).Bright(0.8))
}

// KeyWidth returns how wide Key draws a control's name.
func (c *Context) KeyWidth(name string) float64 {
	if name == "" {
		return 0
	}
	return max(c.Width(name, c.keyStyle())+8, 16)
}

func (c *Context) keyStyle() paint.Style {
	return paint.Style{Size: math.Round(11 * min(c.TextScale, 1.3)), Colour: c.Black, Align: paint.Centre}
}

// Key paints a control's name as a key cap, centred on a point.
func (c *Context) Key(name string, at paint.Point) {
	if name == "" {
		return
	}
	r := c.aligned(paint.Around(at, c.KeyWidth(name), c.keyStyle().Size+4))
	face := Shade(art.Bone, 3)
	if c.Contrast {
		face = paint.White
	}
	c.notched(r.Moved(0, c.Dot()), Shade(art.Bone, 0), Shade(art.Bone, 0))
	c.notched(r, face, face.Bright(0.9))
	c.Text(name, r, c.keyStyle())
}

// Cap marks a control's name within text for Keyed, and keeps it on one line.
func Cap(name string) string { return "[\u00a0" + strings.ReplaceAll(name, " ", "\u00a0") + "]" }

// Keyed draws wrapped text in which each Cap is a key cap.
func (c *Context) Keyed(text string, r paint.Rect, s paint.Style) {
	for _, line := range c.Wrap(text, r.W, s) {
		row := r.CutTop(s.Line())
		for line != "" {
			plain, rest, keyed := strings.Cut(line, "[\u00a0")
			c.Text(plain, row.CutLeft(c.Width(plain, s)), s)
			name, after, _ := strings.Cut(rest, "]")
			if line = after; keyed {
				c.Key(name, row.CutLeft(c.Width(Cap(name), s)).Centre())
			}
		}
	}
}

// Tooltip paints a title and some text beside a rectangle, on the screen.
func (c *Context) Tooltip(beside paint.Rect, title, text string) {
	const widest, pad = 280, 10
	heading, body := c.Heading, c.Small.In(c.Plain)
	width := min(c.Width(title, heading), widest)
	var lines []string
	if text != "" {
		lines = c.Wrap(text, min(widest, c.Screen.W-4*pad), body)
	}
	for _, line := range lines {
		width = max(width, c.Width(line, body))
	}
	r := paint.Around(beside.Centre(), width+2*pad, heading.Line()+float64(len(lines))*body.Line()+1.6*pad)
	if r.Y = beside.Y - r.H - 6; r.Y < 4 {
		r.Y = beside.Bottom() + 6
	}
	r = r.Within(c.Screen.Inset(4, 4))
	c.Plate(r, c.Ground, Shade(art.Sand, 1))
	r = r.Inset(pad, 0.8*pad)
	c.Text(title, r.CutTop(heading.Line()), heading)
	for _, line := range lines {
		c.Text(line, r.CutTop(body.Line()), body)
	}
}
