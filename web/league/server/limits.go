package server

import (
	"maps"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"lawfall/web/league/store"
)

// The limits that have no flag. Those on a client address are multiplied by Options.Crowd.
const (
	mostBody    = 128 << 10 // bytes: a recording of mostTurns is about half of it
	mostMessage = 32 << 10  // bytes on a socket
	mostTurns   = 100_000   // in a run

	requestRate, requestBurst = 20, 100 // a second, from an address
	makingRate, makingBurst   = 0.2, 40 // rooms, players and short links
	messageRate, messageBurst = 100, 300
	socketsEach               = 64
)

var (
	errTooOften = store.Refuse(http.StatusTooManyRequests, "that is too many requests: wait a few seconds")
	errTooLong  = store.Refuse(http.StatusRequestEntityTooLarge, "a league's run is at most %d turns", mostTurns)
)

// clients is what each address has used.
type clients struct {
	options Options

	lock    sync.Mutex
	known   map[netip.Prefix]*client
	sockets int
}

type client struct {
	requests, making *rate.Limiter
	sockets          int
	seen             time.Time
}

func newClients(options Options) *clients {
	return &clients{options: options, known: map[netip.Prefix]*client{}}
}

// of returns the client that sent a request. An IPv6 network is one, as one machine has all of it.
func (c *clients) of(r *http.Request) *client {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // The server wrote it.
	address := peer.Addr()
	if chain := strings.Join(r.Header.Values("X-Forwarded-For"), ","); c.options.Proxy {
		if added, err := netip.ParseAddr(strings.TrimSpace(chain[strings.LastIndexByte(chain, ',')+1:])); err == nil {
			address = added
		}
	}
	network, _ := address.Unmap().Prefix(min(address.Unmap().BitLen(), 64))
	c.lock.Lock()
	defer c.lock.Unlock()
	if crowd := c.options.Crowd; c.known[network] == nil {
		c.known[network] = &client{
			requests: rate.NewLimiter(requestRate*rate.Limit(crowd), requestBurst*crowd),
			making:   rate.NewLimiter(makingRate*rate.Limit(crowd), makingBurst*crowd),
		}
	}
	c.known[network].seen = time.Now()
	return c.known[network]
}

// mayMake uses up one of the things that a request's sender may make.
func (c *clients) mayMake(r *http.Request) error {
	if !c.of(r).making.Allow() {
		return errTooOften
	}
	return nil
}

// admit counts a socket until leave is called.
func (c *clients) admit(r *http.Request) (leave func(), err error) {
	from := c.of(r)
	c.lock.Lock()
	defer c.lock.Unlock()
	switch {
	case c.sockets >= c.options.Sockets:
		return nil, store.Refuse(http.StatusServiceUnavailable, "the league is full")
	case from.sockets >= socketsEach*c.options.Crowd:
		return nil, store.Refuse(http.StatusTooManyRequests, "your address has too many rooms open")
	}
	c.sockets, from.sockets = c.sockets+1, from.sockets+1
	return func() {
		c.lock.Lock()
		defer c.lock.Unlock()
		c.sockets, from.sockets = c.sockets-1, from.sockets-1
	}, nil
}

// forgetIdle drops those whose allowance is whole again.
func (c *clients) forgetIdle() {
	const refill = makingBurst / makingRate * time.Second
	c.lock.Lock()
	defer c.lock.Unlock()
	maps.DeleteFunc(c.known, func(_ netip.Prefix, known *client) bool {
		return known.sockets == 0 && time.Since(known.seen) > refill
	})
}
