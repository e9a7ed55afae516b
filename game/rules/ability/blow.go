package ability

import (
	"math"
	"slices"

	"lawfall/game/rules/board"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/gen/grid"
	"lawfall/gen/species"
)

const (
	dartPace    = 150 // percent of the hero's speed, from which an ordinary monster darts
	dartPercent = 30  // of a usual blow
)

// Darts reports whether a species' plain blow is too quick to be marked, and light for it.
func Darts(s *species.Species) bool { return s.Pace() >= dartPace && s.Rank == "" }

// Sweeps reports whether a species' plain blow also covers both tiles to the side of its target.
func Sweeps(s *species.Species) bool { return s.Has("large") && s.Rank == "" }

func blowPercent(m *state.Actor) int {
	if m.Breed.Darts && !m.Breed.Immortal {
		return dartPercent
	}
	return 100
}

// InReach reports whether a monster could aim its plain blow at a target.
func InReach(b *board.Board, m, target *state.Actor) bool {
	dist := m.At.Dist(target.At)
	return dist == 1 || dist == 2 && dist <= m.Breed.Arm && !b.Solid(grid.LineTo(m.At, target.At)[0])
}

// Blow aims a monster's plain blow. On the hero it covers more than the one tile, so that not every step escapes.
func Blow(r *resolve.Resolver, m, target *state.Actor) {
	at, d := target.At, m.At.Toward(target.At)
	w := &state.Windup{Behaviour: state.PlainBlow, Target: at, Tiles: []grid.Point{at}}
	m.Face(at)
	switch {
	case m.Breed.Darts:
		m.Windup = w
		Unleash(r, m)
		return
	case !target.IsHero():
	case m.Breed.Arm > 1 && m.At.Dist(at) == 1:
		w.Tiles = append(w.Tiles, at.Step(d))
	case m.Breed.Arm > 1:
		w.Tiles = grid.LineTo(m.At, at)
	case Sweeps(m.Breed.Species):
		for side := range grid.Dirs {
			if p := at.Step(side); p.Dist(m.At) == 1 {
				w.Tiles = append(w.Tiles, p)
			}
		}
	default:
		w.Tiles = withSidestep(r, m, at)
	}
	mark(r, m, target, w)
}

// withSidestep returns a tile, and the best of those beside it that someone there might step to:
// one that no other attack covers, and from which the monster could still be struck.
func withSidestep(r *resolve.Resolver, m *state.Actor, at grid.Point) []grid.Point {
	tiles, least, first := []grid.Point{at}, math.MaxInt, grid.Dir(m.Roll(int(grid.Dirs)))
	for turn := range int(grid.Dirs) {
		p := at.Step(first.Turn(turn))
		if !r.Free(p) || m.At.Dist(at) == 1 && p.Dist(m.At) > 1 {
			continue
		}
		covered := 0
		for _, other := range r.Here.Monsters {
			if other.Windup != nil && other.Alive() && slices.Contains(other.Windup.Tiles, p) {
				covered++
			}
		}
		if covered < least {
			tiles, least = append(tiles[:1], p), covered
		}
	}
	return tiles
}
