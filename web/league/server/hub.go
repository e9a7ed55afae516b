package server

import (
	"context"
	"log/slog"
	"slices"
	"sync"

	"lawfall/game/run/league"
	"lawfall/web/league/store"
)

// hub is the rooms that have sockets on this instance. All that it holds can be read again from the store.
type hub struct {
	store *store.Store
	log   *slog.Logger

	lock     sync.Mutex
	channels map[string]*channel
	closed   bool
	running  sync.WaitGroup
}

// join puts a peer in a room until leave is called.
func (h *hub) join(room string, p *peer) (leave func()) {
	h.lock.Lock()
	defer h.lock.Unlock()
	if h.closed {
		p.drop(nil)
		return func() {}
	}
	c := h.channels[room]
	if c == nil {
		ctx, stop := context.WithCancel(context.Background())
		c = &channel{hub: h, room: room, stale: newSignal(), stop: stop}
		h.channels[room] = c
		h.running.Go(func() { c.run(ctx) })
	}
	c.peers = append(slices.Clip(c.peers), p)
	c.stale.raise()
	return func() {
		h.lock.Lock()
		defer h.lock.Unlock()
		if c.peers = slices.DeleteFunc(slices.Clone(c.peers), func(other *peer) bool { return other == p }); len(c.peers) == 0 {
			delete(h.channels, room)
			c.stop()
		}
	}
}

// peers returns a room's, as a list that never changes.
func (h *hub) peers(room string) []*peer {
	h.lock.Lock()
	defer h.lock.Unlock()
	if c := h.channels[room]; c != nil {
		return c.peers
	}
	return nil
}

// Changed is as store.Listener says.
func (h *hub) Changed(room string) {
	h.lock.Lock()
	defer h.lock.Unlock()
	if c := h.channels[room]; c != nil {
		c.stale.raise()
	} else if room == "" {
		for _, c := range h.channels {
			c.stale.raise()
		}
	}
}

// Advanced tells a race's runners where their rivals are, but not how they got there.
func (h *hub) Advanced(room string, progress []league.Progress) {
	message := sync.OnceValue(func() []byte { return encode(league.News{Progress: progress}) })
	for _, p := range h.peers(room) {
		p.lock.Lock()
		if p.lane != nil {
			p.send(message())
		}
		p.lock.Unlock()
	}
}

// close drops every peer, and waits for the rooms to stop.
func (h *hub) close() {
	h.lock.Lock()
	h.closed = true
	for _, c := range h.channels {
		c.stop()
		for _, p := range c.peers {
			p.drop(nil)
		}
	}
	h.lock.Unlock()
	h.running.Wait()
}
