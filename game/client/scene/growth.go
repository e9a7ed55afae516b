package scene

import (
	"image"
	"image/color"

	"lawfall/gen/art/scenery"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

func (s *Scene) addUndergrowth(cell tile.Cell, at grid.Point) {
	n := luck(at)
	variant := n % scenery.PlantVariants
	if cell.Kind == tile.Crop {
		variant = s.painter.Ripeness(at)
	}
	k := key{kind: undergrowthKind, variant: variant, frame: int(cell.Kind)<<8 | int(cell.Material)}
	e := s.atlas.get(k, func() scenery.Picture { return s.painter.Undergrowth(cell, variant) })
	sprite := stand(e, at)
	sprite.Flip = n&64 != 0 && cell.Kind != tile.Thicket
	if cell.Kind != tile.Crop {
		sprite.At = sprite.At.Add(astray(at))
	}
	if shade := uint8(170 + n>>12&63); cell.Kind == tile.Thicket {
		sprite.Tint = color.NRGBA{shade, shade, shade + 20, 255}
	}
	s.addSwaying(sprite, e.sways, at)
}

// astray returns how far what grows or lies on a tile is off its middle, in pixels.
func astray(at grid.Point) image.Point {
	n := luck(at) >> 8
	return image.Pt(n%7-3, 1-n>>4%4)
}

// addSpire adds peaks to the inside of a range of cliffs.
func (s *Scene) addSpire(cell tile.Cell, at grid.Point) {
	n := luck(at)
	if n>>4%5 > 1 {
		return
	}
	for near := range grid.Around(at, 1).Points() {
		if !s.view.Map.At(near).Kind.Solid() {
			return
		}
	}
	variant := n % scenery.PlantVariants
	sprite := stand(s.atlas.get(key{kind: spireKind, variant: variant, frame: int(cell.Material)}, func() scenery.Picture {
		return s.painter.Spire(cell, variant)
	}), at)
	sprite.At = sprite.At.Add(astray(at))
	s.add(sprite)
}

// addSwaying adds a sprite, with its top pushed aside while a gust passes over it.
func (s *Scene) addSwaying(sprite Sprite, sways bool, at grid.Point) {
	const gustEvery, gustLasts = 24, 7 // ticks
	if sways && (s.tick-at.X-at.Y/2+luck(at)&3+gustEvery<<16)%gustEvery < gustLasts {
		top, cut := sprite, sprite.Src.Dy()*2/5
		top.Src.Max.Y = top.Src.Min.Y + cut
		top.At.X++
		top.Piece = Piece{}
		s.add(top)
		sprite.Src.Min.Y += cut
		sprite.At.Y += cut
	}
	s.add(sprite)
}
