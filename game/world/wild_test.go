package world_test

import (
	"math"
	"slices"
	"testing"

	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
	"lawfall/gen/seed"
	"lawfall/gen/seed/sweep"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

// rankCorrelation is Spearman's, with tied values sharing their mean rank.
func rankCorrelation(a, b []int) float64 {
	centred := func(values []int) (ranks []float64) {
		sorted := slices.Sorted(slices.Values(values))
		for _, v := range values {
			first, _ := slices.BinarySearch(sorted, v)
			end, _ := slices.BinarySearch(sorted, v+1)
			ranks = append(ranks, float64(first+end-len(values))/2)
		}
		return ranks
	}
	var xy, xx, yy float64
	ys := centred(b)
	for i, x := range centred(a) {
		xy, xx, yy = xy+x*ys[i], xx+x*x, yy+ys[i]*ys[i]
	}
	return xy / math.Sqrt(xx*yy)
}

func hostile(m species.Spawn) bool { return builtin.Species.Get(m.Species).Rank != species.Special }

func TestLawWeakensMonstersAndPopulationMultipliesThem(t *testing.T) {
	var laws, levels []int
	var blocks, monsters [content.PopulationBands]int
	var natives, nearRoad int
	finds := map[string]bool{}
	for n := range 100 {
		p := world.New(builtin, world.Settings{Seed: seed.Code(n)})
		for block := range p.Land.Law.Bounds.Points() {
			if int(p.Land.Height.At(block))*16 < overworld.SeaHeight {
				continue
			}
			if find, _ := p.Find(builtin, block); find != nil {
				finds[find.ID] = true
			}
			place, band := p.Block(builtin, block), int(p.Land.Population.At(block))*content.PopulationBands/256
			blocks[band]++
			for _, m := range slices.DeleteFunc(place.Monsters, func(m species.Spawn) bool { return !hostile(m) }) {
				monsters[band]++
				laws, levels = append(laws, int(p.Land.Law.At(block))), append(levels, m.Level)
				if builtin.Species.Get(m.Species).Has(builtin.Biomes.Get(p.Land.BlockBiome(block)).Habitat) {
					natives++
				}
				if k := place.Map.At(m.At).Kind; (k == tile.Road || k == tile.Track) &&
					!slices.ContainsFunc(p.Land.Posts, func(post overworld.Post) bool { return post.At.Dist(m.At) <= overworld.PostReach }) {
					nearRoad++
				}
				if !builtin.Tiles().Safe(place.Map.At(m.At)) {
					t.Errorf("world %d: a %s stands in %v at %v", n, m.Species, place.Map.At(m.At).Kind, m.At)
				}
			}
		}
	}
	var density []int
	for band := range blocks {
		density = append(density, 100*monsters[band]/blocks[band])
	}
	rho := rankCorrelation(laws, levels)
	t.Logf("level against law %.2f; monsters in 100 blocks by population %v; %d%% native; %d on roads", rho, density, 100*natives/len(laws), nearRoad)
	if rho > -0.8 || !slices.IsSorted(density) || density[len(density)-1] < density[0]*3/2 {
		t.Error("level should fall with law, and numbers rise with population")
	}
	if natives < len(laws)*2/3 || nearRoad > len(laws)/500 || len(finds) != len(builtin.Finds.All) {
		t.Errorf("monsters should suit their habitat and keep off roads, and all finds occur (%d did)", len(finds))
	}
}

// meets reports whether a walker at a tile has a site, a find, or a monster in range of
// sight by day.
func (w *walker) meets(at grid.Point) bool {
	const sight = 11
	inRange := func(r grid.Rect) bool {
		return at.Within(grid.Pt(grid.Clamp(at.X, r.Min.X, r.Max.X-1), grid.Clamp(at.Y, r.Min.Y, r.Max.Y-1)), sight)
	}
	for place := range w.near(at, sight) {
		if slices.ContainsFunc(place.Zones, func(z content.Zone) bool { return inRange(z.Bounds.Grow(-1)) }) ||
			slices.ContainsFunc(place.Monsters, func(m species.Spawn) bool { return at.Within(m.At, sight) }) {
			return true
		}
	}
	return slices.ContainsFunc(w.Sites, func(s world.Site) bool { return inRange(grid.Around(s.At, s.Radius)) })
}

func TestAWalkerMeetsSomethingEveryFortyTiles(t *testing.T) {
	var gaps []int
	for n, p := range worlds(sweep.Size(20, 200)) {
		w, plots := walk(p), p.Land.Plots()
		goals := []grid.Point{p.Land.Pole, p.Sites[1].At}
		for i := range 3 { // and off into the wild
			goals = append(goals, plots[seed.Seed(n).Nth(i).Below(len(plots))].At)
		}
		for _, goal := range goals {
			gap := 0
			for _, at := range w.follow(p.Start, goal) {
				if gap++; w.meets(at) {
					if gap > 40 {
						t.Errorf("world %d: nothing is in view for %d steps before %v", n, gap, at)
					}
					if gap > 1 {
						gaps = append(gaps, gap)
					}
					gap = 0
				}
			}
		}
	}
	slices.Sort(gaps)
	t.Logf("%d stretches with nothing in view: median %d steps, longest %v", len(gaps), gaps[len(gaps)/2], gaps[len(gaps)-5:])
}
