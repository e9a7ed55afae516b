package ui

import (
	"cmp"
	"fmt"
	"time"

	"lawfall/game/client/hud"
	"lawfall/game/client/paint"
	"lawfall/game/client/widget"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/run/session"
	"lawfall/game/view"
	"lawfall/gen/art"
	"lawfall/gen/grid"
)

// haunting is a ghost as it is on screen.
type haunting struct {
	*session.Ghost
	spot   replay.Spot
	from   grid.Point // the tile that it is gliding from
	moved  time.Duration
	colour paint.Colour
}

const glideTime = 120 * time.Millisecond

// haunt brings the ghosts up to date, and asks for a frame if one that can be seen has moved.
func (p *play) haunt() {
	ramps := [...]art.Ramp{art.Ice, art.Rose, art.Teal, art.Violet, art.Ember, art.Leaf}
	before := p.ghosts
	p.ghosts = make([]haunting, 0, len(p.run.Ghosts))
	var pins []hud.Pin
	for i, ghost := range p.run.Ghosts {
		spot, ok := p.run.Spot(ghost)
		if !ok {
			continue
		}
		h := haunting{Ghost: ghost, spot: spot, from: spot.At, colour: widget.Shade(ramps[i%len(ramps)], 3)}
		if ghost.Own {
			h.colour = widget.Shade(art.Gold, 3)
		}
		if n := len(p.ghosts); n < len(before) && before[n].Ghost == ghost && before[n].spot == spot {
			h = before[n]
		} else if p.stale = true; n < len(before) && before[n].spot.At.Dist(spot.At) <= 2 {
			h.from, h.moved = before[n].spot.At, p.now
		}
		if p.ghosts = append(p.ghosts, h); spot.Address == p.view.Place.Address {
			pins = append(pins, hud.Pin{At: spot.At, Colour: h.colour})
		}
	}
	p.hud.Minimap().Pins = pins
}

// drawGhosts draws the ghosts that are in the hero's place, pale and unlit.
func (p *play) drawGhosts(c *widget.Context) {
	list := &p.Frame.Overlay
	for i, h := range p.ghosts {
		if h.spot.Address != p.view.Place.Address {
			continue
		}
		r := p.stage.Rect(h.spot.At)
		if !c.Still && h.from != h.spot.At {
			r = paint.Around(p.stage.Rect(h.from).Centre().Towards(r.Centre(), c.Progress(h.moved, glideTime)), r.W, r.H)
		}
		src := p.portrait(c, p.content.Callings.Get(h.Calling))
		r = paint.Around(r.Centre(), float64(src.Dx())*p.stage.Pixel(), float64(src.Dy())*p.stage.Pixel()).Moved(0, -2*p.stage.Pixel())
		if h.spot.FacesWest {
			src = paint.Mirrored(src)
		}
		strength := 1.0
		if h.spot.At == p.view.Hero.At || p.view.ActorAt(h.spot.At) != nil {
			strength = 0.25 // It must never hide anyone real.
		}
		list.Stretch(src, r, h.colour.Fade(0.5*strength))
		list.Stretch(src, r, h.colour.Fade(0.4*strength).Glow())
		if h.spot.At == p.view.Hero.At {
			continue // Its name would seem to be the hero's.
		}
		label := paint.Style{Size: 12, Colour: h.colour, Align: paint.Centre, Outline: true}
		for _, other := range p.ghosts[:i] { // The names of ghosts that run together are stacked.
			if other.spot.Address == h.spot.Address && other.spot.At.Y == h.spot.At.Y && other.spot.At.Dist(h.spot.At) <= 1 {
				r.Y -= label.Line()
			}
		}
		list.Text(h.Name, paint.Around(paint.Pt(r.Centre().X, r.Y-8), 160, label.Line()), label)
	}
}

// drawGhostPins marks the ghosts on the world map. One underground is at its site, with its floor.
func (p *play) drawGhostPins(c *widget.Context, place func(grid.Point) paint.Point) {
	for i, h := range p.ghosts {
		at, name := place(h.spot.Surface), h.Name
		if !h.spot.Outdoors() {
			name = fmt.Sprintf("%s, floor %d", name, h.spot.Depth)
		}
		c.Icon(p.portrait(c, p.content.Callings.Get(h.Calling)), paint.Around(at, 32, 32), h.colour.Bright(1.4).Fade(0.85))
		label := paint.Style{Size: 12, Colour: h.colour, Align: paint.Centre, Outline: true}
		c.Text(name, paint.Around(at, 200, label.Line()).Moved(0, -24-float64(i)*label.Line()), label)
	}
}

// greet says what is unusual about a run that has just come on screen.
func (p *play) greet() {
	switch {
	case p.run.Outcome != view.Unfinished:
	case p.run.Resumed && p.run.Turns > 0:
		p.remark(fmt.Sprintf("You go on from turn %d.", p.run.Turns))
	case len(p.run.Rivals) > 0:
		rival := p.run.Rivals[0]
		challenge := fmt.Sprintf("To beat: %s %s.", cmp.Or(rival.Runner, "your rival"), race.Headline(rival))
		p.notify(challenge)
		p.hud.Log.Add(p.view.Turn, []view.Event{{Text: challenge, Tone: view.Alarm}})
	}
}

// addRivals lists the runs from links that are being raced.
func (p *play) addRivals(col *widget.Column) {
	if len(p.run.Rivals) == 0 {
		return
	}
	col.Section("Rivals")
	for _, rival := range p.run.Rivals {
		col.Pair(cmp.Or(rival.Runner, "Rival"), race.Headline(rival))
	}
	col.Next(0)
	col.Buttons(widget.Button{Label: "Dismiss rivals", Do: p.run.Dismiss})
}
