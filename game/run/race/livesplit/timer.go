package livesplit

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"lawfall/game/run/race"
)

// Timer keeps LiveSplit in step with a run, from goroutines of its own.
type Timer struct {
	ctx  context.Context
	stop context.CancelFunc
	now  func() time.Time

	mutex    sync.Mutex
	progress Progress
	updated  time.Time     // when progress was given
	changed  chan struct{} // closed, and replaced, when progress changes
	status   string
}

// retry is the wait before trying a timer that was missing or busy.
const retry = time.Second

func newTimer(now func() time.Time) *Timer {
	t := &Timer{now: now, changed: make(chan struct{})}
	t.ctx, t.stop = context.WithCancel(context.Background())
	return t
}

// Drive returns a timer that connects to LiveSplit's server on a port of this
// machine, and goes on trying for as long as there is none: by TCP on the desktop,
// and by WebSocket in a browser.
func Drive(port int) *Timer { return newTimer(time.Now).drive(port) }

func (t *Timer) drive(port int) *Timer {
	waiting := fmt.Sprintf("waiting for LiveSplit's %s server on port %d", transport, port)
	t.setStatus(waiting)
	go func() {
		for {
			t.setStatus(explain(waiting))
			if c, err := dial(t.ctx, port); err == nil {
				t.follow(c, classic{c})
				t.setStatus(waiting)
			}
			select {
			case <-t.ctx.Done():
				return
			case <-time.After(retry):
			}
		}
	}()
	return t
}

// follow keeps one timer up to date until it or this one goes away.
func (t *Timer) follow(c *connection, timer remote) {
	defer c.close()
	a := attempt{timer: timer}
	for {
		t.mutex.Lock()
		progress, changed, clock := t.progress, t.changed, race.Start(t.updated, t.progress.Clock)
		t.mutex.Unlock()
		var again <-chan time.Time
		switch err := a.catchUp(progress, func() time.Duration { return clock.Read(t.now()) }); {
		case errors.Is(err, errBusy):
			t.setStatus("connected, but locked: close its dialog or menu")
			again = time.After(retry)
		case err != nil:
			return
		default:
			t.setStatus("connected")
		}
		select {
		case <-changed:
		case <-again:
		case _, open := <-c.inbox: // What it says unasked is of no use.
			if !open {
				return
			}
		case <-t.ctx.Done():
			return
		}
	}
}

// Update says how the run stands. It returns at once, whatever the timer is doing.
func (t *Timer) Update(p Progress) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if old := t.progress; p.Run == old.Run && p.Turns == old.Turns && p.NoRecord == old.NoRecord && p.Clock/time.Second == old.Clock/time.Second {
		return
	}
	close(t.changed)
	t.progress, t.updated, t.changed = p, t.now(), make(chan struct{})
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
