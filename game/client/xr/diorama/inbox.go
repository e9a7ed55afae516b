package diorama

import (
	"sync"
	"time"
)

// backlog is the most updates that wait for a painter: some seconds' worth.
const backlog = 300

// Inbox carries updates to a painter on another thread, and never holds up the game.
type Inbox struct {
	lock    sync.Mutex
	waiting []*Update
	posted  time.Time
	begun   bool // the painter has had, or will have, all of a diorama's updates
	stalled bool // it has taken none for too long
}

// Begin reports whether the painter needs a new diorama, which the caller must then start.
func (in *Inbox) Begin() bool {
	in.lock.Lock()
	defer in.lock.Unlock()
	needs := !in.begun && !in.stalled
	in.begun = in.begun || needs
	return needs
}

// Post leaves an update. If the painter has stalled, all are dropped, and it begins again once it is back.
func (in *Inbox) Post(u *Update) {
	in.lock.Lock()
	defer in.lock.Unlock()
	if len(in.waiting) == backlog {
		in.waiting, in.begun, in.stalled = nil, false, true
	} else if in.begun {
		in.waiting, in.posted = append(in.waiting, u), time.Now()
	}
}

// Take returns the updates that are waiting, and when the last was posted.
func (in *Inbox) Take() (updates []*Update, posted time.Time) {
	in.lock.Lock()
	defer in.lock.Unlock()
	updates, in.waiting, in.stalled = in.waiting, nil, false
	return updates, in.posted
}
