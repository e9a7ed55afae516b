package dungeon

import (
	"slices"

	"lawfall/dungeon/board"
	"lawfall/dungeon/layout"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// leastCrossing is the fewest steps from the entry to the exit, by a way that can be walked back.
const leastCrossing = 18

// calmRadius is how many tiles round the entry hold no monster. Nor does the rest of its room.
const calmRadius = 6

func (b *builder) carve() {
	a := layout.Named(b.plan.Architecture)
	b.Layout = a.Carve(b.r, layout.Brief{
		Size: grid.Clamp(b.plan.Size, 0, MaxSize), Arena: b.arenaSize(), Material: uint8(b.c.Materials.Index(a.Material)),
	})
	b.floor.Map, b.floor.Arena, b.floor.Architecture = b.Map, b.Arena, a.Name
	b.drawArena()
	b.rooms, b.built = b.RoomTiles(), a.Built
	b.scenes = make([]string, len(b.Rooms))
	b.floor.Zones, b.floor.Dangers = make([]content.Zone, len(b.Rooms), len(b.Rooms)+4), make([]int, len(b.Rooms))
	for i, room := range b.Rooms {
		b.floor.Zones[i].Bounds, b.floor.Dangers[i] = room.Bounds(), room.Danger
	}
}

// placeStairs puts the stairs at the far sides of their rooms. On a last floor the
// exit is the middle of the arena.
func (b *builder) placeStairs() {
	f := b.floor
	if f.Entry, f.Exit = b.landing(layout.Entry), b.Arena.Centre(); !b.last() {
		f.Exit = b.landing(layout.Exit)
		b.Set(f.Exit, tile.StairsDown)
	}
	b.Set(f.Entry, tile.StairsUp)
	b.fromEntry.Measure(b.Walk, f.Entry)
	b.short = b.fromEntry.Steps(f.Exit) < leastCrossing
	b.way = board.Of(b.fromEntry.Way(f.Exit)...)
	b.calm = board.Disc(f.Entry, calmRadius).Or(b.Rooms[0].Tiles())
	b.taken = board.Of(f.Entry, f.Exit).Grow().Or(b.Kept)
	if b.last() {
		b.taken = b.taken.Or(board.Rect(b.Arena.Grow(1)))
	}
}

// landing returns an open tile of the room with that role, as far from the other rooms as may be.
func (b *builder) landing(role layout.Role) grid.Point {
	room := b.Rooms[slices.IndexFunc(b.Rooms, func(m layout.Room) bool { return m.Role == role })].Tiles()
	floor := room.And(b.Walk).Minus(b.Kept)
	spots := floor.And(b.Walk.Shrink()).Else(floor)
	p, _ := spots.Furthest(b.rooms.Minus(room)).Pick(b.r)
	return p
}

// traceSpine fixes the way across, once nothing more can block it.
func (b *builder) traceSpine() {
	var fromExit board.Field
	fromExit.Measure(b.Walk.Minus(b.locked), b.floor.Exit)
	b.floor.Spine = fromExit.Way(b.floor.Entry)
	b.way = board.Of(b.floor.Spine...)
}
