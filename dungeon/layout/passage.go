package layout

import (
	"lawfall/dungeon/board"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// joined returns the tiles that a kind of passage takes to join the linked rooms.
func (l *Layout) joined(passage func(from, to grid.Point) board.Board) (all board.Board) {
	for _, pair := range l.links {
		all = all.Or(passage(l.Rooms[pair[0]].Heart(), l.Rooms[pair[1]].Heart()))
	}
	return all
}

// elbow is a passage with one corner.
func (l *Layout) elbow(from, to grid.Point) board.Board {
	corner := grid.Pt(from.X, to.Y)
	if l.r.OneIn(2) {
		corner = grid.Pt(to.X, from.Y)
	}
	return straight(from, corner).Or(straight(corner, to))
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

// Doorways returns the tiles where a narrow passage meets a room.
func (l *Layout) Doorways() board.Board {
	rooms := l.RoomTiles()
	return l.Walk.Between(l.Rock).And(rooms.GrowSides()).Minus(rooms)
}

// hangDoors puts doors in that share of the doorways, never two together.
func (l *Layout) hangDoors(percent int) {
	var near board.Board
	for p := range l.Doorways().Points() {
		if !near.Has(p) && l.r.Percent(percent) {
			l.Set(p, tile.Door)
			near = near.Or(board.Rect(grid.Around(p, 3)))
		}
	}
}

// Open makes a way safe: it digs through rock and bridges all else.
func (l *Layout) Open(way board.Board) {
	way = way.Minus(l.Walk)
	l.Paint(way.Minus(l.Rock), tile.Bridge)
	l.Paint(way.And(l.Rock), tile.Ground)
}

// diggable returns where a way may be forced if there is no other.
func (l *Layout) diggable() board.Board { return Inside().Minus(board.Rect(l.Arena)) }

// connect joins all safe ground, and fills in the scraps not worth a tunnel.
func (l *Layout) connect() {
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
				way = board.Tunnel(l.diggable(), part, l.Walk.Minus(part))
			}
			l.Open(board.Of(way...))
			p, _ = main.Pick(l.r)
		}
		main = l.Walk.Flood(p)
	}
}

// surroundings returns the hazard that borders some tiles, or else wall.
func (l *Layout) surroundings(tiles board.Board) tile.Kind {
	for p := range tiles.GrowSides().Minus(tiles).Minus(l.Rock).Points() {
		return l.Map.At(p).Kind
	}
	return tile.Wall
}

// loop cuts a few short straight ways between tiles that are a good walk apart, so
// that there is always something to flee round.
func (l *Layout) loop() {
	const longest, apart, leastSaved, mostSaved = 7, 10, 14, 44 // steps
	var field board.Field
	from, _ := l.Walk.Pick(l.r)
	field.Measure(l.Walk, from)
	// Beside a new way the field is out of date, and a second would add little.
	spoilt, inside := board.Board{}, Inside()
	made := 0
	for try := 0; try < 8 && made < loops; try++ {
		d := grid.Dir(try % 4 * 2)
		closed := inside.Minus(l.Walk)
		closed = closed.And(l.free).Where(closed, d.Turn(2), d.Turn(-2))
		for p := range l.Walk.Minus(spoilt).Where(closed, d).Some(l.r, 32) {
			q := p.Step(d)
			for closed.Has(q) && p.Dist(q) <= longest {
				q = q.Step(d)
			}
			if saved := grid.Abs(field.Steps(p) - field.Steps(q)); saved >= leastSaved && saved <= mostSaved {
				l.Open(straight(p, q))
				spoilt = spoilt.Or(board.Rect(grid.Around(p, apart)))
				made++
				break
			}
		}
	}
}
