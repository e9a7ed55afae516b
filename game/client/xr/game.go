// Package xr gives the window depth: it shows the game as a diorama in a headset
// while the window mirrors it, or side by side for display glasses.
package xr

import (
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"lawfall/game/client/input"
	"lawfall/game/client/prefs"
	"lawfall/game/client/ui"
	"lawfall/game/client/window"
	"lawfall/game/client/xr/diorama"
	"lawfall/game/client/xr/rig"
	"lawfall/game/view"
)

// game is a window that can have depth. Without any, it is just the window.
type game struct {
	*window.Window
	app       *ui.App
	station   *rig.Station
	headset   headset
	monitor   monitor  // shows the table in the window
	noMonitor bool     // it has failed
	shot      rig.Shot // its last

	presence rig.Presence
	away     bool         // the wearer has left the game, and nobody has taken over at the window
	handheld bool         // the controllers were used last, and not a gamepad
	felt     [2]rig.Pulse // in this frame

	layout, drawn layout
	world         *ebiten.Image // the map's layer
}

// Options is how a game starts.
type Options struct {
	Headset bool // look for one at once
	// Tell, if not nil, is also given what the player is told of the headset.
	Tell func(text string)
}

// Run plays until the window is closed.
func Run(app *ui.App, options Options) error {
	defer app.Close()
	g := &game{Window: window.New(app), app: app, station: rig.NewStation(app)}
	defer g.monitor.close()
	defer g.headset.close()
	g.Adjust = func(display *ui.Display, signals []input.Signal) []input.Signal {
		if options.Headset { // The window has opened by now, and X is ready for threads.
			options.Headset = false
			g.headset.enter()
		}
		report := g.headset.poll()
		if report.Farewell != "" {
			g.part(report.Farewell, options.Tell)
		}
		return g.adjust(report, display, signals)
	}
	app.Listeners = append(app.Listeners, g)
	app.Headset.Recentre, app.Headset.Leave = g.station.Recentre, g.headset.leave
	if g.headset.prepare() {
		app.Headset.Enter = g.headset.enter
	}
	keyCap := app.KeyCap
	app.KeyCap = func(control string) string {
		if g.handheld && input.IsPad(control) {
			return g.station.Controllers.Cap(control)
		}
		return keyCap(control)
	}
	return window.Open(g)
}

func (g *game) part(why string, tell func(string)) {
	text := "Playing in the window, as " + why + "."
	g.app.Notify(text)
	if tell != nil {
		tell(text)
	}
}

// adjust turns the window's display and signals into the app's.
func (g *game) adjust(report rig.Report, display *ui.Display, signals []input.Signal) []input.Signal {
	signals = g.fromWindow(signals)
	if report.Recentred {
		g.station.Recentre()
	}
	for _, sample := range append(report.Changes, report.Latest) {
		if sample.Presence != g.presence {
			signals = append(signals, input.Signal{Kind: input.Lost})
			g.become(sample.Presence)
		}
		if report.Recentred { // Earlier poses are in the old room's measure.
			sample.Head = report.Latest.Head
		}
		var pressed bool
		signals, pressed = g.station.Read(signals, sample)
		g.handheld = g.handheld || pressed
	}

	g.layout = layout{window: display.Size, stereo: g.app.Stereo, parallax: rig.Parallax(g.app.Settings.Screen)}
	if display.Size.X < display.Size.Y { // Glasses are never upright, and on a phone that is, half its width cannot be read.
		g.layout.stereo = prefs.Flat
	}
	if g.presence != rig.Absent {
		g.layout = layout{window: display.Size, worn: true}
		g.station.Wear(display)
		display.Away, display.Hidden = g.away, display.Hidden && g.presence < rig.Visible
	}
	display.Size, display.Stereo = g.layout.picture(), g.layout.stereo != prefs.Flat
	if g.layout.monitored = g.station.Tabled() && !g.noMonitor && (display.Stereo || g.layout.worn && g.app.Settings.Spectate); g.layout.monitored {
		display.Reach = diorama.Reach
	}
	g.connect()
	return signals
}

// connect starts a diorama whenever a painter needs one from its beginning.
func (g *game) connect() {
	begins := g.layout.worn && g.headset.begin()
	if !g.layout.monitored {
		g.monitor.close()
	} else if g.monitor.begin() {
		begins, g.shot = true, rig.Shot{}
	}
	if begins {
		g.station.Start()
	} else if !g.layout.worn && !g.layout.monitored {
		g.station.Stop()
	}
}

// Update runs the window's frame, and passes on what has changed in the diorama.
func (g *game) Update() error {
	if err := g.Window.Update(); err != nil {
		return err
	}
	if g.station.Diorama != nil && g.app.Frame.Size == g.layout.picture() {
		g.show()
	}
	if pulses := rig.Strongest(g.felt, g.station.Clicks()); g.presence == rig.Focused && pulses != [2]rig.Pulse{} {
		g.headset.shake(pulses)
	}
	g.felt = [2]rig.Pulse{}
	return nil
}

func (g *game) show() {
	var update *diorama.Update
	var shot rig.Shot
	if !g.layout.worn {
		update, shot = g.station.ShowStereo(g.Now(), g.layout.window)
	} else if update, shot = g.station.ShowWorn(g.Now()), g.station.Spectate(g.Now(), g.layout.window); update != nil {
		g.headset.post(update)
	}
	if g.layout.monitored && (update != nil || shot != g.shot) {
		g.shot = shot
		g.monitor.show(update, shot)
	}
}

// fromWindow fits what the window's own devices did to the layout that is on show.
func (g *game) fromWindow(signals []input.Signal) []input.Signal {
	for i := range signals {
		switch s := &signals[i]; s.Kind {
		case input.Down:
			g.away, g.handheld = false, false
			g.station.Rest()
		case input.PointerDown:
			g.away = false
			fallthrough
		case input.PointerMove, input.PointerUp, input.WheelTurn:
			s.At, s.Aside = g.layout.locate(s.At), g.layout.worn && g.layout.monitored
		}
	}
	if g.layout.monitored && !g.layout.worn {
		g.station.PointStereo(signals)
	}
	// Neither the window's focus nor a drifting gamepad may let go of what the wearer holds.
	return slices.DeleteFunc(signals, func(s input.Signal) bool {
		return g.station.Controllers.Tilted() && (s.Kind == input.Tilt || s.Kind == input.Lost)
	})
}

func (g *game) become(presence rig.Presence) {
	switch presence {
	case rig.Absent:
		if g.handheld {
			g.app.Expect(input.Keyboard)
		}
		g.away, g.handheld = false, false
	case rig.Focused:
		g.away, g.handheld = false, true
		g.app.Expect(input.Gamepad)
	default:
		g.away = g.away || g.presence == rig.Focused
	}
	g.presence = presence
}

// Hear lets the controllers feel a turn.
func (g *game) Hear(v *view.View, events []view.Event) {
	g.felt = rig.Strongest(g.felt, rig.Feel(v, events))
}

// Draw draws the layers if they have changed, and lays them out in the window.
func (g *game) Draw(screen *ebiten.Image) {
	frame, moved := g.app.Frame, g.layout != g.drawn
	if frame.Size != g.layout.picture() {
		return // The app is hidden, and has not drawn for this layout.
	}
	g.drawn, frame.MapChanged, frame.HUDChanged = g.layout, frame.MapChanged || moved, frame.HUDChanged || moved
	if g.layout.flat() {
		g.Window.Draw(screen)
		return
	}
	if g.layout.monitored {
		g.drawMonitor(screen)
		return
	}
	if g.world = window.Sized(g.world, g.layout.picture()); !g.Render(g.world, frame) {
		return
	}
	layers := [rig.Layers]*ebiten.Image{rig.Map: g.world, rig.HUD: g.HUD}
	if screen.Fill(color.Black); g.layout.worn {
		g.layout.drawMirror(screen, layers)
	} else {
		g.layout.drawEyes(screen, layers)
	}
	g.app.Drawn()
}

func (g *game) drawMonitor(screen *ebiten.Image) {
	if frame := g.app.Frame; frame.MapChanged || frame.HUDChanged {
		g.Upload(frame.Atlas) // The window's own texture is kept up, for when it is next used.
		frame.MapChanged, frame.HUDChanged = false, false
		g.app.Drawn()
	}
	if err := g.monitor.draw(screen); err != nil {
		g.noMonitor = true
		g.app.Notify("The window shows the map flat, as " + err.Error() + ".")
	}
}

// DrawFinalScreen shows what Draw has laid out.
func (g *game) DrawFinalScreen(final ebiten.FinalScreen, screen *ebiten.Image, place ebiten.GeoM) {
	if g.drawn.flat() {
		g.Window.DrawFinalScreen(final, screen, place)
	} else {
		final.DrawImage(screen, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
	}
}
