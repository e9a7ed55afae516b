package ui

import (
	"math"
	"slices"
	"time"

	"lawfall/game/client/paint"
	"lawfall/game/client/prefs"
	"lawfall/game/client/stage"
	"lawfall/game/client/widget"
	"lawfall/gen/art"
)

const (
	never     = time.Duration(math.MaxInt64)
	restAfter = 20 * time.Second // with no input, idle animation stops and nothing more is drawn
	rowsShown = 14               // tiles across the window's shorter side, at least, where there is room
)

// drawn is the last frame, kept to tell whether the next differs.
type drawn struct {
	world, overlay, hud []paint.Quad
	lit                 int
	display             Display
	look                look
	spoken              string // the focused widget's label
}

// look is the settings that a page's own menu follows.
type look struct {
	textScale float64
	contrast  bool
}

// unit returns the device pixels to a layout unit: a CSS pixel, or more in a large window.
func (a *App) unit() float64 {
	size := a.display.Size
	return max(a.display.Scale, min(float64(size.X)/1400, float64(size.Y)/820), 0.5)
}

// scale returns the device pixels to a pixel of art.
func (a *App) scale() int {
	usual := max(min(a.display.Size.X, a.display.Size.Y)/(rowsShown*art.Tile), int(2*a.display.Scale+0.3), 2)
	return max(usual+a.Settings.Zoom*max(usual/3, 1), 1)
}

// drawStage draws the stage with its subject at a point of the screen.
func (a *App) drawStage(c *widget.Context, centre paint.Point) {
	a.stage.Draw(a.Frame, c, centre, stage.Options{Scale: a.scale(), Steady: c.Still || a.Settings.Steady || a.hasDepth(), Resting: a.resting(), Reach: a.display.Reach})
}

// resting reports whether idle animation stands still.
func (a *App) resting() bool {
	return a.context.Still || a.screens.Open() || a.timing.Now-a.timing.Touched > restAfter && !a.atTitle()
}

func (a *App) draw() {
	f := a.Frame
	for first := true; first || f.Atlas.Overflowed(); first = false {
		a.context.Wake = never
		a.prepare()
		f.World.Begin(f.Size, a.unit())
		f.Overlay.Begin(f.Size, a.unit())
		a.mode.DrawMap(&a.context)
		a.drawHUD()
	}
	a.stage.Upload(f.Atlas)
	f.Number++

	renewed := len(f.Atlas.Uploads) > 0 || a.display != a.drawn.display
	world, overlay := differs(&a.drawn.world, f.World.Quads), differs(&a.drawn.overlay, f.Overlay.Quads)
	f.MapChanged = f.MapChanged || renewed || world || overlay || a.drawn.lit != a.stage.Lit
	f.HUDChanged = differs(&a.drawn.hud, f.HUD.Quads) || f.HUDChanged || renewed
	a.drawn.lit, a.drawn.display, a.timing.Stale = a.stage.Lit, a.display, false
	if look := (look{a.Settings.TextScale(), a.Settings.Contrast}); look != a.drawn.look && a.host.SetLook != nil {
		a.drawn.look = look
		a.host.SetLook(look.textScale, look.contrast)
	}
	a.speakFocus()
}

// Repaint has the next frame upload all that it uses, for a texture that has none of it.
func (a *App) Repaint() {
	a.Frame.Atlas.Forget()
	a.stage.Refresh()
	a.timing.Stale = true
}

// differs reports whether a list is not as it was, and remembers it.
func differs(was *[]paint.Quad, now []paint.Quad) bool {
	if slices.Equal(*was, now) {
		return false
	}
	*was = append((*was)[:0], now...)
	return true
}

// prepare empties the HUD and brings the context up to date.
func (a *App) prepare() {
	c := &a.context
	a.Frame.Size = a.display.Size
	c.List.Begin(a.Frame.Size, a.unit())
	c.Screen, c.Now, c.Still = c.Clip, a.timing.Now, a.still()
	c.Theme = widget.NewTheme(a.Settings.TextScale(), a.Settings.Contrast)
}

func (a *App) drawHUD() {
	const passes = 4 // a dialog learns its height, then its focus, then its scroll
	c := &a.context
	for range passes {
		a.prepare()
		c.Begin(&a.focus)
		a.mode.Draw(c)
		a.screens.Draw(c)
		if !c.End() {
			return
		}
	}
}

// speakFocus tells a screen reader of each widget that the keys or the pad move to.
func (a *App) speakFocus() {
	label := ""
	if t := a.context.Focused(); t != nil && !a.context.Device.Points() {
		label = t.Label
	}
	if label != a.drawn.spoken && label != "" {
		tell(a.host.Announce, label)
	}
	a.drawn.spoken = label
}

// hasDepth reports whether the game fills the player's sight, where shakes and flashes are sickening.
func (a *App) hasDepth() bool { return a.display.Worn || a.Stereo != prefs.Flat }

func (a *App) still() bool {
	if a.Settings.Motion == prefs.SystemMotion {
		return a.host.ReducedMotion != nil && a.host.ReducedMotion()
	}
	return a.Settings.Motion == prefs.ReducedMotion
}
