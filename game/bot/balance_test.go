package bot_test

import (
	"fmt"
	"math"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/run/replay"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/seed"
	"lawfall/gen/seed/sweep"
)

var builtin = sync.OnceValue(content.Builtin)

// firstSeed begins the run of seeds that the balance is measured on, and never tuned to.
const firstSeed = 5_000_000_000

type result struct {
	outcome, killer string
	turns           int
	view.Stats
}

type results []result

// eachGame calls visit, on all cores, with n new games whose settings vary gives.
func eachGame(n int, vary func(i int, s *world.Settings), visit func(i int, g *game.Game)) {
	next := make(chan int)
	var workers sync.WaitGroup
	for range runtime.NumCPU() {
		workers.Go(func() {
			for i := range next {
				settings := world.Settings{Seed: seed.Code(firstSeed + i), Rules: world.Rules}
				vary(i, &settings)
				visit(i, game.New(builtin(), world.New(builtin(), settings)))
			}
		})
	}
	for i := range n {
		next <- i
	}
	close(next)
	workers.Wait()
}

func wantUnstuck(t *testing.T, style bot.Style, outcome string, g *game.Game) {
	t.Helper()
	if outcome == bot.Stuck && style != bot.Random {
		t.Errorf("%s is stuck on turn %d of ?%s", style, g.Turn, g.Plan.Query())
	}
}

// play runs a style on n seeds, with the settings that vary gives for each.
func play(t *testing.T, style bot.Style, n int, vary func(i int, s *world.Settings)) results {
	t.Helper()
	all := make(results, n)
	eachGame(n, vary, func(i int, g *game.Game) {
		all[i] = result{bot.Play(g, style, nil), killer(g), g.Turn, g.Stats()}
		wantUnstuck(t, style, all[i].outcome, g)
	})
	return all
}

// killer is the cause of death, less its place. A warden is one cause, whatever its name.
func killer(g *game.Game) string {
	cause, _, _ := strings.Cut(g.View().Cause, " on floor ")
	for _, site := range g.Plan.Sites {
		if site.WardenName != "" && strings.HasSuffix(cause, " "+site.WardenName) {
			return site.Warden
		}
	}
	return cause
}

func (rs results) with(outcome string) results {
	return slices.DeleteFunc(slices.Clone(rs), func(r result) bool { return r.outcome != outcome })
}

func (rs results) percentWon() int { return 100 * len(rs.with("won")) / len(rs) }

func (rs results) medianWin() int {
	wins := rs.with("won")
	if len(wins) == 0 {
		return 0
	}
	slices.SortFunc(wins, func(a, b result) int { return a.turns - b.turns })
	return wins[len(wins)/2].turns
}

func within(t *testing.T, what string, got, low, high int) {
	t.Helper()
	if t.Logf("%s: %d", what, got); got < low || got > high {
		t.Errorf("%s is %d, outside %d to %d", what, got, low, high)
	}
}

// playsManyRuns leaves a test out of `make quick`.
func playsManyRuns(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes minutes: make test runs it")
	}
}

func usual(int, *world.Settings) {}

// percentWithin checks a share of n cases. A full sweep holds it to the target itself, and a sample to within twice its standard error.
func percentWithin(t *testing.T, what string, count, n, low, high int) {
	t.Helper()
	margin := func(bound int) int {
		return sweep.Size(int(math.Ceil(2*math.Sqrt(float64(bound*(100-bound))/float64(n)))), 0)
	}
	within(t, fmt.Sprintf("percent of %d %s", n, what), 100*count/n, low-margin(low), high+margin(high))
}

func (rs results) wins(t *testing.T, what string, low, high int) {
	t.Helper()
	percentWithin(t, what+" won", len(rs.with("won")), len(rs), low, high)
}

func (rs results) count(fits func(result) bool) int {
	return len(rs) - len(slices.DeleteFunc(slices.Clone(rs), fits))
}

func TestCarefulSprints(t *testing.T) {
	playsManyRuns(t)
	var all results
	var rates []int
	for _, calling := range builtin().Callings.All {
		runs := play(t, bot.Careful, sweep.Size(40, 200), func(_ int, s *world.Settings) { s.Calling = calling.ID })
		runs.wins(t, "careful sprints by the "+calling.ID, 40, 70)
		all, rates = append(all, runs...), append(rates, runs.percentWon())
	}
	all.wins(t, "careful sprints", 40, 70)
	within(t, "points between the best and the worst calling", slices.Max(rates)-slices.Min(rates), 0, sweep.Size(35, 15))
	within(t, "turns of the median win", all.medianWin(), 1, 2000)

	below, quiet, arenas := 0, 0, []int{}
	for _, r := range all {
		below, quiet, arenas = below+r.turns-r.Outdoors, quiet+r.Quiet-r.OutdoorsQuiet, append(arenas, r.Arenas...)
	}
	slices.Sort(arenas)
	within(t, "percent of turns underground that are quiet", 100*quiet/below, 0, 60)
	within(t, "turns of the median arena fight", arenas[len(arenas)/2], 1, 35)

	died := all.with("died")
	percentWithin(t, "deaths that come before the citadel", died.count(func(r result) bool { return !strings.HasPrefix(r.EndedAt, "citadel") }), len(died), 34, 100)
	anyDungeon := regexp.MustCompile(`-\d+`)
	for what, c := range map[string]struct {
		of   func(result) string
		most int
	}{
		"on":     {func(r result) string { return anyDungeon.ReplaceAllString(r.EndedAt, "") }, 35},
		"due to": {func(r result) string { return r.killer }, 15},
	} {
		deaths, commonest := map[string]int{}, ""
		for _, r := range died {
			if deaths[c.of(r)]++; deaths[c.of(r)] > deaths[commonest] {
				commonest = c.of(r)
			}
		}
		percentWithin(t, "deaths "+what+" "+commonest, deaths[commonest], len(died), 0, c.most)
	}
}

func TestPlayWithoutThoughtSurvivesTheFirstFloorAndSeldomWins(t *testing.T) {
	playsManyRuns(t)
	n := sweep.Size(40, 200)
	runs := play(t, bot.Plain, n, usual)
	runs.wins(t, "plain sprints", 0, 4)
	survived := runs.count(func(r result) bool {
		return len(r.Route) > 1 || len(r.Route) == 1 && r.EndedAt != r.Route[0]+"/1"
	})
	percentWithin(t, "plain sprints that get past the first floor", survived, n, 90, 100)
	play(t, bot.Plain, n, func(_ int, s *world.Settings) { s.Difficulty = world.Easy }).wins(t, "plain sprints on easy", 33, 100)
}

func TestHasteAndChanceSeldomWin(t *testing.T) {
	playsManyRuns(t)
	n := sweep.Size(30, 200)
	play(t, bot.Dive, n, usual).wins(t, "dives", 1, 35)
	play(t, bot.Rush, n, usual).wins(t, "rushes", 0, 9)
	play(t, bot.Random, n, usual).wins(t, "random runs", 0, 0)
}

func TestStandardBalance(t *testing.T) {
	playsManyRuns(t)
	runs := play(t, bot.Careful, sweep.Size(24, 200), func(_ int, s *world.Settings) { s.Length = world.Standard })
	runs.wins(t, "careful standard runs", 20, 50)
	t.Logf("turns of the median win: %d", runs.medianWin())
}

func TestEpicsCanBeWon(t *testing.T) {
	playsManyRuns(t)
	n := sweep.Size(8, 200)
	runs := play(t, bot.Careful, n, func(_ int, s *world.Settings) { s.Length = world.Epic })
	within(t, "careful epics won", len(runs.with("won")), 1, n)
}

func TestDifficultyAndChallengesMatter(t *testing.T) {
	playsManyRuns(t)
	n := sweep.Size(30, 200)
	rate := func(vary func(*world.Settings)) int {
		return play(t, bot.Careful, n, func(_ int, s *world.Settings) { vary(s) }).percentWon()
	}
	easy := rate(func(s *world.Settings) { s.Difficulty = world.Easy })
	hard := rate(func(s *world.Settings) { s.Difficulty = world.Hard })
	stacked := rate(func(s *world.Settings) {
		s.Difficulty, s.Tune.Challenges = world.Easy, 1<<len(world.ChallengeNames())-1
	})
	within(t, "percent won on easy", easy, 71, 100)
	within(t, "percent won on hard", hard, 1, 39)
	within(t, "percent won on easy under every challenge", stacked, 0, easy/2)
}

func TestABotTornBetweenTwoWaysPressesOn(t *testing.T) {
	// Here a sleeper bars one way, and is in sight only from the tile where that way begins.
	link, err := world.ParseLink("?seed=2000-4N1A-D8ZF&length=epic&calling=rogue&difficulty=easy&tune=distance:-2", time.Time{})
	if err != nil {
		t.Fatal(err)
	}
	play(t, bot.Careful, 1, func(_ int, s *world.Settings) { *s = link.Settings })
}

func TestNoMixOfSettingsGetsABotStuckOrOutOfStep(t *testing.T) {
	playsManyRuns(t)
	mix := func(i int, s *world.Settings) {
		s.Seed += 1_000_000
		r := s.Seed.Seed().Rand()
		s.Length, s.Difficulty = world.Length(i%8/5+i%16/15), world.Difficulty(r.Below(3))
		s.Calling, s.Tune.Challenges = seed.Pick(r, builtin().Callings.All).ID, world.Challenge(r.Below(2)*r.Below(64))
		s.Tune.Sliders[r.Below(len(s.Tune.Sliders))] = int8(r.Between(-world.SliderReach, world.SliderReach))
	}
	eachGame(sweep.Size(32, 2000), mix, func(i int, g *game.Game) {
		style, recorder := []bot.Style{bot.Careful, bot.Careful, bot.Dive}[i%3], replay.NewRecorder(g)
		outcome := bot.Drive(g, style, func(cmd game.Command) ([]view.Event, error) { return recorder.Do(cmd, 0) })
		wantUnstuck(t, style, outcome, g)
		if _, err := replay.Verify(builtin(), recorder.Recording()); err != nil {
			t.Errorf("%s on ?%s: %v", style, g.Plan.Query(), err)
		}
	})
}
