package ui

import (
	"fmt"
	"log"
	"runtime/debug"
	"strings"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/screen"
	"lawfall/game/client/stage"
	"lawfall/game/client/widget"
)

// fault is the mode after a panic. It touches neither the run nor the scene, which may be half changed.
type fault struct {
	frame    *paint.Frame
	exchange *screen.Exchange
	open     func(link string)
	goHome   func()

	report string // what went wrong, and a link that reproduces it
	link   string // resumes the run, if there was one
	saved  bool   // all of it is in the store
}

// rescue turns a panic into a screen. The save is left as the last whole command made it.
func (a *App) rescue() {
	cause := recover()
	if cause == nil {
		return
	}
	if _, again := a.mode.(*fault); again {
		panic(cause)
	}
	log.Printf("lawfall: %v\n%s", cause, debug.Stack())
	f := &fault{frame: a.Frame, exchange: &a.exchange, open: a.opener.open, goHome: a.goHome, report: fmt.Sprintf("Lawfall stopped: %v", cause)}
	if p, ok := a.mode.(*playing); ok {
		f.report, f.link = f.report+"\n"+p.run.Reproduction().Link(a.exchange.Site()), p.link()
		p.run.Abandon()
		f.saved = p.saved()
	}
	a.mode, a.focus, a.stage = f, widget.State{}, stage.New(a.content)
	a.screens.Clear()
	tell(a.host.Announce, "Something went wrong. "+f.text())
}

func (f *fault) text() string {
	switch {
	case f.link == "":
		return "This is a fault in the game."
	case f.saved:
		return "This is a fault in the game. Your run is saved up to its last whole turn, and the report holds a link that repeats the fault."
	}
	return "This is a fault in the game. Your latest turns could not be saved, but the report holds a link with all of them."
}

func (f *fault) Tick() {}

func (f *fault) Handle(input.Event) {}

func (f *fault) DrawMap(c *widget.Context) {
	f.frame.Light = paint.Light{}
	f.frame.World.Fill(c.Screen, c.Black)
}

func (f *fault) Draw(c *widget.Context) {
	buttons := []widget.Button{{Label: "Copy report", Do: func() { f.exchange.Copy("The report was", f.report) }}, {Label: "Title", Do: f.goHome}}
	if f.link != "" {
		buttons = append([]widget.Button{{Label: "Resume", Do: func() { f.open(f.link) }, Chosen: true}}, buttons...)
	}
	c.Dialog(widget.Dialog{Title: "Something Went Wrong", Width: 480, Binding: true, Buttons: buttons}, func(col *widget.Column) {
		cause, _, _ := strings.Cut(f.report, "\n")
		col.Say(f.text(), c.Body)
		col.Say(cause, c.Small)
	})
}
