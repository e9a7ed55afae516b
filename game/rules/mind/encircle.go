package mind

import (
	"lawfall/game/rules/ability"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/rules/walk"
	"lawfall/game/view"
	"lawfall/gen/grid"
)

// spreadRange is the tiles from the hero within which hunters spread out.
const spreadRange = 4

// encircle closes in on the hero by the side that the monster's fellows have left open, and reports
// whether it stepped. It leaves to a plain approach one that is alone, far off or round a corner.
func encircle(r *resolve.Resolver, m *state.Actor) bool {
	at := r.You.At
	dist := m.At.Dist(at)
	if dist > spreadRange || !grid.Between(m.At, at, func(p grid.Point) bool { return walk.Passable(r.Board, m, p) }) {
		return false
	}
	var crowd [grid.Dirs]int // by the side of the hero that a tile is on
	alone := true
	for _, other := range r.Here.Monsters {
		if other == m || other.At.Dist(at) > dist+spreadRange/2 || !other.Alive() || other.Mind != view.Hunting || other.FightsFor() != view.Foe {
			continue
		}
		weight := 1
		if alone = false; other.At.Dist(at) < dist {
			weight = 3 // It has taken its side already.
		}
		for turn := -3; turn <= 3; turn++ {
			crowd[at.Toward(other.At).Turn(turn)] += weight * (4 - grid.Abs(turn))
		}
	}
	if alone {
		return false
	}
	cordon := ability.CordonOf(r.Board)
	return walk.Best(r, m, func(p grid.Point) int {
		steps := p.Dist(at)
		if cordon.IsLastWayOut(p) {
			steps += 2
		}
		return steps<<16 + crowd[at.Toward(p)]<<6 - p.Dist2(at)
	})
}
