package main

import (
	"slices"
	"sync"
	"testing"
	"time"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/run/league"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/web/league/store"
)

var builtin = sync.OnceValue(content.Builtin)

// ended has a bot play a world to a win or a death, after some waits that make the run its own. It returns nil if the bot is stuck.
func ended(query string, style bot.Style, waits int) *replay.Recording {
	r := replay.NewRecorder(game.New(builtin(), world.New(builtin(), store.Settings(query))))
	do := func(cmd game.Command) ([]view.Event, error) { return r.Do(cmd, 0) }
	for range waits {
		_, _ = do(game.Command{Verb: game.Wait})
	}
	if bot.Drive(r.Game, style, do); r.Outcome == view.Unfinished {
		return nil
	}
	return r.Recording()
}

// anyEnd is ended for the first number of waits from which the bot is not stuck, and lasts 30 turns.
func anyEnd(t testing.TB, query string, style bot.Style, waits int) *replay.Recording {
	for more := range 10 {
		if r := ended(query, style, waits+4*more); r != nil && r.Turns > 30 {
			return r
		}
	}
	t.Fatalf("the bot cannot end a run on %s", query)
	return nil
}

// wins is two wins on one world, neither like the other.
var wins = sync.OnceValue(func() [2]*replay.Recording {
	for n := 0; ; n++ {
		query := world.Settings{Seed: store.Settings("seed=league" + string(rune('a'+n))).Seed, Difficulty: world.Easy}.Query()
		if a := ended(query, bot.Dive, 0); a != nil && a.Outcome == view.Won {
			if b := ended(query, bot.Careful, 1); b != nil && b.Outcome == view.Won && a.Turns < b.Turns {
				return [2]*replay.Recording{a, b}
			}
		}
	}
})

// runner is a player with a line to a room.
type runner struct {
	t testing.TB
	league.Client
	*league.Line
	room string
}

func sit(t testing.TB, c league.Client, room string) *runner {
	r := &runner{t, c, c.Follow(room, nil), room}
	t.Cleanup(r.Close)
	return r
}

// alone starts a run in a room of its own.
func alone(t testing.TB, c league.Client, opening league.Opening) *runner {
	r := sit(t, c, must(c.Open(opening))(t).ID)
	r.await(1, league.Running)
	return r
}

func (r *runner) do(what string) error { return r.Order(r.room, league.Order{Do: what}) }

func (r *runner) race() *league.Race {
	if room := r.Seen().Room; room != nil {
		return room.Race
	}
	return nil
}

func (r *runner) own() *league.Runner { return r.race().Runner(r.Seen().You) }

// await returns the runner's part in a round, once it is in one of some states.
func (r *runner) await(round int, states ...league.State) league.Runner {
	r.t.Helper()
	var own *league.Runner
	until(r.t, "a runner's state", func() bool {
		seen := r.Seen()
		if seen.Refusal != nil {
			r.t.Fatal(seen.Refusal)
		}
		if seen.Room == nil || seen.Room.Race == nil || seen.Room.Race.Round != round {
			return false
		}
		own = seen.Room.Race.Runner(seen.You)
		return own != nil && slices.Contains(states, own.State)
	})
	return *own
}

func (r *runner) verdict() league.Runner {
	r.t.Helper()
	return r.await(r.race().Round, league.Won, league.Died, league.Refused)
}

// give hands the line a run's first turns, and its finish if that is all of them.
func (r *runner) give(run *replay.Recording, turns int) {
	play := league.Play{Entry: r.own().Entry, Commands: run.Commands[:turns], Spot: league.Spot{3: int64(turns)}}
	for _, split := range run.Splits {
		if split.Turn <= turns {
			play.Stage = max(play.Stage, split.Stage)
		}
	}
	if turns == run.Turns {
		play.Finish = &league.Finish{Hash: run.Hash, Assisted: run.Assists&replay.Bot != 0}
	}
	r.Play(play)
}

// reach is give, and waits until the league has them.
func (r *runner) reach(run *replay.Recording, turns int) {
	r.t.Helper()
	r.give(run, turns)
	until(r.t, "moves to be acknowledged", func() bool { return r.own().Turns == turns })
}

// finish plays a whole run in just over the least time that it could take, and that much more.
func (l *instance) finish(r *runner, run *replay.Recording, more time.Duration) league.Runner {
	l.t.Helper()
	r.reach(run, run.Turns-1)
	l.pass(race.LeastTime(run.Turns) + more)
	r.give(run, run.Turns)
	return r.verdict()
}

// onSeed is an opening for a run's world, for its board.
func onSeed(run *replay.Recording) league.Opening {
	return league.Opening{Kind: league.SetSeed, World: run.Settings.Query(), Publish: true}
}

// harsh is settings on which a careless bot soon dies.
const harsh = "difficulty=hard&tune=frail,restless"

// gather makes a room with the first player as its host, and seats them all.
func gather(t testing.TB, query string, players ...league.Client) (runners []*runner) {
	room := must(players[0].Open(league.Opening{Kind: league.Contest, World: query}))(t).ID
	for _, c := range players {
		check(t, c.Order(room, league.Order{Do: league.Join}))
		runners = append(runners, sit(t, c, room))
	}
	return runners
}

// setOff readies everyone, and waits for the round to begin.
func setOff(t testing.TB, round int, runners ...*runner) {
	for _, r := range runners {
		check(t, r.do(league.Ready))
	}
	for _, r := range runners {
		r.await(round, league.Running)
	}
}
