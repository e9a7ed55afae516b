package dungeon_test

import (
	"math"
	"testing"

	"lawfall/dungeon"
	"lawfall/gen/grid"
	"lawfall/gen/tile"
)

// solidSides counts from the finished map, as a reader of `inspect` would.
func solidSides(f *dungeon.Floor, p grid.Point) (n int) {
	for _, d := range grid.Sides() {
		if cell := f.Map.At(p.Step(d)); cell.Kind != tile.LockedDoor && builtin().Tiles().Solid(cell) {
			n++
		}
	}
	return n
}

func TestTreasureFollowsEnclosure(t *testing.T) {
	var tiles, finds, worth [5]float64
	for f := range floors("enclosure", 2000) {
		for p := range f.Map.Bounds.Points() {
			if cell := f.Map.At(p); builtin().Tiles().Safe(cell) && cell.Kind != tile.Door {
				tiles[solidSides(f.Floor, p)]++
			}
		}
		for _, found := range f.Treasure {
			sides := solidSides(f.Floor, found.At)
			if found.Source == "buried" && (sides != 4 || f.Map.At(found.At).Kind != tile.Wall) {
				t.Fatalf("%v: the pocket at %v is not sealed in diggable wall", f, found.At)
			}
			if found.Source == "scatter" || found.Source == "buried" {
				finds[sides]++
				worth[sides] += float64(builtin().Value(found.Stack))
			}
		}
	}
	if finds[0] > 0 {
		t.Error("treasure lies in the open")
	}
	for sides := 1; sides <= 4; sides++ {
		ratio := finds[sides] / tiles[sides] / (finds[1] / tiles[1])
		mean := worth[sides] / finds[sides]
		t.Logf("%d sides: %.0f finds, worth %.0f each", sides, finds[sides], mean)
		if sides < 4 {
			t.Logf("%d sides: %.2f times the chance", sides, ratio)
		}
		if sides < 4 && math.Abs(ratio/float64(sides)-1) > 0.15 {
			t.Errorf("%d sides have %.2f times the chance of one", sides, ratio)
		}
		if sides > 1 && !(mean > 1.7*worth[sides-1]/finds[sides-1]) {
			t.Errorf("value does not climb steeply at %d sides", sides)
		}
	}
}

func TestRewardsGrowWithDepthAndLawlessness(t *testing.T) {
	worth := func(depth, level, law int) (sum int) {
		for f := range floors("riches", 240, func(p *dungeon.Plan) { p.Depth, p.Depths, p.Level, p.Law = depth, 6, level, law }) {
			for _, found := range f.Treasure {
				if found.Source != "boss" && found.Source != "shop" {
					sum += builtin().Value(found.Stack)
				}
			}
		}
		return sum / 240
	}
	base, deep, lawless := worth(1, 2, 255), worth(4, 5, 255), worth(1, 2, 0)
	t.Logf("a floor is worth %d; deep, %d; lawless, %d", base, deep, lawless)
	if deep < base*13/10 || lawless < base*11/10 {
		t.Fail()
	}
}

func TestEveryFloorHealsAndEveryBossGuardsAnUpgrade(t *testing.T) {
	for f := range floors("owed", 500, func(p *dungeon.Plan) { p.Warden = "rat-king" }) {
		sources := map[string]int{}
		for _, found := range f.Treasure {
			sources[found.Source]++
			kind := builtin().Items.Get(found.ID)
			if kind == nil || found.Count < 1 || (found.Price > 0) != (found.Source == "shop") {
				t.Fatalf("%v: %+v", f, found)
			}
			if found.Source == "boss" && (kind.Kind != "emblem" || found.At != f.Ecologies[f.EcologyAt(found.At)].Core) {
				t.Fatalf("%v: a boss guards %+v", f, found)
			}
		}
		if sources["healing"] != 1 || sources["boss"] != len(f.Ecologies) {
			t.Fatalf("%v: %v", f, sources)
		}
	}
}
