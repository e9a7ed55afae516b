package balance

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"

	"lawfall/game/bot"
	"lawfall/gen/seed"
)

// Search evolves numbers by the bot's runs. Each generation plays seeds of its own, and none that its Sample does.
type Search struct {
	Sample
	Size        int // how many runs each candidate plays
	Generations int
	// Told is given all the runs of each generation as it ends.
	Told func(generation int, runs Runs)
}

// Population is how many candidates a generation has.
const Population = 16

// judge plays a candidate, whose numbers are each about 1 either side of the start, on a sample. Less loss is better.
type judge func(candidate []float64, on Sample) (loss float64, runs Runs)

// evolve runs CMA-ES, and calls ended between generations. Since any one candidate's loss is
// mostly luck, it returns the mean of those of the last third of the generations.
func (s Search) evolve(numbers int, play judge, ended func(generation int, runs Runs)) ([]float64, error) {
	mean, kept, tried := make([]float64, numbers), (s.Generations+2)/3, 0
	seeds := s.Settings.Seed.Seed().Child("search")
	var all Runs
	problem := optimize.Problem{Func: func(candidate []float64) float64 {
		generation, on := tried/Population, s.Sample
		on.Settings.Seed = seed.CodeOf(uint64(seeds.Nth(generation)))
		on.firstCalling = tried // so that no calling is judged by the luck of its own few seeds
		if generation >= s.Generations-kept {
			floats.AddScaled(mean, 1/float64(kept*Population), candidate)
		}
		loss, runs := play(candidate, on)
		if all, tried = append(all, runs...), tried+1; tried%Population == 0 {
			ended(generation+1, all)
			all = nil
		}
		return loss
	}}
	_, err := optimize.Minimize(problem, make([]float64, numbers),
		&optimize.Settings{FuncEvaluations: s.Generations * Population, Converger: optimize.NeverTerminate{}},
		&optimize.CmaEsChol{InitStepSize: 1, Population: Population, ForgetBest: true, Src: rand.NewPCG(uint64(seeds), 0)})
	return mean, err
}

// Weights evolves the sample's manner to win more.
func (s Search) Weights() (bot.Manner, error) {
	const spread = 6 // parts of a weight's range
	start := s.manner()
	mannerOf := func(candidate []float64) bot.Manner {
		m := start
		for w := range bot.Weights {
			least, most := w.Range()
			m = m.With(w, m[w]+int(math.Round(candidate[w]*float64(most-least)/spread)))
		}
		return m
	}
	best, err := s.evolve(int(bot.Weights), func(candidate []float64, on Sample) (loss float64, _ Runs) {
		on.Manner = new(mannerOf(candidate))
		runs := on.Play(s.Size)
		for i := range runs {
			loss -= runs[i].credit()
		}
		return loss, runs
	}, s.Told)
	return mannerOf(best), err
}

// credit is 1 for a win, and for a death a little for each choice that the hero lived to make.
func (r *Run) credit() float64 {
	switch {
	case r.Won():
		return 1
	case r.Outcome == bot.Stuck:
		return -1
	}
	return min(0.5, float64(len(r.Choices))/40)
}
