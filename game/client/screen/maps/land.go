package maps

import (
	"fmt"
	"image"
	"slices"

	"lawfall/game/client/paint"
	"lawfall/game/client/scene/chart"
	"lawfall/game/client/widget"
	"lawfall/game/words/english"
	"lawfall/game/world"
	"lawfall/gen/art"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
)

type chartKey struct {
	land    *overworld.Land
	scale   int
	overlay chart.Overlay
	sites   string
}

// drawLand draws the chart in a square window, at a whole number of device pixels to each of its own.
func (m *World) drawLand(c *widget.Context, window paint.Rect) {
	const coarsest, finest, leastScale = 320, 760, 4 // pixels a side, and to a block
	blocks, pixels := m.Plan.Land.Size, int(window.W*c.Unit)
	zoom := max(min((pixels+coarsest/2)/coarsest, pixels/(blocks*leastScale)), 1)
	key := chartKey{m.Stage.View.Law.Land, max(pixels/zoom/blocks, leastScale), m.Overlay, fmt.Sprint(m.Stage.View.Sites)}
	if m.Closer > 0 && 2*key.scale*blocks <= finest { // The first step closer is drawn afresh, so that the marks have room.
		key.scale, zoom = 2*key.scale, zoom*m.Closer
	} else {
		zoom *= 1 + m.Closer
	}
	src := c.Atlas.Picture(key, func() image.Image {
		options := chart.Options{Scale: key.scale, Overlay: m.Overlay, Sites: m.Stage.View.Sites}
		if m.Overlay == chart.Plain {
			options.Next = coming(m.Stage.View)
		}
		return chart.Draw(m.Stage.View.Content, key.land, options)
	})
	m.window = window
	side := float64(blocks*key.scale*zoom) / c.Unit
	m.land = paint.Around(window.Centre(), side, side)
	tiles := float64(m.Plan.Land.Bounds().W())
	slack := max(side-window.W, 0) / m.perTile()
	m.centre = paint.Around(paint.Pt(tiles/2, tiles/2), slack, slack).Clamp(m.centre)
	m.land = m.land.Moved((tiles/2-m.centre.X)*m.perTile(), (tiles/2-m.centre.Y)*m.perTile())

	clip := c.Clip
	c.Clip = window
	c.Add(widget.Target{Label: "Land", Rect: window.Intersect(m.land), Gesture: m.gesture})
	first := len(c.Quads)
	c.Stretch(src, m.land, paint.White)
	m.drawWeather(c)
	m.drawDots(c, m.Stage.View.Place.Surface, m.route, 4, widget.Shade(art.Teal, 3))
	m.drawHosts(c)
	radius := chart.SiteRadius * float64(zoom) / c.Unit
	if m.small() {
		radius = max(radius, dangerSide/2)
		m.drawDangers(c)
	}
	m.drawNames(c, radius)
	m.drawQuests(c, radius)
	m.drawMarkers(c, radius)
	m.DrawPins(c, m.place)
	c.Relief = &paint.Relief{From: first, To: len(c.Quads), Window: window.Intersect(m.land), Height: m.heightAt, Key: [2]any{key.land, m.land}}
	m.drawLegend(c, window.Intersect(m.land))
	c.Frame(window.Intersect(m.land), c.Dot(), c.Black)
	c.Clip = clip
}

// heightAt returns the height above the sea at a point of the chart, from 0 to 1.
func (m *World) heightAt(p paint.Point) float64 {
	off, last := p.Sub(paint.Pt(m.land.X, m.land.Y)).Mul(1/m.perTile()), m.Plan.Land.Bounds().W()-1
	height := m.Plan.Land.HeightAt(grid.Pt(grid.Clamp(int(off.X), 0, last), grid.Clamp(int(off.Y), 0, last)))
	return float64(max(height-overworld.SeaHeight, 0)) / (overworld.MaxHeight - overworld.SeaHeight)
}

// small reports whether the chart is a phone's, which has room to name the sites alone and none to list them.
func (m *World) small() bool { return m.window.W < 400 }

const dangerSide = 20

func (m *World) drawDangers(c *widget.Context) {
	for _, s := range m.dungeons() {
		drawDanger(c, paint.Around(m.place(s.At), dangerSide, dangerSide), s.Level, c.Small)
	}
}

func drawDanger(c *widget.Context, r paint.Rect, level int, style paint.Style) {
	c.Plate(r, widget.Shade(chart.DangerRamp(level), 1), widget.Shade(chart.DangerRamp(level), 3))
	c.Text(fmt.Sprint(level), r, style.In(c.Plain).At(paint.Centre).Outlined())
}

// drawDots draws a way. A road is pale, so each dot has a dark rim.
func (m *World) drawDots(c *widget.Context, from grid.Point, waypoints []grid.Point, size float64, colour paint.Colour) {
	const spacing = 9 // layout units between dots
	last := m.place(from)
	for _, waypoint := range waypoints {
		if at := m.place(waypoint); !paint.Around(last, 2*spacing, 2*spacing).Has(at) {
			c.Fill(paint.Around(at, size+3, size+3), c.Black)
			c.Fill(paint.Around(at, size, size), colour)
			last = at
		}
	}
}

func (m *World) drawNames(c *widget.Context, radius float64) {
	style := func(l chart.Label) paint.Style {
		s := c.Small.In(c.Plain).At(paint.Centre).Outlined()
		if !l.Site() {
			s.Capitals, s.Colour = true, widget.Shade(art.Sand, 4).Bright(0.92)
		}
		if l.Kind == "sea" {
			s.Colour = c.Magic
		} else if l.At == m.Stage.View.Goal.At && m.Stage.View.Place.Outdoors() {
			s.Colour = c.Gold
		}
		return s
	}
	measure := func(l chart.Label) image.Point {
		if l.Text == "" {
			return image.Point{}
		}
		return image.Pt(int(c.Width(english.Capital(l.Text), style(l)))+6, int(style(l).Line()))
	}
	labels := chart.Labels(m.Plan, m.Stage.View.Sites)
	if m.small() {
		labels = slices.DeleteFunc(labels, func(l chart.Label) bool { return !l.Site() })
	}
	frame := image.Rect(int(m.land.X), int(m.land.Y), int(m.land.Right()), int(m.land.Bottom()))
	labels = slices.Insert(labels, 0, chart.Label{At: m.Stage.View.Place.Surface, Kind: "hero"}) // A nameless site keeps names off the hero.
	for _, h := range m.hosts() {
		if h.Kind != world.TollBand {
			labels = slices.Insert(labels, 0, chart.Label{At: h.At, Kind: "host"})
		}
	}
	for _, l := range chart.Arrange(m.Plan, labels, frame, int(radius), measure) {
		first, box := len(c.Quads), paint.Box(float64(l.Box.Min.X), float64(l.Box.Min.Y), float64(l.Box.Dx()), float64(l.Box.Dy()))
		c.Text(english.Capital(l.Text), box, style(l))
		c.Stand(first, box.Centre())
	}
}

func (m *World) drawMarkers(c *widget.Context, radius float64) {
	first, hero := len(c.Quads), m.place(m.Stage.View.Place.Surface)
	c.Icon(m.Stage.HeroIcon(), paint.Around(hero, 32, 32).Moved(0, -4), paint.White)
	c.Stand(first, hero)
	cursor := paint.Around(m.place(m.picked), 2*radius+4, 2*radius+4)
	c.Brackets(cursor.Inset(-1, -1), 8, 4, c.Black)
	c.Brackets(cursor, 6, 2, c.Plain)
}

// drawLegend says what an overlay's colours mean.
func (m *World) drawLegend(c *widget.Context, r paint.Rect) {
	if m.Overlay == chart.Plain {
		m.drawForecastKey(c, r)
		return
	}
	const steps = 16
	ends := [chart.Overlays][2]string{chart.Law: {"Lawless", "Lawful"}, chart.Population: {"Empty", "Crowded"}, chart.Height: {"Low", "High"}}[m.Overlay]
	r = paint.Box(r.X+8, r.Bottom()-c.Small.Line()-34, 170, c.Small.Line()+26)
	c.Plate(r, c.Ground, c.Edge)
	r = r.Inset(10, 7)
	scale := r.CutTop(10)
	for i := range steps {
		c.Fill(scale.Part(i, steps, 0), paint.RGB(m.Overlay.Colour(i*255/(steps-1))))
	}
	c.Text(ends[0], r.Moved(0, 2), c.Small)
	c.Text(ends[1], r.Moved(0, 2), c.Small.At(paint.Right))
}
