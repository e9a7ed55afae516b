package dungeon

import (
	"cmp"

	"lawfall/dungeon/board"
	"lawfall/dungeon/layout"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/species"
)

// drawnArena returns the warden's own arena, or nil if it is to have the pillared hall.
func (b *builder) drawnArena() *content.Arena {
	if !b.last() {
		return nil
	}
	return b.c.Arenas.Get(b.plan.Warden)
}

// arenaSize returns the inner size of the floor's arena, which is nothing but on a last floor.
func (b *builder) arenaSize() grid.Point {
	switch a := b.drawnArena(); {
	case a != nil:
		return a.Size()
	case b.last():
		return grid.Pt(13, 11)
	}
	return grid.Point{}
}

// drawArena lays the ground and props of the warden's own arena, and a way in from wherever the gate is.
func (b *builder) drawArena() {
	a, inside := b.drawnArena(), b.Arena.Grow(-1)
	if a == nil {
		return
	}
	for p, glyph := range a.Glyphs(inside.Min) {
		plot := b.c.PlotOf(a, glyph)
		if b.Set(p, plot.Kind); plot.Prop != "" {
			b.put(p, thingOf(b.c, plot.Prop))
		}
	}
	gate, _ := board.Rect(b.Arena).Minus(board.Rect(inside)).And(b.Walk).Pick(b.r)
	p := grid.Pt(grid.Clamp(gate.X, inside.Min.X, inside.Max.X-1), grid.Clamp(gate.Y, inside.Min.Y, inside.Max.Y-1))
	for b.Walk.Flood(inside.Centre()).And(board.Of(gate)).Empty() {
		if b.Map.SetProp(p, 0); !b.Map.At(p).Kind.Safe() {
			b.Open(board.Of(p))
		}
		b.Walk.Add(p)
		if way := inside.Centre().Sub(p); grid.Abs(way.X) > grid.Abs(way.Y) {
			p.X += cmp.Compare(way.X, 0)
		} else {
			p.Y += cmp.Compare(way.Y, 0)
		}
	}
	b.Walk = b.Walk.Flood(gate)
}

// dressArena names and describes the warden's room.
func (b *builder) dressArena(room layout.Room, zone *content.Zone) {
	zone.Name = "Seat of " + cmp.Or(b.plan.WardenName, "the "+b.warden().Name)
	a := b.drawnArena()
	if a == nil {
		b.dressHall(room)
		zone.Description = "Pillars hold up a wide hall, with bars ready to fall at the way out."
		return
	}
	zone.Description = a.Text
}

// manArena brings the escort and the fixtures that the warden's own arena is drawn with.
func (b *builder) manArena() {
	a := b.drawnArena()
	if a == nil {
		return
	}
	for p, glyph := range a.Glyphs(b.Arena.Grow(-1).Min) {
		if id := b.c.PlotOf(a, glyph).Species; id != "" {
			b.spawn(species.Spawn{Species: id, Level: b.plan.Level, At: p})
		}
	}
}

// dressHall lines a pillared hall with its warden's signs, and leaves the middle clear.
func (b *builder) dressHall(room layout.Room) {
	floor := room.Tiles().And(b.Walk)
	claimed := b.taken
	b.taken = b.taken.Minus(floor.Minus(board.Rect(grid.Around(b.floor.Exit, 2))))
	edge := floor.Minus(room.Tiles().Shrink()).Minus(b.Walk.Minus(floor).Grow().Grow())
	b.decorate(edge, &b.stock.standing, b.themes[0], 4)
	b.decorate(floor, &b.stock.loose, b.themes[0], 5)
	b.decorate(floor, &b.stock.loose, b.themes[0], 4)
	b.taken = claimed
}
