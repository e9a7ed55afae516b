package server

import (
	"context"
	"net/http"
	"slices"
	"time"

	"lawfall/game/run/league"
	"lawfall/web/league/store"
)

// watchEvery is how often watchers are brought up to date while there is anything to see.
const watchEvery = 200 * time.Millisecond

// channel tells one room's peers of it.
type channel struct {
	hub   *hub
	room  string
	stale signal
	stop  func()
	peers []*peer // under the hub's lock

	tapes map[string][]league.Move // what watchers have been sent of the race, by entry
}

var heartbeat = encode(league.News{})

func (c *channel) run(ctx context.Context) {
	beat := time.NewTicker(league.Heartbeat)
	defer beat.Stop()
	var runnersDue, watchersDue <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case <-beat.C:
			for _, p := range c.hub.peers(c.room) {
				p.send(heartbeat)
			}
		case <-c.stale:
			runnersDue, watchersDue = c.tell(ctx, false, c.tellRunners), c.tell(ctx, true, c.tellWatchers)
		case <-runnersDue:
			runnersDue = c.tell(ctx, false, c.tellRunners)
		case <-watchersDue:
			watchersDue = c.tell(ctx, true, c.tellWatchers)
		}
	}
}

// tell brings the runners or the watchers up to date, and returns when that must next be done if nothing is stored meanwhile.
func (c *channel) tell(ctx context.Context, watchers bool, do func(context.Context, []*peer) (time.Duration, error)) <-chan time.Time {
	peers := slices.DeleteFunc(slices.Clone(c.hub.peers(c.room)), func(p *peer) bool { return (p.player == "") != watchers })
	if len(peers) == 0 || ctx.Err() != nil {
		return nil
	}
	again, err := do(ctx, peers)
	for i := 0; err != nil && ctx.Err() == nil && i < len(peers); i++ {
		peers[i].drop(err)
	}
	if err != nil || again == 0 {
		return nil
	}
	return time.After(again)
}

func (c *channel) tellRunners(ctx context.Context, peers []*peer) (again time.Duration, err error) {
	v, err := c.hub.store.Room(ctx, c.room)
	if err != nil {
		return 0, err
	}
	for _, p := range peers {
		if v.Seat(p.player) == nil {
			p.drop(store.Refuse(http.StatusForbidden, "you have no seat in this room"))
		} else if err := c.tellRunner(ctx, p, v); err != nil {
			return 0, err
		}
	}
	return v.Countdown.Duration(), nil
}

// tellRunner sends the room, and the runner's own moves if their run is new to this socket.
func (c *channel) tellRunner(ctx context.Context, p *peer, v *store.View) error {
	news, own := league.News{You: p.player, Room: &v.Room}, v.Race.Runner(p.player)
	l := p.lane // Only this goroutine replaces it.
	switch {
	case own == nil:
		l, news.Room = nil, fromTheSide(v.Room)
	case l == nil || l.entry != own.Entry:
		moves, _, err := c.hub.store.Moves(ctx, own.Entry, 0, mostTurns)
		if err != nil {
			return err
		}
		news.Tapes = []league.Tape{{Entry: own.Entry, Moves: moves}}
		l = &lane{room: c.room, entry: own.Entry, starts: v.Starts, turns: len(moves), splits: own.Splits, stages: len(store.Settings(v.Race.World).Length.Stages())}
	}
	p.lock.Lock()
	defer p.lock.Unlock()
	if p.lane = l; l != nil {
		l.stopped = own.State != league.Running
	}
	p.send(encode(news))
	return nil
}

// fromTheSide returns a room as one who is seated but not in its race may know it, which is no way round the delay.
func fromTheSide(room league.Room) *league.Room {
	if room.Race != nil && !room.Race.Over() {
		race := *room.Race
		race.World, race.Board, race.Runners = "", "", slices.Clone(race.Runners)
		for i := range race.Runners {
			race.Runners[i].Spot, race.Runners[i].Run = league.Spot{}, ""
		}
		room.Race = &race
	}
	return &room
}

func (c *channel) tellWatchers(ctx context.Context, peers []*peer) (again time.Duration, err error) {
	v, err := c.hub.store.Watched(ctx, c.room)
	if err != nil {
		return 0, err
	}
	tapes := map[string][]league.Move{}
	var added, whole []league.Tape
	for i := 0; v.Race != nil && i < len(v.Race.Runners); i++ {
		r := v.Race.Runners[i]
		tape := c.tapes[r.Entry]
		if len(tape) < r.Turns {
			moves, _, err := c.hub.store.Moves(ctx, r.Entry, len(tape), r.Turns)
			if err != nil {
				return 0, err
			}
			added, tape = append(added, league.Tape{Entry: r.Entry, From: len(tape), Moves: moves}), append(tape, moves...)
		}
		tapes[r.Entry], whole = tape, append(whole, league.Tape{Entry: r.Entry, Moves: tape})
	}
	c.tapes = tapes
	message := encode(league.News{Room: &v.Room, Tapes: added})
	for _, p := range peers {
		if p.greeted {
			p.send(message)
		} else {
			p.greeted = true
			p.send(encode(league.News{Room: &v.Room, Tapes: whole}))
		}
	}
	if !v.Race.Over() {
		return watchEvery, nil
	}
	return v.Countdown.Duration(), nil
}
