package board

import "lawfall/gen/grid"

// OnHighGround reports whether the hero stands at the top of a ledge outdoors.
func (b *Board) OnHighGround() bool {
	for d := grid.North; d < grid.Dirs && b.Here.Outdoors(); d++ {
		if kind := b.Cell(b.You.At.Step(d)).Kind; kind.IsLedge() && kind.Yields(d) {
			return true
		}
	}
	return false
}
