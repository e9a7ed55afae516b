package play

import (
	"math"

	"lawfall/game/bot/pilot"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/screen"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/gen/grid"
)

// pointer is the mouse or a finger on the map.
type pointer struct {
	pointing
	scene  screen.Scene
	finder pilot.Finder
}

// pointing is what a pointer has picked out.
type pointing struct {
	hovering bool
	at       paint.Point // of the mouse
	planned  bool        // a tap has shown a path, and another will follow it
	goal     grid.Point
	path     []grid.Point // to goal; nil until it is needed
	turned   float64      // of the wheel, towards the next step of zoom
}

func (p *pointer) forget() { p.pointing = pointing{} }

// turnWheel returns the steps of zoom that some more notches come to.
func (p *pointer) turnWheel(notches float64) (steps int) {
	if p.turned += notches; math.Abs(p.turned) >= 1 {
		steps, p.turned = int(math.Copysign(1, p.turned)), 0
	}
	return steps
}

// hovered returns the tile of the map that the mouse is over, if it is.
func (p *pointer) hovered(c *widget.Context) (grid.Point, bool) {
	return p.scene.Stage.Tile(p.at), c.Device == input.Mouse && p.hovering && c.Pointer() == p.at
}

// pathTo returns the way over known, safe ground to a tile, or else to somewhere near it.
func (p *pointer) pathTo(goal grid.Point) []grid.Point {
	if p.path != nil && p.goal == goal {
		return p.path
	}
	v, finder := p.scene.Stage.View, &p.finder
	path := finder.Way(v, func(at grid.Point) bool { return at == goal })
	for near := 1; path == nil && near < goal.Dist(v.Hero.At); near *= 2 {
		path = finder.Way(v, func(at grid.Point) bool { return at.Dist(goal) <= near && v.Safe(at) })
	}
	p.goal, p.path = goal, append([]grid.Point{}, path...)
	return p.path
}

// draw shows the path that a second tap would take, or a click if the hero is idle.
func (p *pointer) draw(c *widget.Context, idle bool) {
	at, shown := p.hovered(c)
	if shown = shown && idle; p.planned {
		at, shown = p.goal, true
	}
	if !shown {
		return
	}
	colour := c.Plain
	if other := p.scene.Stage.View.ActorAt(at); other != nil && other.Side == view.Foe {
		colour = c.Bad
	}
	if at.Dist(p.scene.Stage.View.Hero.At) > 1 {
		p.scene.Stage.Trail(p.scene.Overlay, p.pathTo(at), colour.Fade(0.8))
	}
	p.scene.Stage.Cursor(p.scene.Overlay, at, colour)
}
