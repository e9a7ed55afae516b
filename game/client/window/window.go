// Package window shows the game through Ebitengine, in a desktop window or a
// page's canvas, and gathers what the player's devices do.
package window

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lawfall/game/client/input"
	"lawfall/game/client/ui"
	"lawfall/gen/art/emblem"
)

// Window is an app as Ebitengine runs it.
type Window struct {
	Renderer
	// Adjust, if set, may change each frame's display and signals before the app has them.
	Adjust func(*ui.Display, []input.Signal) []input.Signal

	app     *ui.App
	devices *devices
	pad     gamepad
	display ui.Display
	began   time.Time
	updated time.Duration // when this frame's work began
}

// New returns a window for the app. Nothing opens until it is given to Open.
func New(app *ui.App) *Window {
	w := &Window{app: app, devices: listen(), began: time.Now()}
	app.Expect(firstDevice())
	app.KeyCap = w.devices.keyCap
	app.Frame.Atlas.Lender = systemLetters()
	app.Speaker.Device = openAudio()
	workBetweenFrames(app)
	return w
}

// Open runs a window, or a game that wraps one.
func Open(game ebiten.Game) error {
	ebiten.SetWindowTitle("Lawfall")
	ebiten.SetWindowIcon([]image.Image{emblem.Icon()})
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetWindowSizeLimits(320, 320, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return ebiten.RunGame(game)
}

// Update gives the app one frame's input.
func (w *Window) Update() error {
	w.updated = time.Since(w.began)
	signals := w.pad.poll(w.devices.poll(w.app, w.display.Scale))
	w.display.Hidden = hidden()
	display := w.display
	if w.Adjust != nil {
		signals = w.Adjust(&display, signals)
	}
	w.app.Update(signals, display, w.updated)
	w.devices.updated(w.display, w.updated)
	switch w.app.Wish() {
	case ui.ToggleFullScreen:
		if !toggleFullScreen() {
			w.app.Notify("This browser has no full screen. On an iPhone, add the game to the home screen instead.")
		}
	case ui.Quit:
		return ebiten.Termination
	}
	return nil
}

// Now returns the time that the app was last given.
func (w *Window) Now() time.Duration { return w.updated }

// Draw draws the frame if it has changed. The screen is the map's layer.
func (w *Window) Draw(screen *ebiten.Image) {
	drew := w.Render(screen, w.app.Frame)
	if meter(time.Since(w.began)-w.updated, drew); drew {
		w.app.Drawn()
	}
}

// DrawFinalScreen lays the HUD over the map.
func (w *Window) DrawFinalScreen(screen ebiten.FinalScreen, world *ebiten.Image, _ ebiten.GeoM) {
	w.Compose(screen, world)
}

// LayoutF makes the screen one pixel to each of the device's.
func (w *Window) LayoutF(width, height float64) (float64, float64) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	width, height = max(math.Round(width*scale), 1), max(math.Round(height*scale), 1)
	w.display.Size, w.display.Scale = image.Pt(int(width), int(height)), liveScale(scale)
	return width, height
}

// Layout is never called, since there is a LayoutF.
func (w *Window) Layout(width, height int) (int, int) { return width, height }
