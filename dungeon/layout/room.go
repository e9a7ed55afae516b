package layout

import (
	"lawfall/dungeon/board"
	"lawfall/gen/grid"
)

// Room is two overlapping rectangles. Where they cross is its centre, and the
// arms are its other four zones.
type Room struct {
	Wide, Tall grid.Rect
	Role       Role
	Danger     int        // NoDanger to HighDanger
	Prize      grid.Point // in a lair, a spot that is seen from a ledge or through bars, if there is one
}

// Bounds returns the rectangle round the room.
func (m Room) Bounds() grid.Rect {
	return grid.Rect{Min: grid.Pt(m.Wide.Min.X, m.Tall.Min.Y), Max: grid.Pt(m.Wide.Max.X, m.Tall.Max.Y)}
}

// Tiles returns the tiles of both rectangles.
func (m Room) Tiles() board.Board { return board.Rect(m.Wide, m.Tall) }

// Centre returns the zone where the rectangles cross, less any edge that stands
// in for a short arm.
func (m Room) Centre() grid.Rect {
	box := m.Bounds()
	edge := grid.Pt(min(2, (box.W()-1)/2), min(2, (box.H()-1)/2))
	return m.Wide.Intersect(m.Tall).Intersect(grid.Rect{Min: box.Min.Add(edge), Max: box.Max.Sub(edge)})
}

// Side returns the zone to the north, east, south or west of the centre.
func (m Room) Side(d grid.Dir) grid.Rect {
	centre, wide, tall := m.Centre(), m.Wide, m.Tall
	switch d {
	case grid.North:
		tall.Max.Y = centre.Min.Y
		return tall
	case grid.South:
		tall.Min.Y = centre.Max.Y
		return tall
	case grid.West:
		wide.Max.X = centre.Min.X
	default:
		wide.Min.X = centre.Max.X
	}
	return wide
}

// Heart returns the middle of the centre.
func (m Room) Heart() grid.Point { return m.Centre().Centre() }

// RoomTiles returns the tiles of all rooms.
func (l *Layout) RoomTiles() (all board.Board) {
	for _, m := range l.Rooms {
		all = all.Or(m.Tiles())
	}
	return all
}
