package dungeon

import (
	"slices"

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

// placeStairs puts the stairs a good walk apart. On a last floor the exit is the
// middle of the arena.
func (b *builder) placeStairs() {
	spots, open := make([]grid.Point, len(b.Rooms)), b.Walk.Shrink()
	for i, room := range b.Rooms {
		// In the open and near the room's heart, if that can be.
		var ok bool
		if spots[i], ok = open.And(board.Rect(room.Centre())).Pick(b.r); !ok {
			spots[i], _ = room.Tiles().And(b.Walk).Else(b.Walk).Pick(b.r)
		}
	}
	wish := b.r.Between(shortestCrossing, longestCrossing)
	// across measures from a spot, and returns the spot that is nearest to the wish.
	across := func(from grid.Point) grid.Point {
		b.fromEntry.Measure(b.Walk, from)
		miss := func(p grid.Point) int { return grid.Abs(b.fromEntry.Steps(p) - wish) }
		return slices.MinFunc(spots, func(p, q grid.Point) int { return miss(p) - miss(q) })
	}
	f := b.floor
	if b.last() {
		f.Exit = b.Arena.Centre()
		f.Entry = across(f.Exit)
		b.fromEntry.Measure(b.Walk, f.Entry)
	} else {
		f.Entry, f.Exit = spots[0], across(spots[0])
		if b.fromEntry.Steps(f.Exit) < shortestCrossing {
			f.Entry = f.Exit
			f.Exit = across(f.Entry)
		}
		b.Set(f.Exit, tile.StairsDown)
	}
	b.Set(f.Entry, tile.StairsUp)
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
