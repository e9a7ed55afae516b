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
	"lawfall/game/world"
	"lawfall/gen/art"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
)

// forecast keeps what has been worked out about the days ahead, for as long as the map is open.
type forecast struct {
	journeys map[way]*view.Journey // nil where there is no way
	outlooks map[int][]string
}

// way is a destination, and whether it is reached round the tolls and warbands.
type way struct {
	to    grid.Point
	round bool
}

func (m *World) journey(to grid.Point) *view.Journey { return m.journeyBy(way{to, m.Round}) }

func (m *World) journeyBy(w way) *view.Journey {
	j, known := m.forecast.journeys[w]
	if !known {
		if found, ok := pilot.Foresee(m.Stage.View, w.to, w.round); ok && w.to != m.Stage.View.Place.Surface {
			j = &found
		}
		m.forecast.journeys[w] = j
	}
	return j
}

// outlook says what is to become of a site, and what is to be had there.
func (m *World) outlook(site int) []string {
	lines, known := m.forecast.outlooks[site]
	if !known {
		if lines = words.Prospect(m.Stage.View, site); m.Stage.View.Sites[site].Kind == world.Town {
			lines = slices.Insert(lines, 0, words.Outlook(m.Stage.View, site))
		}
		m.forecast.outlooks[site] = lines
	}
	return lines
}

// coming returns the land after each of the next dawns that can change it.
func coming(v *view.View) (lands []*overworld.Land) {
	for law := v.Law; len(lands) < chart.ForecastDawns && !law.Final(); lands = append(lands, law.Land) {
		law = law.Later(1)
	}
	return lands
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
