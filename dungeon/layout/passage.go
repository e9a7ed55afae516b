package layout

import (
	"lawfall/dungeon/board"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// ends returns where a link leaves the floor of its first room and meets that of
// its second. They are in one row or column, in the middle of the walls that face.
func (l *Layout) ends(k link, floor *board.Board) (from, to grid.Point) {
	a, b := l.boxes[k.from], l.boxes[k.to]
	// Along the axis that parts the boxes, this lies in the gap.
	middle := grid.Pt(max(a.Min.X, b.Min.X)+min(a.Max.X, b.Max.X), max(a.Min.Y, b.Min.Y)+min(a.Max.Y, b.Max.Y)).Div(2)
	reach := func(box grid.Rect) grid.Point {
		p := grid.Pt(grid.Clamp(middle.X, box.Min.X, box.Max.X-1), grid.Clamp(middle.Y, box.Min.Y, box.Max.Y-1))
		for in := middle.Toward(p); !floor.Has(p) && box.Has(p.Step(in).Step(in)); {
			p = p.Step(in)
		}
		return p
	}
	return reach(a), reach(b)
}

// joined returns the tiles that a kind of passage takes to make the open links between rooms with that floor.
func (l *Layout) joined(floor board.Board, passage func(from, to grid.Point) board.Board) (all board.Board) {
	for _, k := range l.links {
		if k.join == open {
			all = all.Or(passage(l.ends(k, &floor)))
		}
	}
	return all
}

// spur carries a passage on from its end to the middle of a room, with one corner.
func (l *Layout) spur(end grid.Point, along grid.Dir, room int) board.Board {
	heart := l.boxes[room].Centre()
	corner := grid.Pt(heart.X, end.Y)
	if along.Offset().X == 0 {
		corner = grid.Pt(end.X, heart.Y)
	}
	return straight(end, corner).Or(straight(corner, heart))
}

// wind is a narrow passage that swings out to one side and back.
func (l *Layout) wind(from, to grid.Point) board.Board {
	const leastLength = 5 // tiles
	if from.Dist(to) < leastLength {
		return straight(from, to)
	}
	along := from.Toward(to)
	aside := along.Turn(4*l.r.Below(2) - 2).Offset()
	out, back := from.Step(along), to.Step(along.Turn(4))
	return board.Of(from, out, back, to).Or(straight(out.Add(aside), back.Add(aside)))
}

func straight(a, b grid.Point) board.Board {
	return board.Rect(grid.Box(min(a.X, b.X), min(a.Y, b.Y), grid.Abs(a.X-b.X)+1, grid.Abs(a.Y-b.Y)+1))
}

// wander is a passage that strays as it goes.
func (l *Layout) wander(from, to grid.Point) board.Board {
	const strayPercent = 25
	way := board.Of(from)
	for p := from; p != to; way.Add(p) {
		d := to.Sub(p)
		switch {
		case l.r.Percent(strayPercent):
			p = p.Step(grid.Dir(2 * l.r.Below(4)))
		case l.r.Below(grid.Abs(d.X)+grid.Abs(d.Y)) < grid.Abs(d.X):
			p.X += grid.Sign(d.X)
		default:
			p.Y += grid.Sign(d.Y)
		}
	}
	return way
}

// broad doubles the width of passages.
func broad(ways board.Board) board.Board {
	for y := board.H - 1; y > 0; y-- {
		ways[y] |= ways[y-1]
		ways[y] |= ways[y] << 1
	}
	return ways
}

// deadEnds digs up to n blind passages into the rock, each of at most that
// length, turning that often in a hundred steps.
func (l *Layout) deadEnds(n, length, turnPercent int) {
	for range 4 {
		d := grid.Dir(2 * l.r.Below(4))
		mouths := l.Rock.And(l.free).Where(l.Walk, d.Turn(4)).Where(l.Rock, d, d.Turn(1), d.Turn(-1), d.Turn(2), d.Turn(-2))
		for p := range mouths.Some(l.r, (n+l.r.Below(4))/4) {
			l.burrow(p, d, l.r.Between((length+1)/2, length), turnPercent)
		}
	}
}

func (l *Layout) burrow(p grid.Point, d grid.Dir, length, turnPercent int) {
	for range length {
		for turn := -2; turn <= 2; turn++ {
			if q := p.Step(d.Turn(turn)); !l.Rock.Has(q) || !l.free.Has(p) {
				return
			}
		}
		l.Set(p, tile.Ground)
		if l.r.Percent(turnPercent) {
			d = d.Turn(4*l.r.Below(2) - 2)
		}
		p = p.Step(d)
	}
}

// doorways returns the tiles where a narrow passage meets a room.
func (l *Layout) doorways() board.Board {
	rooms := l.RoomTiles()
	return l.Walk.Between(l.Rock).And(rooms.GrowSides()).Minus(rooms)
}

// hangDoors puts doors in that share of the doorways, never two together.
func (l *Layout) hangDoors(percent int) {
	var near board.Board
	for p := range l.doorways().Points() {
		if !near.Has(p) && l.r.Percent(percent) {
			l.Set(p, tile.Door)
			near = near.Or(board.Rect(grid.Around(p, 3)))
		}
	}
}

// Open makes a way safe: it clears what is solid and bridges all else.
func (l *Layout) Open(way board.Board) {
	for p := range way.Minus(l.Walk).Points() {
		if l.Map.At(p).Kind.Solid() {
			l.Set(p, tile.Ground)
		} else {
			l.Set(p, tile.Bridge)
		}
	}
}

// connect joins all safe ground, and fills in the scraps not worth a tunnel. It
// reports whether it could.
func (l *Layout) connect() bool {
	const scrap = 9 // tiles
	var main board.Board
	for rest := l.Walk; !rest.Empty(); rest = l.Walk.Minus(main) {
		p, _ := rest.Pick(l.r)
		part := rest.Flood(p)
		if part.Count() < scrap {
			l.Paint(part, l.surroundings(part))
			continue
		}
		if !main.Empty() {
			way := board.Tunnel(l.free, part, l.Walk.Minus(part))
			if way == nil {
				return false
			}
			l.Open(board.Of(way...))
			p, _ = main.Pick(l.r)
			part = l.Walk.Flood(p)
		}
		main = part
	}
	return true
}

// surroundings returns the hazard that borders some tiles, or else wall.
func (l *Layout) surroundings(tiles board.Board) tile.Kind {
	for p := range tiles.GrowSides().Minus(tiles).Minus(l.Rock).Points() {
		return l.Map.At(p).Kind
	}
	return tile.Wall
}
