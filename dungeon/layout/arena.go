package layout

import (
	"lawfall/dungeon/board"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// arena clears the first room for a warden's fight: bedrock all round, a gate on
// each side that faces the floor, room to dodge and a few pillars.
func (l *Layout) arena() {
	inner, outside := l.Arena.Grow(-1), l.Walk
	bevel := l.r.Between(1, 2)
	m := Room{inner, inner}
	m.Wide.Min.Y, m.Wide.Max.Y = inner.Min.Y+bevel, inner.Max.Y-bevel
	m.Tall.Min.X, m.Tall.Max.X = inner.Min.X+bevel, inner.Max.X-bevel
	l.Rooms[0] = m
	l.Paint(board.Rect(l.Arena), tile.Bedrock)
	l.Paint(m.Tiles(), tile.Ground)

	middle := inner.Centre()
	pillars := [][]grid.Point{{{X: 4, Y: 2}}, {{X: 3, Y: 3}}, {{X: 5, Y: 2}, {X: 2, Y: 3}}, {{X: 4, Y: 0}, {X: 2, Y: 3}}}
	for _, p := range pillars[l.r.Below(len(pillars))] {
		for _, q := range [...]grid.Point{p, p.Mul(-1), {X: p.X, Y: -p.Y}, {X: -p.X, Y: p.Y}} {
			l.Set(middle.Add(q), tile.Wall)
		}
	}
	diggable := l.diggable()
	for _, d := range grid.Sides() {
		gate := middle.Add(grid.Pt(d.Offset().X*(arenaW/2), d.Offset().Y*(arenaH/2)))
		if diggable.Has(gate.Step(d)) {
			l.Open(board.Of(board.Tunnel(diggable, board.Of(gate), outside)...))
		}
	}
}
