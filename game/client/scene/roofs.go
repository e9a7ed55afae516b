package scene

import (
	"image"
	"slices"

	"lawfall/gen/art/scenery"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// The sides of a house, walls included, in tiles.
const narrowestHouse, widestHouse = 2*scenery.HipColumns + 1, 16

// findRoofs lists the houses near the window that the hero cannot see into. They
// are drawn with their roofs on.
func (s *Scene) findRoofs() {
	s.roofs = s.roofs[:0]
	if !s.outdoors {
		return
	}
	near := s.window.Grow(longestReach + 1)
	near.Min = near.Min.Sub(grid.Pt(widestHouse, widestHouse))
	for at := range near.Intersect(s.view.Map.Bounds).Points() {
		if s.view.Map.At(at).Kind != tile.Wall {
			continue
		}
		if house, ok := s.houseAt(at); ok && !s.seesAny(house.Grow(-1)) {
			s.roofs = append(s.roofs, house)
		}
	}
}

// houseAt returns the unbroken rectangle of built walls and doors whose top left
// corner is at a tile.
func (s *Scene) houseAt(corner grid.Point) (house grid.Rect, ok bool) {
	built := func(at grid.Point) bool { return s.painter.Built(s.view.Map.At(at)) }
	run := func(from, step grid.Point) (n int) {
		for n <= widestHouse && built(from.Add(step.Mul(n))) {
			n++
		}
		return n
	}
	east, south := grid.Pt(1, 0), grid.Pt(0, 1)
	if built(corner.Sub(east)) || built(corner.Sub(south)) || built(corner.Add(east).Add(south)) {
		return house, false
	}
	w, h := run(corner, east), run(corner, south)
	return grid.Box(corner.X, corner.Y, w, h), w >= narrowestHouse && h >= narrowestHouse-1 && max(w, h) <= widestHouse &&
		run(corner.Add(south.Mul(h-1)), east) >= w && run(corner.Add(east.Mul(w-1)), south) >= h
}

func (s *Scene) seesAny(area grid.Rect) bool {
	for at := range area.Points() {
		if s.view.Visible.At(at) {
			return true
		}
	}
	return false
}

// roofed reports whether a roof hides a tile.
func (s *Scene) roofed(at grid.Point) bool {
	return slices.ContainsFunc(s.roofs, func(house grid.Rect) bool { return house.Grow(-1).Has(at) })
}

// addTurret caps a tile that is the middle of a solid tower, three tiles square.
func (s *Scene) addTurret(at grid.Point) {
	built := func(dx, dy int) bool { return s.painter.Built(s.view.Map.At(at.Add(grid.Pt(dx, dy)))) }
	for d := range grid.Around(grid.Point{}, 1).Points() {
		if !built(d.X, d.Y) {
			return
		}
	}
	for _, far := range [...]int{-2, 2} { // A curtain wall may join it, but no more of the same block.
		if built(far, -1) && built(far, 1) || built(-1, far) && built(1, far) {
			return
		}
	}
	sprite := stand(s.atlas.get(key{kind: roofKind, id: "turret"}, s.painter.Turret), at)
	sprite.At = sprite.At.Add(image.Pt(1, 5))
	s.add(sprite)
}

// addRoofs adds each roof, with a gap over every door so that the way in shows.
func (s *Scene) addRoofs() {
	for _, house := range s.roofs {
		wall := s.view.Map.At(house.Min)
		piece := scenery.RoofPiece{Rows: house.H(), Style: luck(house.Min) % scenery.RoofStyles}
		for at := range house.Intersect(s.window).Points() {
			piece.Row, piece.Column = at.Y-house.Min.Y, min(at.X-house.Min.X, scenery.HipColumns)
			if fromEnd := house.Max.X - 1 - at.X; fromEnd < scenery.HipColumns {
				piece.Column = 2*scenery.HipColumns - fromEnd
			}
			piece.Dormer = piece.Column == scenery.HipColumns && piece.Row == piece.Rows-3 && (at.X-house.Min.X)%2 == 0 && piece.Rows > 4
			k := key{kind: roofKind, variant: piece.Column | piece.Row<<8 | piece.Rows<<16, frame: piece.Style<<8 | int(wall.Material)}
			if piece.Dormer {
				k.detail = "dormer"
			}
			sprite := stand(s.atlas.get(k, func() scenery.Picture { return s.painter.Roof(wall, piece) }), at)
			if s.view.Map.At(at).Kind != tile.Wall && !house.Grow(-1).Has(at) {
				sprite.Src, sprite.Form = image.Rectangle{}, Porch
			}
			if s.add(sprite); s.content.Props.All[s.view.Map.At(at).Prop].Light == "ember" { // A fire needs a chimney.
				s.add(stand(s.drawing("chimney", 0), at))
			}
		}
	}
}
