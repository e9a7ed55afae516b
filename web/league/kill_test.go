package main

import (
	"math/rand/v2"
	"net/url"
	"slices"
	"testing"
	"time"

	"lawfall/game/bot"
	"lawfall/game/run/league"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/gen/seed/sweep"
	"lawfall/web/league/store"
)

// After each kill the database itself is read, since a runner would otherwise hide a loss by sending the moves again.
func TestKillsLoseNothingThatWasAcknowledged(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		command := program(database, "--countdown=100ms")
		address := launch(t, command)
		kept := must(store.Open(t.Context(), database))(t)
		defer kept.Close()
		runners := gather(t, harsh, enrol(t, address, "Ash"), enrol(t, address, "Birch"), enrol(t, address, "Cedar"))
		dice, wanted := rand.New(rand.NewPCG(1, 2)), sweep.Size(5, 50)
		kills, commands, offline, round := 0, 0, 0, 0
		results := map[string]*replay.Recording{} // that were acknowledged

		for kills < wanted {
			round++
			setOff(t, round, runners...)
			runs, turns := make([]*replay.Recording, len(runners)), make([]int, len(runners))
			for i := range runs {
				runs[i] = anyEnd(t, runners[0].race().World, bot.Rush, 3*i)
			}
			began := time.Now()
			// play has everyone play on for a while, as fast as is allowed, and reports whether anyone has turns left.
			play := func(span time.Duration) (left bool) {
				for end := time.Now().Add(span); time.Now().Before(end); time.Sleep(race.LeastTime(2)) {
					left = false
					for i, r := range runners {
						turns[i] = min(int(time.Since(began)/race.LeastTime(2)), runs[i].Turns)
						r.give(runs[i], turns[i])
						left = left || turns[i] < runs[i].Turns
					}
				}
				return left
			}
			note := func() {
				for i, r := range runners {
					if own := r.own(); own.Run != "" {
						results[own.Run] = runs[i]
					}
				}
			}
			kill := func() {
				check(t, command.Process.Kill())
				_ = command.Wait()
				note()
				for i, r := range runners {
					until(t, "the line to drop", func() bool { return !r.Seen().Up })
					own := r.own()
					moves, _, err := kept.Moves(t.Context(), own.Entry, 0, runs[i].Turns)
					if check(t, err); len(moves) < own.Turns || !slices.Equal(moves, league.Moves(runs[i].Commands[:len(moves)])) {
						t.Fatalf("%d turns were acknowledged, and the database has %d: %v", own.Turns, len(moves), moves)
					}
				}
				for id, run := range results {
					if _, proved, err := kept.Run(t.Context(), "", id); err != nil || proved.Hash != run.Hash {
						t.Fatalf("the result %s is lost: %v", id, err)
					}
				}
				before := slices.Max(turns)
				play(100 * time.Millisecond)
				offline += slices.Max(turns) - before
				command = program(database, "--countdown=100ms", "--addr", must(url.Parse(address))(t).Host)
				launch(t, command)
				until(t, "everyone to rejoin", func() bool {
					play(time.Millisecond)
					return !slices.ContainsFunc(runners, func(r *runner) bool { return !r.Seen().Up })
				})
			}
			for play(time.Duration(30+dice.IntN(300)) * time.Millisecond) {
				if kills < wanted {
					kills++
					kill()
				}
			}
			kill() // The last finish is being judged.
			for i, r := range runners {
				own := r.verdict()
				if commands += own.Turns; own.Turns != runs[i].Turns || string(own.State) != runs[i].Outcome.String() {
					t.Fatalf("a run that %s after %d turns is %+v", runs[i].Outcome, runs[i].Turns, own)
				}
			}
			note()
			kill()
		}
		if len(results) == 0 || offline == 0 {
			t.Error("there were no results to lose, or nobody played while the league was down")
		}
		t.Logf("%d kills in mid-race and %d at finishes lost none of %d commands and %d results", kills, 2*round, commands, len(results))
	})
}
