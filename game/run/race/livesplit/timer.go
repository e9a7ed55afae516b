package livesplit

import (
	"context"
	"fmt"
	"sync"
	"time"
)

// Timer keeps LiveSplit in step with a run, from goroutines of its own.
type Timer struct {
	ctx  context.Context
	stop context.CancelFunc

	mutex    sync.Mutex
	progress Progress
	changed  chan struct{} // closed, and replaced, when progress changes
	status   string
}

// connection is the way to one timer.
type connection interface {
	// send gives up after sendPatience.
	send(command string) error
	// dropped is closed when the other end goes away.
	dropped() <-chan struct{}
	close()
}

const (
	sendPatience = 2 * time.Second
	redial       = time.Second
)

func newTimer(status string) *Timer {
	t := &Timer{changed: make(chan struct{}), status: status}
	t.ctx, t.stop = context.WithCancel(context.Background())
	return t
}

// Drive returns a timer that connects to LiveSplit's server on a port of this
// machine, and goes on trying for as long as there is none: by TCP on the desktop,
// and by WebSocket in a browser.
func Drive(port int) *Timer {
	waiting := fmt.Sprintf("waiting for LiveSplit's %s server on port %d", transport, port)
	t := newTimer(waiting)
	go func() {
		var state told
		for {
			if c, err := dial(t.ctx, port); err == nil {
				t.setStatus("connected")
				t.follow(c, classic(), &state)
				t.setStatus(waiting)
			}
			select {
			case <-t.ctx.Done():
				return
			case <-time.After(redial):
			}
		}
	}()
	return t
}

// follow keeps one timer up to date until it or this one goes away.
func (t *Timer) follow(c connection, d dialect, state *told) {
	defer c.close()
	for {
		t.mutex.Lock()
		progress, changed := t.progress, t.changed
		t.mutex.Unlock()
		next := *state
		for _, command := range next.catchUp(d, progress) {
			if c.send(command) != nil {
				return
			}
		}
		*state = next
		select {
		case <-changed:
		case <-c.dropped():
			return
		case <-t.ctx.Done():
			return
		}
	}
}

// Update says how the run stands. It returns at once, whatever the timer is doing.
func (t *Timer) Update(p Progress) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if old := t.progress; p.Run == old.Run && p.Turns == old.Turns && p.Clock/time.Second == old.Clock/time.Second {
		return
	}
	close(t.changed)
	t.progress, t.changed = p, make(chan struct{})
}

// Status says in a few words whether a timer is connected.
func (t *Timer) Status() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.status
}

func (t *Timer) setStatus(status string) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.status = status
}

// Close ends the timer's connections.
func (t *Timer) Close() { t.stop() }
