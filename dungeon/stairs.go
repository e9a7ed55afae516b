package dungeon

import (
	"lawfall/dungeon/board"
	"lawfall/dungeon/layout"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// The walk from the entry to the exit, in steps.
const (
	shortestCrossing, longestCrossing = 72, 100 // that is wished for
	leastCrossing                     = 56      // that is accepted
)

// calmRadius is how many tiles round the entry hold no monster.
const calmRadius = 9

func (b *builder) carve() {
	a := layout.Named(b.plan.Architecture)
	b.Layout = a.Carve(b.r, uint8(b.c.Materials.Index(a.Material)), b.last())
	b.floor.Map, b.floor.Arena, b.floor.Architecture = b.Map, b.Arena, a.Name
	b.rooms, b.built = b.RoomTiles(), a.Built
	b.scenes = make([]string, len(b.Rooms))
	b.floor.Zones = make([]content.Zone, len(b.Rooms), len(b.Rooms)+4)
	for i, room := range b.Rooms {
		b.floor.Zones[i].Bounds = room.Bounds()
	}
}

// placeStairs puts the exit in the arena, or else at one end of the floor's longest
// walk, and the entry in the room that makes the best crossing.
func (b *builder) placeStairs() {
	var fromExit board.Field
	spots, open := make([]grid.Point, len(b.Rooms)), b.Walk.Shrink()
	for i, room := range b.Rooms {
		// In the open and near the room's heart, if that can be.
		var ok bool
		if spots[i], ok = open.And(board.Rect(room.Centre())).Pick(b.r); !ok {
			spots[i], _ = room.Tiles().And(b.Walk).Else(b.Walk).Pick(b.r)
		}
	}
	nearest := func(steps int) (best grid.Point) {
		for i, p := range spots {
			if i == 0 || grid.Abs(fromExit.Steps(p)-steps) < grid.Abs(fromExit.Steps(best)-steps) {
				best = p
			}
		}
		return best
	}
	f := b.floor
	f.Exit = b.Arena.Centre()
	if !b.last() {
		fromExit.Measure(b.Walk, spots[0])
		f.Exit = nearest(board.W * board.H)
		b.Set(f.Exit, tile.StairsDown)
	}
	fromExit.Measure(b.Walk, f.Exit)
	f.Entry = nearest(b.r.Between(shortestCrossing, longestCrossing))
	b.Set(f.Entry, tile.StairsUp)

	b.fromEntry.Measure(b.Walk, f.Entry)
	b.short = b.fromEntry.Steps(f.Exit) < leastCrossing
	b.way = board.Of(b.fromEntry.Way(f.Exit)...)
	b.calm = board.Disc(f.Entry, calmRadius)
	b.taken = board.Of(f.Entry, f.Exit).Grow()
	if b.last() {
		b.taken = b.taken.Or(board.Rect(b.Arena.Grow(1)))
	}
}

// traceSpine fixes the way across, once nothing more can block it.
func (b *builder) traceSpine() {
	var fromExit board.Field
	fromExit.Measure(b.Walk.Minus(b.locked), b.floor.Exit)
	b.floor.Spine = fromExit.Way(b.floor.Entry)
	b.way = board.Of(b.floor.Spine...)
	b.short = b.short || len(b.floor.Spine) <= leastCrossing
}
