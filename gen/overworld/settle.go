package overworld

import (
	"lawfall/gen/grid"
	"lawfall/gen/noise"
	"lawfall/gen/seed"
)

// The land set aside for the first town and for each other, in tiles from its middle.
const (
	capitalRadius = 24
	townRadius    = 22
)

// unfit outweighs every reason to choose a place.
const unfit = 1 << 20

// settle puts the first town on the best land and the pole far from it, spreads
// law between the two, and founds the other towns where there is law enough.
func (l maker) settle(s seed.Seed, want Constraints) {
	const leastLaw, leastFlankLaw = 80, 48
	const flankPull, flankApart = 500, 4 // for each tile from a flank's place; in blocks
	blocks, room := l.Height.Bounds, l.Mesh.room()
	fertility := l.fertility(s.Child("fertility"))
	fitness := func(block grid.Point, radius int) int {
		n := middleNode(block)
		if l.Mesh.Ground.At(n) != Open {
			return -unfit * BlockSize
		}
		cramped := max(radius/Spacing+2-int(room.At(n)), 0)
		return -(cramped + int(l.Mesh.River.At(n))) * unfit
	}
	comfort := grid.New[int](blocks) // towns keep to low ground, and apart
	for i := range comfort.Cells {
		comfort.Cells[i] = fertility.Cells[i] - 40*int(l.Height.Cells[i]) - 400*l.Mesh.wetAvenues(middleNode(comfort.Point(i)))
	}
	shun := func(block grid.Point, apart int) {
		for b := range grid.Around(block, apart).Points() {
			comfort.Set(b, comfort.At(b)-unfit/2*max(apart+1-distance(b, block), 0))
		}
	}
	found := func(radius int, astray func(grid.Point) int) {
		block := best(blocks, func(b grid.Point) int { return comfort.At(b) + fitness(b, radius) - astray(b) })
		l.Towns = append(l.Towns, Town{BlockBounds(block).Centre(), radius})
		shun(block, flankApart)
	}
	anywhere, span := func(grid.Point) int { return 0 }, want.Span
	found(capitalRadius, anywhere)
	var walk grid.Search
	whim, ashore := s.Child("pole"), func(b grid.Point) bool { return room.At(middleNode(b)) > 0 }
	walk.Flood(blocks, grid.Unreached, ashore, l.Towns[0].At.Div(BlockSize))
	l.Pole = BlockBounds(best(blocks, func(b grid.Point) int {
		straight := distance(BlockBounds(b).Centre(), l.Towns[0].At)
		off := grid.Abs(straight-span) + max(min(walk.Dist(b), 2*l.Size)*BlockSize-span, 0)
		return fitness(b, Spacing)/1024 - 4*off + int(l.Height.At(b))/2 + whim.At(b.X, b.Y).Below(64)
	})).Centre()
	l.Law = l.normalise(l.order(s.Child("law")))
	l.keepPeace()
	shun(l.Pole.Div(BlockSize), flankApart)
	shunLawless := func(least int) {
		for i, law := range l.Law.Cells {
			comfort.Cells[i] -= max(least-int(law), 0) * unfit / 32
		}
	}
	shunLawless(leastFlankLaw)
	for i := range 2 * want.Flanks {
		place := l.flank(i, want.Flanks)
		found(townRadius, func(b grid.Point) int { return flankPull * distance(BlockBounds(b).Centre(), place) })
	}
	apart := min(l.Size/4, 16)
	shunLawless(leastLaw)
	shun(l.Pole.Div(BlockSize), apart)
	for shunned := 0; !want.LoneTown && len(l.Towns) < 3+(l.Size-24)*16/105; found(townRadius, anywhere) {
		for ; shunned < len(l.Towns); shunned++ {
			shun(l.Towns[shunned].At.Div(BlockSize), apart)
		}
	}
	l.Population = l.normalise(l.crowd(fertility))
	if l.Tract != nil {
		l.meetNeighbours()
	}
	l.reserve()
}

// flank returns the best place for one of so many pairs of towns beside the way from the first town to the pole.
func (l *Land) flank(i, pairs int) grid.Point {
	const start, aside = 64, 52 // tiles along the way, and from it
	home := l.Towns[0].At
	way, span := l.Pole.Sub(home), max(distance(l.Pole, home), 1)
	along := start + (span-start)*(2*(i/2)+1)/(2*pairs+2)
	return home.Add(way.Mul(along).Add(grid.Pt(-way.Y, way.X).Mul(aside * (i%2*2 - 1))).Div(span))
}

// wetAvenues returns how much river a town's avenues would have to cross.
func (m *Mesh) wetAvenues(square grid.Point) (width int) {
	for _, d := range grid.Sides() {
		for out := 1; out <= capitalRadius/Spacing+1; out++ {
			width += int(m.River.At(square.Add(d.Offset().Mul(out))))
		}
	}
	return width
}

// room returns how many nodes each one is from ground that is not open.
func (m *Mesh) room() grid.Grid[uint8] {
	const plenty = 9
	room, w := grid.New[uint8](m.bounds()), m.bounds().W()
	c := room.Cells
	for i, g := range m.Ground.Cells { // the rim is sea, so an open node has all its neighbours
		if g == Open {
			c[i] = min(c[i-1], c[i-w-1], c[i-w], c[i-w+1], plenty) + 1
		}
	}
	for i := len(c) - 1; i >= 0; i-- {
		if c[i] > 0 {
			c[i] = min(c[i], min(c[i+1], c[i+w+1], c[i+w], c[i+w-1])+1)
		}
	}
	return room
}

func (l maker) fertility(s seed.Seed) grid.Grid[int] {
	field, soil := grid.New[int](l.Height.Bounds), noise.New(s, 10+l.Size/6)
	for b := range field.Bounds.Points() {
		field.Set(b, soil.Octaves(b.X, b.Y, 2)-4*int(l.Height.At(b)))
	}
	return field
}

// order returns raw law: greatest at the first town, least at the pole, and ever
// more a matter of chance away from both.
func (l maker) order(s seed.Seed) grid.Grid[int] {
	field, unrest := grid.New[int](l.Height.Bounds), noise.New(s, 10+l.Size/4)
	for b := range field.Bounds.Points() {
		at := BlockBounds(b).Centre()
		home, away := distance(at, l.Towns[0].At), distance(at, l.Pole)
		lean := noise.One * (away - home) / max(away+home, 1)
		field.Set(b, lean+unrest.Octaves(b.X, b.Y, 2)*(noise.One-grid.Abs(lean))/noise.One*9/10)
	}
	return field
}

// keepPeace makes the first town, and the dungeons before its gate, stand inside the land of the first level.
func (l maker) keepPeace() {
	const peace, fade = 68, 2 // tiles from its square; the law lost for each beyond that
	for b := range l.Law.Bounds.Points() {
		far := distance(BlockBounds(b).Centre(), l.Towns[0].At)
		loss := far*far*256/(l.TopLevel*peace*peace) + fade*max(far-peace, 0)
		l.Law.Set(b, uint8(max(int(l.Law.At(b)), 255-loss)))
	}
}

// crowd returns raw population: the land's fertility, with a peak at each town.
func (l maker) crowd(field grid.Grid[int]) grid.Grid[int] {
	const peak, fall = noise.One, 70 // the fall is for each tile
	for i, town := range l.Towns {
		for b := range grid.Around(town.At.Div(BlockSize), 2*peak/fall/BlockSize).Points() {
			field.Set(b, max(field.At(b), peak-i-fall*distance(BlockBounds(b).Centre(), town.At)))
		}
	}
	return field
}

// normalise spreads a raw field evenly from 0 to 255 over the mainland.
func (l maker) normalise(raw grid.Grid[int]) grid.Grid[uint8] {
	var sample []int
	for b := range raw.Bounds.Points() {
		if l.Mesh.Ground.At(middleNode(b)) == Open {
			sample = append(sample, raw.At(b))
		}
	}
	rank, field := ranker(sample), grid.New[uint8](raw.Bounds)
	for i, v := range raw.Cells {
		field.Cells[i] = uint8(rank(v) * 255 / topRank)
	}
	return field
}

// reserve keeps sites from standing where the towns and the pole do.
func (l maker) reserve() {
	for _, town := range l.Towns {
		l.Mesh.Ground.Set(nearestNode(town.At), Claimed)
	}
	l.Mesh.Ground.Set(nearestNode(l.Pole), Claimed)
}

// nearTown reports whether a tile is within a margin of any town's land.
func (l *Land) nearTown(at grid.Point, margin int) bool {
	for _, town := range l.Towns {
		if town.At.Dist(at) <= town.Radius+margin {
			return true
		}
	}
	return false
}
