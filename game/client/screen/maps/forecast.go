package maps

import (
	"fmt"
	"image"
	"slices"

	"lawfall/game/bot/pilot"
	"lawfall/game/client/paint"
	"lawfall/game/client/scene/chart"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/art"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
)

// forecast keeps what has been worked out about the days ahead, for as long as the map is open.
type forecast struct {
	journeys map[grid.Point]*view.Journey // nil where there is no way
	outlooks map[int]string
}

func (m *World) journey(to grid.Point) *view.Journey {
	j, known := m.forecast.journeys[to]
	if !known {
		if found, ok := pilot.Foresee(m.Stage.View, to); ok && to != m.Stage.View.Place.Surface {
			j = &found
		}
		m.forecast.journeys[to] = j
	}
	return j
}

func (m *World) outlook(site int) string {
	text, known := m.forecast.outlooks[site]
	if !known {
		text = words.Outlook(m.Stage.View.Law, site)
		m.forecast.outlooks[site] = text
	}
	return text
}

// coming returns the land after each of the next dawns that can change it.
func coming(v *view.View) (lands []*overworld.Land) {
	for law := v.Law; len(lands) < chart.ForecastDawns && !law.Final(); lands = append(lands, law.Land) {
		law = law.Later(1)
	}
	return lands
}

// drawRoadblocks marks the bands that hold the roads, and those that will by the time that the picked way reaches them.
func (m *World) drawRoadblocks(c *widget.Context) {
	v := m.Stage.View
	for _, post := range v.Law.Land.Posts {
		onWay := m.route != nil && m.journey(m.picked) != nil && slices.Contains(m.journey(m.picked).Roadblocks, post.At)
		if onWay || !v.Routed(post.At) && m.perTile() > 0.6 {
			c.Icon(c.Symbol(widget.Skull), paint.Around(m.place(post.At), 16, 16), paint.White)
		}
	}
}

// drawForecastKey says what the hatching means, along the foot of the chart, where there is only sea.
func (m *World) drawForecastKey(c *widget.Context, r paint.Rect) {
	const swatch = 8 // pixels
	v := m.Stage.View
	if v.Law.Final() {
		return
	}
	labels := [chart.ForecastDawns]string{fmt.Sprintf("Falls in %d turns", v.Sky.ToDawn), fmt.Sprintf("In %d", v.Sky.ToDawn+v.Sky.DayTurns)}
	const gap = 12
	side := c.Snap(2) * swatch
	r = r.CutBottom(max(c.Small.Line(), side)+2).Inset(4, 0)
	for dawn, label := range labels {
		type key struct{ hatch int }
		row := r.CutLeft(side + c.Width(label, c.Small) + gap)
		c.Stretch(c.Atlas.Picture(key{dawn}, func() image.Image {
			picture := art.NewCanvas(swatch, swatch)
			picture.Box(0, 0, swatch, swatch, art.Moss.Shade(3))
			for p := range grid.Box(0, 0, swatch, swatch).Points() {
				if ink, inked := chart.Hatch(dawn, p.X, p.Y); inked {
					picture.Dot(p.X, p.Y, ink)
				}
			}
			return picture.NRGBA
		}), paint.Around(row.CutLeft(side).Centre(), side, side), paint.White)
		c.Text(label, row.Moved(5, 0), c.Small.In(c.Plain).Outlined())
	}
}
