package main

import (
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"lawfall/game/run/league"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/gen/seed"
	"lawfall/web/league/store"
)

// On PostgreSQL the guest and the watcher are on a second instance.
func TestARaceFromTheLobbyToTheRematch(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		slow := options()
		slow.Countdown = time.Hour
		l := start(t, database, slow)
		other := l
		if strings.HasPrefix(database, "postgres") {
			other = startAt(t, "127.0.0.1:0", database, slow, l.fate)
		}
		runs, next := wins(), wins()[0].Settings.Seed-1
		other.server.Seed = func() seed.Code { next++; return next } // The guest is the last to be ready.
		runners := gather(t, "difficulty=easy", l.player("Ash"), other.player("Birch"))
		host, guest := runners[0], runners[1]
		watcher := sit(t, other.stranger(), host.room)
		check(t, host.Order(host.room, league.Order{Do: league.SetDelay, Delay: league.MaxDelay}))
		check(t, host.do(league.Ready))
		check(t, guest.do(league.Ready))
		for _, r := range []*runner{host, guest, watcher} {
			until(t, "the countdown", func() bool { return r.Seen().Room != nil && r.Seen().Room.Countdown > 0 })
			if r.race() != nil {
				t.Fatalf("before the start, the race is known to be %+v", r.race())
			}
		}
		l.pass(time.Hour)
		check(t, host.Order(host.room, league.Order{Do: league.SetDelay})) // It is too late for this race.
		host.await(1, league.Running)
		guest.await(1, league.Running)
		query := host.race().World
		if query != guest.race().World || query != runs[0].Settings.Query() {
			t.Fatalf("the worlds are %q and %q", query, guest.race().World)
		}

		host.reach(runs[0], runs[0].Turns-1)
		until(t, "the host's ghost and splits", func() bool {
			ghost := guest.race().Runner(host.Seen().You)
			return ghost.Spot[3] == int64(runs[0].Turns-1) && len(ghost.Splits) == len(host.own().Splits) && len(ghost.Splits) >= runs[0].Furthest()-1
		})
		if moves, _ := guest.Tape(host.own().Entry); len(moves) > 0 {
			t.Error("a rival was sent the host's moves")
		}
		var standings []race.Standing
		for i, r := range runners {
			own := l.finish(r, runs[i], 10*time.Minute)
			proved := must(r.Recording(own.Run))(t)
			if must(replay.Verify(builtin(), proved))(t); proved.Time != own.Time.Duration() || !slices.Equal(proved.Commands, runs[i].Commands) || proved.Runner != own.Name {
				t.Errorf("%+v has the recording %+v", own, proved.Result)
			}
			standings = append(standings, race.Standing{Recording: proved})
		}
		race.Rank(standings, false)
		for i, r := range guest.race().Runners {
			if r.Name != standings[i].Runner || r.Place != standings[i].Place || r.Place != i+1 {
				t.Errorf("the league has %+v where verify has %+v", r, standings[i].Result)
			}
		}
		if board := must(host.Board(query, false, ""))(t); len(board.Rows) > 0 {
			t.Errorf("nobody chose to be on the board, which has %+v", board.Rows)
		}

		if watcher.race() != nil {
			t.Errorf("within the delay, a watcher knows %+v", watcher.race())
		}
		l.pass(league.MaxDelay.Duration() - 5*time.Minute) // Watchers are then between the two finishes.
		watched := must(l.store.Watched(t.Context(), host.room))(t).Race
		if r := watched.Runner(guest.Seen().You); watched.Runners[0].Place != 1 || r.State != league.Running || r.Run != "" || r.Turns != runs[1].Turns-1 {
			t.Errorf("before the delayed finish, a watcher knows %+v", watched)
		}
		l.pass(league.MaxDelay.Duration())
		check(t, host.do(league.Ready))
		until(t, "the watcher to have every move", func() bool {
			moves, _ := watcher.Tape(guest.own().Entry)
			return slices.Equal(moves, runs[1].Commands) && watcher.race().Over()
		})

		check(t, guest.do(league.Ready))
		l.pass(time.Hour)
		check(t, guest.do(league.Join))
		if host.await(2, league.Running); host.race().World == query {
			t.Error("the rematch is on the same seed")
		}
	})
}

func TestInstancesCatchUpAfterLosingTheirNotifications(t *testing.T) {
	t.Parallel()
	database := postgreSQL(t) + "&application_name=deafened"
	one := start(t, database, options())
	two := startAt(t, "127.0.0.1:0", database, options(), one.fate)
	runners := gather(t, "", one.player("Ash"), two.player("Birch"))
	db := must(sql.Open("pgx", database))(t)
	defer db.Close()
	const listeners = " FROM pg_stat_activity WHERE application_name = 'deafened' AND query LIKE 'LISTEN%'"
	until(t, "both to listen", func() (both bool) {
		check(t, db.QueryRow("SELECT count(*) = 2"+listeners).Scan(&both))
		return both && runners[0].Seen().Up && runners[1].Seen().Up
	})
	must(db.Exec("SELECT pg_terminate_backend(pid)" + listeners))(t)
	setOff(t, 1, runners...)
}

func TestOnlyTheHostControlsARoomAndNobodyActsAsAnother(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		l := start(t, database, options())
		runners := gather(t, harsh, l.player("Ash"), l.player("Birch"), l.player("Cedar"))
		host, guest, idle := runners[0], runners[1], runners[2]
		check(t, host.do(league.Ready))
		check(t, guest.do(league.Ready))
		until(t, "ids", func() bool { return host.Seen().Up && guest.Seen().Up && idle.Seen().Up })
		for _, do := range []string{league.Start, league.End, league.SetDelay, league.Remove} {
			wantRefused(t, "a guest's "+do, guest.Order(host.room, league.Order{Do: do, Player: idle.Seen().You}), 403, "only the room's host")
		}
		impostor := l.stranger()
		for _, impostor.Secret = range []string{"", host.Seen().You, league.NewSecret()} {
			wantRefused(t, "a start without the host's secret", impostor.Order(host.room, league.Order{Do: league.Start}), 401, "secret")
		}
		_, err := impostor.SetName(" ÁSH ")
		wantRefused(t, "taking the host's name", err, 409, "taken")
		wantRefused(t, "readying with no seat", l.player("Dogwood").Order(host.room, league.Order{Do: league.Ready}), 403, "not joined")

		check(t, host.do(league.Start))
		entry := host.await(1, league.Running).Entry
		guest.await(1, league.Running)
		wantRefused(t, "starting again", host.do(league.Start), 409, "still being run")
		until(t, "the race to be seen from the side", func() bool { return idle.race() != nil })
		if idle.race().World != "" {
			t.Error("a seat shows the seed without the watchers' delay")
		}
		stride := league.Stride{Entry: entry, Moves: []league.Move{{1}}}
		wantRefused(t, "a move in the host's run", say(t, guest.Client, host.room, stride), 403, "not yours")
		wantRefused(t, "a watcher's move", say(t, l.stranger(), host.room, stride), 403, "not yours")

		check(t, host.Order(host.room, league.Order{Do: league.Remove, Player: guest.Seen().You}))
		until(t, "the guest to be turned out", func() bool { return guest.Seen().Refusal != nil })
		wantRefused(t, "coming back", guest.do(league.Join), 403, "removed")
		check(t, host.do(league.End))
		if own := host.await(1, league.GaveUp); own.Turns != 0 {
			t.Errorf("the host has made %d moves", own.Turns)
		}

		for n := 2; n < store.MostSeats; n++ {
			check(t, l.player(fmt.Sprint("Guest ", n)).Order(host.room, league.Order{Do: league.Join}))
		}
		wantRefused(t, "a seat too many", l.player("Late").Order(host.room, league.Order{Do: league.Join}), 409, "full")
		l.pass(store.RoomLife + time.Minute)
		check(t, l.store.Expire(t.Context()))
		wantRefused(t, "an old room", host.do(league.Ready), 404, "no such room")
	})
}

func TestARunOnTwoDevicesKeepsOneLineOfPlay(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		l, runs := start(t, database, options()), wins()
		first := alone(t, l.player("Ash"), onSeed(runs[0]))
		second := sit(t, first.Client, first.room)
		second.await(1, league.Running)
		first.reach(runs[0], 30)
		second.give(runs[1], 50)
		until(t, "the second device to be told", second.Astray)
		if tape, _ := second.Tape(first.own().Entry); !slices.Equal(tape, runs[0].Commands[:30]) {
			t.Fatalf("it is to go on from %v", tape)
		}
		if own := l.finish(second, runs[0], 0); own.State != league.Won {
			t.Errorf("the run ends as %+v", own)
		}
	})
}
