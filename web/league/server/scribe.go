package server

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"lawfall/web/league/store"
)

// commitEvery is the least time between commits. It is what a move may wait, and what
// bounds the syncs to the disk and each socket's messages, however many are running.
const commitEvery = 35 * time.Millisecond

// scribe stores everyone's moves together. Nobody hears of a move before it is stored.
type scribe struct {
	store    *store.Store
	log      *slog.Logger
	wake     signal
	finished signal

	lock    sync.Mutex
	pending map[string]pending // by entry
}

type pending struct {
	from *peer
	*store.Stride
}

func newScribe(kept *store.Store, log *slog.Logger, finished signal) *scribe {
	return &scribe{store: kept, log: log, wake: newSignal(), finished: finished, pending: map[string]pending{}}
}

func (s *scribe) add(from *peer, stride *store.Stride) {
	s.lock.Lock()
	defer s.lock.Unlock()
	switch earlier, waits := s.pending[stride.Entry]; {
	case from.unstored:
		return
	case waits && earlier.from != from: // The run is being played on two devices.
		s.fail(from, stride.Entry)
		return
	case waits:
		if stride.Moves = append(earlier.Moves, stride.Moves...); stride.Splits == nil {
			stride.Splits = earlier.Splits
		}
	}
	s.pending[stride.Entry] = pending{from, stride}
	s.wake.raise()
}

// fail drops a peer, with any later stride of theirs, which would leave a gap.
func (s *scribe) fail(p *peer, entry string) {
	if p.unstored = true; s.pending[entry].from == p {
		delete(s.pending, entry)
	}
	p.drop(nil)
}

func (s *scribe) run(ctx context.Context) {
	for ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case <-s.wake:
		}
		began := time.Now()
		s.commit(context.WithoutCancel(ctx))
		time.Sleep(commitEvery - time.Since(began))
	}
	s.commit(context.WithoutCancel(ctx))
}

func (s *scribe) commit(ctx context.Context) {
	const patience = 10 * time.Second
	s.lock.Lock()
	batch := s.pending
	s.pending = map[string]pending{}
	s.lock.Unlock()
	if len(batch) == 0 {
		return
	}
	var strides []*store.Stride
	for _, p := range batch {
		strides = append(strides, p.Stride)
	}
	ctx, stop := context.WithTimeout(ctx, patience)
	defer stop()
	stored, err := s.store.Append(ctx, strides)
	if err != nil {
		s.log.Error("moves were not stored", "runners", len(strides), "error", err)
	}
	s.lock.Lock()
	defer s.lock.Unlock()
	for entry, p := range batch {
		if err != nil || !stored[entry] {
			s.fail(p.from, entry)
		} else if p.Finish != nil {
			s.finished.raise()
		}
	}
}
