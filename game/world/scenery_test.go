package world_test

import (
	"slices"
	"testing"

	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
	"lawfall/gen/seed"
	"lawfall/gen/seed/sweep"
	"lawfall/gen/tile"
)

// screens visits what a desktop shows round some plots of some worlds, as they begin and four dawns on.
func screens(visit func(w *walker, screen grid.Rect)) {
	for n := range sweep.Size(12, 200) {
		p := world.New(builtin, world.Settings{Seed: seed.Code(n)})
		w, plots := walkIn(p, world.Era{Dawns: n % 2 * 4}), p.Land.Plots()
		for i := range 20 {
			at := plots[seed.Seed(n).Nth(i).Below(len(plots))].At
			visit(w, grid.Box(at.X-18+i%5, at.Y-11+i%3, 36, 22))
		}
	}
}

func (w *walker) cell(at grid.Point) tile.Cell { return w.place(at).Map.At(at) }

func TestMostScreensHaveALandmarkAndNoneIsFlat(t *testing.T) {
	landmarks := map[uint16]bool{}
	for _, m := range builtin.Materials.All {
		for _, id := range m.Landmarks {
			landmarks[uint16(builtin.Props.Index(id))] = true
		}
	}
	var all, marked, flattest int
	screens(func(w *walker, screen grid.Rect) {
		counts, has := map[tile.Cell]int{}, 0
		for at := range screen.Points() {
			cell := w.cell(at)
			if counts[cell]++; landmarks[cell.Prop] {
				has = 1
			}
			if cell.Kind != tile.Water {
				flattest = max(flattest, 100*counts[cell]/(screen.W()*screen.H()))
			}
		}
		all, marked = all+1, marked+has
	})
	if t.Logf("%d%% of screens have a landmark; the flattest is %d%% one thing", 100*marked/all, flattest); 100*marked < 70*all || flattest > 80 {
		t.Error("most screens should have a landmark, and none be nearly all one thing")
	}
}

func TestLavaKeepsAwayFromSnow(t *testing.T) {
	snow, lava, beside := uint8(builtin.Materials.Index("snow")), 0, 0
	screens(func(w *walker, screen grid.Rect) {
		for at := range screen.Points() {
			if w.cell(at).Kind != tile.Lava {
				continue
			}
			if lava++; slices.ContainsFunc(slices.Collect(grid.Around(at, 1).Points()), func(p grid.Point) bool { return w.cell(p).Material == snow }) {
				beside++
			}
		}
	})
	if lava < 100 || beside > 0 {
		t.Errorf("%d of %d tiles of lava have snow beside them", beside, lava)
	}
}

// Straight trails would leave the rows and columns of the mesh nearly bare.
func TestTheLatticeOfTrailsDoesNotShow(t *testing.T) {
	var obstacles [overworld.Spacing]int
	screens(func(w *walker, screen grid.Rect) {
		for at := range grid.Box(screen.Min.X, screen.Min.Y, 4*overworld.Spacing, 2*overworld.Spacing).Points() {
			if !w.safe(at) && w.Land.TerrainAt(at) == tile.Ground {
				obstacles[at.X&7]++
				obstacles[at.Y&7]++
			}
		}
	})
	if t.Log(obstacles); 100*slices.Min(obstacles[:]) < 70*slices.Max(obstacles[:]) {
		t.Error("what blocks the way is much rarer on some lines of the mesh than on others")
	}
}

func TestTheRoadToTheCitadelHoldsAFightOrTwo(t *testing.T) {
	var roads [4]int // by how many bands are on them
	count := sweep.Size(40, 500)
	for n := range count {
		p := world.New(builtin, world.Settings{Seed: seed.Code(n)})
		w := walkIn(p, world.Era{Dawns: 2, Seals: []int{firstDungeon(p)}, Held: []int{0, 0}})
		posts := w.law.Roadblocks(p.Route(builtin, p.Sites[firstDungeon(p)].At, p.Land.Pole))
		roads[min(len(posts), len(roads)-1)]++
		for _, post := range posts {
			band, carried := 0, 0
			for place := range w.near(post, overworld.PostReach) {
				for _, m := range place.Monsters {
					if m.Group != 0 && m.At.Dist(post) <= overworld.PostReach {
						band, carried = band+1, carried+len(m.Carries)
					}
				}
			}
			if band < 2 || carried < band {
				t.Errorf("world %d: %d monsters with %d things hold the post at %v", n, band, carried, post)
			}
		}
	}
	if t.Log(roads); 100*(roads[1]+roads[2]) < 75*count {
		t.Error("most roads should have one band or two")
	}
}
