package overworld

import (
	"iter"

	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// mostBow is the most tiles by which a trail bends aside between two nodes.
const mostBow = 3

// trails visits the strokes of the trails that come near an area. One joins each open node to those on its
// four sides, and wanders where it has room, so that the mesh does not show. A pass or a ford is wide and straight.
func (l *Land) trails(area grid.Rect) iter.Seq[Stroke] {
	m := &l.Mesh
	crossing := func(n grid.Point) bool { return m.Barrier.At(n) != tile.Void || m.River.At(n) > brookWidth }
	return func(yield func(Stroke) bool) {
		nodes := nodesNear(area, stray+mostBow)
		nodes.Min = nodes.Min.Step(grid.NorthWest)
		for n := range nodes.Points() {
			if !m.Ground.At(n).walkable() {
				continue
			}
			from := l.anchor(n)
			for _, d := range [...]grid.Dir{grid.East, grid.South} {
				next := n.Step(d)
				if !m.Ground.At(next).walkable() {
					continue
				}
				trail := Stroke{From: from, To: l.anchor(next), Width: 1}
				aside := grid.Pt(d.Offset().Y, d.Offset().X).Mul(mostBow - 1)
				if (grid.Rect{Min: n.Mul(Spacing).Sub(aside), Max: next.Mul(Spacing).Add(aside)}).Grow(stray + 2).Intersect(area).Empty() {
					continue
				}
				if crossing(n) || crossing(next) {
					trail.Width = 3
				} else if bend, bows := l.bow(n, d, trail); bows {
					if !yield(Stroke{From: from, To: bend, Width: 1}) {
						return
					}
					trail.From = bend
				}
				if !yield(trail) {
					return
				}
			}
		}
	}
}

// bow returns the tile by which the trail east or south from a node goes, if it has an empty square to bend into.
func (l *Land) bow(n grid.Point, d grid.Dir, trail Stroke) (grid.Point, bool) {
	luck, aside := l.Seed.At(n.X, n.Y).Nth(int(d)), grid.Pt(d.Offset().Y, d.Offset().X)
	empty := func(square grid.Point) bool {
		fits, _ := l.Mesh.square(square)
		return fits && !l.taken(square)
	}
	switch first, second := empty(n), empty(n.Sub(aside)); {
	case !first && !second:
		return n, false
	case !first || second && luck&1 == 0:
		aside = aside.Mul(-1)
	}
	along := d.Offset().Mul(luck.Nth(0).Below(3) - 1)
	return halfway(trail.From, trail.To).Add(along).Add(aside.Mul(mostBow - luck.Nth(1).Below(2))), true
}

// nearTrails returns for each tile of an area the square of its distance from a trail, up to a limit.
func (l *Land) nearTrails(area grid.Rect, reach int) grid.Grid[uint8] {
	near := grid.New[uint8](area)
	near.Fill(uint8(reach*reach + 1))
	for s := range l.trails(area.Grow(reach)) {
		for at := range grid.Line(s.From, s.To) {
			for p := range grid.Around(at, reach).Intersect(area).Points() {
				cell := &near.Cells[near.Index(p)]
				*cell = min(*cell, uint8(p.Dist2(at)))
			}
			if at == s.To {
				break
			}
		}
	}
	return near
}
