package layout

import (
	"lawfall/dungeon/board"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// prizeDistance is how many tiles from whoever looks into a lair its prize lies: in
// sight, and too far for the boss to mind.
const prizeDistance = 6

// cutOneWays makes the drops and the barred doors, and reports whether each found a
// place. They are not safe ground, so nothing laid later counts on them.
func (l *Layout) cutOneWays() bool {
	for _, k := range l.links {
		if k.join == open {
			continue
		}
		from, to := l.ends(k, &l.Walk)
		way := from.Toward(to)
		jambs := func(p grid.Point) board.Board { return board.Of(p.Step(way.Turn(2)), p.Step(way.Turn(-2))) }
		at := from.Step(way)
		for at != to && !jambs(at).And(l.Walk).Empty() {
			at = at.Step(way)
		}
		if at == to || !l.Walk.Has(from) || !l.Walk.Has(to) {
			return false
		}
		l.Open(straight(from, to))
		l.Paint(jambs(at), tile.Wall)
		if l.Set(at, tile.Ledge(way)); k.join == bars {
			l.Set(at, tile.Barred(way.Turn(4)))
		}
		l.Kept = l.Kept.Or(straight(from, to)).Or(jambs(at))
		if l.Rooms[k.to].Role == Lair {
			l.showPrize(k.to, at, way)
		}
	}
	return true
}

// showPrize puts a lair's prize straight ahead of a one-way tile, and clears the view.
func (l *Layout) showPrize(room int, at grid.Point, way grid.Dir) {
	prize, inner := at.Add(way.Offset().Mul(prizeDistance-1)), l.boxes[room].Grow(-1)
	for prize != at && !inner.Has(prize) {
		prize = prize.Step(way.Turn(4))
	}
	if prize == at {
		return
	}
	view := straight(at.Step(way), prize)
	l.Open(view.Or(board.Of(prize).GrowSides()))
	for p := range view.Points() {
		if l.Map.At(p).Kind.Opaque() {
			l.Set(p, tile.Ground)
		}
	}
	l.Rooms[room].Prize, l.Kept = prize, l.Kept.Or(view)
}
