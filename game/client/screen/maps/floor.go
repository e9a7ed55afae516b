// Package maps is the screens that show the whole floor and the whole land.
package maps

import (
	"fmt"
	"math"

	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/screen"
	"lawfall/game/client/stage"
	"lawfall/game/client/widget"
	"lawfall/game/words/english"
	"lawfall/gen/grid"
)

// Floor is the screen that shows what is known of the floor that is on stage.
type Floor struct {
	Screens *screen.Stack
	Stage   *stage.Stage
	Minimap *hud.Minimap

	ShowWorld func()
	Tap       func(at grid.Point, device input.Device) // does what a tap on that tile would
}

// Show opens the screen.
func (f Floor) Show() {
	place, bounds := f.Stage.View.Place, f.Stage.View.Map.Bounds
	title := fmt.Sprintf("%s, floor %d", english.Capital(place.Name), place.Depth)
	if place.Layer() > 0 {
		title = fmt.Sprintf("%s, layer %d", english.Capital(place.Name), place.Layer())
	}
	buttons := []widget.Button{{Label: "World map", Action: input.Next, Do: func() { f.Screens.Pop(); f.ShowWorld() }}}
	f.Screens.Push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: title, Width: 900, Buttons: buttons}, func(col *widget.Column) {
			scale := max(math.Floor(min(col.Space.W/float64(bounds.W()), (c.Screen.H-136)/float64(bounds.H()))*c.Unit), 1) / c.Unit
			r := col.Next(scale * float64(bounds.H()))
			f.Minimap.Draw(c, f.Stage, r, bounds.Centre(), scale)
			c.Add(widget.Target{Label: "Floor", Rect: r, Gesture: func(e input.Event) {
				if e.Kind == input.Tap {
					off := e.At.Sub(r.Centre()).Mul(1 / scale)
					f.Screens.Pop()
					f.Tap(bounds.Centre().Add(grid.Pt(int(math.Round(off.X)), int(math.Round(off.Y)))), e.Device)
				}
			}})
		})
		c.On(input.Map, f.Screens.Pop)
	})
}
