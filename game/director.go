package game

import (
	"slices"

	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

// Director paces a place: a hard fight earns a lull, and a long calm ends with a
// wanderer. It touches nothing that a generator placed.
type Director struct {
	Strain int // recent damage, in percent of full health, which fades
	Calm   int // turns since a foe was hunting in sight
	Lull   int // turns left in which nothing is sent, and sleepers sleep deeply
}

const (
	peakStrain   = 35
	lullTurns    = 90
	calmTurns    = 70 // on a floor; twice as long outdoors by day
	fadePeriod   = 3  // turns for a point of strain to fade
	nearestSent  = 10 // steps from the hero
	furthestSent = 18
)

func (g *Game) direct() {
	d := &g.Director
	if d.Strain >= peakStrain {
		d.Strain, d.Lull = 0, lullTurns
	}
	if g.Turn%fadePeriod == 0 {
		d.Strain = max(0, d.Strain-1)
	}
	d.Lull, d.Calm = max(0, d.Lull-1), d.Calm+1
	if slices.ContainsFunc(g.Here.Monsters, func(m *Actor) bool { return m.InSight && m.Side == view.Foe && m.Mind == view.Hunting }) {
		d.Calm = 0
	}
	patience := calmTurns
	if g.Here.Outdoors() && !g.night() {
		patience *= 2
	}
	if d.Calm >= patience && d.Lull == 0 && !g.Here.Shut && 3*g.hero.Health > g.hero.Full {
		d.Calm = 0
		g.sendWanderer()
	}
}

// sendWanderer brings one of the local kinds from out of sight towards the hero.
// It carries nothing, so there is no gain in waiting for more. Roads are spared.
func (g *Game) sendWanderer() {
	if kind := g.cell(g.hero.At).Kind; g.Here.Outdoors() && (kind == tile.Road || kind == tile.Bridge || kind == tile.Boards) {
		return
	}
	var locals []*Actor
	for _, m := range g.Here.Monsters {
		if m.Side == view.Foe && m.breed.Rank == "" && m.Rank == "" && !m.breed.still && !m.Hidden && !m.Risen {
			locals = append(locals, m)
		}
	}
	spots := g.hiddenSpots()
	if len(locals) == 0 || len(spots) == 0 {
		return
	}
	luck := g.chanceAt(g.hero.At)
	like, at := locals[luck.Nth(0).Below(len(locals))], spots[luck.Nth(1).Below(len(spots))]
	if m := g.bring(species.Spawn{Species: like.Species, At: at, Ecology: like.Ecology}, g.strengthHere(), view.Foe); m != nil {
		m.Interest = 2 * furthestSent
	}
}

// hiddenSpots returns where someone could be sent from: a short walk away, and out of sight.
func (g *Game) hiddenSpots() []grid.Point {
	g.look()
	safe := func(p grid.Point) bool { return g.props.Safe(g.cell(p)) && !g.Here.Arena.Has(p) }
	return slices.DeleteFunc(g.search.Flood(g.Here.Map.Bounds, furthestSent, safe, g.hero.At), func(p grid.Point) bool {
		return g.search.Dist(p) < nearestSent || g.layers.visible.At(p) || !g.free(p)
	})
}
