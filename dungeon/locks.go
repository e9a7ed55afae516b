package dungeon

import (
	"slices"

	"lawfall/dungeon/board"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

// A fair walk from a key to its door, in steps.
const nearestKey, furthestKey = 8, 35

func (b *builder) lock(door grid.Point) {
	b.Set(door, tile.LockedDoor)
	b.Walk.Add(door)
	b.locked.Add(door)
	b.taken = b.taken.Or(board.Of(door).GrowSides())
}

// hideKeys gives every lock a key, which lies in the open or behind those doors
// that must be passed to get to the lock. So although any key fits any lock, no
// order of opening them leaves one shut.
func (b *builder) hideKeys() {
	if !b.locked.Empty() {
		public := b.public()
		b.keysFor(public, public)
	}
	// A lock that nobody can walk up to would waste a key.
	for p := range b.locked.Points() {
		b.Set(p, tile.Door)
	}
}

// keysFor deals with the doors out of an area, the last part of what is in reach.
func (b *builder) keysFor(reach, area board.Board) {
	for door := range area.GrowSides().And(b.locked).Points() {
		if !b.locked.Has(door) {
			continue
		}
		b.floor.Locks = append(b.floor.Locks, Lock{door, b.hideKey(door, reach, area)})
		b.locked.Remove(door)
		behind := b.Walk.Minus(b.locked).Minus(reach).Flood(door)
		b.keysFor(reach.Or(behind), behind)
	}
}

// hideKey turns an object at a fair distance into the key: treasure if there is
// any, or else a decoration. Behind an outer door it stays behind that door if it can.
func (b *builder) hideKey(door grid.Point, reach, area board.Board) grid.Point {
	var fromDoor board.Field
	fromDoor.Measure(reach, door)
	var fair, treasure, decorated, spoken board.Board
	for p := range reach.Minus(b.shop).Minus(b.puzzle).Minus(board.Rect(b.Arena)).Points() {
		if steps := fromDoor.Steps(p); steps >= nearestKey && steps <= furthestKey {
			fair.Add(p)
			decorated.Put(p, b.Map.At(p).Prop != 0 && !b.rooms.Has(p) && !b.vaults.Has(p))
		}
	}
	replaceable := func(t item.Treasure) bool { return t.Source == "scatter" || t.Source == "container" }
	for _, t := range b.floor.Treasure {
		treasure.Put(t.At, fair.Has(t.At) && replaceable(t))
		spoken.Add(t.At)
	}
	objects := treasure.Else(decorated.Minus(spoken))
	p, _ := treasure.And(area).Else(objects).Else(fair.Minus(spoken)).Else(reach.Minus(spoken)).Pick(b.r)
	if i := slices.IndexFunc(b.floor.Treasure, func(t item.Treasure) bool { return t.At == p && replaceable(t) }); i >= 0 {
		b.floor.Treasure = slices.Delete(b.floor.Treasure, i, i+1)
	} else if decorated.Has(p) {
		b.Map.SetProp(p, 0)
	}
	b.drop(p, item.Stack{ID: "key", Count: 1}, "key")
	return p
}
