// Package title is the mode before and between runs, and the form for a new run.
package title

import (
	"image"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/screen"
	"lawfall/game/client/stage"
	"lawfall/game/client/widget"
	"lawfall/game/world"
	"lawfall/gen/art/emblem"
	"lawfall/gen/content"
)

// Title is a menu over a town that belongs to no run.
type Title struct {
	Screens  *screen.Stack
	Exchange *screen.Exchange
	Scene    screen.Scene
	Content  *content.Content

	Open    func(text string) // plays a seed or a link
	Start   func(world.Link)
	Roll    func(world.Settings)
	LastRun func() (resume func()) // returns nil if no run is unfinished
	Entries []widget.Button        // lead to the screens that are not the title's own
	Quit    func() widget.Button
	Page    *Page // nil on the desktop

	vista  *stage.Vista
	resume func()
}

// Page is a web page, whose own menu stands in for the title's wherever it can be seen.
type Page struct {
	Seen func() bool // a headset cannot show it
	Hide func()
}

// Tick is called every frame. The town is made on the first, so a title that is never seen costs nothing.
func (t *Title) Tick() {
	if timing := t.Screens.Timing; t.vista == nil {
		t.vista, timing.Stale = stage.NewVista(t.Content, t.Scene.Stage, timing.Now), true
		t.Refresh()
	}
}

// DrawMap fills the map's layer.
func (t *Title) DrawMap(c *widget.Context) {
	if t.vista != nil {
		t.vista.Advance(c, t.Scene.Resting())
		t.Scene.Draw(c, c.Screen.Centre())
	}
}

// Refresh looks again for a run to go on with, which an import may have changed.
func (t *Title) Refresh() { t.resume = t.LastRun() }

// Handle opens the title's own menu for a gamepad, which cannot work the page's.
func (t *Title) Handle(e input.Event) {
	if t.Page == nil || e.Device != input.Gamepad || e.Action != input.Confirm && e.Action != input.Menu {
		return
	}
	t.Page.Hide()
	t.Screens.Push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: "Lawfall", Width: 440}, func(col *widget.Column) { col.Menu(t.entries()) })
	})
}

func (t *Title) entries() []widget.Button {
	entries := []widget.Button{
		{Label: "Play", Do: func() { t.Roll(world.Settings{}) }},
		{Label: "Daily run", Do: func() { t.Open("daily") }},
		{Label: "Seed and options", Do: t.showNewRun},
	}
	if t.resume != nil {
		entries[0].Label = "New run"
		entries = append([]widget.Button{{Label: "Continue", Do: t.resume}}, entries...)
	}
	entries[0].Chosen = true
	return append(entries, t.Entries...)
}

type logoKey struct{}

// Draw draws the menu.
func (t *Title) Draw(c *widget.Context) {
	if t.Screens.Open() || t.Page != nil && t.Page.Seen() {
		return
	}
	entries := append(t.entries(), t.Quit())
	const pitch = widget.Reach + 6
	menu := float64(1+len(entries)/2) * pitch
	logo := c.Atlas.Picture(logoKey{}, func() image.Image { return emblem.Logo() })
	tall := min(min(c.Screen.W-24, 640)*float64(logo.Dy())/float64(max(logo.Dx(), 1)), c.Screen.H-menu-50)
	r := paint.Around(c.Screen.Centre(), c.Screen.W-24, min(tall+menu+80, c.Screen.H-8))
	shade := c.Screen
	c.Shade(shade.CutTop(r.Y+tall), c.Black.Fade(0.15), c.Black.Fade(0.55))
	c.Shade(shade, c.Black.Fade(0.55), paint.Colour{})
	c.Icon(logo, r.CutTop(tall), paint.White)
	c.Text("Take the seals. End the tyrant.", r.CutTop(r.H-menu), paint.Style{Size: 22, Colour: c.Story, Align: paint.Centre, Capitals: true, Outline: true})
	c.Menu(paint.Around(r.Centre(), min(r.W, 400), r.H), entries)
}

func (t *Title) showNewRun() {
	if t.Page != nil {
		t.Page.Hide()
	}
	f := &form{screens: t.Screens, exchange: t.Exchange, content: world.Settings{}.In(t.Content), open: t.Open, start: t.Start, roll: t.Roll}
	t.Screens.Push(f.draw)
}
