package racing

import (
	"fmt"
	"image"
	"slices"
	"time"

	"lawfall/game/client/hud"
	"lawfall/game/client/paint"
	"lawfall/game/client/screen"
	"lawfall/game/client/widget"
	"lawfall/game/run/replay"
	"lawfall/gen/art"
	"lawfall/gen/grid"
)

// Rival is another runner, where they are now.
type Rival struct {
	Key           any // the same from frame to frame
	Name, Calling string
	Spot          replay.Spot
	Colour        paint.Colour
}

// GhostColour returns the colour of the nth rival.
func GhostColour(n int) paint.Colour {
	ramps := [...]art.Ramp{art.Ice, art.Rose, art.Teal, art.Violet, art.Ember, art.Leaf}
	return widget.Shade(ramps[n%len(ramps)], 3)
}

// Ghosts draws rivals over the game that is on stage.
type Ghosts struct {
	Scene  screen.Scene
	Timing *screen.Timing

	shown []ghostOnScreen
}

// ghostOnScreen is a ghost as it is on screen.
type ghostOnScreen struct {
	Rival
	from  grid.Point // the tile that it is gliding from
	moved time.Duration
}

const glideTime = 120 * time.Millisecond

// Move brings the ghosts up to date, asks for a frame if one has moved, and returns their marks for the minimap.
func (g *Ghosts) Move(rivals []Rival) (pins []hud.Pin) {
	before := g.shown
	g.shown = make([]ghostOnScreen, 0, len(rivals))
	for _, rival := range rivals {
		h := ghostOnScreen{Rival: rival, from: rival.Spot.At}
		if n := slices.IndexFunc(before, func(was ghostOnScreen) bool { return was.Key == rival.Key }); n >= 0 && before[n].Rival == rival {
			h = before[n]
		} else if g.Timing.Stale = true; n >= 0 && before[n].Spot.At.Dist(rival.Spot.At) <= 2 {
			h.from, h.moved = before[n].Spot.At, g.Timing.Now
		}
		if g.shown = append(g.shown, h); rival.Spot.Address == g.Scene.Stage.View.Place.Address {
			pins = append(pins, hud.Pin{At: rival.Spot.At, Colour: h.Colour})
		}
	}
	return pins
}

// Draw draws the ghosts that are in the hero's place, pale and unlit.
func (g *Ghosts) Draw(c *widget.Context) {
	list := g.Scene.Overlay
	for i, h := range g.shown {
		if h.Spot.Address != g.Scene.Stage.View.Place.Address {
			continue
		}
		r := g.Scene.Stage.Rect(h.Spot.At)
		if !c.Still && h.from != h.Spot.At {
			r = paint.Around(g.Scene.Stage.Rect(h.from).Centre().Towards(r.Centre(), c.Progress(h.moved, glideTime)), r.W, r.H)
		}
		src := g.portrait(c, h.Calling)
		r = paint.Around(r.Centre(), float64(src.Dx())*g.Scene.Stage.Pixel(), float64(src.Dy())*g.Scene.Stage.Pixel()).Moved(0, -2*g.Scene.Stage.Pixel())
		if h.Spot.FacesWest {
			src = paint.Mirrored(src)
		}
		strength := 1.0
		if h.Spot.At == g.Scene.Stage.View.Hero.At || g.Scene.Stage.View.ActorAt(h.Spot.At) != nil {
			strength = 0.25 // It must never hide anyone real.
		}
		first := len(list.Quads)
		list.Stretch(src, r, h.Colour.Fade(0.5*strength))
		list.Stretch(src, r, h.Colour.Fade(0.4*strength).Glow())
		if list.Stand(first, r.Centre()); h.Spot.At == g.Scene.Stage.View.Hero.At {
			continue // Its name would seem to be the hero's.
		}
		label := paint.Style{Size: 12, Colour: h.Colour, Align: paint.Centre, Outline: true}
		for _, other := range g.shown[:i] { // The names of ghosts that run together are stacked.
			if other.Spot.Address == h.Spot.Address && other.Spot.At.Y == h.Spot.At.Y && other.Spot.At.Dist(h.Spot.At) <= 1 {
				r.Y -= label.Line()
			}
		}
		list.Text(h.Name, paint.Around(paint.Pt(r.Centre().X, r.Y-8), 160, label.Line()), label)
	}
}

// DrawPins marks the ghosts on the world map. One underground is at its site, with its floor.
func (g *Ghosts) DrawPins(c *widget.Context, place func(grid.Point) paint.Point) {
	var names []paint.Rect
	for _, h := range g.shown {
		if h.Spot.Realm != g.Scene.Stage.View.Place.Realm {
			continue
		}
		at, name := place(h.Spot.Surface), h.Name
		if h.Spot.OnFloor() {
			name = fmt.Sprintf("%s, floor %d", name, h.Spot.Depth)
		}
		c.Icon(g.portrait(c, h.Calling), paint.Around(at, 32, 32), h.Colour.Bright(1.4).Fade(0.85))
		label := paint.Style{Size: 12, Colour: h.Colour, Align: paint.Centre, Outline: true}
		r := paint.Around(at, c.Width(name, label)+8, label.Line()).Moved(0, -24)
		for slices.ContainsFunc(names, r.Inset(0, 1).Overlaps) {
			r.Y -= label.Line()
		}
		names = append(names, r)
		c.Fill(r, c.Black.Fade(0.7))
		c.Text(name, r, label)
	}
}

func (g *Ghosts) portrait(c *widget.Context, calling string) image.Rectangle {
	from := g.Scene.Stage.View.Content
	return hud.Portrait(c, from, from.CallingOr(calling))
}
