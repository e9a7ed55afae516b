package server

import (
	"context"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"lawfall/game/run/league"
	"lawfall/game/world"
	"lawfall/web/league/store"
)

// peer is one socket in a room.
type peer struct {
	player string // empty for a watcher
	outbox chan []byte
	drop   context.CancelCauseFunc // A client is told a cause that is a refusal, and otherwise just connects again.

	greeted  bool // It has had the room. Only the room's own goroutine uses this.
	unstored bool // A stride of its could not be stored. Only the scribe uses this.

	lock sync.Mutex
	lane *lane
}

// lane is a runner's entry, as far as their socket has taken it.
type lane struct {
	room, entry string
	starts      time.Time
	turns       int
	stages      int // in a win
	splits      []league.Millis
	finished    bool
	stopped     bool // by an order, which the runner may not have heard of yet
}

// send never waits. A peer that has fallen far behind is dropped, and catches up as it connects again.
func (p *peer) send(message []byte) {
	select {
	case p.outbox <- message:
	default:
		p.drop(nil)
	}
}

func (s *Server) connect(w http.ResponseWriter, r *http.Request) (any, error) {
	const backlog, lastWord = 128, time.Second
	leave, err := s.clients.admit(r)
	if err != nil {
		return nil, err
	}
	defer leave()
	conn, err := websocket.Accept(w, r, nil) // It refuses a page of any other origin, and has answered if it fails.
	if err != nil {
		return nil, nil
	}
	defer func() { _ = conn.CloseNow() }()
	conn.SetReadLimit(mostMessage)
	ctx, drop := context.WithCancelCause(r.Context())
	defer drop(nil)
	context.AfterFunc(ctx, func() { time.AfterFunc(lastWord, func() { _ = conn.CloseNow() }) }) // It ends a write that is stuck.
	p := &peer{outbox: make(chan []byte, backlog), drop: drop}
	go func() { drop(s.listen(ctx, conn, p, r.PathValue("id"))) }()
	for {
		select {
		case message := <-p.outbox:
			if conn.Write(context.Background(), websocket.MessageBinary, message) != nil {
				return nil, nil
			}
		case <-ctx.Done():
			if cause := context.Cause(ctx); cause != ctx.Err() { //nolint:errorlint // It is the very value if no cause was given.
				_ = conn.Write(context.Background(), websocket.MessageBinary, encode(league.News{Refusal: s.refusalOf(r, cause)}))
			}
			_ = conn.Close(websocket.StatusGoingAway, "")
			return nil, nil
		}
	}
}

// listen reads a socket until it closes, which is no error, or says what it must not.
func (s *Server) listen(ctx context.Context, conn *websocket.Conn, p *peer, room string) error {
	const patience = 10 * time.Second
	silent := time.AfterFunc(patience, func() { p.drop(nil) })
	_, message, err := conn.Read(context.Background())
	if silent.Stop(); err != nil {
		return nil
	}
	if p.player, err = s.identify(ctx, message); err != nil {
		return err
	}
	defer s.hub.join(room, p)()
	for limiter := rate.NewLimiter(messageRate, messageBurst); limiter.Allow(); {
		if _, message, err = conn.Read(context.Background()); err != nil || ctx.Err() != nil {
			return nil
		}
		var stride league.Stride
		if err := strict.Unmarshal(message, &stride); err != nil {
			return unreadable(err)
		}
		if timed, err := p.take(&stride, s.store.Now()); err != nil {
			return err
		} else if timed != nil {
			s.scribe.add(p, timed)
		}
	}
	return errTooOften
}

func (s *Server) identify(ctx context.Context, message []byte) (player string, err error) {
	var hello league.Hello
	if err := strict.Unmarshal(message, &hello); err != nil {
		return "", unreadable(err)
	}
	if err := s.playable(world.Settings{Rules: hello.Rules}); err != nil || hello.Secret == "" {
		return "", err
	}
	known, err := s.store.Player(ctx, hello.Secret)
	return known.ID, err
}

// take puts the league's time on a stride that goes on from the last.
func (p *peer) take(stride *league.Stride, now time.Time) (*store.Stride, error) {
	p.lock.Lock()
	defer p.lock.Unlock()
	l := p.lane
	switch {
	case l == nil || l.entry != stride.Entry:
		return nil, store.Refuse(http.StatusForbidden, "those moves are for a run that is not yours, or has not begun")
	case l.finished || stride.From != l.turns || len(stride.Moves) == 0:
		return nil, store.Refuse(http.StatusConflict, "moves can only be added to the end of a run, which is at turn %d", l.turns)
	case l.turns+len(stride.Moves) > mostTurns:
		return nil, errTooLong
	}
	if l.turns, l.finished = l.turns+len(stride.Moves), stride.Finish != nil; l.stopped {
		return nil, nil
	}
	progress := league.Progress{Entry: l.entry, Turns: l.turns, Time: league.Millis(max(now.Sub(l.starts).Milliseconds(), 1)), Spot: stride.Spot}
	timed := &store.Stride{Progress: progress, Room: l.room, Moves: stride.Moves, Finish: stride.Finish}
	for len(l.splits) < min(stride.Stage, l.stages) {
		l.splits = append(slices.Clip(l.splits), progress.Time)
		timed.Splits = l.splits
	}
	return timed, nil
}
