package screen

import (
	"slices"
	"strings"
	"time"

	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/gen/art"
)

// notice is a line from the program, not from the game's world. It shows over everything for a while.
type notice struct {
	text  string
	until time.Duration
	drawn bool
}

// Notify shows a line for long enough to read it.
func (s *Stack) Notify(text string) {
	const least, perLetter, most = 1500 * time.Millisecond, 55 * time.Millisecond, 3
	s.notices = slices.DeleteFunc(s.notices, func(n notice) bool { return n.text == text })
	s.notices = append(s.notices[max(len(s.notices)+1-most, 0):], notice{text, s.Timing.Now + least + perLetter*time.Duration(len(text)), false})
	s.Timing.Stale = true
	s.Announce(text)
}

// HoldNotices gives the notices back any time in which nobody could read them: in a
// hidden tab, under a page's menu, or while a world was being made.
func (s *Stack) HoldNotices(passed time.Duration, hidden bool) {
	const stall = time.Second
	for i, n := range s.notices {
		if passed > stall || hidden || !n.drawn {
			s.notices[i].until += passed
		}
	}
}

// Unread returns the notices that a page's menu has kept from being seen, one to a line.
func (s *Stack) Unread() string {
	var lines []string
	for _, n := range s.notices {
		if !n.drawn && s.Covered() {
			lines = append(lines, n.text)
		}
	}
	return strings.Join(lines, "\n")
}

// NoticePlaces returns where each notice is: above the tiles round the hero or, over an open screen, between its title and its buttons.
func (s *Stack) NoticePlaces(c *widget.Context) (places []paint.Rect) {
	s.notices = slices.DeleteFunc(s.notices, func(n notice) bool { return s.Timing.Now >= n.until })
	if s.Covered() {
		return nil
	}
	const buttons = widget.Reach + 26
	column := c.Screen.Inset(max(c.Screen.W-480, 24)/2, min(max(c.Screen.H-440, 8)/3, 70))
	column.H = c.Screen.H - buttons - column.Y
	cut := column.CutTop
	if s.Open() {
		cut = column.CutBottom
	}
	for _, n := range s.notices {
		r := cut(float64(len(c.Wrap(n.text, column.W-28, c.Body)))*c.Body.Line() + 20)
		places = append(places, r.Inset(max(r.W-c.Width(n.text, c.Body)-30, 0)/2, 0))
		cut(4)
	}
	return places
}

func (s *Stack) drawNotices(c *widget.Context) {
	for i, r := range s.NoticePlaces(c) {
		n := &s.notices[i]
		n.drawn = true
		c.Redraw(n.until - s.Timing.Now)
		c.Plate(r, c.Raised, widget.Shade(art.Ice, 1))
		c.Paragraph(n.text, r.Inset(14, 10), c.Body.At(paint.Centre))
	}
}
