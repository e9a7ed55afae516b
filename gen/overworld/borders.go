package overworld

import (
	"slices"

	"lawfall/gen/grid"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// Pass is a way through a closed border.
type Pass struct {
	At      grid.Point
	Through tile.Kind // Cliff, Thicket or Water
}

// Percentages of borders.
const (
	closedShare = 50
	passShare   = 70 // of those closed
)

// border is the nodes of one region that touch another.
type border struct {
	own, other int
	nodes      []grid.Point
}

// closeBorders fills some regions and walls off others. It may cut the mainland
// apart, which join then mends.
func (l maker) closeBorders(s seed.Seed) {
	const shortest = 6 // in nodes
	r, m := s.Rand(), &l.Mesh
	l.fillRegions(r)
	ways := make([]int, len(l.Regions)) // open borders and passes
	for i, region := range l.Regions {
		for _, other := range region.Neighbours {
			if !l.Regions[other].Impassable && !l.Regions[other].Sea {
				ways[i]++
			}
		}
	}
	var passes []border
	for _, b := range l.borders() {
		if len(b.nodes) < shortest || l.Regions[b.own].Impassable || l.Regions[b.other].Impassable || !r.Percent(closedShare) {
			continue
		}
		kind := m.barrierFor(r, b.nodes[len(b.nodes)/2])
		for _, n := range b.nodes {
			l.bar(n, kind)
		}
		// A region that keeps two ways out is no dead end.
		if r.Percent(passShare) || ways[b.own] <= 2 || ways[b.other] <= 2 {
			passes = append(passes, b)
		} else {
			ways[b.own]--
			ways[b.other]--
		}
	}
	l.ford(s.Child("fords"))
	for _, b := range passes {
		l.openPass(b.nodes)
	}
}

// fillRegions makes about one region in eight impassable, and never two together.
func (l maker) fillRegions(r *seed.Rand) {
	const oneIn = 8
	m := &l.Mesh
	settled := []int{l.RegionAt(l.Pole)}
	for _, town := range l.Towns {
		settled = append(settled, l.RegionAt(town.At))
	}
	for _, d := range grid.Sides() { // the first town needs room for the first dungeon
		settled = append(settled, l.RegionAt(l.Towns[0].At.Add(d.Offset().Mul(2*capitalRadius))))
	}
	fill, left := make([]tile.Kind, len(l.Regions)), len(l.Regions)*(100-SeaShare)/100/oneIn
	order := seed.Seed(r.Bits()).Deck(len(l.Regions))
	for range l.Regions {
		i := order.Deal()
		region := &l.Regions[i]
		large := region.Area > l.Size*l.Size/len(l.Regions)
		if left == 0 || region.Sea || large || slices.Contains(settled, i) ||
			slices.ContainsFunc(region.Neighbours, func(j int) bool { return l.Regions[j].Impassable }) {
			continue
		}
		left--
		region.Impassable, fill[i] = true, tile.Thicket
		if heightBand(l.HeightAt(region.At)) >= hillBand {
			fill[i] = tile.Wall
		}
	}
	for i, region := range m.Region.Cells {
		if fill[region] != tile.Void && m.Ground.Cells[i] == Open {
			l.bar(m.Region.Point(i), fill[region])
		}
	}
}

// borders returns each border once, as a chain of nodes that are joined by their
// sides. It runs a node into the water, so that no beach leads round it.
func (l maker) borders() []border {
	m, count := &l.Mesh, len(l.Regions)
	chains := make([][]grid.Point, count*count)
	for n := range m.bounds().Grow(-1).Points() {
		own, other, ashore := int(m.Region.At(n)), 0, false
		for d := range grid.Dirs {
			i := m.Region.Index(n.Step(d))
			other, ashore = max(other, int(m.Region.Cells[i])), ashore || m.Ground.Cells[i].walkable()
		}
		if other > own && ashore {
			chains[own*count+other] = append(chains[own*count+other], n)
		}
	}
	var borders []border
	for i, nodes := range chains {
		if len(nodes) > 0 {
			borders = append(borders, border{i / count, i % count, nodes})
		}
	}
	return borders
}

// hillBand is the first height band in which barriers are of rock.
const hillBand = 3

func (m *Mesh) barrierFor(r *seed.Rand, n grid.Point) tile.Kind {
	switch band := heightBand(int(m.Relief.At(n))); {
	case band >= hillBand:
		return tile.Cliff
	case band <= 1:
		return tile.Water
	}
	return seed.Pick(r, []tile.Kind{tile.Thicket, tile.Thicket, tile.Cliff})
}

// bar closes a node, unless it is near a town or the pole.
func (l maker) bar(n grid.Point, kind tile.Kind) {
	if at := n.Mul(Spacing); l.nearTown(at, 2*Spacing) || at.Dist(l.Pole) <= 2*Spacing {
		return
	}
	l.Mesh.Barrier.Set(n, kind)
	if l.Mesh.Ground.At(n) == Open {
		l.Mesh.Ground.Set(n, Closed)
	}
}

// ford closes the rivers that are too deep to wade, except at their fords.
func (l maker) ford(s seed.Seed) {
	const oneIn = 6
	m := &l.Mesh
	for i, width := range m.River.Cells {
		if width > brookWidth && m.Ground.Cells[i] == Open && s.Nth(i).Below(oneIn) != 0 {
			m.Ground.Cells[i] = Closed
		}
	}
}

// openPass opens a border at its lowest place that has open ground on both sides.
func (l maker) openPass(nodes []grid.Point) {
	m := &l.Mesh
	var way []grid.Point
	least := unfit
	for i, n := range nodes {
		for _, d := range [...]grid.Dir{grid.East, grid.South} {
			for thick := 1; thick <= 2; thick++ {
				last := n.Add(d.Offset().Mul(thick - 1))
				before, after := n.Step(d.Turn(4)), last.Step(d)
				cost := int(m.Relief.At(n)) + 300*thick + 60*grid.Abs(i-len(nodes)/2)
				if cost < least && m.barred(n) && m.barred(last) && m.Ground.At(before) == Open && m.Ground.At(after) == Open &&
					m.Region.At(before) != m.Region.At(after) {
					way, least = []grid.Point{n, last}, cost
				}
			}
		}
	}
	l.open(way)
}

func (m *Mesh) barred(n grid.Point) bool {
	return m.Barrier.At(n) != tile.Void && m.Ground.At(n) == Closed
}

// open makes a way walkable, and notes it as a pass if it goes through a barrier.
func (l maker) open(way []grid.Point) {
	if i := slices.IndexFunc(way, l.Mesh.barred); i >= 0 {
		l.Passes = append(l.Passes, Pass{way[i].Mul(Spacing), l.Mesh.Barrier.At(way[i])})
	}
	l.Mesh.setGround(way, Open)
}
