package hud

import (
	"fmt"
	"slices"

	"lawfall/game/ui/paint"
	"lawfall/game/ui/widget"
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
	return [...]paint.Colour{view.Plain: c.Plain, view.Good: c.Good, view.Bad: c.Bad, view.Alarm: c.Gold, view.Story: c.Story}[m.Tone]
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

// Draw writes recent messages upwards from the bottom of a rectangle, as many as
// fit whole. Those of earlier turns are dimmer.
func (l Log) Draw(c *widget.Context, r paint.Rect, turn int) {
	style := c.Body.Outlined()
	if Compact(c) {
		style.Size = c.Small.Size
	}
	for i, m := range slices.Backward(l) {
		lines := c.Wrap(m.String(), r.W-12, style)
		if turn-m.Turn > logTurns || i < len(l)-1 && float64(len(lines))*style.Line() > r.H {
			return
		}
		style.Colour = m.Colour(c)
		if m.Turn < turn && !c.Contrast {
			style.Colour = style.Colour.Bright(0.74)
		}
		for _, line := range slices.Backward(lines) {
			row := r.CutBottom(style.Line())
			row.W = c.Width(line, style) + 12
			c.Fill(row, c.Black.Fade(backing(c)))
			c.Text(line, row.Inset(6, 0), style)
		}
	}
}

func backing(c *widget.Context) float64 {
	if c.Contrast {
		return 1
	}
	return 0.5
}
