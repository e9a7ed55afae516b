package ui

import (
	"lawfall/game/client/hud"
	"lawfall/game/client/paint"
	"lawfall/game/client/stage"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/gen/grid"
)

// Survey is what a player can see of the last frame, for a program that plays
// through the screen. Rectangles are in layout units.
type Survey struct {
	Prices  []stage.Price
	Screen  paint.Rect
	Unit    float64         // device pixels to a layout unit
	Targets []widget.Target // from back to front
	Focus   *widget.Target
	Screens int  // open over the mode
	Still   bool // the player wants no needless motion
	Stage   stage.Showing

	// Tile returns where a tile is, and Settled where it will be once the camera is at rest.
	Tile, Settled func(grid.Point) paint.Rect

	// The rest is set only during a run.
	View     *view.View
	Log      hud.Log
	Cursor   *grid.Point   // while aiming or examining
	Aimed    int           // the hero's slot that is, or -1
	Links    []string      // of the chain that is being shown
	Pointers []hud.Pointer // at the screen's edge
}

// Survey describes the last frame. The answer is good until the next Update.
func (a *App) Survey() Survey {
	c := &a.context
	s := Survey{Prices: a.stage.Prices, Screen: c.Screen, Unit: a.unit(), Targets: c.Targets, Focus: c.Focused(), Screens: a.screens.Len(), Tile: a.stage.Rect, Settled: a.stage.Settles}
	s.Still, s.Stage = c.Still, a.stage.Showing()
	if p, ok := a.mode.(*playing); ok {
		s.View, s.Log, s.Cursor, s.Pointers = a.stage.View, p.Log(), p.Cursor(), p.Pointers()
		s.Links, s.Aimed = a.stage.Links(), p.Aimed()
	}
	return s
}
