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

func (s *Stack) drawNotices(c *widget.Context) {
	s.notices = slices.DeleteFunc(s.notices, func(n notice) bool { return s.Timing.Now >= n.until })
	if s.Covered() {
		return
	}
	column := c.Screen.Inset(max(c.Screen.W-480, 24)/2, min(max(c.Screen.H-440, 8)/3, 70)) // above the tiles round the hero
	style := c.Body.At(paint.Centre)
	for i, n := range s.notices {
		s.notices[i].drawn = true
		c.Redraw(n.until - s.Timing.Now)
		r := column.CutTop(float64(len(c.Wrap(n.text, column.W-28, style)))*style.Line() + 20)
		r = r.Inset(max(r.W-c.Width(n.text, style)-30, 0)/2, 0)
		c.Plate(r, c.Raised, widget.Shade(art.Ice, 1))
		c.Paragraph(n.text, r.Inset(14, 10), style)
		column.CutTop(4)
	}
}
