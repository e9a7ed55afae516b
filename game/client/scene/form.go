package scene

import (
	"image"
	"image/color"

	"lawfall/gen/art/scenery"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// Form is what a picture is of, for whoever raises it into a model.
type Form uint8

// The forms.
const (
	Standing Form = iota
	Lying
	Growing // round if it is dense enough
	Blades
	Fence
	Roofing
	Porch // the roofing over a door, of which a flat picture shows nothing
	Vapour
	Shadow
)

// Piece is the thing that a sprite shows. Terrain and weather have none.
type Piece struct {
	Whole image.Rectangle // its picture, of which the sprite may show a part
	Tile  grid.Point
	Form  Form
}

// shapeForms has the props whose pictures do not tell their form.
var shapeForms = map[string]Form{"plant": Growing, "fence": Fence}

func formOf(k key, p scenery.Picture) Form {
	switch {
	case k.kind == undergrowthKind && tile.Kind(k.frame>>8) != tile.Thicket:
		return Blades
	case k.kind == undergrowthKind, k.kind == spireKind, k.kind == roofKind && k.id != "":
		return Growing
	case k.kind == roofKind:
		return Roofing
	case k.kind == gasKind:
		return Vapour
	case k.kind == shadowKind:
		return Shadow
	case p.Flat, k.kind == corpseKind:
		return Lying
	}
	return Standing
}

// Block returns a cell's terrain as seen from above.
func (s *Scene) Block(at grid.Point) *scenery.Block {
	return s.painter.Block(&s.view.Map, at, s.view.Place.Outdoors())
}

// Door returns the front of a door or a gate in the atlas, or nothing for other terrain.
func (s *Scene) Door(kind tile.Kind) image.Rectangle {
	if !scenery.IsDoor(kind) {
		return image.Rectangle{}
	}
	return s.atlas.get(key{id: "door", variant: int(kind) + 1}, func() scenery.Picture { return s.painter.Door(kind) }).src
}

// Roofs returns the houses that have their roofs on in the last frame.
func (s *Scene) Roofs() []grid.Rect { return s.roofs }

// Edition counts the times that the atlas has started afresh, after which its places hold other pictures.
func (s *Scene) Edition() int { return s.atlas.edition }

// Refresh makes all of the atlas fresh, for a texture that has none of it.
func (s *Scene) Refresh() { s.atlas.fresh = append(s.atlas.fresh[:0], s.atlas.image.Rect) }

// Ambient returns the light on what is in sight and far from any lamp, where Unchanged is full day.
func (s *Scene) Ambient() color.NRGBA {
	light, _ := ambient(s.view)
	return color.NRGBA{uint8(light[0]), uint8(light[1]), uint8(light[2]), 255}
}
