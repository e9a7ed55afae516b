package balance

import (
	"cmp"
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"

	"lawfall/gen/content"
	"lawfall/gen/species"
)

// Tuning is a change to content's numbers, each as a factor.
type Tuning struct {
	Health, Damage [len(classes)]float64
	Callings       map[string]float64 // of health
}

// classes are the groups of monsters that are tuned together.
var classes = [...]struct {
	name string
	has  func(*species.Species) bool
}{
	{"early monsters", func(s *species.Species) bool { return s.Rank == "" && s.Tier <= 2 }},
	{"later monsters", func(s *species.Species) bool { return s.Rank == "" && s.Tier > 2 }},
	{"bosses", func(s *species.Species) bool { return s.Rank == species.Boss }},
	{"wardens", func(s *species.Species) bool { return s.Rank == species.Warden }},
	{"tyrants", func(s *species.Species) bool { return s.Rank == species.Tyrant }},
}

func scale(n int, factor float64) int { return int(math.Round(float64(n) * factor)) }

// percentage scales one of a species', which is 100 if it is left out.
func percentage(n int, factor float64) int {
	return min(max(scale(cmp.Or(n, 100), factor), species.LeastPercent), species.MostPercent)
}

// Entries returns those of the content that the tuning changes.
func (t Tuning) Entries(c *content.Content) (changed content.File) {
	for _, s := range c.Species.All {
		for i, class := range classes {
			if class.has(&s) && !s.Fixture {
				s.Health, s.Damage = percentage(s.Health, t.Health[i]), percentage(s.Damage, t.Damage[i])
				changed.Species = append(changed.Species, s)
			}
		}
	}
	for _, calling := range c.Callings.All {
		calling.Health = scale(calling.Health, cmp.Or(t.Callings[calling.ID], 1))
		changed.Calling = append(changed.Calling, calling)
	}
	return changed
}

// Changes says what the tuning does to the content, a line for each class and each calling.
func (t Tuning) Changes(c *content.Content) (lines []string) {
	for i, class := range classes {
		lines = append(lines, fmt.Sprintf("%s: health %+.0f%%, damage %+.0f%%", class.name, 100*t.Health[i]-100, 100*t.Damage[i]-100))
	}
	for _, calling := range t.Entries(c).Calling {
		lines = append(lines, fmt.Sprintf("%s: health %d, from %d", calling.ID, calling.Health, c.Callings.Get(calling.ID).Health))
	}
	return lines
}

// Tune evolves monsters' health and damage towards the targets of the sample's length, changing them no more than
// that needs. Between generations it moves each calling's health towards the others' wins. load makes a tuning's content.
func (s Search) Tune(load func(Tuning) (*content.Content, error)) (Tuning, error) {
	const (
		spread, furthest = 0.06, 0.3 // of the factors' logarithms
		changeCost       = 0.1       // in squared standard errors, for each spread squared
	)
	callings, targets := map[string]float64{}, Targets(s.Settings.Length)
	tuningOf := func(candidate []float64) Tuning {
		t := Tuning{Callings: callings}
		factor := func(x float64) float64 { return math.Exp(min(max(spread*x, -furthest), furthest)) }
		for i := range classes {
			t.Health[i], t.Damage[i] = factor(candidate[2*i]), factor(candidate[2*i+1])
		}
		return t
	}
	var failed error
	best, err := s.evolve(2*len(classes), func(candidate []float64, on Sample) (float64, Runs) {
		if failed == nil {
			on.Content, failed = load(tuningOf(candidate))
		}
		if failed != nil {
			return 0, nil
		}
		on.Settings.Pack = on.Content.Pack
		runs, loss := on.Play(s.Size), changeCost*floats.Dot(candidate, candidate)
		for _, f := range Pace(runs) {
			if target, has := targets[f.Name]; has {
				loss += math.Log1p(math.Pow(target.Miss(f), 2)) // One target out of reach must not outweigh the rest.
			}
		}
		return loss, runs
	}, func(generation int, runs Runs) {
		if failed == nil {
			level(callings, s.Content.Callings.IDs, runs, generation)
			s.Told(generation, runs)
		}
	})
	return tuningOf(best), cmp.Or(failed, err)
}

// level moves each calling's factor against its lead in wins, by less each generation and by less for few runs, so that luck averages out.
func level(factors map[string]float64, callings []string, runs Runs, generation int) {
	const (
		healthPerPoint = 0.012 // about what moves wins by a point
		trustedRuns    = 70    // whose luck is about as large as a true difference between callings
	)
	for _, id := range callings {
		if own := runs.Where(func(r *Run) bool { return r.Calling == id }); len(own) > 0 {
			lead := own.Wins().Value - runs.Wins().Value
			factors[id] = min(max(cmp.Or(factors[id], 1)-healthPerPoint*lead/(float64(generation)+trustedRuns/float64(len(own))), 0.7), 1.4)
		}
	}
}
