package layout

import (
	"lawfall/dungeon/board"
	"lawfall/gen/grid"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// arena clears the last room for a warden's fight: bedrock all round, and one gate.
func (l *Layout) arena() {
	last, inner := len(l.Rooms)-1, l.Arena.Grow(-1)
	l.Rooms[last].Wide, l.Rooms[last].Tall = inner, inner
	l.Paint(board.Rect(l.Arena), tile.Bedrock)
	l.Paint(board.Rect(inner), tile.Ground)
	l.Open(straight(l.ends(l.links[len(l.links)-1], &l.Walk)))
	l.raisePillars(inner)
}

// raisePillars gives an arena some cover, and leaves its middle and its edge clear.
func (l *Layout) raisePillars(inner grid.Rect) {
	x, y := inner.W()/2-2, inner.H()/2-2
	if x < 2 || y < 2 {
		return
	}
	for _, p := range seed.Pick(l.r, [][]grid.Point{{{X: x, Y: y - 1}}, {{X: x - 1, Y: y}}, {{X: x, Y: 0}, {X: x / 2, Y: y}}}) {
		for _, q := range [...]grid.Point{p, p.Mul(-1), {X: p.X, Y: -p.Y}, {X: -p.X, Y: p.Y}} {
			l.Set(inner.Centre().Add(q), tile.Wall)
		}
	}
}
