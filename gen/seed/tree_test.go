package seed_test

import (
	"math/bits"
	"testing"

	"lawfall/gen/seed"
)

func TestNeighbouringStreamsAreUncorrelated(t *testing.T) {
	const trials = 4000
	for name, pair := range map[string]func(seed.Seed) (a, b seed.Seed){
		"siblings":  func(s seed.Seed) (a, b seed.Seed) { return s.Nth(1), s.Nth(2) },
		"cousins":   func(s seed.Seed) (a, b seed.Seed) { return s.Nth(1), (s + 1).Nth(0) },
		"names":     func(s seed.Seed) (a, b seed.Seed) { return s.Child("a"), s.Child("b") },
		"positions": func(s seed.Seed) (a, b seed.Seed) { return s.At(1, 2), s.At(2, 1) },
		"a parent":  func(s seed.Seed) (a, b seed.Seed) { return s, s.Nth(0) },
	} {
		differing := 0
		for s := range seed.Seed(trials) {
			a, b := pair(s)
			differing += bits.OnesCount64(a.Rand().Bits() ^ b.Rand().Bits())
		}
		// Five standard deviations either side of half the bits.
		if differing < 32*trials-1265 || differing > 32*trials+1265 {
			t.Errorf("%s differ in %d of %d bits", name, differing, 64*trials)
		}
	}
}

func TestADeckDealsEveryCardOnce(t *testing.T) {
	for width := range 20 {
		for _, n := range []int{1 << width, 1<<(width+1) - 1} {
			deck, dealt := seed.Seed(n).Deck(n), make([]bool, n)
			for range n {
				card := deck.Deal()
				if dealt[card] {
					t.Fatalf("a deck of %d dealt %d twice", n, card)
				}
				dealt[card] = true
			}
		}
	}
}

func TestWeightedFollowsItsWeights(t *testing.T) {
	r, weights, counts := seed.Seed(1).Rand(), []int{1, 0, 3}, [3]int{}
	for range 8000 {
		counts[r.Weighted(3, func(i int) int { return weights[i] })]++
	}
	if counts[1] != 0 || counts[0] < 1800 || counts[0] > 2200 {
		t.Errorf("counts %v", counts)
	}
}
