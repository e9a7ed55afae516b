package board_test

import (
	"slices"
	"testing"

	"lawfall/dungeon/board"
	"lawfall/gen/grid"
	"lawfall/gen/seed"
)

// around counts the tiles of a set in the 3 by 3 square round p, or only in its cross.
func around(b *board.Board, p grid.Point, cross bool) (n int) {
	for q := range grid.Around(p, 1).Points() {
		if b.Has(q) && (!cross || q.X == p.X || q.Y == p.Y) {
			n++
		}
	}
	return n
}

func TestWholeRowsAgreeWithSingleTiles(t *testing.T) {
	r := seed.Seed(1).Rand()
	for density := 2; density < 32; density += 3 {
		b, offset := board.Noise(r, density), grid.Pt(r.Between(-9, 9), r.Between(-9, 9))
		if share := b.Count() * 32 / (board.W * board.H); grid.Abs(share-density) > 1 {
			t.Errorf("noise of %d in 32 holds %d", density, share)
		}
		grown, sides, smooth, kept := b.Grow(), b.GrowSides(), b.Smooth(1), board.Rect(board.Bounds())
		kept.Keep(&b, offset)
		crept := b.Creep(board.Rect(board.Bounds()), 1)
		for p := range board.Bounds().Points() {
			n := around(&b, p, false)
			if grown.Has(p) != (n > 0) || crept.Has(p) != (n > 0) || sides.Has(p) != (around(&b, p, true) > 0) ||
				kept.Has(p) != b.Has(p.Add(offset)) || board.Bounds().Grow(-1).Has(p) && smooth.Has(p) != (n >= 5) {
				t.Fatalf("at density %d, %v is wrong", density, p)
			}
		}
	}
}

func TestMeasureAgreesWithSearch(t *testing.T) {
	var search grid.Search
	var field board.Field
	for s := range seed.Seed(20) {
		r := s.Rand()
		open := board.Noise(r, 16)
		from, _ := open.Pick(r)
		field.Measure(open, from)
		search.Flood(board.Bounds(), grid.Unreached, open.Has, from)
		for p := range board.Bounds().Points() {
			if field.Steps(p) != search.Dist(p) {
				t.Fatalf("seed %d: %v is %d steps away, not %d", s, p, search.Dist(p), field.Steps(p))
			}
		}
	}
}

func TestFloodsAndTunnelsGoBySideSteps(t *testing.T) {
	for s := range seed.Seed(20) {
		r := s.Rand()
		open := board.Noise(r, 21)
		from, _ := open.Pick(r)
		want := board.Of(from)
		for want != want.GrowSides().And(open) {
			want = want.GrowSides().And(open)
		}
		if open.Flood(from) != want {
			t.Fatalf("seed %d: the flood is wrong", s)
		}
		to, _ := want.Pick(r)
		way := board.Of(board.Tunnel(open, board.Of(from), board.Of(to))...)
		if joined := way.And(open).Flood(from); !joined.Has(to) {
			t.Fatalf("seed %d: the tunnel does not join its ends", s)
		}
	}
}

func TestTakingSpareTilesNeverPartsASet(t *testing.T) {
	r := seed.Seed(2).Rand()
	set := board.Rect(grid.Box(3, 3, 20, 20))
	for p := range set.Some(r, 300) {
		set.Put(p, !set.Spare(p))
		if from, _ := set.Pick(r); set.Flood(from) != set {
			t.Fatalf("taking %v parted it", p)
		}
	}
	if set.Count() > 300 {
		t.Errorf("%d of 400 tiles are left", set.Count())
	}
}

func TestSomeVisitsEachTileOnce(t *testing.T) {
	r := seed.Seed(3).Rand()
	set := board.Noise(r, 3)
	if all := slices.Collect(set.Some(r, board.W*board.H)); len(all) != set.Count() || board.Of(all...) != set {
		t.Errorf("visited %d of %d", len(all), set.Count())
	}
}
