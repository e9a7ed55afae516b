// Package ui is the game's screens. An App takes the signals of input devices and
// gives a frame of quads, so it runs the same in a window, a page and a test.
package ui

import (
	"strings"
	"sync"
	"time"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/speaker"
	"lawfall/game/client/stage"
	"lawfall/game/client/widget"
	"lawfall/game/run/save"
	"lawfall/game/run/session"
	"lawfall/game/view"
	"lawfall/gen/content"
)

// App is the whole interface: one mode, with a stack of screens over it.
type App struct {
	Frame     *paint.Frame
	Settings  Settings
	Speaker   *speaker.Speaker // silent until it is given a device
	Listeners []Listener
	Headset   Headset
	Stereo    Stereo                      // starts as the setting
	KeyCap    func(control string) string // what the player's layout prints on a key, if that is known

	content *content.Content
	host    Host
	library *session.Library
	mods    mods
	stage   *stage.Stage
	reader  input.Reader
	context widget.Context

	mode    mode
	focus   widget.State // of the mode's own widgets
	screens []*layer
	notices []notice

	display   Display
	now       time.Duration
	touched   time.Duration // when the player last did anything
	stale     bool          // the frame no longer shows the state
	drawn     drawn
	announced bool // the host has been told that a run is playable
	wish      Wish

	lock     sync.Mutex
	requests []func()
}

// mode is what fills the window: the title, a run or a replay.
type mode interface {
	tick()                     // is called every frame
	drawMap(c *widget.Context) // fills the map's layer
	draw(c *widget.Context)    // draws the HUD
	handle(e input.Event)      // takes what no widget did
	status() Status
	leave()
}

// layer is a screen over the mode. Only the top one is drawn and takes input.
type layer struct {
	draw   func(c *widget.Context)
	grab   func(e input.Event) bool // if set, sees each event before the widgets
	state  widget.State
	opened time.Duration // if it fades in
}

// New returns an app at the title screen.
func New(c *content.Content, host Host) *App {
	if host.Store == nil {
		host.Store = save.Memory()
	}
	a := &App{Frame: paint.NewFrame(), content: c, host: host, stage: stage.New(c), stale: true}
	a.library = session.NewLibrary(c, host.Store, time.Now)
	a.context = widget.Context{List: &a.Frame.HUD, Prompt: a.prompt, Close: a.pop}
	a.Speaker = speaker.New()
	a.Listeners = []Listener{a.Speaker}
	a.mode = &title{App: a}
	a.loadSettings()
	a.Stereo = a.Settings.Stereo
	a.library.Options() // connects any timer
	return a
}

// later queues work for the next Update. It is safe to call from anywhere.
func (a *App) later(work func()) {
	a.lock.Lock()
	defer a.lock.Unlock()
	a.requests = append(a.requests, work)
}

// Status describes the run on screen.
func (a *App) Status() Status { return a.mode.status() }

// Expect words the prompts for a device, until the player uses another.
func (a *App) Expect(device input.Device) { a.context.Device = device }

// Close stores what is unfinished.
func (a *App) Close() {
	a.mode.leave()
	a.library.Close()
}

// Wish returns what the player has asked of the window since the last call.
func (a *App) Wish() (w Wish) {
	w, a.wish = a.wish, NoWish
	return w
}

// Update takes one frame's signals at a time on a steady clock, and brings Frame up to date.
func (a *App) Update(signals []input.Signal, display Display, now time.Duration) {
	defer a.rescue()
	a.stale = a.stale || display != a.display
	a.holdNotices(now-a.now, display)
	a.display, a.now = display, now
	a.lock.Lock()
	requests := a.requests
	a.requests = nil
	a.lock.Unlock()
	for _, work := range requests {
		work()
		a.stale, a.touched = true, now
	}

	events := a.reader.Read(signals, a.Settings.Bindings, a.unit(), now)
	for i, e := range events {
		if e.Kind != input.Hover || i == len(events)-1 {
			a.Send(e)
		}
	}
	a.mode.tick()
	for _, text := range a.library.Notices() {
		a.notify(text)
	}
	a.Speaker.Update(a.volumes())
	if (a.stale || now >= a.context.Wake) && !display.Hidden {
		a.draw()
	}
}

// Send acts on one event, as from a device that the window does not read.
func (a *App) Send(e input.Event) {
	if a.stale {
		a.drawHUD() // The widgets must be those that the last event left.
	}
	a.stale, a.touched, a.context.Device = true, a.now, e.Device
	top := a.top()
	if top != nil && e.Device == input.Gamepad && e.Action == input.Fire {
		e.Action = input.Next // A shoulder button turns a menu's pages.
	}
	switch {
	case top != nil && top.grab != nil && top.grab(e):
	case e.Kind == input.Press && a.anywhere(e.Action):
	case a.context.Handle(e):
		a.click(e)
	case top == nil:
		a.mode.handle(e)
		if a.top() != nil {
			a.click(e)
		}
	}
}

// anywhere does the actions that mean the same on every screen.
func (a *App) anywhere(action input.Action) bool {
	switch action {
	case input.FullScreen:
		a.wish = ToggleFullScreen
	case input.Mute:
		a.Settings.Muted = !a.Settings.Muted
		a.saveSettings()
	default:
		return false
	}
	return true
}

// Drawn says that the frame has reached the screen.
func (a *App) Drawn() {
	if p, playing := a.mode.(*play); playing && p.marking {
		p.marking, a.stale = false, true
	}
	if _, waiting := a.mode.(*title); !waiting && !a.announced {
		a.announced = true
		call(a.host.Playable)
	}
}

// enter replaces the mode, and closes every screen.
func (a *App) enter(m mode) {
	a.mode.leave()
	a.mode, a.focus, a.screens, a.stale = m, widget.State{}, nil, true
	a.reader.Halt()
	if _, home := m.(*title); !home {
		call(a.host.HideMenu)
	} else {
		a.Speaker.Begin(nil)
	}
}

// push opens a screen over the others.
func (a *App) push(draw func(c *widget.Context)) *layer {
	l := &layer{draw: draw}
	if len(a.screens) == 0 {
		l.opened = a.now - 30*time.Millisecond // Its first frame is already to be seen.
	}
	a.screens, a.stale = append(a.screens, l), true
	a.reader.Halt()
	return a.top()
}

func (a *App) top() *layer {
	if len(a.screens) == 0 {
		return nil
	}
	return a.screens[len(a.screens)-1]
}

// pop closes the top screen.
func (a *App) pop() {
	a.screens, a.stale = a.screens[:max(len(a.screens)-1, 0)], true
	a.reader.Halt()
	if _, home := a.mode.(*title); home && len(a.screens) == 0 {
		tell(a.host.ShowMenu, "")
	}
}

// hear passes a new view and its events to the listeners and the screen reader.
func (a *App) hear(v *view.View, events []view.Event) {
	for _, l := range a.Listeners {
		l.Hear(v, events)
	}
	var lines []string
	for _, e := range events {
		if e.Text != "" {
			lines = append(lines, e.Text)
		}
	}
	if len(lines) > 0 {
		tell(a.host.Announce, strings.Join(lines, " "))
	}
}
