package ui

import (
	"slices"
	"time"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/gen/art"
)

// notice is a line from the program, not from the game's world. It shows over everything for a while.
type notice struct {
	text  string
	until time.Duration
}

// Notify shows a line for long enough to read it. It is safe to call from anywhere.
func (a *App) Notify(text string) { a.later(func() { a.notify(text) }) }

func (a *App) notify(text string) {
	const least, perLetter, most = 1500 * time.Millisecond, 55 * time.Millisecond, 3
	a.notices = slices.DeleteFunc(a.notices, func(n notice) bool { return n.text == text })
	a.notices = append(a.notices[max(len(a.notices)+1-most, 0):], notice{text, a.now + least + perLetter*time.Duration(len(text))})
	a.stale = true
	tell(a.host.Announce, text)
}

// holdNotices gives the notices back any time in which nobody could read them: in a
// hidden tab, or while a world was being made.
func (a *App) holdNotices(passed time.Duration, display Display) {
	const stall = time.Second
	if passed > stall || display.Hidden {
		for i := range a.notices {
			a.notices[i].until += passed
		}
	}
}

func (a *App) drawNotices(c *widget.Context) {
	a.notices = slices.DeleteFunc(a.notices, func(n notice) bool { return a.now >= n.until })
	column := c.Screen.Inset(max(c.Screen.W-480, 24)/2, c.Screen.H/4)
	style := c.Body.At(paint.Centre)
	for _, n := range a.notices {
		c.Redraw(n.until - a.now)
		r := column.CutTop(float64(len(c.Wrap(n.text, column.W-28, style)))*style.Line() + 20)
		r = r.Inset(max(r.W-c.Width(n.text, style)-30, 0)/2, 0)
		c.Plate(r, c.Raised, widget.Shade(art.Ice, 1))
		c.Paragraph(n.text, r.Inset(14, 10), style)
		column.CutTop(4)
	}
}

// copy puts text on the clipboard, and says what was copied. Where there is no clipboard it shows the text.
func (a *App) copy(what, text string) {
	if a.host.Copy == nil || a.host.Copy(text) != nil {
		a.alert("The Clipboard Cannot Be Reached", text)
		return
	}
	a.notify(what + " copied.")
}

// alert opens a dialog that only says something.
func (a *App) alert(title, text string) {
	a.push(func(c *widget.Context) {
		done := []widget.Button{{Label: "OK", Do: a.pop}}
		c.Dialog(widget.Dialog{Title: title, Width: 440, Buttons: done}, func(col *widget.Column) { col.Say(text, c.Body) })
	})
	tell(a.host.Announce, text)
}

// ask opens a question whose answer, unless the player moves to the other, is no.
func (a *App) ask(title, text, yes string, do func()) {
	buttons := []widget.Button{{Label: "No", Do: a.pop, Chosen: true}, {Label: yes, Do: func() { a.pop(); do() }}}
	a.push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: title, Width: 400, Buttons: buttons}, func(col *widget.Column) { col.Say(text, c.Body) })
	}).grab = func(e input.Event) bool { return e.Repeat }
	tell(a.host.Announce, title+" "+text)
}
