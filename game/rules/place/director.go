package place

import (
	"slices"

	"lawfall/game/rules/act"
	"lawfall/game/rules/board"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

// The director touches nothing that a generator placed.
const (
	peakStrain   = 35
	lullTurns    = 90
	calmTurns    = 70 // on a floor; twice as long outdoors by day
	prowlTurns   = 25 // outdoors by night
	fadePeriod   = 3  // turns for a point of strain to fade
	nearestSent  = 10 // steps from the hero
	furthestSent = 18
	dreadShare   = 5  // each notch of horror takes one part in so many from the calm
	pairWeaker   = 10 // tenths of a level
)

// Hunters counts the foes in sight that are hunting or winding up.
func Hunters(b *board.Board) (n int) {
	for _, m := range b.Here.Monsters {
		if (m.Mind == view.Hunting || m.IsWindingUp()) && m.Alive() && m.FightsFor() == view.Foe && b.InSight(m) {
			n++
		}
	}
	return n
}

func direct(r *resolve.Resolver) {
	d := &r.Director
	if d.Strain >= peakStrain {
		d.Strain, d.Lull = 0, lullTurns
	}
	if r.Turn%fadePeriod == 0 {
		d.Strain = max(0, d.Strain-1)
	}
	if d.Lull, d.Calm = max(0, d.Lull-1), d.Calm+1; Hunters(r.Board) > 0 {
		d.Calm = 0
	}
	patience := calmTurns
	if prowling(r.Board) {
		patience = prowlTurns
	} else if r.Here.Outdoors() {
		patience *= 2
	}
	if patience -= patience * r.Horror() / dreadShare; d.Calm >= patience && d.Lull == 0 && !r.Here.Arena.Shut && 3*r.You.Health > r.You.Full {
		d.Calm = 0
		sendWanderer(r)
	}
}

// prowling reports whether the hero is out by night, and in no town that has a watch.
func prowling(b *board.Board) bool {
	if !b.Here.Outdoors() || !view.Night(b.Clock().Minute()) {
		return false
	}
	town := b.Plan.TownAt(b.You.At)
	return town < 0 || b.Law().State(town) == world.Fallen
}

// sendWanderer brings one of the local kinds from out of sight towards the hero, or on a floor or by night a weaker
// pair, since a lone foe holds no choice. They carry nothing, so there is no gain in waiting for more. Roads are spared by day.
func sendWanderer(r *resolve.Resolver) {
	if kind := r.Cell(r.You.At).Kind; r.Here.Outdoors() && !prowling(r.Board) && (kind == tile.Road || kind == tile.Bridge || kind == tile.Boards) {
		return
	}
	var locals []*state.Actor
	for _, m := range r.Here.Monsters {
		if m.Side == view.Foe && m.Breed.Rank == "" && m.Rank == "" && !m.Breed.Still && !m.Hidden && !m.Risen {
			locals = append(locals, m)
		}
	}
	spots := HiddenSpots(r.Board)
	if len(locals) == 0 || len(spots) == 0 {
		return
	}
	luck := r.ChanceAt(r.You.At)
	like, at := locals[luck.Nth(0).Below(len(locals))], spots[luck.Nth(1).Below(len(spots))]
	party, strength := []*state.Actor{like}, r.Danger()
	if prowling(r.Board) {
		party, strength = append(party, like), r.Law().HostStrength(world.HostID{})
	} else if !r.Here.Outdoors() {
		kin := slices.DeleteFunc(locals, func(m *state.Actor) bool { return m.Ecology != like.Ecology })
		party, strength = append(party, kin[luck.Nth(2).Below(len(kin))]), max(pairWeaker, strength-pairWeaker)
	}
	for _, like := range party {
		at = r.Nearest(at, func(p grid.Point) bool { return r.Free(p) && !r.Visible(p) })
		if m := act.Bring(r, species.Spawn{Species: like.Species, At: at, Ecology: like.Ecology}, strength, view.Foe, nil); m != nil {
			m.Interest = 2 * furthestSent
		}
	}
}

// HiddenSpots returns where someone could be sent from: a short walk away, and out of sight.
func HiddenSpots(b *board.Board) []grid.Point {
	b.Look()
	safe := func(p grid.Point) bool { return b.Safe(p) && !b.Here.Arena.Walls.Has(p) }
	return slices.DeleteFunc(b.Search.Flood(b.Here.Map.Bounds, furthestSent, safe, b.You.At), func(p grid.Point) bool {
		return b.Search.Dist(p) < nearestSent || b.Visible(p) || !b.Free(p)
	})
}
