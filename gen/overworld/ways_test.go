package overworld_test

import (
	"slices"
	"testing"

	"lawfall/gen/grid"
	"lawfall/gen/overworld"
	"lawfall/gen/seed/sweep"
	"lawfall/gen/tile"
)

func paved(k tile.Kind) bool { return k == tile.Road || k == tile.Track || k == tile.Bridge }

func TestRoadsAndRiversAreUnbrokenAcrossBlocks(t *testing.T) {
	var search grid.Search
	for n := range sweep.Size(12, 200) {
		l, places := connected(n, sprint)
		m := tiles(l)
		search.Flood(m.Bounds, grid.Unreached, func(p grid.Point) bool { return paved(m.At(p).Kind) }, places[0])
		for p := range m.Bounds.Points() {
			if slices.ContainsFunc(l.Jetties, func(s overworld.Stroke) bool { return s.To.Dist(p) <= overworld.Spacing+1 }) {
				continue
			}
			if (paved(m.At(p).Kind) || slices.Contains(places, p)) && search.Dist(p) == grid.Unreached {
				t.Fatalf("land %d: no road leads to %v", n, p)
			}
		}
		wet := func(p grid.Point) bool {
			k := m.At(p).Kind
			return k == tile.Water || k == tile.Shallows || k == tile.Bridge
		}
		var sea []grid.Point
		for p := range m.Bounds.Points() {
			if l.HeightAt(p) < overworld.SeaHeight && wet(p) {
				sea = append(sea, p)
			}
		}
		search.Flood(m.Bounds, grid.Unreached, wet, sea...)
		for s := range l.Rivers(m.Bounds) {
			if search.Dist(s.From) == grid.Unreached {
				t.Fatalf("land %d: the river at %v is cut off from the sea", n, s.From)
			}
		}
	}
}

func TestRoadStrokesMeetExactlyAndWaypointsAreSafe(t *testing.T) {
	for n := range 10 {
		l, places := connected(n, sprint)
		m := tiles(l)
		for s := range l.Roads(m.Bounds) {
			meets := 0
			for other := range l.Roads(grid.Around(s.To, 0)) {
				if other.To == s.To {
					meets++
				}
			}
			if meets < 2 {
				t.Fatalf("land %d: the two halves of a road miss each other at %v", n, s.To)
			}
		}
		for _, at := range l.Route(places[0], places[1]) {
			if !builtin.Tiles().Safe(m.At(at)) {
				t.Errorf("land %d: the waypoint %v is %v", n, at, m.At(at).Kind)
			}
		}
	}
}

func TestRoadsEndAtPlacesMeetSquarelyAndLoop(t *testing.T) {
	const count = 60
	var junctions, skew, looped, bridges, tunnels, roadRise, roadLinks, landRise, landLinks int
	for n := range count {
		l, places := connected(n, [...]int{sprint, standard}[n%2])
		m, nodes, links := &l.Mesh, 0, 0
		for p := range m.Roads.Bounds.Points() {
			k := m.Roads.At(p)
			rise := func(d grid.Dir) int { return grid.Abs(int(m.Relief.At(p)) - int(m.Relief.At(p.Step(d)))) }
			if m.Ground.At(p) == overworld.Open {
				landRise, landLinks = landRise+rise(grid.East), landLinks+1
			}
			if k == 0 {
				continue
			}
			nodes, links = nodes+1, links+k.Count()
			if k.Count() == 1 && !slices.Contains(places, p.Mul(overworld.Spacing)) {
				t.Errorf("land %d: a road stops at node %v", n, p)
			}
			if k.Has(grid.East) {
				roadRise, roadLinks = roadRise+rise(grid.East), roadLinks+1
			}
			junctions += min(k.Count()/3, 1)
			skew += min(int(k&(k<<1|k>>7)), 1)
			bridges += min(int(m.River.At(p)), 1)
			if m.Barrier.At(p) == tile.Cliff && m.Ground.At(p) == overworld.Closed {
				tunnels++
			}
		}
		if links/2 >= nodes {
			looped++
		}
	}
	t.Logf("%d junctions, %d skew; %d lands looped; %d bridges, %d tunnels; rise %d by road and %d at large",
		junctions, skew, looped, bridges, tunnels, roadRise/roadLinks, landRise/landLinks)
	if skew*100 > junctions || looped < count*8/10 || bridges < count || tunnels == 0 {
		t.Error("roads should meet at right angles or wider, form loops, bridge rivers and sometimes tunnel")
	}
	if 3*roadRise/roadLinks > 2*landRise/landLinks {
		t.Error("roads are nearly as steep as the land")
	}
}

func TestARoadSwitchesBackUpASteepSlope(t *testing.T) {
	l := overworld.Generate(builtin, 1, overworld.Constraints{Size: sprint, TopLevel: 5, Span: 190}, overworld.Joined)
	m, foot, top := &l.Mesh, grid.Pt(10, 24), grid.Pt(18, 24)
	l.Towns = []overworld.Town{{At: foot.Mul(overworld.Spacing)}}
	m.Ground.Fill(overworld.Open)
	m.Barrier.Fill(tile.Void)
	m.River.Fill(0)
	for p := range m.Relief.Bounds.Points() {
		m.Relief.Set(p, uint16(overworld.SeaHeight+380*grid.Clamp(p.X-foot.X, 0, top.X-foot.X)))
	}
	l.Connect([]grid.Point{foot.Mul(overworld.Spacing), top.Mul(overworld.Spacing)})
	straight, north, south := 0, 0, 0
	for _, k := range m.Roads.Cells {
		straight += int(k >> grid.East & 1)
		north += int(k >> grid.NorthEast & 1)
		south += int(k >> grid.SouthEast & 1)
	}
	if straight > 0 || north == 0 || south == 0 {
		t.Errorf("the road climbs straight %d times, and slants %d one way and %d the other", straight, north, south)
	}
}

func TestRoadsDecayAsLawFalls(t *testing.T) {
	l, _ := connected(1, standard)
	m, seen := tiles(l), map[tile.Kind]bool{}
	for p := range m.Bounds.Points() {
		k := m.At(p).Kind
		if seen[k] = true; k == tile.Road && l.LawAt(p) < 80 || k == tile.Track && l.LawAt(p) > 140 {
			t.Fatalf("%v has %v under law %d", p, k, l.LawAt(p))
		}
	}
	if !seen[tile.Road] || !seen[tile.Track] {
		t.Error("the land lacks roads or tracks")
	}
}

func TestAWarningStandsWhereARoadGetsMoreDangerous(t *testing.T) {
	skulls, gibbet := builtin.Props.Index(overworld.WildWarning), builtin.Props.Index(overworld.RoadWarning)
	rises, warned := 0, 0
	for n := range 10 {
		l, _ := connected(n, sprint)
		m, route := tiles(l), l.Route(l.Towns[0].At, l.Pole)
		for i := 1; i < len(route); i++ {
			if l.Level(route[i]) <= l.Level(route[i-1]) || !paved(m.At(route[i]).Kind) || l.Towns[0].At.Dist(route[i]) < 32 {
				continue
			}
			rises++
			for p := range grid.Around(route[i-1], 10).Points() {
				if prop := int(m.At(p).Prop); prop == skulls || prop == gibbet {
					warned++
					break
				}
			}
		}
	}
	if t.Logf("%d of %d", warned, rises); rises == 0 || warned < rises*9/10 {
		t.Errorf("only %d of %d rises in level have a warning", warned, rises)
	}
}

// A walker who reaches the far side of a barrier in few steps has found a way through.
func TestClosedBordersHoldAndPassesDoNot(t *testing.T) {
	const reach = 2 * overworld.Spacing
	var search grid.Search
	var tried, leaks, passes, impassable int
	for n := range 16 {
		l, _ := connected(n, sprint)
		whole, m := tiles(l), &l.Mesh
		safe := func(p grid.Point) bool { return builtin.Tiles().Safe(whole.At(p)) }
		search.Flood(whole.Bounds, grid.Unreached, safe, l.Towns[0].At)
		for _, pass := range l.Passes {
			passes++
			if !slices.ContainsFunc(slices.Collect(grid.Around(pass.At, 2).Points()), func(p grid.Point) bool { return search.Dist(p) < grid.Unreached }) {
				t.Errorf("land %d: the pass at %v cannot be reached", n, pass.At)
			}
		}
		impassable += len(slices.DeleteFunc(slices.Clone(l.Regions), func(r overworld.Region) bool { return !r.Impassable }))
		for p := range m.Barrier.Bounds.Points() {
			shut := func(q grid.Point) bool {
				return m.Barrier.At(q) != tile.Void && m.Ground.At(q) == overworld.Closed && m.Roads.At(q) == 0
			}
			if !shut(p) || !shut(p.Step(grid.North)) || !shut(p.Step(grid.South)) {
				continue
			}
			at := p.Mul(overworld.Spacing)
			strip, west := grid.Box(at.X-reach/2, at.Y-4, reach+1, 9), at.Sub(grid.Pt(reach/2, 0))
			if tried++; slices.ContainsFunc(search.Flood(strip, grid.Unreached, safe, west), func(q grid.Point) bool { return q.X == strip.Max.X-1 }) {
				leaks++
			}
		}
	}
	if leaks > 0 || tried == 0 || passes < 16 || impassable < 8 {
		t.Errorf("%d of %d stretches of barrier leak; %d passes, %d impassable regions", leaks, tried, passes, impassable)
	}
}

func TestOpenRegionsAreJoinedInLoops(t *testing.T) {
	for n, l := range lands(40) {
		m := &l.Mesh
		open, joined := map[uint8]bool{}, map[[2]uint8]bool{}
		for p := range m.Ground.Bounds.Points() {
			for _, d := range grid.Sides() {
				a, b := m.Region.At(p), m.Region.At(p.Step(d))
				if a < b && m.Ground.At(p) >= overworld.Built && m.Ground.At(p.Step(d)) >= overworld.Built {
					open[a], open[b], joined[[2]uint8{a, b}] = true, true, true
				}
			}
		}
		if len(joined) < len(open) {
			t.Errorf("land %d: %d regions have only %d ways between them", n, len(open), len(joined))
		}
	}
}

func TestFerriesSaveWalking(t *testing.T) {
	ferries := 0
	for n, l := range lands(20) {
		for _, f := range l.Ferries {
			ferries++
			walk, at := 0, f[0]
			for _, next := range l.Route(f[0], f[1]) {
				walk, at = walk+at.Dist(next), next
			}
			if at != f[1] || walk < f[0].Dist(f[1])+overworld.BlockSize {
				t.Errorf("land %d: the ferry %v stands for a walk of %d steps", n, f, walk)
			}
		}
	}
	if ferries < 20 {
		t.Errorf("20 lands have %d ferries", ferries)
	}
}
