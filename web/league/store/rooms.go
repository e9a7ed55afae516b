package store

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"lawfall/game/run/league"
	"lawfall/game/world"
	"lawfall/gen/seed"
)

// The limits of a room.
const (
	MostSeats    = 16
	RoomLife     = 24 * time.Hour // after its last order. A run that is neither on a board nor shared lasts as long
	usualDelay   = 15_000         // milliseconds
	leastRunners = 2              // for a race to start by itself
)

var errNoRoom = Refuse(http.StatusNotFound, "there is no such room: one closes a day after it was last used")

// Rules is how a league runs its rooms.
type Rules struct {
	MostRooms int
	Countdown time.Duration
	Seed      func() seed.Code
}

// Plan is a room to be made. Any but a contest's has a Board, and its race starts at once.
type Plan struct {
	league.Opening
	Settings world.Settings // with no calling
	Board    string
}

// OpenRoom makes a room with a player as its host, and returns its id. For a daily try that is still running it returns that room.
func (s *Store) OpenRoom(ctx context.Context, rules Rules, player string, plan Plan) (id string, err error) {
	err = s.write(ctx, func(w *work) error {
		if id = NewID(); plan.Kind == league.Daily && !w.exec("INSERT INTO tries VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", plan.Board, player, id) {
			if id = w.runningTry(plan.Board, player); id == "" {
				return Refuse(http.StatusConflict, "you have had your one try at today's daily")
			}
			return nil
		}
		if w.count("rooms") >= rules.MostRooms {
			return Refuse(http.StatusServiceUnavailable, "this league has all the %d rooms that it can hold", rules.MostRooms)
		}
		w.exec("INSERT INTO rooms VALUES ($1, $2, $3, $4, $5, $6)", id, string(plan.Kind), player, plan.Settings.Query(), usualDelay, w.now)
		w.exec("INSERT INTO seats (room, player, joined, calling, ready) VALUES ($1, $2, $3, $4, $5)", id, player, w.now, plan.Calling, plan.Kind != league.Contest)
		if plan.Kind != league.Contest {
			w.startRace(id, plan.Settings.Query(), plan.Board, w.now, plan.Publish)
		}
		return nil
	})
	return id, err
}

func (w *work) runningTry(board, player string) (room string) {
	w.get(into(&room), "SELECT t.room FROM tries t JOIN entries e ON e.room = t.room WHERE t.board = $1 AND t.player = $2 AND e.state = 'running'", board, player)
	return room
}

// Tried reports whether a player's one try for a board has been begun and is over.
func (s *Store) Tried(ctx context.Context, board, player string) (bool, error) {
	w := s.read(ctx)
	tried := w.count("tries WHERE board = $1 AND player = $2", board, player) > 0 && w.runningTry(board, player) == ""
	return tried, w.err
}

// Event returns the world of a daily or a weekly, which is the one given if it has none yet.
func (s *Store) Event(ctx context.Context, board, fresh string) (string, error) {
	const query = "SELECT world FROM events WHERE board = $1"
	var kept string
	if w := s.read(ctx); w.get(into(&kept), query, board) || fresh == "" {
		return kept, w.err
	}
	err := s.write(ctx, func(w *work) error {
		w.exec("INSERT INTO events VALUES ($1, $2) ON CONFLICT DO NOTHING", board, fresh)
		w.get(into(&kept), query, board)
		return nil
	})
	return kept, err
}

// startRace enters those who are ready.
func (w *work) startRace(room, query, board string, starts int64, publish bool) {
	round := w.count("races WHERE room = $1", room) + 1
	var delay int64
	w.get(into(&delay), "SELECT delay FROM rooms WHERE id = $1", room)
	w.exec("INSERT INTO races VALUES ($1, $2, $3, $4, $5, $6)", room, round, query, board, starts, delay)
	for _, player := range w.texts("SELECT player FROM seats WHERE room = $1 AND ready", room) {
		w.exec(`INSERT INTO entries (id, room, round, player, calling, publish)
			VALUES ($1, $2, $3, $4, (SELECT calling FROM seats WHERE room = $2 AND player = $4), $5)`, NewID(), room, round, player, publish)
	}
	w.exec("UPDATE seats SET ready = FALSE WHERE room = $1", room)
}

// order is one player's order in a room that is locked for it.
type order struct {
	*work
	league.Order
	rules        Rules
	room, player string
	kind         league.Kind
	host, world  string
}

// Order carries out an order, and starts a race if everyone is then ready for one.
func (s *Store) Order(ctx context.Context, rules Rules, room, player string, given league.Order) error {
	return s.write(ctx, func(w *work) error {
		o := order{work: w, Order: given, rules: rules, room: room, player: player}
		if !o.lock() {
			return errNoRoom
		}
		if err := o.allowed(); err != nil {
			return err
		}
		if err := o.carryOut(); err != nil {
			return err
		}
		w.changed(room)
		o.startIfAllAreReady()
		return nil
	})
}

// lock reads the room, if there is one, and keeps other instances from changing it.
func (o *order) lock() bool {
	return o.get(into(&o.kind, &o.host, &o.world), "UPDATE rooms SET touched = $2 WHERE id = $1 RETURNING kind, host, world", o.room, o.now)
}

func (o *order) startIfAllAreReady() {
	if ready := o.ready(); ready >= leastRunners && ready == o.seated() {
		_ = o.start() // It refuses while a race is being run.
	}
}

func (o *order) seated() int { return o.count("seats WHERE room = $1 AND NOT removed", o.room) }
func (o *order) ready() int  { return o.count("seats WHERE room = $1 AND ready", o.room) }
func (o *order) racing() bool {
	return o.count("entries WHERE room = $1 AND state IN ('running', 'checking')", o.room) > 0
}

func (o *order) allowed() error {
	var removed bool
	seated := o.get(into(&removed), "SELECT removed FROM seats WHERE room = $1 AND player = $2", o.room, o.player)
	switch hosts := o.Do == league.Start || o.Do == league.End || o.Do == league.SetDelay || o.Do == league.Remove; {
	case o.kind != league.Contest && o.Do != league.GiveUp:
		return Refuse(http.StatusForbidden, "this room is for one run by one runner")
	case hosts && o.player != o.host:
		return Refuse(http.StatusForbidden, "only the room's host can do that")
	case removed:
		return Refuse(http.StatusForbidden, "the host has removed you from this room")
	case !seated && !hosts && o.Do != league.Join:
		return Refuse(http.StatusForbidden, "you have not joined this room")
	case !seated && o.Do == league.Join && o.seated() >= MostSeats:
		return Refuse(http.StatusConflict, "the room is full: it holds %d runners", MostSeats)
	}
	return nil
}

func (o *order) carryOut() error {
	const own = " WHERE room = $1 AND player = $2"
	switch o.Do {
	case league.Join:
		o.exec("INSERT INTO seats (room, player, joined) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", o.room, o.player, o.now)
	case league.Ready, league.Unready:
		o.exec("UPDATE seats SET ready = $3, calling = $4"+own, o.room, o.player, o.Do == league.Ready, o.Calling)
	case league.Leave:
		o.exec("DELETE FROM seats"+own, o.room, o.player)
		o.stop(o.player)
	case league.GiveUp:
		o.stop(o.player)
	case league.End:
		for _, player := range o.texts("SELECT player FROM entries WHERE room = $1 AND state = 'running'", o.room) {
			o.stop(player)
		}
	case league.Remove:
		if o.Player == o.host || !o.exec("UPDATE seats SET removed = TRUE, ready = FALSE"+own, o.room, o.Player) {
			return Refuse(http.StatusNotFound, "there is no such guest in the room")
		}
		o.stop(o.Player)
	case league.SetDelay:
		if o.Delay < 0 || o.Delay > league.MaxDelay {
			return Refuse(http.StatusBadRequest, "the delay is from 0 to %v", league.MaxDelay.Duration())
		}
		o.exec("UPDATE rooms SET delay = $2 WHERE id = $1", o.room, int64(o.Delay))
	case league.Start:
		return o.start()
	default:
		return Refuse(http.StatusBadRequest, "%.20q is not an order", o.Do)
	}
	return nil
}

func (o *order) stop(player string) {
	o.exec(`UPDATE entries SET state = 'gave-up', ended = $3 - (SELECT starts FROM races r WHERE r.room = entries.room AND r.round = entries.round)
		WHERE room = $1 AND player = $2 AND state = 'running'`, o.room, player, o.now)
}

func (o *order) start() error {
	if o.racing() {
		return Refuse(http.StatusConflict, "a race is still being run")
	}
	if o.ready() == 0 {
		return Refuse(http.StatusConflict, "nobody is ready")
	}
	settings := Settings(o.world)
	settings.Seed, settings.Rules = o.rules.Seed(), world.Rules
	o.startRace(o.room, settings.Query(), settings.Query(), o.now+o.rules.Countdown.Milliseconds(), false)
	return nil
}

// Settings reads a world that the league wrote.
func Settings(query string) world.Settings {
	link, _ := world.ParseLink("?"+query, time.Time{})
	return link.Settings
}

// Expire removes the rooms, and the runs that nobody chose to keep, that have had their day.
func (s *Store) Expire(ctx context.Context) error {
	before := s.Now().Add(-RoomLife).UnixMilli()
	w := s.read(ctx)
	for _, room := range w.texts("SELECT id FROM rooms WHERE touched < $1", before) { // One at a time, so that moves are not kept waiting.
		if err := s.write(ctx, func(w *work) error {
			w.exec("DELETE FROM rooms WHERE id = $1 AND touched < $2", room, before)
			w.changed(room)
			return nil
		}); err != nil {
			return err
		}
	}
	return cmp.Or(w.err, s.write(ctx, func(w *work) error {
		w.exec("DELETE FROM runs WHERE created < $1 AND NOT listed AND NOT shared", before)
		return nil
	}))
}
