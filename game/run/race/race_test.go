package race_test

import (
	"strings"
	"testing"
	"time"

	"lawfall/game"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/seed"
)

// entry returns a sprint whose stages each took that many seconds and turns. Nine make a win.
func entry(id int, code seed.Code, origin replay.Origin, stages ...[2]int) *race.Entry {
	e := &race.Entry{ID: race.RunID(id)}
	e.Settings, e.Origin, e.Outcome = world.Settings{Seed: code, Rules: world.Rules}, origin, view.Died
	for i, stage := range stages {
		e.Time, e.Turns = e.Time+time.Duration(stage[0])*time.Second, e.Turns+stage[1]
		e.Splits = append(e.Splits, replay.Split{Stage: i + 1, Turn: e.Turns, Time: e.Time})
	}
	if len(stages) == len(replay.Stages(world.Sprint)) {
		e.Outcome = view.Won
	}
	return e
}

func steady(seconds, turns int) [][2]int {
	s := [2]int{seconds, turns}
	return [][2]int{s, s, s, s, s, s, s, s, s}
}

func TestFastestAndFewestAreSeparateRecords(t *testing.T) {
	quick, frugal := entry(1, 5, replay.Random, steady(10, 90)...), entry(2, 6, replay.Random, steady(30, 40)...)
	doomed, practice := entry(3, 7, replay.Random, [2]int{4, 50}), entry(4, 5, replay.SetPractice, steady(1, 1)...)
	assisted := entry(5, 8, replay.Random, steady(1, 1)...)
	assisted.Assists = replay.Bot
	history := race.History{quick, frugal, doomed, practice, assisted}

	next := entry(6, 9, replay.Random, append(steady(20, 30)[1:], [2]int{1, 30})...)
	best := history.Peers(&next.Result).Records()
	if best.Fastest != quick || best.Fewest != frugal || best.Attempts != 3 || best.Segments[0] != (race.Segment{Time: 4 * time.Second, Turns: 40}) {
		t.Errorf("the records are %+v", best)
	}
	if fastest, fewest := best.Beaten(&next.Result); fastest || !fewest {
		t.Errorf("fastest %v, fewest %v", fastest, fewest)
	}
	behind, _ := race.Behind(&next.Result, next.Splits[8], &quick.Result)
	lost, _ := best.Lost(&next.Result, 9)
	if _, detour := best.Lost(&next.Result, 0); behind.Time != 71*time.Second || lost.Time != -9*time.Second || detour {
		t.Errorf("the last split is %+v behind, and lost %+v", behind, lost)
	}
	if peers := history.Peers(&practice.Result); len(peers) != 2 || peers[0] != quick {
		t.Errorf("practice is measured against %v", peers)
	}
}

func TestOneBadLineOfHistorySpoilsNoOther(t *testing.T) {
	a, b := entry(1, 5, replay.Random, steady(10, 90)...), entry(2, 6, replay.DailyFirstTry)
	newer := strings.Replace(a.Line(), "&v=", "&v=9", 1)
	history, unread := (race.History{}).With(b.Line() + a.Line()[:40] + a.Line() + newer + a.Line())
	if len(history) != 2 || unread != 2 || history[0].Time != a.Time || history[1].Origin != b.Origin {
		t.Errorf("got %v, with %d unread", history, unread)
	}
}

func FuzzHistory(f *testing.F) {
	f.Add(entry(1, 5, replay.Random, steady(10, 90)...).Line())
	f.Fuzz(func(t *testing.T, text string) {
		if history, _ := (race.History{}).With(text); history.Records().Wins > len(history) {
			t.Fatal("more wins than runs")
		}
	})
}

func TestTheClockRunsOnThroughSleepAndNeverBack(t *testing.T) {
	began := time.Unix(1e9, 0)
	clock := race.Start(began, time.Second)
	if later, earlier := clock.Read(began.Add(time.Hour)), clock.Read(began.Add(-time.Hour)); later != time.Hour+time.Second || earlier != time.Second {
		t.Errorf("it reads %v and %v", later, earlier)
	}
}

func TestTimesAsText(t *testing.T) {
	for got, want := range map[string]string{
		race.Format(3723459 * time.Millisecond): "1:02:03.45", race.Format(0): "0:00.00",
		race.FormatGap(-63 * time.Second): "-1:03.0", race.FormatGap(450 * time.Millisecond): "+0.4", race.FormatGap(10 * time.Second): "+10.0",
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestStandingsRankWinsAndFlagCopies(t *testing.T) {
	run := func(source string, moves int, e *race.Entry) race.Standing {
		r := &replay.Recording{Result: e.Result}
		for i := range 400 {
			r.Commands = append(r.Commands, game.Command{Dir: grid.Dir(seed.Seed(moves).Nth(i).Below(8))})
		}
		return race.Standing{Recording: r, Source: source}
	}
	entries := []race.Standing{
		run("died", 1, entry(0, 5, 0, [2]int{1, 1})), run("slow", 2, entry(0, 5, 0, steady(9, 1)...)),
		run("copy", 2, entry(0, 5, 0, steady(2, 5)...)), run("tie", 3, entry(0, 5, 0, steady(2, 5)...)),
		run("padded", 3, entry(0, 5, 0, steady(0, 9)...)), run("forged", 4, entry(0, 5, 0, steady(0, 10)...)),
	}
	entries[5].Time = time.Millisecond
	entries[4].Commands[150] = game.Command{Verb: game.Wait}
	race.Rank(entries, false)
	for i, want := range []race.Standing{
		{Source: "copy", Place: 1, Copy: "the same moves as slow"}, {Source: "tie", Place: 1, Copy: "shares 399 of its moves with padded"},
		{Source: "slow", Place: 3, Copy: "the same moves as copy"}, {Source: "padded", Place: 4, Copy: "shares 399 of its moves with tie"},
		{Source: "forged", Place: 5}, {Source: "died"},
	} {
		if want.Recording = entries[i].Recording; entries[i] != want {
			t.Errorf("entry %d is %+v, want %+v", i, entries[i], want)
		}
	}
	if race.Rank(entries, true); entries[0].Source != "slow" {
		t.Errorf("by turns, %s leads", entries[0].Source)
	}
}

func TestARaceAdmitsOnlyItsOwnSettings(t *testing.T) {
	for _, c := range []struct {
		race, run world.Settings
		fault     string
	}{
		{world.Settings{}, world.Settings{Calling: "witch"}, ""},
		{world.Settings{Calling: game.DefaultCalling}, world.Settings{}, ""},
		{world.Settings{Calling: "witch"}, world.Settings{}, "calling"},
		{world.Settings{}, world.Settings{Seed: 1}, "seed"},
		{world.Settings{}, world.Settings{Difficulty: world.Easy}, "difficulty"},
		{world.Settings{Tune: world.Tune{Challenges: world.Frail}}, world.Settings{}, "tune"},
	} {
		if err := race.Admit(c.race, c.run); (err == nil) != (c.fault == "") || err != nil && !strings.Contains(err.Error(), c.fault) {
			t.Errorf("%+v: %v", c, err)
		}
	}
}
