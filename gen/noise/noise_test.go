package noise_test

import (
	"testing"

	"lawfall/gen/grid"
	"lawfall/gen/noise"
	"lawfall/gen/seed"
)

func TestValuesFillTheRangeSmoothly(t *testing.T) {
	const size = 40
	f := noise.New(seed.Seed(7).Child("field"), size)
	area := grid.Box(-500, -500, 1000, 1000)
	low, high, sum, steepest := 0, 0, 0, 0
	for p := range area.Points() {
		v := f.At(p.X, p.Y)
		low, high, sum = min(low, v), max(high, v), sum+v
		steepest = max(steepest, grid.Abs(v-f.At(p.X+1, p.Y)), grid.Abs(v-f.At(p.X, p.Y+1)))
	}
	if low < -noise.One || high > noise.One || low > -noise.One*9/10 || high < noise.One*9/10 {
		t.Errorf("values run from %d to %d", low, high)
	}
	if mean := sum / (area.W() * area.H()); grid.Abs(mean) > noise.One/50 {
		t.Errorf("the mean is %d", mean)
	}
	if steepest > 8*noise.One/size {
		t.Errorf("neighbours differ by %d", steepest)
	}
}

func TestSeedsAreUnrelated(t *testing.T) {
	a, b := noise.New(seed.Seed(1).Nth(0), 9), noise.New(seed.Seed(1).Nth(1), 9)
	both, own := 0, 0
	for p := range grid.Box(0, 0, 500, 500).Points() {
		v := a.At(p.X, p.Y)
		both, own = both+v*b.At(p.X, p.Y), own+v*v
	}
	if grid.Abs(both) > own/20 {
		t.Errorf("two fields correlate by %d%%", 100*both/own)
	}
}

func TestOctavesAddDetailWithinTheRange(t *testing.T) {
	f := noise.New(seed.Seed(3).Child("field"), 64)
	turns := func(octaves int) (n int) {
		for x := range 5000 {
			a, b, c := f.Octaves(x-1, 9, octaves), f.Octaves(x, 9, octaves), f.Octaves(x+1, 9, octaves)
			if grid.Abs(b) > noise.One {
				t.Fatalf("%d is out of range", b)
			}
			if b > a && b >= c {
				n++
			}
		}
		return n
	}
	if plain, fine := turns(1), turns(4); fine < 3*plain {
		t.Errorf("one octave has %d summits and four have %d", plain, fine)
	}
}

func BenchmarkAt(b *testing.B) {
	f := noise.New(5, 20)
	for i := 0; b.Loop(); i++ {
		f.At(i&1023, i>>10)
	}
}
