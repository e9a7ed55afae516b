package strata_test

import (
	"reflect"
	"slices"
	"sync"
	"testing"

	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/overworld"
	"lawfall/gen/seed"
	"lawfall/gen/seed/sweep"
	"lawfall/gen/strata"
	"lawfall/gen/tile"
)

var builtin = sync.OnceValue(content.Builtin)

func nthWorld(n int) *world.Plan { return world.New(builtin(), world.Settings{Seed: seed.Code(n)}) }

// cut returns the blocks of a layer that touch an area.
func cut(g *strata.Ground, layer int, area grid.Rect) tile.Map {
	blocks := grid.Rect{Min: area.Min.Div(overworld.BlockSize), Max: area.Max.Div(overworld.BlockSize).Add(grid.Pt(1, 1))}
	m := tile.NewMap(area)
	for block := range blocks.Points() {
		m.Paste(g.Block(layer, block).Grid)
	}
	return m
}

func TestWhatIsInOneLayerRunsOnIntoTheNext(t *testing.T) {
	c := builtin()
	features := []struct {
		name  string
		upper int
		is    func(tile.Kind) bool
	}{
		{"caverns", 1, func(k tile.Kind) bool { return !k.Solid() }},
		{"ore", 1, func(k tile.Kind) bool { return k == tile.Ore }},
		{"rivers", 1, func(k tile.Kind) bool { return k == tile.Shallows || k == tile.Water }},
		{"magma", 3, func(k tile.Kind) bool { return k == tile.Lava }},
	}
	var all, upper, lower, both [4]int
	for n := range sweep.Size(2, 50) {
		g, area := nthWorld(n).Ground(c), grid.Box(64, 64, 160, 160)
		var layers [5]tile.Map
		for layer := 1; layer < len(layers); layer++ {
			layers[layer] = cut(g, layer, area)
		}
		for i, f := range features {
			for j, cell := range layers[f.upper].Cells {
				above, below := f.is(cell.Kind), f.is(layers[f.upper+1].Cells[j].Kind)
				all[i]++
				upper[i], lower[i], both[i] = upper[i]+flag(above), lower[i]+flag(below), both[i]+flag(above && below)
			}
		}
	}
	for i, f := range features {
		under, anywhere := 100*both[i]/max(upper[i], 1), 100*lower[i]/all[i]
		t.Logf("%s: %d%% of layer %d; %d%% of the next, and %d%% of it under them", f.name, 100*upper[i]/all[i], f.upper, anywhere, under)
		if upper[i] == 0 || 2*under < 3*anywhere || under == 100 && upper[i] == lower[i] {
			t.Errorf("%s should run on from layer to layer, and change as they do", f.name)
		}
	}
}

func flag(b bool) int {
	if b {
		return 1
	}
	return 0
}

func TestEverySinkholeCanBeWalkedToTheBottomAndBack(t *testing.T) {
	c, holes, poor := builtin(), 0, 0
	var search grid.Search
	for n := range sweep.Size(3, 300) {
		plan := nthWorld(n)
		g := plan.Ground(c)
		for _, at := range g.Sinkholes(plan.Land.Bounds()) {
			holes++
			if kind := plan.Block(c, at.Div(overworld.BlockSize)).Map.At(at).Kind; kind != tile.Shaft || !plan.Land.Junction(at) {
				t.Fatalf("world %d: the sinkhole at %v is %v, or off the trails", n, at, kind)
			}
			for layer := 1; layer <= len(c.Layers()); layer++ {
				m := cut(g, layer, grid.Around(at, 14))
				reached := search.Flood(m.Bounds, 24, func(p grid.Point) bool { return c.Tiles().Safe(m.At(p)) }, at)
				beside := func(kind tile.Kind) (n int) {
					for i, cell := range m.Cells {
						n += flag(cell.Kind == kind && slices.ContainsFunc(reached, func(p grid.Point) bool { return p.Dist(m.Point(i)) <= 1 }))
					}
					return n
				}
				galleries := g.Galleries(layer, grid.Around(at, 0))
				own := galleries[slices.IndexFunc(galleries, func(y strata.Gallery) bool { return y.Ladder == at })]
				if !m.At(at).Kind.Stairs() || search.Dist(own.End) == grid.Unreached || c.Layer(layer).Anvil && beside(tile.Anvil) == 0 {
					t.Fatalf("world %d, layer %d: the gallery from %v to %v lacks its ladder, its way or its anvil", n, layer, at, own.End)
				}
				poor += flag(layer == 1 && beside(tile.Ore) < 6)
				at = own.End
			}
		}
	}
	t.Logf("%d sinkholes, of which %d lay bare fewer than 6 tiles of ore", holes, poor)
	if holes == 0 || poor*10 > holes {
		t.Error("nine sinkholes in ten should pay for the cheapest forging")
	}
}

func TestSignsTellTheTruthAndBarNothing(t *testing.T) {
	c, plan := builtin(), nthWorld(4)
	g, counts := plan.Ground(c), map[string]int{}
	for block := range grid.Box(6, 6, 12, 12).Points() {
		land := plan.Block(c, block).Map
		layers := []tile.Map{g.Block(1, block), g.Block(2, block), g.Block(3, block)}
		for i, cell := range land.Cells {
			holds := func(kinds ...tile.Kind) bool {
				return slices.ContainsFunc(layers, func(m tile.Map) bool { return slices.Contains(kinds, m.Cells[i].Kind) })
			}
			sign, top := c.Props.IDs[cell.Prop], layers[0].Cells[i].Kind
			truth, isSign := map[string]bool{
				strata.SignOfOre: top == tile.Ore, strata.SignOfCavern: !top.Solid(), strata.SignOfRiver: holds(tile.Water), strata.SignOfMagma: holds(tile.Lava),
			}[sign]
			if counts[sign]++; isSign && (!truth && !hollowed(g, land.Point(i)) || !c.Tiles().Safe(cell)) {
				t.Errorf("the %s at %v is over %v", sign, land.Point(i), top)
			}
		}
	}
	for _, sign := range []string{strata.SignOfOre, strata.SignOfCavern, strata.SignOfRiver, strata.SignOfMagma} {
		if t.Log(sign, counts[sign]); counts[sign] == 0 {
			t.Errorf("there is no %s", sign)
		}
	}
}

// hollowed reports whether a sinkhole's cave may have taken away what nature left under a tile.
func hollowed(g *strata.Ground, at grid.Point) bool {
	for layer := 1; layer <= 3; layer++ {
		if slices.ContainsFunc(g.Galleries(layer, grid.Around(at, 0)), func(y strata.Gallery) bool { return min(y.Ladder.Dist(at), y.End.Dist(at)) <= 7 }) {
			return true
		}
	}
	return false
}

func TestABlockIsTheSameWhateverWasMadeBefore(t *testing.T) {
	c, block := builtin(), grid.Pt(11, 12)
	first, other := nthWorld(5).Stratum(c, 2, block), nthWorld(5)
	for near := range grid.Around(block, 1).Points() {
		other.Stratum(c, 1+near.X%4, near)
	}
	if !reflect.DeepEqual(first, other.Stratum(c, 2, block)) || reflect.DeepEqual(first.Map, nthWorld(6).Stratum(c, 2, block).Map) {
		t.Error("a block should depend on its world and its address, and nothing else")
	}
}

func BenchmarkBlock(b *testing.B) {
	c, plan := builtin(), nthWorld(1)
	for i := 0; b.Loop(); i++ {
		plan.Stratum(c, 1+i%4, grid.Pt(4+i/4%16, 4+i/64%16))
	}
}

func BenchmarkMark(b *testing.B) {
	c, plan := builtin(), nthWorld(1)
	for i := 0; b.Loop(); i++ {
		m := tile.NewMap(overworld.BlockBounds(grid.Pt(4+i%16, 4+i/16%16)))
		m.Fill(tile.Cell{Kind: tile.Ground})
		plan.Ground(c).Mark(&m)
	}
}
