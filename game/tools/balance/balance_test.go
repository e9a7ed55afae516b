package balance_test

import (
	"math"
	"slices"
	"sync"
	"testing"

	"lawfall/game/bot"
	"lawfall/game/tools/balance"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/seed/sweep"
)

var builtin = sync.OnceValue(content.Builtin)

// sample plays the seeds that the balance is checked on, and never tuned to.
func sample(t *testing.T, style bot.Style) balance.Sample {
	t.Helper()
	if testing.Short() {
		t.Skip("it plays many runs: make test runs it")
	}
	return balance.Sample{Content: builtin(), Style: style, Settings: world.Settings{Seed: 5_000_000_000, Rules: world.Rules}}
}

func play(t *testing.T, s balance.Sample, n int) balance.Runs {
	t.Helper()
	runs := s.Play(n)
	for _, r := range runs.With(bot.Stuck) {
		if s.Style != bot.Random {
			t.Errorf("%s is stuck on turn %d of ?%s", s.Style, r.Turns, r.Query())
		}
	}
	return runs
}

// within holds a figure to its target: exactly in a full sweep, and in a sample to within twice its standard error.
func within(t *testing.T, f balance.Figure, low, high float64) {
	t.Helper()
	margin := func(bound float64) float64 {
		if f.Unit == "%" && f.Error == 0 { // None or all, which tells nothing of the spread.
			f.Error = math.Sqrt(bound * (100 - bound) / float64(f.Of))
		}
		return float64(sweep.Size(2, 0)) * f.Error
	}
	if t.Logf("%s: %.1f ± %.1f %s of %d %s", f.Name, f.Value, f.Error, f.Unit, f.Of, f.Note); f.Value < low-margin(low) || f.Value > high+margin(high) {
		t.Errorf("%s is %.1f, outside %v to %v", f.Name, f.Value, low, high)
	}
}

// hold holds figures of pace to their targets, by name.
func hold(t *testing.T, runs balance.Runs, targets map[string]balance.Target) {
	t.Helper()
	for _, f := range balance.Pace(runs) {
		if target, ok := targets[f.Name]; ok {
			within(t, f, target.Least, target.Most)
			delete(targets, f.Name)
		}
	}
	if len(targets) > 0 {
		t.Errorf("nothing measures %v", targets)
	}
}

// alike checks that groups of runs win within 15 points of each other.
func alike(t *testing.T, what string, runs balance.Runs, groups []string, of func(*balance.Run) string) {
	t.Helper()
	var rates []balance.Figure
	for _, group := range groups {
		rates = append(rates, runs.Where(func(r *balance.Run) bool { return of(r) == group }).Wins().Named(group))
	}
	slices.SortFunc(rates, func(a, b balance.Figure) int { return int(a.Value - b.Value) })
	worst, best := rates[0], rates[len(rates)-1]
	// Of ten or twelve equal rates, the two ends lie about three of their own errors apart by chance alone.
	spread := balance.Figure{Value: best.Value - worst.Value, Error: 1.5 * max(best.Error, worst.Error), Unit: "points", Note: best.Name + " over " + worst.Name}
	within(t, spread.Named("the gap between "+what), 0, 15)
}

func TestCarefulSprints(t *testing.T) {
	runs := play(t, sample(t, bot.Careful), sweep.Size(300, 4800))
	targets := balance.Targets(world.Sprint)
	targets["quiet in all"] = balance.Target{Most: 62} // The game misses its 60, as docs/balance.md says, and must not get worse.
	hold(t, runs, targets)
	alike(t, "callings", runs, builtin().Callings.IDs, func(r *balance.Run) string { return r.Calling })
	alike(t, "schools", runs, builtin().Schools.IDs, func(r *balance.Run) string { return r.School })

	scattered := play(t, sample(t, bot.Scattered), len(runs)/2)
	within(t, runs[:len(scattered)].Over(scattered).Named("building over picking at random"), 15, 100)

	expert := play(t, sample(t, bot.Expert), sweep.Size(60, 1200))
	within(t, expert.Over(runs[:len(expert)]).Named("expert over careful"), 10, 100)
}

func TestPlayWithoutThoughtSurvivesTheFirstFloorAndSeldomWins(t *testing.T) {
	s, n := sample(t, bot.Plain), sweep.Size(48, 240)
	runs := play(t, s, n)
	within(t, runs.Wins().Named("plain wins"), 0, 4.9)
	within(t, runs.Share((*balance.Run).PastFirstFloor).Named("plain past the first floor"), 90, 100)
	s.Settings.Difficulty = world.Easy
	within(t, play(t, s, n).Wins().Named("plain wins on easy"), 33, 100)
}

func TestADashIsShortAndItsSiegeForgives(t *testing.T) {
	s := sample(t, bot.Careful)
	s.Settings.Length = world.Dash
	hold(t, play(t, s, sweep.Size(60, 1200)), balance.Targets(world.Dash))
	s.Style = bot.Plain
	within(t, play(t, s, sweep.Size(24, 240)).Share(func(r *balance.Run) bool { return len(r.Route) > 0 }).Named("plain past the siege"), 90, 100)
}

func TestTheOtherAgesPlayLikeTheMiddle(t *testing.T) {
	for _, age := range []string{"first", "last"} {
		for _, length := range []world.Length{world.Dash, world.Sprint} {
			t.Run(age+" "+length.Scale().Name, func(t *testing.T) {
				s := sample(t, bot.Careful)
				aged, err := s.Content.InAge(age)
				if err != nil {
					t.Fatal(err)
				}
				s.Content, s.Settings.Age, s.Settings.Length = aged, age, length
				sprint, targets := balance.Targets(world.Sprint), map[string]balance.Target{}
				for _, name := range []string{"wins", "quiet underground", "quiet outdoors", "quiet in all"} {
					targets[name] = sprint[name]
				}
				hold(t, play(t, s, sweep.Size(24, 1200)), targets)
			})
		}
	}
}

func TestHasteAndChanceSeldomWin(t *testing.T) {
	n := sweep.Size(36, 240)
	within(t, play(t, sample(t, bot.Dive), n).Wins().Named("dives won"), 1, 35)
	within(t, play(t, sample(t, bot.Rush), n).Wins().Named("rushes won"), 0, 9)
	within(t, play(t, sample(t, bot.Random), n).Wins().Named("random runs won"), 0, 0)
}

func TestLongerRunsCanBeWon(t *testing.T) {
	s := sample(t, bot.Careful)
	s.Settings.Length = world.Standard
	within(t, play(t, s, sweep.Size(24, 240)).Wins().Named("standard runs won"), 20, 50)
	s.Settings.Length = world.Epic
	if len(play(t, s, sweep.Size(8, 240)).Where((*balance.Run).Won)) == 0 {
		t.Error("no epic was won")
	}
}

func TestDifficultyAndChallengesMatter(t *testing.T) {
	rate := func(d world.Difficulty, challenges world.Challenge) balance.Figure {
		s := sample(t, bot.Careful)
		s.Settings.Difficulty, s.Settings.Tune.Challenges = d, challenges
		return play(t, s, sweep.Size(36, 240)).Wins()
	}
	within(t, rate(world.Easy, 0).Named("won on easy"), 71, 100)
	within(t, rate(world.Hard, 0).Named("won on hard"), 1, 39)
	within(t, rate(world.Normal, 1<<len(world.ChallengeNames())-1).Named("won under every challenge"), 0, 20) // half of the least that normal may win
}

func TestWinsFallWithTheDecree(t *testing.T) {
	s, n := sample(t, bot.Careful), sweep.Size(48, 600)
	above := play(t, s, n)
	for s.Settings.Tune.Decree < content.MaxDecree {
		s.Settings.Tune.Decree += content.MaxDecree / 2
		runs := play(t, s, n)
		within(t, above.Over(runs).Named("what ten more decrees cost"), 10, 100)
		above = runs
	}
	s.Settings.Difficulty = world.Difficulty(sweep.Size(int(world.Easy), int(world.Normal))) // A sample is too small to meet a rare win.
	if len(play(t, s, n/2).Where((*balance.Run).Won)) == 0 {
		t.Error("the last decree was never won")
	}
}
