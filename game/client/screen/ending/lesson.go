package ending

import (
	"fmt"

	"lawfall/game"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/grid"
)

// Lesson is the last turn on which a death could have been avoided.
type Lesson struct {
	View           *view.View // as it was before the command
	Given, Instead game.Command
}

// ShowTurn labels the button that puts the lesson's turn back on the map.
const ShowTurn = "Show me that turn"

func (l *Lesson) String() string {
	return fmt.Sprintf("On turn %d, with %d health, you chose to %s. The bot chose to %s, and lived.",
		l.View.Turn+1, l.View.Hero.Health, words.Command(l.View, l.Given), words.Command(l.View, l.Instead))
}

// tile returns the one that a command is directed at.
func (l *Lesson) tile(cmd game.Command) grid.Point {
	if cmd.Verb == game.Move {
		return l.View.Hero.At.Step(cmd.Dir)
	}
	return l.View.Hero.At.Add(cmd.Target)
}

func (s *Screen) addLesson(col *widget.Column) {
	if s.Lesson != nil {
		col.Section("Where it went wrong")
		col.Say(s.Lesson.String(), col.Body)
		col.Buttons(widget.Button{Label: ShowTurn, Do: s.showTurn})
	}
}

// showTurn puts the lesson's turn on the map, with both commands' tiles marked, until the player goes back.
func (s *Screen) showTurn() {
	last, l := s.Stage.View, s.Lesson
	back := func() {
		s.Stage.Cut(last, s.Screens.Timing.Now)
		s.Screens.Pop()
	}
	s.Stage.Cut(l.View, s.Screens.Timing.Now)
	s.Screens.Push(func(c *widget.Context) {
		defer c.LimitText(1.15)()
		c.Add(widget.Target{Rect: c.Screen, Do: back, Action: input.Back, Aside: true})
		s.Stage.Cursor(c.List, l.tile(l.Given), c.Bad)
		b, style, text := widget.Button{Label: "Back", Do: back}, c.Small.In(c.Plain), l.String()
		if better := l.tile(l.Instead); better != l.View.Hero.At {
			s.Stage.Cursor(c.List, better, c.Good)
			c.Icon(c.Symbol(widget.Star), paint.Around(s.Stage.Rect(better).Centre(), 18, 18), paint.White)
			text += " Its choice is starred."
		}
		r := c.Screen.Inset(max(c.Screen.W-720, 0)/2, 0)
		room := r.W - 30 - c.ButtonWidth(b)
		r = c.Panel(r.CutBottom(max(float64(len(c.Wrap(text, room, style)))*style.Line(), widget.Reach) + 16))
		c.Button(paint.Around(r.CutRight(c.ButtonWidth(b)).Centre(), c.ButtonWidth(b), widget.Reach), b)
		r.W = room
		c.Paragraph(text, r, style)
	})
	s.Screens.Announce(l.String())
}
