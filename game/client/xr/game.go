// Package xr gives the window depth: it shows the map and the HUD as two layers in a
// headset while the window mirrors them, or side by side for display glasses.
package xr

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"lawfall/game/client/input"
	"lawfall/game/client/prefs"
	"lawfall/game/client/ui"
	"lawfall/game/client/window"
	"lawfall/game/client/xr/rig"
	"lawfall/game/view"
)

// game is a window that can have depth. Without any, it is just the window.
type game struct {
	*window.Window
	app     *ui.App
	headset headset

	presence    rig.Presence
	away        bool     // the wearer has left the game, and nobody has taken over at the window
	anchor      rig.Pose // the head that the screen hangs before; zero until it is next tracked
	controllers rig.Controllers
	handheld    bool // the controllers were used last, and not a gamepad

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
	g := &game{Window: window.New(app), app: app}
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
	app.Headset.Recentre, app.Headset.Leave = func() { g.anchor = rig.Pose{} }, g.headset.leave
	if g.headset.prepare() {
		app.Headset.Enter = g.headset.enter
	}
	keyCap := app.KeyCap
	app.KeyCap = func(control string) string {
		if g.handheld && input.IsPad(control) {
			return rig.Cap(control)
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
	for _, sample := range report.Samples {
		if sample.Presence != g.presence {
			signals = append(signals, input.Signal{Kind: input.Lost})
			g.become(sample.Presence)
		}
		before := len(signals)
		signals = g.controllers.Read(signals, sample)
		g.handheld = g.handheld || len(signals) > before
	}

	g.layout = layout{window: display.Size, stereo: g.app.Stereo, parallax: rig.Parallax(g.app.Settings.Screen)}
	if display.Size.X < display.Size.Y { // Glasses are never upright, and on a phone that is, half its width cannot be read.
		g.layout.stereo = prefs.Flat
	}
	if display.Stereo = g.layout.stereo != prefs.Flat; g.presence != rig.Absent {
		g.layout = layout{window: display.Size, worn: true}
		g.hang(report)
		display.Scale, display.Worn, display.Away = rig.Scale, true, g.away
		display.Hidden = display.Hidden && g.presence < rig.Visible
	}
	display.Size = g.layout.picture()
	return signals
}

// fromWindow fits what the window's own devices did to the layout that is on show.
func (g *game) fromWindow(signals []input.Signal) []input.Signal {
	for i := range signals {
		switch s := &signals[i]; s.Kind {
		case input.Down:
			g.away, g.handheld = false, false
		case input.PointerDown:
			g.away = false
			fallthrough
		case input.PointerMove, input.PointerUp, input.WheelTurn:
			s.At = g.layout.locate(s.At)
		}
	}
	// Neither the window's focus nor a drifting gamepad may let go of what the wearer holds.
	return slices.DeleteFunc(signals, func(s input.Signal) bool {
		return g.controllers.Tilted() && (s.Kind == input.Tilt || s.Kind == input.Lost)
	})
}

func (g *game) become(presence rig.Presence) {
	switch presence {
	case rig.Absent:
		if g.handheld {
			g.app.Expect(input.Keyboard)
		}
		g.away, g.handheld, g.anchor = false, false, rig.Pose{}
	case rig.Focused:
		g.away, g.handheld = false, true
		g.app.Expect(input.Gamepad)
	default:
		g.away = g.away || g.presence == rig.Focused
	}
	if presence < rig.Visible {
		g.anchor = rig.Pose{} // The headset is off, and may be put on somewhere else.
	}
	g.presence = presence
}

func (g *game) hang(report rig.Report) {
	if report.Recentred || g.anchor == (rig.Pose{}) && g.presence >= rig.Visible {
		g.anchor = report.Head
	}
	if g.anchor != (rig.Pose{}) {
		g.headset.hang(rig.Hang(g.anchor, g.app.Settings.Screen))
	}
}

// Hear lets the controllers feel a turn.
func (g *game) Hear(v *view.View, events []view.Event) {
	if pulses := rig.Feel(v, events); g.presence == rig.Focused && pulses != [2]rig.Pulse{} {
		g.headset.shake(pulses)
	}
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
	changed := [rig.Layers]bool{rig.Map: frame.MapChanged, rig.HUD: frame.HUDChanged}
	if g.world = window.Sized(g.world, g.layout.picture()); !g.Render(g.world, frame) {
		return
	}
	layers := [rig.Layers]*ebiten.Image{rig.Map: g.world, rig.HUD: g.HUD}
	if g.layout.worn {
		g.headset.show(screen, layers, changed)
	} else {
		g.layout.drawEyes(screen, layers)
	}
	g.app.Drawn()
}

// DrawFinalScreen shows what Draw has laid out.
func (g *game) DrawFinalScreen(final ebiten.FinalScreen, screen *ebiten.Image, place ebiten.GeoM) {
	if g.drawn.flat() {
		g.Window.DrawFinalScreen(final, screen, place)
	} else {
		final.DrawImage(screen, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
	}
}
