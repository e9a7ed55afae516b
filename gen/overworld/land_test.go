package overworld_test

import (
	"iter"
	"slices"
	"testing"

	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
	"lawfall/gen/seed"
	"lawfall/gen/seed/sweep"
	"lawfall/gen/tile"
)

var builtin = content.Builtin()

// The sizes of the three lengths of run, in blocks.
const sprint, standard, epic = 24, 48, 129

// connected makes a land with roads between its towns, its pole and as many plots
// as a world of that size has dungeons, and returns all those places.
func connected(n, size int) (*overworld.Land, []grid.Point) {
	s := seed.Code(n).Seed()
	l := overworld.Generate(builtin, s, overworld.Constraints{Size: size, TopLevel: 8, Span: size * overworld.BlockSize / 2}, overworld.Joined)
	places, plots := []grid.Point{l.Pole}, l.Plots()
	for _, town := range l.Towns {
		places = append(places, town.At)
	}
	for i := range (size + 4) * 2 / 13 {
		places = append(places, l.Claim(plots[s.Nth(i).Below(len(plots))].At))
	}
	l.Connect(places)
	return l, places
}

// lands visits that many lands, of which one in four is of standard size.
func lands(count int) iter.Seq2[int, *overworld.Land] {
	return func(yield func(int, *overworld.Land) bool) {
		for n := range count {
			l, _ := connected(n, [...]int{standard, sprint, sprint, sprint}[n%4])
			if !yield(n, l) {
				return
			}
		}
	}
}

// tiles makes all of a land's blocks.
func tiles(l *overworld.Land) tile.Map {
	whole := tile.NewMap(l.Bounds())
	for block := range l.Law.Bounds.Points() {
		m := l.Fill(builtin, block)
		l.Pave(builtin, &m)
		l.Tread(builtin, &m)
		whole.Paste(m.Grid)
	}
	return whole
}

func TestFieldsReachBothExtremesAndTheSeaHasItsShare(t *testing.T) {
	for n, l := range lands(sweep.Size(60, 1000)) {
		for name, field := range map[string][]uint8{"law": l.Law.Cells, "population": l.Population.Cells, "height": l.Height.Cells} {
			if low, high := slices.Min(field), slices.Max(field); low != 0 || high != 255 {
				t.Errorf("land %d: %s runs from %d to %d", n, name, low, high)
			}
		}
		sea := 0
		for _, h := range l.Height.Cells {
			if int(h)*16 < overworld.SeaHeight {
				sea++
			}
		}
		if share := 100 * sea / len(l.Height.Cells); grid.Abs(share-overworld.SeaShare) > 3 {
			t.Errorf("land %d is %d%% sea", n, share)
		}
		if home, pole := l.LawAt(l.Towns[0].At), l.LawAt(l.Pole); home != 255 || pole != 0 {
			t.Errorf("land %d: the first town's law is %d and the pole's %d", n, home, pole)
		}
		for _, town := range l.Towns {
			if people := l.PopulationAt(town.At); people < 245 {
				t.Errorf("land %d: a town stands where the population is %d", n, people)
			}
		}
	}
}

func TestEveryBlockTakesItsBiomeFromTheTableAndEightyOccur(t *testing.T) {
	ashore := map[string]bool{}
	for n, l := range lands(100) {
		for block := range l.Law.Bounds.Points() {
			b := builtin.Biomes.Get(l.BlockBiome(block))
			law, people := overworld.LawBand(int(l.Law.At(block))), int(l.Population.At(block))*content.PopulationBands/256
			sea := int(l.Height.At(block))*16 < overworld.SeaHeight
			if !b.Law.Has(law) || !b.Population.Has(people) || b.Height.Has(0) != sea {
				t.Fatalf("land %d: block %v is %s", n, block, b.ID)
			}
			if !sea {
				ashore[b.ID] = true
			}
		}
	}
	if len(ashore) < 80 {
		t.Errorf("only %d biomes occur on land", len(ashore))
	}
}

func TestAForcedBiomeOccurs(t *testing.T) {
	for n, b := range builtin.Biomes.All {
		l := overworld.Generate(builtin, seed.Code(n).Seed(), overworld.Constraints{Size: sprint, TopLevel: 5, Span: 190, Biome: b.ID}, overworld.Joined)
		found := false
		for block := range l.Law.Bounds.Points() {
			found = found || l.BlockBiome(block) == b.ID
		}
		if !found {
			t.Errorf("%s was forced and is absent", b.ID)
		}
	}
}

func TestRiversRunDownhillToTheSea(t *testing.T) {
	for n, l := range lands(40) {
		m, rivers := &l.Mesh, 0
		for from := range m.River.Bounds.Points() {
			if m.River.At(from) == 0 {
				continue
			}
			rivers++
			for p, steps := from, 0; m.Ground.At(p) != overworld.Sea; steps++ {
				next := p.Step(m.Flow.At(p))
				if m.River.At(p) == 0 || m.Relief.At(next) > m.Relief.At(p) || steps > len(m.River.Cells) {
					t.Fatalf("land %d: the river at node %v dries up, climbs or circles at %v", n, from, p)
				}
				p = next
			}
		}
		if rivers == 0 {
			t.Errorf("land %d has no river", n)
		}
	}
}

func TestNoBlockSeamShows(t *testing.T) {
	var changes [overworld.BlockSize]int // between a column or row of a block and the one before
	for _, l := range lands(6) {
		m := tiles(l)
		for p := range m.Bounds.Grow(-1).Points() {
			if a, b := m.At(p), m.At(p.Step(grid.West)); a.Kind != b.Kind || a.Material != b.Material {
				changes[p.X%overworld.BlockSize]++
			}
			if a, b := m.At(p), m.At(p.Step(grid.North)); a.Kind != b.Kind || a.Material != b.Material {
				changes[p.Y%overworld.BlockSize]++
			}
		}
	}
	if low, high := slices.Min(changes[:]), slices.Max(changes[:]); 10*high > 12*low {
		t.Errorf("the ground changes more often at some places in a block than others: %v", changes)
	}
}

func TestWeatherBeginsClearAndDrifts(t *testing.T) {
	seen := map[overworld.Weather]int{}
	for n, l := range lands(8) {
		changes := 0
		for block := range l.Law.Bounds.Points() {
			at := overworld.BlockBounds(block).Centre()
			if w := l.Weather(at, 20); w != overworld.Clear {
				t.Fatalf("land %d begins in %v", n, w)
			}
			seen[l.Weather(at, 1000)]++
		}
		for turn := range 10000 {
			if l.Weather(l.Pole, turn) != l.Weather(l.Pole, turn+1) {
				changes++
			}
		}
		if changes < 4 || changes > 100 {
			t.Errorf("land %d: the weather changed %d times in 10,000 turns", n, changes)
		}
	}
	if len(seen) != 4 || seen[overworld.Clear] < seen[overworld.Rain]+seen[overworld.Snow]+seen[overworld.Fog] {
		t.Errorf("every weather should occur, and clear the most: %v", seen)
	}
}

func BenchmarkLandAndRoads(b *testing.B) {
	for name, size := range map[string]int{"sprint": sprint, "standard": standard, "epic": epic} {
		b.Run(name, func(b *testing.B) {
			for n := 0; b.Loop(); n++ {
				connected(n, size)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*size*size), "ns/block")
		})
	}
}
