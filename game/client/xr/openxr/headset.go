// Package openxr shows a diorama in a headset and reads its controllers. It opens
// OpenXR at run time, without cgo, and keeps the headset's frame loop on a
// thread of its own, so that neither the game nor the runtime can hold up the other.
package openxr

import (
	"os"
	"runtime"
	"sync"
	"time"

	"lawfall/game/client/xr/diorama"
	"lawfall/game/client/xr/rig"
)

// parting is how long Close waits for a runtime to let go.
const parting = 2 * time.Second

// Headset is the game's side of one session. Apart from Close, no method waits for the runtime.
type Headset struct {
	diorama.Inbox
	done chan struct{}

	lock    sync.Mutex // is never held across a call to the runtime
	report  rig.Report
	pulses  [2]rig.Pulse
	leaving bool
}

// Open starts to look for a headset. However that ends, one report has a farewell.
func Open() *Headset {
	if _, set := os.LookupEnv("XR_LOADER_DEBUG"); !set {
		_ = os.Setenv("XR_LOADER_DEBUG", "none") // Or the loader adds a page of its own to the farewell.
	}
	h := &Headset{done: make(chan struct{})}
	go func() {
		runtime.LockOSThread() // An OpenGL context belongs to a thread.
		defer close(h.done)
		s := &session{headset: h}
		defer s.close()
		s.run()
		h.sample(rig.Sample{})
		h.with(func() { h.report.Farewell = s.err.Error() })
	}()
	return h
}

func (h *Headset) with(work func()) {
	h.lock.Lock()
	defer h.lock.Unlock()
	work()
}

// Poll returns what has happened since the last call.
func (h *Headset) Poll() (r rig.Report) {
	h.with(func() { r, h.report = h.report, rig.Report{Latest: h.report.Latest} })
	return r
}

// Shake gives each hand a pulse.
func (h *Headset) Shake(hands [2]rig.Pulse) { h.with(func() { h.pulses = hands }) }

// Leave asks for the session to end.
func (h *Headset) Leave() { h.with(func() { h.leaving = true }) }

// Done is closed once the runtime has been let go, after which another headset can be opened.
func (h *Headset) Done() <-chan struct{} { return h.done }

// Close ends the session, giving up on a runtime that has hung.
func (h *Headset) Close() {
	h.Leave()
	select {
	case <-h.done:
	case <-time.After(parting):
	}
}

func (h *Headset) sample(s rig.Sample) {
	h.with(func() {
		if s.Unposed() != h.report.Latest.Unposed() {
			h.report.Changes = append(h.report.Changes, s)
		}
		h.report.Latest = s
	})
}
