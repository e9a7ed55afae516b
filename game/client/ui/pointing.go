package ui

import (
	"math"

	"lawfall/game"
	"lawfall/game/bot/pilot"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/gen/grid"
)

const (
	swipeLength = 28 // layout units that make a drag a step
	sameAim     = 2  // tiles within which a tap confirms the one before
)

// pointing is what the mouse or a finger has picked out on the map.
type pointing struct {
	hovering bool
	at       paint.Point // of the mouse
	planned  bool        // a tap has shown a path, and another will follow it
	goal     grid.Point
	path     []grid.Point // to goal; nil until it is needed
	turned   float64      // of the wheel, towards the next step of zoom
}

func (p *play) turnWheel(notches float64) {
	if p.pointed.turned += notches; math.Abs(p.pointed.turned) >= 1 {
		p.zoom(int(math.Copysign(1, p.pointed.turned)))
		p.pointed.turned = 0
	}
}

func (p *play) point(e input.Event) {
	switch at := p.stage.Tile(e.At); {
	case e.Kind == input.Hover:
		p.pointed.hovering, p.pointed.at = true, e.At
	case e.Kind == input.Tap && p.driver != nil && (e.Device == input.Touch || p.driver.bot):
		p.driver = nil
	case e.Kind == input.Tap && at == p.view.Hero.At: // A quick second tap on one spot means another step, not a wait.
		p.tap(p.stage.Settled(e.At), e.Device)
	case e.Kind == input.Tap:
		p.tap(at, e.Device)
	case e.Kind == input.Inspect:
		p.showDetails(at)
	case e.Kind == input.Swipe && e.Device == input.Touch && math.Hypot(e.By.X, e.By.Y) >= swipeLength:
		p.driver, p.pointed = nil, pointing{}
		p.order(game.Command{Verb: game.Move, Dir: input.Heading(e.By)})
	}
}

// tap acts on a tile. With foes near the hero goes one step at a time, and a finger sees the path first.
func (p *play) tap(at grid.Point, device input.Device) {
	hero, was := p.view.Hero.At, p.pointed
	p.driver, p.pointed.planned = nil, false
	switch {
	case at == hero:
		p.act()
	case at.Dist(hero) == 1:
		p.order(game.Command{Verb: game.Move, Dir: hero.Toward(at)})
	case len(p.view.Threats()) == 0 && len(p.view.Marks) == 0:
		if path := p.pathTo(at); len(path) > 0 {
			p.follow(pilot.Walk(path[len(path)-1]))
		}
	case device == input.Touch && (!was.planned || was.goal.Dist(at) > sameAim):
		p.pathTo(at)
		p.pointed.planned = true
		p.advise(&secondTap)
	default:
		if path := p.pathTo(at); len(path) > 0 {
			p.pointed.planned = device == input.Touch
			p.order(game.Command{Verb: game.Move, Dir: hero.Toward(path[0])})
		}
	}
}

// pathTo returns the way over known, safe ground to a tile, or else to somewhere near it.
func (p *play) pathTo(goal grid.Point) []grid.Point {
	if p.pointed.path != nil && p.pointed.goal == goal {
		return p.pointed.path
	}
	v, finder := p.view, &p.finder
	path := finder.Way(v, func(at grid.Point) bool { return at == goal })
	for near := 1; path == nil && near < goal.Dist(v.Hero.At); near *= 2 {
		path = finder.Way(v, func(at grid.Point) bool { return at.Dist(goal) <= near && v.Safe(at) })
	}
	p.pointed.goal, p.pointed.path = goal, append([]grid.Point{}, path...)
	return p.pointed.path
}

// hovered returns the tile of the map that the mouse is over, if it is.
func (p *play) hovered(c *widget.Context) (grid.Point, bool) {
	idle := p.cursor == nil && p.driver == nil && len(p.screens) == 0 && p.view.Outcome == view.Unfinished
	return p.stage.Tile(p.pointed.at), idle && c.Device == input.Mouse && p.pointed.hovering && c.Pointer() == p.pointed.at
}

// drawPointing shows the path that a click or a second tap would take.
func (p *play) drawPointing(c *widget.Context) {
	at, shown := p.hovered(c)
	if p.pointed.planned {
		at, shown = p.pointed.goal, true
	}
	if !shown {
		return
	}
	colour := c.Plain
	if other := p.view.ActorAt(at); other != nil && other.Side == view.Foe {
		colour = c.Bad
	}
	if at.Dist(p.view.Hero.At) > 1 {
		p.stage.Trail(&p.Frame.Overlay, p.pathTo(at), colour.Fade(0.8))
	}
	p.stage.Cursor(&p.Frame.Overlay, at, colour)
}
