// Package balance measures content by letting the bot play it.
package balance

import (
	"math"
	"runtime"
	"slices"
	"strings"
	"sync"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/rules/teach"
	"lawfall/game/rules/turn"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/item"
	"lawfall/gen/seed"
)

// Sample is a way of playing a sequence of seeds. Unless its settings name a calling, each takes its turn.
type Sample struct {
	Content  *content.Content
	Settings world.Settings // whose seed names the sequence
	Style    bot.Style
	Manner   *bot.Manner // if not the style's own
	Boon     string      // is held from the start
	Played   func()      // is called after each run, if not nil

	firstCalling int // to take its turn
}

// Run is how one went.
type Run struct {
	world.Settings
	view.Stats
	Outcome string // "won", "died" or bot.Stuck
	Killer  string
	Turns   int
	Saved   int    // towns
	School  string // of the first boon
	Gifts   []item.Stack
}

// Runs is the runs of a sample, in order.
type Runs []Run

// Game returns the start of the sample's i'th run.
func (s Sample) Game(i int) *game.Game {
	settings, callings := s.Settings, s.Content.Callings.IDs
	settings.Seed = seed.CodeOf(uint64(settings.Seed.Seed().Child("balance").Nth(i)))
	if settings.Calling == "" {
		settings.Calling = callings[(s.firstCalling+i)%len(callings)]
	}
	g := game.New(s.Content, world.New(s.Content, settings))
	if s.Boon == "" {
		return g
	}
	teach.Grant(turn.Attach(g.Content, g.Plan, g.State), item.Stack{ID: s.Boon, Count: 1})
	return g.Clone()
}

func (s Sample) manner() bot.Manner {
	if s.Manner != nil {
		return *s.Manner
	}
	return s.Style.Manner()
}

// Each calls do with every number from one up to another, on all cores.
func Each(from, to int, do func(i int)) {
	next := make(chan int)
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := range next {
				do(i)
			}
		})
	}
	for i := from; i < to; i++ {
		next <- i
	}
	close(next)
	workers.Wait()
}

// Play returns the first n runs.
func (s Sample) Play(n int) Runs { return s.Extend(nil, n) }

// Extend adds to the first runs of the sample until there are n.
func (s Sample) Extend(runs Runs, n int) Runs {
	have := len(runs)
	if have >= n {
		return runs
	}
	runs = append(runs, make(Runs, n-have)...)
	Each(have, n, func(i int) {
		g := s.Game(i)
		player := bot.New(s.Style, g.Plan)
		player.Manner = s.manner()
		runs[i] = summary(g, player.DriveUntil(g, math.MaxInt, g.Do))
		if s.Played != nil {
			s.Played()
		}
	})
	return runs
}

func summary(g *game.Game, outcome string) Run {
	run := Run{Settings: g.Plan.Settings, Stats: g.Stats(), Outcome: outcome, Turns: g.Turn, Gifts: g.Hero.Gifts}
	if len(run.Choices) > 0 {
		if schools := g.Content.Items.Get(run.Choices[0].ID).Schools; len(schools) > 0 {
			run.School = schools[0]
		}
	}
	for _, v := range g.Victories {
		if v.Kind == world.Siege {
			run.Saved++
		}
	}
	run.Killer, _, _ = strings.Cut(g.View().Cause, " on floor ")
	for _, site := range g.Plan.Sites { // A warden is one cause, whatever its name.
		if site.WardenName != "" && strings.HasSuffix(run.Killer, " "+site.WardenName) {
			run.Killer = site.Warden
		}
	}
	return run
}

// Won reports whether the run was.
func (r *Run) Won() bool { return r.Outcome == view.Won.String() }

// Where returns the runs that fit.
func (rs Runs) Where(fits func(*Run) bool) Runs {
	return slices.DeleteFunc(slices.Clone(rs), func(r Run) bool { return !fits(&r) })
}

// With returns the runs with an outcome.
func (rs Runs) With(outcome string) Runs {
	return rs.Where(func(r *Run) bool { return r.Outcome == outcome })
}
