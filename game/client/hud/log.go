package hud

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/view"
)

const (
	logLength = 300 // messages kept
	logTurns  = 12  // that a message stays on the map
)

// Message is one line of the log.
type Message struct {
	Text  string
	Tone  view.Tone
	Turn  int
	Times int
}

// String returns the text, with a count if it was repeated.
func (m Message) String() string {
	if m.Times > 1 {
		return fmt.Sprintf("%s ×%d", m.Text, m.Times)
	}
	return m.Text
}

// Colour returns the colour of the message's tone.
func (m Message) Colour(c *widget.Context) paint.Colour {
	switch m.Tone {
	case view.Good:
		return c.Good
	case view.Bad:
		return c.Bad
	case view.Alarm:
		return c.Gold
	case view.Clue:
		return c.Magic
	case view.Story:
		return c.Story
	}
	return c.Plain
}

// Log is the latest messages, oldest first.
type Log []Message

// Add keeps the lines that the events carry.
func (l *Log) Add(turn int, events []view.Event) {
	for _, e := range events {
		if n := len(*l); n > 0 && (*l)[n-1].Text == e.Text {
			(*l)[n-1].Turn = turn
			(*l)[n-1].Times++
		} else if e.Text != "" {
			*l = append((*l)[max(n-logLength, 0):], Message{e.Text, e.Tone, turn, 1})
		}
	}
}

// AddMessages lists messages, with the number of each turn beside its first.
func AddMessages(col *widget.Column, messages []Message) {
	style := col.Small
	for i, m := range messages {
		r := col.Space
		number := r.CutLeft(3.6 * style.Size)
		if i == 0 || messages[i-1].Turn != m.Turn {
			col.Text(strconv.Itoa(m.Turn), number.CutTop(style.Line()), style)
		}
		col.Space.CutTop(col.Paragraph(m.String(), r, style.In(m.Colour(col.Context))) + 2)
	}
	col.Next(0)
}

// logLine is a line of a message, as it is drawn over the map.
type logLine struct {
	text   string
	colour paint.Colour
	first  bool // of its message
}

// recent returns the last turns' messages as lines, and how many of those the latest news takes.
func (h *HUD) recent(c *widget.Context, width float64, style paint.Style, most int) (lines []logLine, fresh int) {
	turn := h.Stage.View.Turn
	for i, m := range slices.Backward(h.Log) {
		news := m.Turn == h.Log[len(h.Log)-1].Turn && (m.Turn == turn || m.Tone == view.Story || i == len(h.Log)-1)
		if turn-m.Turn > logTurns || !news && len(lines) >= most {
			break
		}
		colour := m.Colour(c)
		if m.Turn < turn && !c.Contrast {
			colour = colour.Bright(0.85)
		}
		for n, text := range slices.Backward(c.Wrap(m.String(), width, style)) {
			lines = append(lines, logLine{text, colour, n == 0})
		}
		if news {
			fresh = len(lines)
		}
	}
	slices.Reverse(lines)
	return lines, fresh
}

// latest returns at most the last n lines, from the start of a message. A message that is longer is cut short.
func latest(lines []logLine, n int) []logLine {
	start := max(len(lines)-n, 0)
	if i := slices.IndexFunc(lines[start:], func(l logLine) bool { return l.first }); i >= 0 {
		return lines[start+i:]
	}
	for !lines[start].first {
		start--
	}
	cut := slices.Clone(lines[start:][:n])
	cut[n-1].text = strings.TrimRight(cut[n-1].text, ".,;:") + "…"
	return cut
}

// DrawLog writes recent messages in a corner where they hide neither the hero's tiles, a foe
// nor an aimed tile: the first that has room for all of the latest news, or else for most.
func (h *HUD) DrawLog(c *widget.Context, s *Space) {
	const pad = 6
	style, usual, mostFresh := c.Body.Outlined(), 5, 8
	if Compact(c) {
		if style.Size, usual = c.Small.Size, 2; Fighting(h.Stage.View) {
			mostFresh = 3
		}
	}
	lines, fresh := h.recent(c, s.Log.W-2*pad-style.Size, style, usual)
	var best []logLine
	var rows []paint.Rect
	for _, corner := range [...]struct {
		band        *paint.Rect
		across, low float64
	}{{s.Log, 0, 1}, {s.Foot, 1, 1}, {s.Top, 0, 0}, {s.Top, 1, 0}} {
		band := corner.band
		for n := min(len(lines), max(min(fresh, mostFresh), usual)); n > len(best); n-- {
			shown, places := latest(lines, n), []paint.Rect(nil)
			top := band.Y + corner.low*(band.H-float64(len(shown))*style.Line())
			for i, line := range shown {
				width := c.Width(line.text, style) + 2*pad
				places = append(places, paint.Box(band.X+corner.across*(band.W-width), top+float64(i)*style.Line(), width, style.Line()))
			}
			if len(shown) > len(best) && s.clear(places...) {
				best, rows = shown, places
			}
		}
		if len(best) >= min(fresh, mostFresh) && len(best) > 0 {
			break
		}
	}
	backing := c.Black.Fade(0.8)
	if c.Contrast {
		backing = c.Ground
	}
	for i, line := range best {
		s.take(rows[i])
		c.Fill(rows[i], backing)
		c.Text(line.text, rows[i].Inset(pad, 0), style.In(line.colour))
	}
}
