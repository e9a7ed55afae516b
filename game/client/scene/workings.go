package scene

import (
	"lawfall/gen/art/scenery"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// addWorkings adds a shaft, a ladder, an anvil or the glint of ore, if the tile has one that is flat, or one that stands.
func (s *Scene) addWorkings(kind tile.Kind, at grid.Point, flat bool) {
	const glintTicks = 40 // between two glints of one tile
	switch {
	case scenery.Working(kind) != "" && flat == (kind != tile.Anvil):
		s.add(stand(s.drawing(scenery.Working(kind), 0), at))
	case kind == tile.Ore && flat && s.view.Visible.At(at):
		if glints, frame := [...]string{"glint-1", "glint-2", "glint-1"}, (s.tick+luck(at))%glintTicks; frame < len(glints) {
			s.overlay(stand(s.drawing(glints[frame], 0), at))
		}
	}
}
