package store

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"lawfall/game/run/league"
)

// Stride is some moves with the time at which the league got them.
type Stride struct {
	league.Progress // after them
	Room            string
	Moves           []league.Move
	Splits          []league.Millis // all of the entry's, if there is a new one
	Finish          *league.Finish
}

// Append stores strides of different entries together. It leaves out, and does not
// return the entry of, any whose first turn is stored already.
func (s *Store) Append(ctx context.Context, strides []*Stride) (stored map[string]bool, err error) {
	const rowsAtOnce = 64
	stored = map[string]bool{}
	err = s.write(ctx, func(w *work) error {
		for chunk := range slices.Chunk(strides, rowsAtOnce) {
			var rows []string
			var args []any
			for _, st := range chunk {
				rows = append(rows, s.row(len(args)))
				args = append(args, st.Entry, st.Turns-len(st.Moves), st.Turns, int64(st.Time), pack(st.Spot), pack(st.Moves))
			}
			// The join passes over an entry that has expired, which would otherwise fail everyone's strides.
			for _, entry := range w.texts("INSERT INTO strides SELECT v.* FROM (VALUES "+strings.Join(rows, ",")+
				") v JOIN entries e ON e.id = v.column1 WHERE TRUE ON CONFLICT DO NOTHING RETURNING entry", args...) {
				stored[entry] = true
			}
		}
		w.noteStrides(slices.DeleteFunc(slices.Clone(strides), func(st *Stride) bool { return !stored[st.Entry] }))
		return nil
	})
	return stored, err
}

// row returns the parameters of one stride, after that many others. SQLite takes time
// by the square of their number to look up numbered ones, and PostgreSQL must be told their types.
func (s *Store) row(n int) string {
	if s.postgres == "" {
		return "(?,?,?,?,?,?)"
	}
	return fmt.Sprintf("($%d::text,$%d::int,$%d::int,$%d::bigint,$%d::bytea,$%d::bytea)", n+1, n+2, n+3, n+4, n+5, n+6)
}

func (w *work) noteStrides(strides []*Stride) {
	const running = " WHERE id = $1 AND state = 'running'"
	progress := map[string][]league.Progress{}
	for _, st := range strides {
		progress[st.Room] = append(progress[st.Room], st.Progress)
		if st.Splits != nil && w.exec("UPDATE entries SET splits = $2"+running, st.Entry, pack(st.Splits)) {
			w.changed(st.Room)
		}
		if st.Finish != nil && w.exec("UPDATE entries SET state = 'checking', ended = $2, finish = $3"+running, st.Entry, int64(st.Time), pack(st.Finish)) {
			w.changed(st.Room)
		}
	}
	for room, all := range progress {
		w.notes = append(w.notes, note{Room: room, Progress: all})
	}
}

// Moves returns an entry's from one turn up to another, both of which end strides, with the clock at each.
func (s *Store) Moves(ctx context.Context, entry string, from, to int) (moves []league.Move, times []time.Duration, err error) {
	w := s.read(ctx)
	var some []league.Move
	var clock league.Millis
	w.each(into(unpack(&some), &clock), func() {
		moves, times = append(moves, some...), append(times, slices.Repeat([]time.Duration{clock.Duration()}, len(some))...)
	}, "SELECT moves, clock FROM strides WHERE entry = $1 AND first >= $2 AND first < $3 ORDER BY first", entry, from, to)
	return moves, times, w.err
}

// Claim is a finish that has yet to be played again.
type Claim struct {
	league.Finish
	Entry, Room, Player, Name string
	Kind                      league.Kind
	World, Calling, Board     string
	Starts                    time.Time
	Publish                   bool
}

// Claims returns some of the finishes that wait, on any instance.
func (s *Store) Claims(ctx context.Context) (claims []Claim, err error) {
	w := s.read(ctx)
	var c Claim
	var starts int64
	w.each(into(unpack(&c.Finish), &c.Entry, &c.Room, &c.Player, &c.Name, &c.Kind, &c.World, &c.Calling, &c.Board, &starts, &c.Publish), func() {
		c.Starts = time.UnixMilli(starts)
		claims = append(claims, c)
	}, `SELECT finish, e.id, e.room, player, name, kind, r.world, calling, board, starts, publish FROM entries e
		JOIN races r ON r.room = e.room AND r.round = e.round JOIN rooms ON rooms.id = e.room JOIN players p ON p.id = player
		WHERE state = 'checking' ORDER BY starts + ended LIMIT 50`)
	return claims, w.err
}

const checking = " WHERE id = $1 AND state = 'checking'"

// Reject settles that a finish does not count.
func (s *Store) Reject(ctx context.Context, rules Rules, c Claim, reason string) error {
	return s.write(ctx, func(w *work) error {
		w.settling(rules, c, func() { w.exec("UPDATE entries SET state = 'refused', reason = $2"+checking, c.Entry, reason) })
		return nil
	})
}

// Accept settles that a finish counts, and keeps its run. If another instance has settled it, nothing changes.
func (s *Store) Accept(ctx context.Context, rules Rules, c Claim, proved Kept) error {
	var splits []league.Millis
	for stage := range proved.Furthest() {
		split, _ := proved.Stage(stage + 1)
		splits = append(splits, league.Millis(split.Time.Milliseconds()))
	}
	id, counting := NewID(), s.read(ctx)
	var standing league.Standing
	if c.Publish {
		standing = counting.standing(c.Board, c.Player, proved.summary())
	}
	if counting.err != nil {
		return counting.err
	}
	return s.write(ctx, func(w *work) error {
		w.settling(rules, c, func() {
			if w.exec("UPDATE entries SET state = $2, splits = $3, standing = $4, run = $5"+checking, c.Entry, proved.Outcome.String(), pack(splits), pack(standing), id) {
				w.addRun(id, c.Player, c.Board, c.Publish, proved)
				w.rerank(c.Board, c.Player)
			}
		})
		return nil
	})
}

// settling locks a claim's room for a change. Those who readied while the claimant was still running then get their race.
func (w *work) settling(rules Rules, c Claim, change func()) {
	o := order{work: w, rules: rules, room: c.Room}
	if o.lock() {
		change()
		w.changed(c.Room)
		o.startIfAllAreReady()
	}
}
