package world

import (
	"slices"

	"lawfall/gen/grid"
	"lawfall/gen/overworld"
	"lawfall/gen/seed"
)

// The dungeons stand in ranks across the way from the first town to the citadel, one rank for each
// seal that is needed. Those of a rank are as near and as dangerous as each other, so each seal is a choice.

// rankSize returns how many dungeons are in a rank.
func (s Scale) rankSize(rank int) int {
	const mostFirst = 3 // as many as have room before one gate
	first := min((s.Dungeons+s.Seals-1)/s.Seals, mostFirst)
	if rank == 0 {
		return first
	}
	return (s.Dungeons - first + rank - 1) / (s.Seals - 1)
}

// rankLevel returns the level of the first floors of a rank.
func (s Scale) rankLevel(rank int) int { return 1 + rank*(s.citadelLevel()-1)/max(s.Seals, 1) }

func (s Scale) citadelLevel() int { return s.TopLevel - climb(s.CitadelFloors) }

// siting chooses plots for dungeons.
type siting struct {
	*Plan
	plots []overworld.Plot
	spine []grid.Point // the way on foot from the first town to the pole
	whim  seed.Seed
}

func (p *Plan) placeDungeons(s seed.Seed) {
	scale, home := p.Length.Scale(), p.Land.Towns[0].At
	at := siting{p, p.Land.Plots(), p.Land.Route(home, p.Land.Pole), s}
	gate := at.gate()
	for rank := range scale.Seals {
		spot := at.later(rank)
		if rank == 0 {
			spot = at.first(gate)
		}
		for i := range scale.rankSize(rank) {
			site := &p.Sites[p.addSite(Dungeon, spot(i))]
			if site.Rank, site.Level, site.Floors = rank, scale.rankLevel(rank), scale.Floors; rank == 0 {
				p.Land.Blaze(gate, site.At)
			}
		}
	}
}

// firstWalk returns how many steps the first rank is from the first town's square.
func (s siting) firstWalk() int {
	const usual, step = 52, 8 // the latter for each notch of the slider
	return usual + step*s.Tune.Slider(Distance)
}

// before returns the best plot outside a gate of the first town: on its right hand (1), its left (-1) or straight on (0).
func (s siting) before(gate grid.Dir, hand int) (at grid.Point, cost int) {
	const aside, stepCost, strayCost = 24, 3, 3
	home, ahead := s.Land.Towns[0].At, gate.Offset()
	ideal := home.Add(ahead.Mul(s.firstWalk())).Add(gate.Turn(2).Offset().Mul(aside * hand))
	return s.best(ideal, func(plot overworld.Plot) int {
		off := plot.At.Sub(home)
		nearerAnother := max(grid.Abs(off.X*ahead.Y-off.Y*ahead.X)+overworld.BlockSize-(off.X*ahead.X+off.Y*ahead.Y), 0)
		return stepCost*grid.Abs(plot.Steps-s.firstWalk()) + strayCost*nearerAnother
	})
}

// gate returns the side of the first town that best faces the pole, of those with room for dungeons on both hands.
func (s siting) gate() (gate grid.Dir) {
	const polePull = 2
	least := grid.Unreached
	for _, d := range grid.Sides() {
		_, right := s.before(d, 1)
		_, left := s.before(d, -1)
		if cost := right + left + polePull*distance(s.Land.Towns[0].At.Add(d.Offset().Mul(s.firstWalk())), s.Land.Pole); cost < least {
			gate, least = d, cost
		}
	}
	return gate
}

// first returns the places for the first rank, which are all before one gate. The nearer hand comes first.
func (s siting) first(gate grid.Dir) func(i int) grid.Point {
	hands := [...]int{1, -1, 0}
	right, _ := s.before(gate, 1)
	if left, _ := s.before(gate, -1); left.Dist2(s.Land.Towns[0].At) < right.Dist2(s.Land.Towns[0].At) {
		hands = [...]int{-1, 1, 0}
	}
	return func(i int) grid.Point {
		at, _ := s.before(gate, hands[i])
		return at
	}
}

// later returns the places for a rank, abreast at its share of the way.
func (s siting) later(rank int) func(i int) grid.Point {
	scale, home, pole := s.Length.Scale(), s.Land.Towns[0].At, s.Land.Pole
	span, apart := max(distance(home, pole), 1), 28+scale.Blocks*3/4
	left := (span - s.firstWalk()) * (scale.Seals - rank) / scale.Seals
	middle := pole
	if i := slices.IndexFunc(s.spine, func(at grid.Point) bool { return distance(at, pole) <= left }); i >= 0 {
		middle = s.spine[i]
	}
	across := grid.Pt(home.Y-pole.Y, pole.X-home.X)
	return func(i int) grid.Point {
		ideal := middle.Add(across.Mul(apart * (2*i + 1 - scale.rankSize(rank))).Div(2 * span))
		at, _ := s.best(ideal, func(plot overworld.Plot) int { return max(plot.Steps-distance(plot.At, home), 0) })
		return at
	}
}

// best returns the plot that is nearest to a tile, counting its own cost, and crowds no other site.
func (s siting) best(ideal grid.Point, cost func(overworld.Plot) int) (at grid.Point, least int) {
	const room, crowding, whim = 32, 8, 8 // tiles between sites; what each less costs; the most that luck adds
	at, least = ideal, grid.Unreached
	for _, plot := range s.plots {
		score := distance(plot.At, ideal)
		if score >= least {
			continue
		}
		score += cost(plot) + s.whim.At(plot.At.X, plot.At.Y).Below(whim) + crowding*max(room+citadelRadius-plot.At.Dist(s.Land.Pole), 0)
		for i := range s.Sites {
			score += crowding * max(room-plot.At.Dist(s.Sites[i].At), 0)
		}
		if score < least {
			at, least = plot.At, score
		}
	}
	return at, least
}

func distance(a, b grid.Point) int { return grid.Sqrt(a.Dist2(b)) }

// firstDungeon returns one of the first rank.
func (p *Plan) firstDungeon() *Site {
	return &p.Sites[slices.IndexFunc(p.Sites, func(s Site) bool { return s.Kind == Dungeon })]
}
