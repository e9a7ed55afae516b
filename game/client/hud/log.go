package hud

import (
	"fmt"
	"slices"
	"strconv"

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

// DrawLog writes recent messages upwards from the bottom of an area, as many as fit
// whole. Those of earlier turns are dimmer, and none hides a threat.
func (h *HUD) DrawLog(c *widget.Context, area paint.Rect) {
	v, style, lines := h.Stage.View, c.Body.Outlined(), 5.0
	if Compact(c) {
		style.Size, lines = c.Small.Size, 3
	}
	r, threats := area.CutBottom(lines*style.Line()), v.Threats()
	if !Narrow(c) {
		r.W = min(r.W/2-30, 520)
	}
	foot := c.Screen.Centre().Y + 1.5*h.Stage.Rect(v.Hero.At).H // of the hero's surroundings, which old news keeps off
	for i, m := range slices.Backward(h.Log) {
		lines := c.Wrap(m.String(), r.W-12, style)
		if v.Turn-m.Turn > logTurns || i < len(h.Log)-1 && float64(len(lines))*style.Line() > r.H+1 {
			return
		}
		if top := r.Bottom() - float64(len(lines))*style.Line(); m.Turn < v.Turn && top < foot {
			return
		}
		colour, backing := m.Colour(c), c.Black.Fade(0.8)
		if c.Contrast {
			backing = c.Ground
		} else if m.Turn < v.Turn {
			colour = colour.Bright(0.85)
		}
		for _, line := range slices.Backward(lines) {
			row, opacity := r.CutBottom(style.Line()), 1.0
			row.W = c.Width(line, style) + 12
			if slices.ContainsFunc(threats, func(a view.Actor) bool { return row.Inset(0, -row.H/2).Has(h.Stage.Rect(a.At).Centre()) }) {
				opacity = 0.4
			}
			c.Fill(row, backing.Fade(opacity*opacity))
			c.Text(line, row.Inset(6, 0), style.In(colour.Fade(opacity)))
			h.written = append(h.written, row)
		}
	}
}
