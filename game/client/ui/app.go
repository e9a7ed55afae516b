// Package ui joins the screens into an app. An App takes the signals of input devices
// and gives a frame of quads, so it runs the same in a window, a page and a test.
package ui

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"lawfall/game"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/prefs"
	"lawfall/game/client/screen"
	"lawfall/game/client/screen/online"
	"lawfall/game/client/screen/racing"
	"lawfall/game/client/screen/records"
	"lawfall/game/client/screen/settings"
	"lawfall/game/client/speaker"
	"lawfall/game/client/stage"
	"lawfall/game/client/widget"
	"lawfall/game/run/save"
	"lawfall/game/run/session"
	"lawfall/game/view"
	"lawfall/game/words/english"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/mod"
)

// App is the whole interface: one mode, with a stack of screens over it.
type App struct {
	Frame     *paint.Frame
	Settings  *prefs.Stored
	Speaker   *speaker.Speaker // silent until it is given a device
	Listeners []Listener
	Headset   settings.Headset
	Stereo    prefs.Stereo                // starts as the setting
	KeyCap    func(control string) string // what the player's layout prints on a key, if that is known
	// AfterFrame has work done once the frame is on its way to the screen. At first it does it at once.
	AfterFrame func(work func())

	host    Host
	library *session.Library
	content *content.Content // that the stage is dressed for
	stage   *stage.Stage
	context widget.Context
	opener  opener

	// What screens are given.
	timing   screen.Timing
	screens  screen.Stack
	exchange screen.Exchange
	controls controls
	sharing  racing.Sharing
	records  records.Screen
	league   online.Desk

	mode  mode
	focus widget.State // of the mode's own widgets

	display   Display
	drawn     drawn
	announced bool   // the host has been told that a run is playable
	unread    string // the notices that the host is showing
	wish      Wish

	lock     sync.Mutex
	requests []func()
}

// New returns an app at the title screen.
func New(c *content.Content, host Host) *App {
	if host.Store == nil {
		host.Store = save.Memory()
	}
	a := &App{Frame: paint.NewFrame(), Speaker: speaker.New(), content: c, host: host, stage: stage.New(c)}
	a.AfterFrame = func(work func()) { work() }
	a.library = session.NewLibrary(c, host.Store, time.Now)
	a.Frame.HUD.Reword, a.Frame.Overlay.Reword = a.reword, a.reword
	a.Listeners = []Listener{a.Speaker}
	a.Settings = prefs.Open(a.library, a.Notify)
	a.Stereo = a.Settings.Stereo
	a.connect()
	if host.StoreFault != nil {
		a.Notify(english.Capital(host.StoreFault.Error()) + ".")
	}
	a.mode = a.newTitle()
	a.library.Options() // connects any timer
	return a
}

// reword puts text in the words of the age that is on stage. The title is of no age.
func (a *App) reword(text string) string {
	if a.atTitle() {
		return text
	}
	return a.content.Reword(text)
}

// later queues work for the next Update. It is safe to call from anywhere.
func (a *App) later(work func()) {
	a.lock.Lock()
	defer a.lock.Unlock()
	a.requests = append(a.requests, work)
}

// Notify shows a line for long enough to read it. Like Open, Roll, OpenFile, Refuse,
// UsePack and Show, it takes effect at the next Update, and is safe to call from anywhere.
func (a *App) Notify(text string) { a.later(func() { a.screens.Notify(text) }) }

// Open plays a seed, a phrase or a link.
func (a *App) Open(text string) { a.later(func() { a.opener.open(text) }) }

// Roll plays a random seed with the settings in a query, such as "length=epic".
func (a *App) Roll(query string) { a.later(func() { a.opener.rollQuery(query) }) }

// OpenFile opens a file that was dropped or picked.
func (a *App) OpenFile(name string, data []byte) { a.later(func() { a.opener.openFile(name, data) }) }

// Refuse says why the platform could not open something, over whatever is on screen.
func (a *App) Refuse(why string) { a.later(func() { a.opener.refuse(errors.New(why)) }) }

// UsePack chooses a pack for the runs that follow.
func (a *App) UsePack(name string, p *mod.Pack) { a.later(func() { a.opener.usePack(name, p, nil) }) }

// Show opens one of the title's screens by its label, in any letter case.
func (a *App) Show(name string) {
	a.later(func() {
		for _, entry := range a.titleEntries() {
			if strings.EqualFold(entry.Label, name) {
				call(a.host.HideMenu)
				entry.Do()
			}
		}
	})
}

// Status describes the run on screen.
func (a *App) Status() Status {
	switch m := a.mode.(type) {
	case *playing:
		return statusOf(m.run.Game)
	case *watching:
		return statusOf(m.player.Game)
	case *online.Watching:
		if m.Game() != nil {
			return statusOf(m.Game())
		}
	}
	return Status{}
}

func statusOf(g *game.Game) Status {
	return Status{g.Plan.Seed.String(), g.Turn, fmt.Sprintf("%016x", g.Hash()), g.Outcome.String()}
}

// Expect words the prompts for a device, until the player uses another.
func (a *App) Expect(device input.Device) { a.context.Device = device }

// Close stores what is unfinished.
func (a *App) Close() {
	a.leave()
	a.league.Close()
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
	a.timing.Stale = a.timing.Stale || display != a.display
	a.screens.HoldNotices(now-a.timing.Now, display.Hidden)
	turned := display.Stereo != a.display.Stereo
	a.display, a.timing.Now, a.timing.Unwatched = display, now, display.unwatched()
	if turned && a.atTitle() && !a.screens.Open() {
		a.offerMenu()
	}
	a.lock.Lock()
	requests := a.requests
	a.requests = nil
	a.lock.Unlock()
	for _, work := range requests {
		work()
		a.timing.Stale, a.timing.Touched = true, now
	}

	events := a.controls.reader.Read(signals, a.Settings.Bindings, a.unit(), now)
	for i, e := range events {
		if e.Kind != input.Hover || i == len(events)-1 {
			a.Send(e)
		}
	}
	a.mode.Tick()
	a.league.Tick()
	a.library.Tick()
	for _, text := range a.library.Notices() {
		a.screens.Notify(text)
	}
	a.AfterFrame(a.sound)
	if (a.timing.Stale || now >= a.context.Wake) && !display.Hidden {
		a.draw()
	}
	if unread := a.screens.Unread(); unread != a.unread {
		a.unread = unread
		tell(a.host.ShowNotices, unread)
	}
}

// Send acts on one event, as from a device that the window does not read.
func (a *App) Send(e input.Event) {
	if a.timing.Stale {
		a.drawHUD() // The widgets must be those that the last event left.
	}
	a.timing.Stale, a.timing.Touched, a.context.Device = true, a.timing.Now, e.Device
	covered := a.screens.Open()
	if a.controls.byHand = a.display.Worn && (e.OnTile || e.Aside); e.OnTile {
		e.At = a.stage.Rect(grid.Pt(int(e.At.X), int(e.At.Y))).Centre()
	}
	if covered && e.Device == input.Gamepad && e.Action == input.Fire {
		e.Action = input.Next // A shoulder button turns a menu's pages.
	}
	switch {
	case a.screens.Grab(e):
	case e.Kind == input.Press && a.anywhere(e.Action):
	case a.context.Handle(e):
		a.click(e)
	case !covered && !e.Aside:
		a.mode.Handle(e)
		if a.screens.Open() {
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
		a.Settings.Save()
	default:
		return false
	}
	return true
}

// Drawn says that the frame has reached the screen.
func (a *App) Drawn() {
	if p, ok := a.mode.(*playing); ok {
		p.Race.Drawn()
	}
	if !a.atTitle() && !a.announced {
		a.announced = true
		call(a.host.Playable)
	}
}

// hear passes a new view and its events to the listeners and the screen reader.
func (a *App) hear(v *view.View, events []view.Event) {
	a.content = v.Content // An endless run goes from age to age.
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
		tell(a.host.Announce, v.Content.Reword(strings.Join(lines, " ")))
	}
}

// sound renders what the speaker will need next.
func (a *App) sound() {
	defer a.rescue()
	a.Speaker.Update(a.volumes())
}

// volumes is the player's settings, or silence while the game is muted or out of sight.
func (a *App) volumes() speaker.Volumes {
	s := a.Settings
	if s.Muted || a.display.unwatched() {
		return speaker.Volumes{}
	}
	share := func(level int) float64 { return float64(level) / prefs.FullVolume }
	return speaker.Volumes{Effects: share(s.Effects), Music: share(s.Music), Ambience: share(s.Ambience)}
}

// click sounds an event that a widget took, or that opened a screen.
func (a *App) click(e input.Event) {
	switch _, moves := e.Action.Dir(); {
	case e.Kind != input.Press && e.Kind != input.Tap:
	case moves:
		a.Speaker.Play("menu move")
	case e.Action == input.Back:
		a.Speaker.Play("menu back")
	default:
		a.Speaker.Play("menu choose")
	}
}
