// Package scene turns a view into a list of sprites from one atlas and a map of
// light. The screen draws that list on the GPU, and Picture draws it in memory.
package scene

import (
	"image"
	"image/color"
	"time"

	"lawfall/game/view"
	"lawfall/gen/art"
	"lawfall/gen/art/scenery"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
	"lawfall/gen/tile"
)

// Tick is how long each frame of idle animation lasts.
const Tick = 125 * time.Millisecond

// The largest window, in tiles. A larger one is cut down about its centre.
const (
	MaxColumns = 120
	MaxRows    = 88
)

// NoActor marks a sprite that belongs to no actor.
const NoActor = 0

// Sprite is one part of the atlas, placed in the world.
type Sprite struct {
	Src   image.Rectangle
	At    image.Point // its top left corner, in world pixels
	Flip  bool        // left to right
	Tint  color.NRGBA // multiplies its colours and its opacity
	Actor int         // whose it is, and with whom it moves
	Body  bool        // is the actor's figure, not a shadow or a mark
	Piece
}

// Frame is one picture: draw Sprites in order on black, multiply by Light, and
// then draw Overlay.
type Frame struct {
	Sprites []Sprite
	// Light is stretched smoothly over LightBounds, in world pixels. A value of
	// Unchanged leaves a colour as it is, and twice that doubles it.
	Light       *image.RGBA
	LightBounds image.Rectangle
	Overlay     []Sprite
	Partial     bool // some of its terrain is yet to be painted
}

// Scene keeps what has been drawn, so that a frame paints only what is new. Its
// memory is fixed, however far the hero walks.
type Scene struct {
	content  *content.Content
	painter  *scenery.Painter
	drawings scenery.Drawings
	atlas    atlas
	terrain  terrain
	above    []keptCell // the land where the hero went underground
	lighting lighting
	land     *overworld.Land // whose terraces are painted

	view     *view.View
	place    view.Address
	waiting  []*slot // scratch space
	outdoors bool    // what the terrain was painted for
	window   grid.Rect
	tick     int
	roofs    []grid.Rect
	frame    Frame
	stale    bool // the view has changed since the last frame
	ready    bool // all terrain near the window is painted
}

// New returns a scene for views of that content. Nothing is drawn until it is needed.
func New(c *content.Content) *Scene {
	return &Scene{
		content:  c,
		painter:  scenery.NewPainter(c),
		drawings: scenery.DrawingsIn(c),
		atlas:    newAtlas(),
		view:     &view.View{},
		stale:    true,
	}
}

// Update gives the scene the view to show. Call it whenever the view has changed.
func (s *Scene) Update(v *view.View) {
	s.view, s.stale = v, true
	left := s.place
	s.place = v.Place.Address
	if v.Law != nil && (s.land == nil || &s.land.Mesh.Relief.Cells[0] != &v.Law.Land.Mesh.Relief.Cells[0]) { // It is another world's.
		s.land, s.terrain, s.above = v.Law.Land, terrain{}, s.above[:0]
		s.painter.SetTiers(s.land.Tier)
	}
	switch outdoors := v.Place.Outdoors(); {
	case outdoors && !s.outdoors:
		s.surface()
	case !outdoors && s.outdoors:
		s.dive()
	case left != s.place:
		s.terrain = terrain{}
	}
}

// Frame returns the picture of a window of tiles at a time on any steady clock.
// It is read only, and good until the next call.
func (s *Scene) Frame(window grid.Rect, clock time.Duration) *Frame {
	return s.FrameWithin(window, clock, MaxColumns*MaxRows)
}

// FrameWithin is Frame, but paints the terrain of only so many cells, those nearest the hero. The rest
// stay as they were, or black, until a later call.
func (s *Scene) FrameWithin(window grid.Rect, clock time.Duration, cells int) *Frame {
	centre := window.Centre()
	window = window.Intersect(grid.Box(centre.X-MaxColumns/2, centre.Y-MaxRows/2, MaxColumns, MaxRows))
	moved, ticked := s.stale || window != s.window, int(clock/Tick) != s.tick
	s.window, s.tick, s.stale = window, int(clock/Tick), false
	if moved {
		s.ready = false
		s.terrain.notice(&s.view.Map, window)
		s.findRoofs()
		s.castLight()
	}
	behind := moved || s.frame.Partial
	if behind {
		s.frame.Partial = !s.paintWindow(cells)
	} else if !s.ready {
		s.paintAhead()
	}
	if !behind && !ticked && !s.atlas.full {
		return &s.frame
	}
	s.compose()
	if s.atlas.full {
		s.atlas.empty()
		s.compose()
	}
	s.lighting.sum(s.tick)
	s.lighting.spread(&s.frame)
	return &s.frame
}

func (s *Scene) compose() {
	s.frame.Sprites, s.frame.Overlay = s.frame.Sprites[:0], s.frame.Overlay[:0]
	// Tall things just outside the window reach into it.
	near := s.window.Grow(1)
	near.Max.Y += 2
	near = near.Intersect(s.view.Map.Bounds)
	s.addTerrain()
	s.addFlatThings(near)
	s.addRoofs()
	for y := near.Min.Y; y < near.Max.Y; y++ {
		s.addStandingThings(near, y)
		s.addActors(y)
	}
	s.addClouds()
	s.addWeather()
	s.addMarks()
}

// CellColour returns the one colour that stands for a cell on a minimap.
func (s *Scene) CellColour(cell tile.Cell) color.NRGBA {
	colour := s.painter.Colour(cell)
	if prop := &s.content.Props.All[cell.Prop]; prop.Solid {
		return art.Mix(colour, art.Nth(prop.Look.Colours, 0, art.Stone).Shade(1), 170)
	}
	return colour
}

// pixels returns the world pixels that a rectangle of tiles covers.
func pixels(r grid.Rect) image.Rectangle {
	return image.Rectangle{corner(r.Min), corner(r.Max)}
}

func corner(at grid.Point) image.Point { return image.Point(at.Mul(art.Tile)) }

// opacity is a tint that only fades.
func opacity(alpha uint8) color.NRGBA { return color.NRGBA{255, 255, 255, alpha} }

// stand returns a sprite of the picture, centred on a tile with its foot at the
// tile's lower edge.
func stand(e entry, at grid.Point) Sprite {
	place := corner(at).Add(image.Pt((art.Tile-e.src.Dx())/2, art.Tile-e.src.Dy()))
	return Sprite{Src: e.src, At: place, Tint: opacity(255), Piece: Piece{e.src, at, e.form}}
}

func (s *Scene) add(sprite Sprite) { s.frame.Sprites = append(s.frame.Sprites, sprite) }

func (s *Scene) overlay(sprite Sprite) { s.frame.Overlay = append(s.frame.Overlay, sprite) }
