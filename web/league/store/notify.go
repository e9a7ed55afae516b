package store

import (
	"context"
	"encoding/json"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5"

	"lawfall/game/run/league"
)

// Listener is told what any instance has stored. It must not wait.
type Listener interface {
	// Changed says that a room must be read again, or with no id that every room must.
	Changed(room string)
	// Advanced says that moves are stored.
	Advanced(room string, progress []league.Progress)
}

// note is one notification. With a full room's progress it is half of the 8,000 bytes that PostgreSQL allows.
type note struct {
	From     string            `json:"from,omitempty"`
	Room     string            `json:"room"`
	Progress []league.Progress `json:"progress,omitempty"`
}

func (w *work) changed(rooms ...string) {
	for _, room := range rooms {
		w.notes = append(w.notes, note{Room: room})
	}
}

// notify has PostgreSQL tell the other instances, which it does only if the work is committed.
func (s *Store) notify(w *work) {
	if s.postgres == "" || len(w.notes) == 0 {
		return
	}
	payloads := make([]string, len(w.notes))
	for i, n := range w.notes {
		n.From = s.instance
		data, _ := json.Marshal(n) // It is plain data.
		payloads[i] = string(data)
	}
	w.exec("SELECT pg_notify('league', payload) FROM unnest($1::text[]) payload", payloads)
}

func (s *Store) deliver(n note) {
	switch {
	case s.listener == nil:
	case n.Progress != nil:
		s.listener.Advanced(n.Room, n.Progress)
	default:
		s.listener.Changed(n.Room)
	}
}

// Tell sets the listener. Call it before anything is written.
func (s *Store) Tell(l Listener) { s.listener = l }

// Listen passes on what other instances store, until ctx ends.
func (s *Store) Listen(ctx context.Context, log *slog.Logger) {
	for s.postgres != "" {
		err := s.listen(ctx)
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Second):
			log.Warn("listening to the database again", "error", err)
		}
	}
}

func (s *Store) listen(ctx context.Context) error {
	conn, err := pgx.Connect(ctx, s.postgres)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, "LISTEN league"); err != nil {
		return err
	}
	s.deliver(note{}) // Anything may have happened while nobody was listening.
	for {
		heard, err := conn.WaitForNotification(ctx)
		if err != nil {
			return err
		}
		var n note
		if json.Unmarshal([]byte(heard.Payload), &n) == nil && n.From != s.instance {
			s.deliver(n)
		}
	}
}
