// Package server is a league: its API, its rooms' sockets, the judging of finishes,
// short links, and the site beside them.
package server

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"lawfall/gen/content"
	"lawfall/gen/seed"
	"lawfall/web/league/store"
)

// Options is what an operator can set. The tags make flags of them.
type Options struct {
	Site  string `env:"SITE" placeholder:"URL" help:"The address at which players reach the league, if it is not on this machine."`
	Web   string `default:"dist/web" placeholder:"DIR" help:"The site's folder: ${default} unless given."`
	Proxy bool   `help:"Take each client's address from the X-Forwarded-For that a proxy adds."`

	Countdown  time.Duration `default:"5s" help:"Before a race."`
	Rooms      int           `default:"10000" help:"The most rooms, each lone run's included."`
	Sockets    int           `default:"5000" help:"The most sockets on this instance."`
	Crowd      int           `default:"1" help:"Multiplies the limits on each client address, for many players behind one."`
	VerifyTime time.Duration `default:"20s" help:"The longest that playing one run again may take."`
}

// Server is one instance of a league.
type Server struct {
	// Seed picks the seed of each race, daily and weekly. Set it before Serve.
	Seed func() seed.Code

	options Options
	log     *slog.Logger
	store   *store.Store
	content *content.Content
	clients *clients
	hub     *hub
	scribe  *scribe
	judge   *judge
}

// New returns a league on a store.
func New(options Options, kept *store.Store, log *slog.Logger) *Server {
	s := &Server{Seed: randomSeed, options: options, log: log, store: kept, content: content.Builtin(), clients: newClients(options)}
	s.judge = newJudge(kept, log, s.content, options.VerifyTime, s.rules)
	s.scribe = newScribe(kept, log, s.judge.wake)
	s.hub = &hub{store: kept, log: log, channels: map[string]*channel{}}
	kept.Tell(s.hub)
	return s
}

func randomSeed() seed.Code {
	var bits [8]byte
	_, _ = rand.Read(bits[:]) // It never fails.
	return seed.CodeOf(binary.LittleEndian.Uint64(bits[:]))
}

func (s *Server) rules() store.Rules {
	return store.Rules{MostRooms: s.options.Rooms, Countdown: s.options.Countdown, Seed: s.Seed}
}

// Serve answers on a listener until ctx ends. It then finishes the requests in hand, closes
// the sockets and stores the moves that it has.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	const grace = 10 * time.Second
	handler, err := s.handler(listener.Addr())
	if err != nil {
		return err
	}
	working, stopWork := context.WithCancel(context.WithoutCancel(ctx))
	var workers sync.WaitGroup
	defer workers.Wait()
	defer stopWork()
	workers.Go(func() { s.store.Listen(working, s.log) })
	workers.Go(func() { s.scribe.run(working) })
	workers.Go(func() { s.judge.run(working) })
	workers.Go(func() { s.tidy(working) })

	server := &http.Server{
		Handler: handler, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute, MaxHeaderBytes: 16 << 10,
		ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	s.hub.close()
	closing, stop := context.WithTimeout(working, grace)
	defer stop()
	if late := server.Shutdown(closing); late != nil {
		err = errors.Join(err, server.Close())
	}
	return err
}

func (s *Server) tidy(ctx context.Context) {
	for {
		s.clients.forgetIdle()
		if err := s.store.Expire(ctx); err != nil && ctx.Err() == nil {
			s.log.Error("old rooms were not removed", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Minute):
		}
	}
}

// signal wakes a worker that waits on it. Several wakings before it looks are one.
type signal chan struct{}

func newSignal() signal { return make(signal, 1) }

func (s signal) raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}
