package seed

import (
	"math/bits"
	"math/rand/v2"
)

// Rand is a stream of random numbers. It takes only raw bits from the standard
// library, whose derived methods may change between Go releases.
type Rand struct{ pcg rand.PCG }

// Rand starts the seed's stream.
func (s Seed) Rand() *Rand {
	r := new(Rand)
	r.pcg.Seed(uint64(s), mix(uint64(s)^golden))
	return r
}

func scale(x uint64, n int) int {
	hi, _ := bits.Mul64(x, uint64(max(n, 0)))
	return int(hi)
}

// Bits returns 64 random bits.
func (r *Rand) Bits() uint64 { return r.pcg.Uint64() }

// Below returns a number in [0, n), or 0 if n is not positive.
func (r *Rand) Below(n int) int { return scale(r.Bits(), n) }

// Between returns a number in [low, high].
func (r *Rand) Between(low, high int) int { return low + r.Below(high-low+1) }

// Percent is true chance times in 100.
func (r *Rand) Percent(chance int) bool { return r.Below(100) < chance }

// OneIn is true once in n.
func (r *Rand) OneIn(n int) bool { return r.Below(n) == 0 }

// Weighted returns an index in [0, n) with a chance proportional to its weight,
// or -1 if all weights are zero. It asks for each weight once.
func (r *Rand) Weighted(n int, weight func(int) int) int {
	total, weights := 0, make([]int, 0, 256)
	for i := range n {
		weights = append(weights, weight(i))
		total += weights[i]
	}
	if total <= 0 {
		return -1
	}
	left := r.Below(total)
	for i, w := range weights {
		if left -= w; left < 0 {
			return i
		}
	}
	return -1
}

// Pick returns one element of a list that is not empty.
func Pick[T any](r *Rand, list []T) T { return list[r.Below(len(list))] }

// Shuffle puts the list in a random order.
func Shuffle[T any](r *Rand, list []T) {
	for i := len(list) - 1; i > 0; i-- {
		j := r.Below(i + 1)
		list[i], list[j] = list[j], list[i]
	}
}
