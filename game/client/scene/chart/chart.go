// Package chart draws the world map, for the game's map screen and for the map
// command alike. Names are left to the caller's font; Arrange says where they go.
package chart

import (
	"image"
	"slices"

	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/art"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
)

// Overlay is a field shown in place of the land's own colours.
type Overlay uint8

// The overlays.
const (
	Plain Overlay = iota
	Law
	Population
	Height
	Overlays
)

// String returns "land", "law", "population" or "height".
func (o Overlay) String() string { return [Overlays]string{"land", "law", "population", "height"}[o] }

// Options says how to draw a chart.
type Options struct {
	Scale   int // pixels to a block; if 0, the picture is 384 to 516 pixels a side
	Overlay Overlay
	Sites   []view.Site       // those that are Known are drawn, with their danger
	Next    []*overworld.Land // after each of the dawns to forecast
}

// chart is a world map being drawn.
type chart struct {
	art.Canvas
	Options
	land   *overworld.Land
	survey survey
}

// Draw returns the opaque, square picture of a world. It takes some milliseconds,
// so keep it between frames.
func Draw(c *content.Content, land *overworld.Land, options Options) *image.RGBA {
	const leastSide = 384 // pixels
	if options.Scale == 0 {
		options.Scale = max(leastSide/land.Size, 4)
	}
	ch := chart{art.NewCanvas(land.Size*options.Scale, land.Size*options.Scale), options, land, newSurvey(c, land)}
	ch.paintRelief()
	ch.paintRivers()
	if options.Overlay == Plain {
		ch.paintGlyphs()
	}
	if len(options.Next) > 0 {
		ch.paintForecast()
	}
	if land.Tract != nil {
		ch.paintBorder()
	}
	ch.paintRoads()
	ch.paintSites()
	return (*image.RGBA)(ch.NRGBA) // Opaque pixels are the same premultiplied.
}

// pixel returns where the middle of a tile is in the picture.
func (ch *chart) pixel(at grid.Point) grid.Point {
	return at.Mul(2).Add(grid.Pt(1, 1)).Mul(ch.Scale).Div(2 * overworld.BlockSize)
}

// Sites returns a plan's sites as they stand under a law, all of them known.
func Sites(plan *world.Plan, law *world.Law) (sites []view.Site) {
	for i, s := range plan.Sites {
		sites = append(sites, view.Site{ID: s.ID, Kind: s.Kind, Name: s.Name, At: s.At, Known: true, Cleared: slices.Contains(law.Seals, i), Level: law.SiteLevel(i), Reward: s.Reward, State: law.State(i)})
	}
	return sites
}
