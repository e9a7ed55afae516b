package act

import (
	"slices"

	"lawfall/game/rules/board"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/grid"
)

const (
	laidReach = 4 // tiles from the hero, within which laid traps are counted
	maxLaid   = 6 // so near; beyond it no more are laid
)

// Trips reports whether an actor would set off a trap on a tile. One that the hero laid catches only foes, flying or not.
func Trips(b *board.Board, a *state.Actor, p grid.Point) bool {
	trap := b.Prop(p)
	if trap.Laid {
		return a.FightsFor() == view.Foe && !a.Breed.Fixture && !b.Warded(a)
	}
	return len(trap.Trap) > 0 && !b.Floats(a)
}

// Spring sets off the trap at a tile, if there is one. A trap works once, and a laid one only under a foe.
func Spring(r *resolve.Resolver, at grid.Point, by *state.Actor) {
	if trap, a := r.Prop(at), r.ActorAt(at); len(trap.Trap) > 0 && (!trap.Laid || a != nil && Trips(r.Board, a, at)) {
		r.SetProp(at, trap.Spent)
		noteSprung(r, at, trap)
		goOff(r, at, trap.ID, by)
	}
}

func goOff(r *resolve.Resolver, at grid.Point, id string, by *state.Actor) {
	trap := r.Content.Props.Get(id)
	c := ByProp(r, trap, at, by)
	if trap.Laid {
		c = ByHero(r, c.Source)
	}
	c.Means = resolve.Trap
	r.At(at, fact.Fact{Kind: fact.Sprung, By: c.By, Actor: r.ActorAt(at), Of: id})
	r.Queue(c, trap.Trap, at)
}

// LayTrap puts a trap of the hero's on a bare tile, or else beside it and nearest to a foe. Under a foe it goes off at once.
func LayTrap(r *resolve.Resolver, at grid.Point, id string) {
	if a := r.ActorAt(at); a != nil && a.FightsFor() == view.Foe {
		goOff(r, at, id, r.You)
		return
	}
	bare := func(p grid.Point) bool {
		return r.Free(p) && r.Cell(p).Prop == 0 && Mutable(r.Board, p) && r.Visible(p)
	}
	spots := []grid.Point{at}
	if !bare(at) {
		spots = slices.DeleteFunc(slices.Collect(grid.Around(at, 1).Points()), func(p grid.Point) bool { return !bare(p) })
	}
	if len(spots) > 0 && len(LaidTraps(r.Board)) < maxLaid {
		r.SetProp(slices.MinFunc(spots, func(p, q grid.Point) int { return gapToFoe(r.Board, p) - gapToFoe(r.Board, q) }), id)
	}
}

// gapToFoe is the square of the distance from a tile to the nearest foe in sight.
func gapToFoe(b *board.Board, p grid.Point) int {
	gap := 1 << 20
	for _, m := range b.Here.Monsters {
		if m.Alive() && m.FightsFor() == view.Foe && !m.Breed.Fixture && b.InSight(m) {
			gap = min(gap, m.At.Dist2(p))
		}
	}
	return gap
}

// LaidTraps returns the tiles of the hero's traps that are near and in sight.
func LaidTraps(b *board.Board) (tiles []grid.Point) {
	for p := range grid.Around(b.You.At, laidReach).Points() {
		if b.Prop(p).Laid && b.Visible(p) {
			tiles = append(tiles, p)
		}
	}
	return tiles
}
