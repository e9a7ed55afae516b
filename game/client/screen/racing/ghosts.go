package racing

import (
	"fmt"
	"image"
	"time"

	"lawfall/game/client/hud"
	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/run/replay"
	"lawfall/game/run/session"
	"lawfall/gen/art"
	"lawfall/gen/grid"
)

// ghostOnScreen is a ghost as it is on screen.
type ghostOnScreen struct {
	*session.Ghost
	spot   replay.Spot
	from   grid.Point // the tile that it is gliding from
	moved  time.Duration
	colour paint.Colour
}

const glideTime = 120 * time.Millisecond

// MoveGhosts brings the ghosts up to date, asks for a frame if one has moved, and returns their marks for the minimap.
func (l *Live) MoveGhosts() (pins []hud.Pin) {
	ramps := [...]art.Ramp{art.Ice, art.Rose, art.Teal, art.Violet, art.Ember, art.Leaf}
	before := l.ghosts
	l.ghosts = make([]ghostOnScreen, 0, len(l.run.Ghosts))
	for i, ghost := range l.run.Ghosts {
		spot, ok := l.run.Spot(ghost)
		if !ok {
			continue
		}
		h := ghostOnScreen{Ghost: ghost, spot: spot, from: spot.At, colour: widget.Shade(ramps[i%len(ramps)], 3)}
		if ghost.Own {
			h.colour = widget.Shade(art.Gold, 3)
		}
		if n := len(l.ghosts); n < len(before) && before[n].Ghost == ghost && before[n].spot == spot {
			h = before[n]
		} else if l.screens.Timing.Stale = true; n < len(before) && before[n].spot.At.Dist(spot.At) <= 2 {
			h.from, h.moved = before[n].spot.At, l.screens.Timing.Now
		}
		if l.ghosts = append(l.ghosts, h); spot.Address == l.scene.Stage.View.Place.Address {
			pins = append(pins, hud.Pin{At: spot.At, Colour: h.colour})
		}
	}
	return pins
}

// DrawGhosts draws the ghosts that are in the hero's place, pale and unlit.
func (l *Live) DrawGhosts(c *widget.Context) {
	list := l.scene.Overlay
	for i, h := range l.ghosts {
		if h.spot.Address != l.scene.Stage.View.Place.Address {
			continue
		}
		r := l.scene.Stage.Rect(h.spot.At)
		if !c.Still && h.from != h.spot.At {
			r = paint.Around(l.scene.Stage.Rect(h.from).Centre().Towards(r.Centre(), c.Progress(h.moved, glideTime)), r.W, r.H)
		}
		src := l.portrait(c, h.Calling)
		r = paint.Around(r.Centre(), float64(src.Dx())*l.scene.Stage.Pixel(), float64(src.Dy())*l.scene.Stage.Pixel()).Moved(0, -2*l.scene.Stage.Pixel())
		if h.spot.FacesWest {
			src = paint.Mirrored(src)
		}
		strength := 1.0
		if h.spot.At == l.scene.Stage.View.Hero.At || l.scene.Stage.View.ActorAt(h.spot.At) != nil {
			strength = 0.25 // It must never hide anyone real.
		}
		list.Stretch(src, r, h.colour.Fade(0.5*strength))
		list.Stretch(src, r, h.colour.Fade(0.4*strength).Glow())
		if h.spot.At == l.scene.Stage.View.Hero.At {
			continue // Its name would seem to be the hero's.
		}
		label := paint.Style{Size: 12, Colour: h.colour, Align: paint.Centre, Outline: true}
		for _, other := range l.ghosts[:i] { // The names of ghosts that run together are stacked.
			if other.spot.Address == h.spot.Address && other.spot.At.Y == h.spot.At.Y && other.spot.At.Dist(h.spot.At) <= 1 {
				r.Y -= label.Line()
			}
		}
		list.Text(h.Name, paint.Around(paint.Pt(r.Centre().X, r.Y-8), 160, label.Line()), label)
	}
}

// DrawGhostPins marks the ghosts on the world map. One underground is at its site, with its floor.
func (l *Live) DrawGhostPins(c *widget.Context, place func(grid.Point) paint.Point) {
	for i, h := range l.ghosts {
		at, name := place(h.spot.Surface), h.Name
		if !h.spot.Outdoors() {
			name = fmt.Sprintf("%s, floor %d", name, h.spot.Depth)
		}
		c.Icon(l.portrait(c, h.Calling), paint.Around(at, 32, 32), h.colour.Bright(1.4).Fade(0.85))
		label := paint.Style{Size: 12, Colour: h.colour, Align: paint.Centre, Outline: true}
		c.Text(name, paint.Around(at, 200, label.Line()).Moved(0, -24-float64(i)*label.Line()), label)
	}
}

func (l *Live) portrait(c *widget.Context, calling string) image.Rectangle {
	from := l.scene.Stage.View.Content
	return hud.Portrait(c, from, from.Callings.Get(calling))
}
