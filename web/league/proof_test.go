package main

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fxamacker/cbor/v2"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/run/league"
	"lawfall/game/run/replay"
	"lawfall/game/world"
	"lawfall/web/league/store"
)

// say sends messages on a room's socket once it has been answered, and returns the refusal that ends it.
func say(t *testing.T, c league.Client, room string, messages ...any) error {
	t.Helper()
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	socket := must(c.Transport.Dial(ctx, c.Address+"api/rooms/"+room+"/live"))(t)
	check(t, socket.Send(must(cbor.Marshal(league.Hello{Secret: c.Secret, Rules: world.Rules}))(t)))
	for {
		var news league.News
		data, err := socket.Receive()
		if err != nil {
			return err
		}
		if check(t, cbor.Unmarshal(data, &news)); news.Refusal != nil {
			return news.Refusal
		}
		for ; len(messages) > 0; messages = messages[1:] {
			_ = socket.Send(must(cbor.Marshal(messages[0]))(t)) // The league may have hung up already.
		}
	}
}

func wantNotCounted(t *testing.T, what string, own league.Runner, words string) {
	t.Helper()
	if own.State != league.Refused || !strings.Contains(own.Reason, words) || own.Run != "" || own.Place != 0 {
		t.Errorf("%s ends as %+v, want it refused with %q", what, own, words)
	}
}

func names(board league.Board) (all []string) {
	for _, row := range board.Rows {
		all = append(all, row.Name)
	}
	return all
}

func TestTheLeagueKeepsTheClock(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		l, win := start(t, database, options()), *wins()[1]
		cheat := l.player("Ash")
		r := alone(t, cheat, onSeed(&win))
		timed := map[string]any{"entry": r.own().Entry, "moves": league.Moves(win.Commands[:1]), "time_ms": 1}
		wantRefused(t, "a move with its own time", say(t, cheat, r.room, timed), 400, "unknown field")
		r.give(&win, win.Turns)
		wantNotCounted(t, "a whole run sent at once", r.verdict(), "faster than the game can be played")

		win.Times, win.Splits, win.Time = slices.Repeat([]time.Duration{time.Millisecond}, win.Turns), slices.Clone(win.Splits), time.Millisecond
		_, err := cheat.Share(&win)
		wantRefused(t, "a recording of 1 ms", err, 422, "faster than the game can be played")
		win.Time = 5 * time.Minute
		_, err = cheat.Publish(must(cheat.Share(&win))(t).Run)
		wantRefused(t, "a place for a claimed time", err, 422, "timed as it was played")

		own := l.finish(alone(t, cheat, onSeed(&win)), &win, time.Hour)
		if rows := must(cheat.Board(win.Settings.Query(), false, ""))(t).Rows; len(rows) != 1 || rows[0].Time != own.Time || own.Time.Duration() < time.Hour {
			t.Errorf("after a run of over an hour, the board has %+v", rows)
		}
	})
}

func TestEditedAndBorrowedRunsDoNotCount(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		l, win := start(t, database, options()), wins()[0]
		owner, cheat := l.player("Ash"), l.player("Birch")
		edited := func(edit func(*replay.Recording)) *replay.Recording {
			r := *win
			r.Commands = slices.Clone(r.Commands)
			edit(&r)
			return &r
		}
		for words, run := range map[string]*replay.Recording{
			"refuse the command of turn 6": edited(func(r *replay.Recording) { r.Commands[5] = game.Command{Verb: game.Verbs} }),
			"do not lead to the end":       edited(func(r *replay.Recording) { r.Turns-- }),
			"the end that it claims":       edited(func(r *replay.Recording) { r.Hash++ }),
			"the bot had the controls":     edited(func(r *replay.Recording) { r.Assists = replay.Bot }),
		} {
			wantNotCounted(t, "an edited run", l.finish(alone(t, cheat, onSeed(win)), run, 0), words)
		}
		_, err := cheat.Share(edited(func(r *replay.Recording) { r.Hash++ }))
		wantRefused(t, "sharing an edited recording", err, 422, "disagrees")

		// The cheat follows the owner move for move, and is first over the line.
		original, mirror := alone(t, owner, onSeed(win)), alone(t, cheat, onSeed(win))
		original.reach(win, win.Turns-1)
		wantRefused(t, "taking moves back", say(t, owner, original.room, league.Stride{Entry: original.own().Entry, From: 3, Moves: []league.Move{{1}}}), 409, "only be added")
		l.pass(time.Second)
		l.finish(mirror, win, 0) // It cannot be known yet to be a copy.
		proved := l.finish(original, win, 0)
		if proved.State != league.Won {
			t.Fatalf("the original ends as %+v", proved)
		}

		wantNotCounted(t, "the mirrored run", mirror.await(1, league.Refused), "a copy of another player's")

		borrowed := must(cheat.Recording(proved.Run))(t)
		wantNotCounted(t, "a borrowed run", l.finish(alone(t, cheat, onSeed(win)), borrowed, 0), "a copy of another player's")
		_, err = cheat.Publish(proved.Run)
		wantRefused(t, "publishing another's run", err, 403, "another player's")
		wantRefused(t, "deleting another's run", cheat.Delete(proved.Run), 403, "another player's")
		if got := names(must(cheat.Board(win.Settings.Query(), false, ""))(t)); !slices.Equal(got, []string{"Ash"}) {
			t.Errorf("the board has %q", got)
		}
	})
}

func TestVerifyingHasATimeLimit(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		hasty := options()
		hasty.VerifyTime = time.Nanosecond
		l, win := start(t, database, hasty), wins()[0]
		r := alone(t, l.player("Ash"), onSeed(win))
		wantNotCounted(t, "a slow run", l.finish(r, win, 0), "takes more than")
		_, err := r.Share(win)
		wantRefused(t, "a slow recording", err, 422, "takes more than")
	})
}

func TestTheDailyIsOneTryAtASecretSeed(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		l, daily := start(t, database, options()), league.Opening{Kind: league.Daily, Publish: true}
		early, late := l.player("Ash"), l.player("Birch")
		r := alone(t, early, daily)
		if again := must(early.Open(daily))(t); again.ID != r.room {
			t.Error("a try that is running was begun again")
		}
		wantRefused(t, "watching a daily", say(t, l.stranger(), r.room), 403, "cannot be watched")
		wantRefused(t, "sitting in on a daily", say(t, late, r.room), 403, "no seat")
		wantRefused(t, "joining a daily", late.Order(r.room, league.Order{Do: league.Join}), 403, "one runner")
		query := r.race().World
		run := anyEnd(t, query, bot.Rush, 0)
		own := l.finish(r, run, 0)
		if own.Standing != (league.Standing{ByTime: 1, ByTurns: 1, Of: 1}) || must(early.Share(run))(t).Run != own.Run {
			t.Errorf("the only run is %+v", own)
		}

		code := store.Settings(query).Get("seed")
		for _, path := range []string{"api/board?of=daily", "api/runs/" + own.Run, "api/runs/" + own.Run + "/file", "r/" + own.Run, "api/rooms/" + r.room} {
			if response, text := get(t, l.address+path); strings.Contains(text+response.Header.Get("Content-Disposition"), code) {
				t.Errorf("%s gives the seed away", path)
			}
		}
		_, veiled := get(t, l.address+"r/"+own.Run+"/picture.png")
		second := alone(t, late, daily)
		_, err := late.Recording(own.Run)
		wantRefused(t, "a replay during the try", err, 403, "once you have had your try")
		check(t, second.do(league.GiveUp))
		must(late.Recording(own.Run))(t)
		if second.race().World != query {
			t.Errorf("the second player has %s and the first %s", second.race().World, query)
		}

		today := must(early.Board("daily", false, ""))(t)
		l.pass(24 * time.Hour)
		must(l.stranger().Recording(own.Run))(t)
		if _, open := get(t, l.address+"r/"+own.Run+"/picture.png"); open == veiled {
			t.Error("the picture is the same once the daily is over")
		}
		if board := must(late.Board("daily", false, ""))(t); board.Earlier != today.Of || len(board.Rows) > 0 || board.Tried || len(today.Rows) != 1 || !today.Tried {
			t.Errorf("%+v is followed by %+v", today, board)
		}
		l.pass(-24 * time.Hour)
		check(t, early.DeleteAll())
		for _, c := range []league.Client{early, late} {
			_, err = c.Open(daily)
			wantRefused(t, "a second try", err, 409, "your one try")
		}
		if l.pass(24 * time.Hour); alone(t, early, daily).race().World == query {
			t.Error("the next day has the same seed")
		}
	})
}

func TestBoardsRankEachPlayersBestByTimeAndByTurns(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		l, short, long := start(t, database, options()), wins()[0], wins()[1]
		ash, birch, query := l.player("Ash"), l.player("Birch"), short.Settings.Query()
		want := func(byTurns bool, order ...string) {
			t.Helper()
			if got := names(must(l.stranger().Board(query, byTurns, ""))(t)); !slices.Equal(got, order) {
				t.Errorf("by turns is %v, and the board has %q, want %q", byTurns, got, order)
			}
		}
		l.finish(alone(t, ash, onSeed(short)), short, time.Hour)
		unlisted := l.finish(alone(t, birch, league.Opening{Kind: league.SetSeed, World: query}), long, 10*time.Minute)
		want(false, "Ash")
		if got := must(birch.Publish(unlisted.Run))(t); got != (league.Standing{ByTime: 1, ByTurns: 2, Of: 2}) {
			t.Errorf("the quicker and longer run stands at %+v", got)
		}
		want(false, "Birch", "Ash")
		want(true, "Ash", "Birch")
		best := l.finish(alone(t, ash, onSeed(short)), short, 0)
		want(false, "Ash", "Birch")
		check(t, ash.Delete(best.Run))
		want(false, "Birch", "Ash")
		if _, text := get(t, l.address+"api/board?v=1&of="+short.Settings.Get("seed")); !strings.Contains(text, `"rules_version":1`) || !strings.Contains(text, `"rows":[]`) {
			t.Errorf("version 1's board is %s", text)
		}

		check(t, program(database, "remove-name", "birch").Run())
		if board := must(ash.Board(query, false, ""))(t); !strings.HasPrefix(board.Rows[0].Name, "Runner ") || must(ash.Recording(unlisted.Run))(t).Runner != board.Rows[0].Name {
			t.Errorf("with a name removed, the board has %+v", board.Rows)
		}
		_, err := birch.SetName("Birch")
		wantRefused(t, "a removed name", err, 409, "taken")
		check(t, program(database, "remove-run", league.Link{League: l.address, Run: unlisted.Run}.String()).Run())
		want(true, "Ash")

		forgotten := l.finish(alone(t, birch, league.Opening{Kind: league.SetSeed, World: query}), long, 0)
		l.pass(store.RoomLife + time.Minute)
		check(t, l.store.Expire(t.Context()))
		_, err = birch.Recording(forgotten.Run)
		wantRefused(t, "a run that nobody chose to keep", err, 404, "no such run")
		want(false, "Ash")
		check(t, ash.DeleteAll())
		if want(false); len(must(ash.Runs())(t)) > 0 {
			t.Error("runs outlast their deletion")
		}

		weekly := must(ash.Board("weekly", false, ""))(t)
		for range 2 {
			if got := alone(t, ash, league.Opening{Kind: league.Weekly}).race(); got.World != weekly.World || got.Board != weekly.Of || store.Settings(got.World).Tune.Decree == 0 {
				t.Errorf("a try at %+v is %+v", weekly, got)
			}
		}
	})
}
