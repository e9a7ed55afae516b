package ability

import (
	"lawfall/game/rules/board"
	"lawfall/game/rules/command"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/gen/grid"
	"lawfall/gen/species"
)

const (
	dartPace    = 150 // percent of the hero's speed, from which an ordinary monster darts
	dartPercent = 30  // of a usual blow
	standOff    = 24  // dodges with nobody hurt, after which a blow covers every step, so that no fight is endless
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

// Blow aims a monster's plain blow. On the hero it drives through to the tile behind, and covers more
// besides, so that the step which escapes it must be chosen.
func Blow(r *resolve.Resolver, m, target *state.Actor) {
	w := &state.Windup{Behaviour: state.PlainBlow, Target: target.At, Tiles: []grid.Point{target.At}}
	m.Face(target.At)
	if m.Breed.Darts {
		m.Windup = w
		Unleash(r, m)
		return
	}
	if target.IsHero() {
		w.Tiles, w.Rash = blowTiles(r, m), isRash(r.Board, m)
	}
	mark(r, m, target, w)
}

// behind returns the tile beyond a spot, as a monster sees it.
func behind(m *state.Actor, at grid.Point) grid.Point { return at.Step(m.At.Toward(at)) }

// isRash reports whether a monster's blow, if the hero stepped aside, would meet a wall or another creature.
func isRash(b *board.Board, m *state.Actor) bool {
	p := behind(m, b.You.At)
	return b.Solid(p) || b.ActorAt(p) != nil && b.ActorAt(p).FightsFor() == m.FightsFor()
}

func blowTiles(r *resolve.Resolver, m *state.Actor) []grid.Point {
	at, c := r.You.At, CordonOf(r.Board)
	d := m.At.Toward(at)
	tiles := c.extend(nil, grid.LineTo(m.At, at)...)
	switch flight := r.Hero.Heading; {
	case r.Hero.Evaded >= standOff:
		return r.Disc(at, 1)
	case r.Hero.Last == command.Move && (flight == d || flight == d.Turn(1) || flight == d.Turn(-1)):
		return c.extend(tiles, at.Step(flight), at.Step(d), at.Step(d.Turn(1)), at.Step(d.Turn(-1)))
	case Sweeps(m.Breed.Species):
		tiles = c.extend(tiles, at.Step(d))
		for side := range grid.Dirs {
			if p := at.Step(side); p.Dist(m.At) == 1 {
				tiles = c.extend(tiles, p)
			}
		}
		return tiles
	}
	return withSidestep(r, m, &c, c.extend(tiles, at.Step(d)))
}

// leap returns the tiles that a pounce covers.
func leap(r *resolve.Resolver, m, target *state.Actor) []grid.Point {
	tiles := []grid.Point{target.At}
	if !target.IsHero() {
		return tiles
	}
	c := CordonOf(r.Board)
	return withSidestep(r, m, &c, c.extend(tiles, behind(m, target.At)))
}

// withSidestep adds the way out that the hero would like best: one from which the monster could
// still be struck, and best of all with its next blow rash.
func withSidestep(r *resolve.Resolver, m *state.Actor, c *Cordon, tiles []grid.Point) []grid.Point {
	best, most, first := c.at, 0, grid.Dir(m.Roll(int(grid.Dirs)))
	for turn := range int(grid.Dirs) {
		p, worth := c.at.Step(first.Turn(turn)), 1
		if p.Dist(m.At) == 1 {
			if worth++; !r.Free(behind(m, p)) {
				worth++
			}
		}
		if c.isWayOut(p) && worth > most {
			best, most = p, worth
		}
	}
	return c.extend(tiles, best)
}
