package balance

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
)

// Figure is one measurement, with its standard error.
type Figure struct {
	Name  string  `json:"name"`
	Value float64 `json:"value"`
	Error float64 `json:"error"`
	Unit  string  `json:"unit"`
	Of    int     `json:"of"` // how many cases it was measured on
	Note  string  `json:"note,omitempty"`
}

// Named returns the figure under a name.
func (f Figure) Named(name string) Figure {
	f.Name = name
	return f
}

// Share returns the percentage of the runs that fit.
func (rs Runs) Share(fits func(*Run) bool) Figure {
	n := float64(max(1, len(rs)))
	p := float64(len(rs.Where(fits))) / n
	return Figure{Value: 100 * p, Error: 100 * math.Sqrt(p*(1-p)/n), Unit: "%", Of: len(rs)}
}

// Wins returns the percentage won.
func (rs Runs) Wins() Figure { return rs.Share((*Run).Won) }

// Ratio returns the sum over the runs of a part, as a percentage of the sum of its whole.
func (rs Runs) Ratio(of func(*Run) (part, whole int)) Figure {
	var parts, wholes, squares float64
	for i := range rs {
		part, whole := of(&rs[i])
		parts, wholes = parts+float64(part), wholes+float64(whole)
	}
	wholes = max(wholes, 1)
	for i := range rs {
		part, whole := of(&rs[i])
		off := float64(part) - parts/wholes*float64(whole)
		squares += off * off
	}
	return Figure{Value: 100 * parts / wholes, Error: 100 * math.Sqrt(squares) / wholes, Unit: "%", Of: len(rs)}
}

// Median returns the middle of all the values that the runs give.
func (rs Runs) Median(unit string, of func(*Run) []int) Figure {
	var all []int
	for i := range rs {
		all = append(all, of(&rs[i])...)
	}
	if len(all) == 0 {
		return Figure{Unit: unit}
	}
	slices.Sort(all)
	// The rank of a median is binomial, so its standard error is half the root of the count.
	middle, spread := len(all)/2, int(math.Sqrt(float64(len(all)))/2)
	low, high := all[max(0, middle-spread)], all[min(len(all)-1, middle+spread)]
	return Figure{Value: float64(all[middle]), Error: float64(high-low) / 2, Unit: unit, Of: len(all)}
}

// Over returns by how many points the runs' wins pass those of others on the same seeds.
func (rs Runs) Over(others Runs) Figure {
	var sum, squares float64
	for i := range rs {
		switch won := rs[i].Won(); {
		case won == others[i].Won():
		case won:
			sum, squares = sum+1, squares+1
		default:
			sum, squares = sum-1, squares+1
		}
	}
	n := float64(max(1, len(rs)))
	return Figure{Value: 100 * sum / n, Error: 100 * math.Sqrt(squares-sum*sum/n) / n, Unit: "points", Of: len(rs)}
}

// Commonest returns the share of the runs that have the commonest value of something, noted with the counts of the first few.
func (rs Runs) Commonest(of func(*Run) string) Figure {
	const noted = 5
	counts := map[string]int{}
	for i := range rs {
		counts[of(&rs[i])]++
	}
	values := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], strings.Compare(a, b)) })
	f := rs.Share(func(r *Run) bool { return of(r) == values[0] })
	values = values[:min(len(values), noted)]
	for i, value := range values {
		values[i] = fmt.Sprint(value, " ", counts[value])
	}
	f.Note = strings.Join(values, ", ")
	return f
}
