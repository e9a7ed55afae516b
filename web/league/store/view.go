package store

import (
	"cmp"
	"context"
	"math"
	"net/http"
	"slices"
	"time"

	"lawfall/game/run/league"
	"lawfall/game/run/race"
)

// View is a room as it was read for one audience.
type View struct {
	league.Room
	Starts time.Time // of its race
}

// Room returns a room as its runners know it. No race is in it before its start.
func (s *Store) Room(ctx context.Context, id string) (*View, error) { return s.view(ctx, id, false) }

// Watched returns a room as anyone may know it: with each race as far behind as its host said.
func (s *Store) Watched(ctx context.Context, id string) (*View, error) {
	v, err := s.view(ctx, id, true)
	if err == nil && v.Kind != league.Contest {
		return nil, Refuse(http.StatusForbidden, "that room is one runner's own, and cannot be watched")
	}
	return v, err
}

func (s *Store) view(ctx context.Context, id string, delayed bool) (*View, error) {
	w, v, query := s.read(ctx), &View{Room: league.Room{ID: id, Seats: []league.Seat{}}}, ""
	if !w.get(into(&v.Kind, &v.Host, &query, &v.Delay), "SELECT kind, host, world, delay FROM rooms WHERE id = $1", id) {
		return nil, cmp.Or(w.err, errNoRoom)
	}
	v.Rules = About(query)
	var seat league.Seat
	w.each(into(&seat.Player, &seat.Name, &seat.Calling, &seat.Ready), func() { v.Seats = append(v.Seats, seat) },
		"SELECT player, name, calling, ready FROM seats JOIN players ON id = player WHERE room = $1 AND NOT removed ORDER BY joined, player", id)

	var r league.Race
	var starts, delay int64
	w.each(into(&r.Round, &r.World, &r.Board, &starts, &delay), func() {
		if !delayed {
			delay = 0
		}
		switch r.Clock = league.Millis(w.now - starts - delay); {
		case v.Race != nil:
		case r.Clock < 0:
			v.Countdown = -r.Clock
		default:
			v.Race, v.Starts = new(r), time.UnixMilli(starts)
		}
	}, "SELECT round, world, board, starts, delay FROM races WHERE room = $1 ORDER BY round DESC LIMIT 20", id)
	if v.Race != nil {
		until := league.Millis(math.MaxInt64) // Another instance's clock may be a little ahead.
		if delayed {
			until = v.Race.Clock
		}
		v.Race.Runners = w.runners(id, v.Race.Round, until)
		rank(v.Race.Runners)
	}
	return v, w.err
}

// About names a world's settings, but for its seed and calling.
func About(query string) string { return race.Category{Settings: Settings(query)}.Terms() }

// runners returns a race's as they stood at a time on its clock.
func (w *work) runners(room string, round int, until league.Millis) []league.Runner {
	var r league.Runner
	var ended league.Millis
	all := []league.Runner{}
	w.each(into(&r.Entry, &r.Player, &r.Name, &r.Calling, &r.State, &ended, unpack(&r.Splits), unpack(&r.Standing), &r.Reason, &r.Run, &r.Turns, &r.Time, unpack(&r.Spot)), func() {
		shown := r
		shown.Splits = slices.DeleteFunc(append([]league.Millis{}, r.Splits...), func(at league.Millis) bool { return at > until })
		if ended > until {
			shown.State, shown.Standing, shown.Reason, shown.Run = league.Running, league.Standing{}, "", ""
		}
		all = append(all, shown)
	}, `SELECT e.id, player, name, calling, state, coalesce(ended, 0), splits, standing, reason, run, coalesce(turns, 0), coalesce(clock, 0), spot
		FROM entries e JOIN players p ON p.id = player
		LEFT JOIN strides s ON s.entry = e.id AND s.first = (SELECT first FROM strides WHERE entry = e.id AND clock <= $3 ORDER BY first DESC LIMIT 1)
		WHERE room = $1 AND round = $2 ORDER BY name`, room, round, int64(until))
	return all
}

// rank orders runners as race.Rank does finished runs. One who is still running stands by their last split, and one who is out comes last.
func rank(runners []league.Runner) {
	key := func(r league.Runner) []int64 {
		switch stages := int64(len(r.Splits)); r.State {
		case league.Refused, league.GaveUp:
			return []int64{1, -stages}
		case league.Running:
			return []int64{0, -stages, int64(slices.Max(append([]league.Millis{0}, r.Splits...)))}
		default:
			return []int64{0, -stages, int64(r.Time), int64(r.Turns)}
		}
	}
	slices.SortStableFunc(runners, func(a, b league.Runner) int { return slices.Compare(key(a), key(b)) })
	var last *league.Runner
	wins := 0
	for i := range runners {
		if r := &runners[i]; r.State == league.Won {
			if wins++; last != nil && slices.Equal(key(*last), key(*r)) {
				r.Place = last.Place
			} else {
				r.Place = wins
			}
			last = r
		}
	}
}
