package layout

import (
	"lawfall/dungeon/board"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// halls is rooms wall to wall, with doors: plain boxes, Ls, Ts and crosses.
func (l *Layout) halls() {
	for i, box := range l.carved() {
		if m := &l.Rooms[i]; !l.r.OneIn(4) {
			inset := func(size int) int { return l.r.Between(0, (size-4)/2) }
			m.Wide.Min.Y += inset(box.H())
			m.Wide.Max.Y -= inset(box.H())
			m.Tall.Min.X += inset(box.W())
			m.Tall.Max.X -= inset(box.W())
		}
	}
	rooms := l.RoomTiles()
	l.lay(rooms.Or(l.joined(rooms, straight)), tile.Ground)
	l.hangDoors(70)
}

// citadel is pillared wards with a turret at each corner, on carpeted ways.
func (l *Layout) citadel() {
	var turrets, pillars, carpet board.Board
	for i, box := range l.carved() {
		ward := box.Grow(-1)
		l.Rooms[i].Wide, l.Rooms[i].Tall = ward, ward
		for _, corner := range corners(ward) {
			turrets = turrets.Or(board.Rect(grid.Around(corner, 1)))
		}
		if ward.W() >= 7 && ward.H() >= 7 {
			at := corners(ward.Grow(-2))
			pillars = pillars.Or(board.Of(at[:]...))
		}
	}
	rooms := l.RoomTiles().Or(turrets)
	for _, k := range l.links {
		if k.join == open {
			from, to := l.ends(k, &rooms)
			along := from.Toward(to)
			carpet = carpet.Or(straight(from, to)).Or(l.spur(from, along, k.from)).Or(l.spur(to, along, k.to))
		}
	}
	l.lay(rooms, tile.Ground)
	l.lay(carpet, tile.Carpet)
	l.lay(pillars.Minus(carpet), tile.Wall)
	l.hangDoors(100)
}

func corners(box grid.Rect) [4]grid.Point {
	last := box.Max.Sub(grid.Pt(1, 1))
	return [...]grid.Point{box.Min, {X: last.X, Y: box.Min.Y}, last, {X: box.Min.X, Y: last.Y}}
}

// catacombs is long galleries, with burial niches down both sides like the teeth of a comb.
func (l *Layout) catacombs() {
	var niches board.Board
	for i, box := range l.carved() {
		nave := box.Grow(-1)
		l.Rooms[i].Wide, l.Rooms[i].Tall = nave, nave
		for x := nave.Min.X + 1; x < nave.Max.X-1; x += 2 {
			niches = niches.Or(board.Rect(grid.Box(x, box.Min.Y, 1, box.H())))
		}
		for y := nave.Min.Y + 1; y < nave.Max.Y-1; y += 2 {
			niches = niches.Or(board.Rect(grid.Box(box.Min.X, y, box.W(), 1)))
		}
	}
	rooms := l.RoomTiles()
	ways := l.joined(rooms, straight)
	l.lay(rooms.Or(ways).Or(niches.Minus(ways.Grow())), tile.Ground)
	l.hangDoors(35)
}

// cisterns is eight-sided platforms, with canals round them and boardwalks across.
func (l *Layout) cisterns() {
	boxes := board.Rect(l.carved()...)
	platforms := boxes.Shrink().Shrink().GrowSides().Grow()
	l.lay(between(platforms, 3).GrowSides(), tile.Water)
	l.lay(platforms, tile.Ground)
	l.strew(13, tile.Shallows)
	l.Open(l.joined(platforms, straight).And(l.free))
}

// maze is courts wall to wall, each inside a ring of broken walls.
func (l *Layout) maze() {
	var floor, walls board.Board
	for i, box := range l.carved() {
		// The posts must fall on every other tile from both ends.
		box = grid.Box(box.Min.X, box.Min.Y, box.W()-1|1, box.H()-1|1)
		floor = floor.Or(board.Rect(box))
		court := box.Grow(-2)
		l.Rooms[i].Wide, l.Rooms[i].Tall = box.Grow(-1), box.Grow(-1)
		for p := range box.Grow(-1).Points() {
			if offset := p.Sub(box.Min); offset.X&offset.Y&1 == 1 && !court.Has(p) {
				walls.Add(p)
				// A wall that crossed the ring would make blind alleys of it, so few do.
				if q := p.Step(grid.Dir(2 * l.r.Below(4))); !court.Has(q) && (box.Grow(-1).Has(q) || l.r.OneIn(4)) {
					walls.Add(q)
				}
			}
		}
	}
	floor = floor.Minus(walls)
	l.lay(floor.Or(l.joined(floor, straight)), tile.Ground)
}

// city is paved squares on broad streets. A house stands in the corner of each, and
// falls of rock eat at the rest.
func (l *Layout) city() {
	const houseW, houseH = 4, 3 // inside
	boxes := board.Rect(l.carved()...)
	squares := boxes.Shrink().GrowSides().Or(boxes.Minus(Patches(l.r, 16)))
	l.lay(squares, tile.Road)
	for _, box := range l.carved() {
		corner := corners(box)[l.r.Below(4)]
		in := box.Centre().Sub(corner)
		in = grid.Pt(grid.Sign(in.X), grid.Sign(in.Y))
		far := corner.Add(grid.Pt(in.X*(houseW-1), in.Y*(houseH-1)))
		l.lay(straight(corner, far.Add(in)), tile.Wall)
		l.lay(straight(corner, far), tile.Boards)
		l.lay(board.Of(far.Add(grid.Pt(in.X, -in.Y))), tile.Door)
		l.lay(board.Of(far.Add(grid.Pt(-in.X, in.Y))), tile.Rubble)
	}
	streets := l.joined(l.Walk, straight)
	l.lay(streets.Or(broad(streets).Minus(boxes)).Minus(l.Walk), tile.Road)
	l.lay(boxes.Minus(squares).GrowSides().And(l.Walk).And(board.Noise(l.r, 10)), tile.Rubble)
}
