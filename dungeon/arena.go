package dungeon

import (
	"cmp"

	"lawfall/dungeon/board"
	"lawfall/dungeon/layout"
	"lawfall/gen/content"
	"lawfall/gen/grid"
)

// arenaSize returns the inner size of the floor's arena, which is nothing but on a last floor.
func (b *builder) arenaSize() grid.Point {
	const least = 7 // tiles
	if !b.last() {
		return grid.Point{}
	}
	size := cmp.Or(b.plan.ArenaSize, grid.Pt(13, 11))
	return grid.Pt(grid.Clamp(size.X, least, layout.MaxArenaSide), grid.Clamp(size.Y, least, layout.MaxArenaSide))
}

// dressArena lines the warden's hall with its own signs, and leaves the middle clear.
func (b *builder) dressArena(room layout.Room, zone *content.Zone) {
	floor := room.Tiles().And(b.Walk)
	claimed := b.taken
	b.taken = b.taken.Minus(floor.Minus(board.Rect(grid.Around(b.floor.Exit, 2))))
	edge := floor.Minus(room.Tiles().Shrink()).Minus(b.Walk.Minus(floor).Grow().Grow())
	b.decorate(edge, &b.stock.standing, b.themes[0], 4)
	b.decorate(floor, &b.stock.loose, b.themes[0], 5)
	b.decorate(floor, &b.stock.loose, b.themes[0], 4)
	b.taken = claimed
	name := cmp.Or(b.plan.WardenName, "the "+b.warden().Name)
	zone.Name = "Seat of " + name
	zone.Description = "Pillars hold up a wide hall, with bars ready to fall at the way out."
}
