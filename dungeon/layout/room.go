package layout

import (
	"slices"

	"lawfall/dungeon/board"
	"lawfall/gen/grid"
)

// Room is two overlapping rectangles. Where they cross is its centre, and the
// arms are its other four zones.
type Room struct{ Wide, Tall grid.Rect }

// Bounds returns the rectangle round the room.
func (m Room) Bounds() grid.Rect {
	return grid.Rect{Min: grid.Pt(m.Wide.Min.X, m.Tall.Min.Y), Max: grid.Pt(m.Wide.Max.X, m.Tall.Max.Y)}
}

// Tiles returns the tiles of both rectangles.
func (m Room) Tiles() board.Board { return board.Rect(m.Wide, m.Tall) }

// Centre returns the zone where the rectangles cross, less any edge that stands
// in for a short arm.
func (m Room) Centre() grid.Rect { return m.Wide.Intersect(m.Tall).Intersect(m.Bounds().Grow(-2)) }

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

// The limits of a room, in tiles.
const (
	minRoom            = 6
	maxRoomW, maxRoomH = 14, 11
)

// room draws a room somewhere in a space: a plain box, an L, a T or a cross.
func (l *Layout) room(space grid.Rect) Room {
	w := min(l.r.Between(minRoom+1, space.W()), maxRoomW)
	h := min(l.r.Between(minRoom, space.H()), maxRoomH)
	box := grid.Box(l.r.Between(space.Min.X, space.Max.X-w), l.r.Between(space.Min.Y, space.Max.Y-h), w, h)
	m := Room{box, box}
	if l.r.OneIn(4) {
		return m
	}
	inset := func(size int) int { return l.r.Between(0, (size-3)/2) }
	m.Wide.Min.Y += inset(h)
	m.Wide.Max.Y -= inset(h)
	m.Tall.Min.X += inset(w)
	m.Tall.Max.X -= inset(w)
	return m
}

// cramp cuts all but every fourth room down to a size, round its heart.
func (l *Layout) cramp(w, h int) {
	for i, m := range l.Rooms {
		if box := grid.Box(m.Heart().X-w/2, m.Heart().Y-h/2, w, h); i%4 != 0 {
			l.Rooms[i] = Room{m.Wide.Intersect(box), m.Tall.Intersect(box)}
		}
	}
}

// RoomTiles returns the tiles of all rooms.
func (l *Layout) RoomTiles() (all board.Board) {
	for _, m := range l.Rooms {
		all = all.Or(m.Tiles())
	}
	return all
}

// trimRooms forgets the rooms that the architecture left too little of.
func (l *Layout) trimRooms() {
	const leastFloor = 12 // tiles
	rest := slices.DeleteFunc(l.Rooms[1:], func(m Room) bool { return m.Tiles().And(l.Walk).Count() < leastFloor })
	l.Rooms = l.Rooms[:1+len(rest)]
}
