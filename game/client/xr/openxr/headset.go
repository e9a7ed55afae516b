// Package openxr shows two pictures in a headset and reads its controllers. It opens
// the OpenXR loader at run time, without cgo, and keeps the headset's frame loop on a
// thread of its own, so that nothing the runtime does can hold up the game.
package openxr

import (
	"os"
	"runtime"
	"sync"
	"time"

	"lawfall/game/client/xr/rig"
)

// parting is how long Close waits for a runtime to let go.
const parting = 2 * time.Second

// Headset is the game's side of one session. Apart from Close, no method waits for the runtime.
type Headset struct {
	done chan struct{}

	lock     sync.Mutex // is never held across a call to the runtime
	report   rig.Report
	last     rig.Sample
	pictures [rig.Layers][]byte // not yet taken by the headset's thread
	spare    [][]byte
	panels   [rig.Layers]rig.Panel
	pulses   [2]rig.Pulse
	leaving  bool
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
	h.with(func() { r, h.report = h.report, rig.Report{Head: h.report.Head} })
	return r
}

// Show replaces a layer's picture, and any earlier one that has not yet been shown. It
// calls fill for rig.Width by rig.Height pixels of premultiplied RGBA, from the top.
func (h *Headset) Show(layer int, fill func(pixels []byte)) {
	var pixels []byte
	h.with(func() {
		if n := len(h.spare) - 1; n >= 0 {
			pixels, h.spare = h.spare[n], h.spare[:n]
		}
	})
	if pixels == nil {
		pixels = make([]byte, 4*rig.Width*rig.Height)
	}
	fill(pixels)
	h.with(func() { pixels, h.pictures[layer] = h.pictures[layer], pixels })
	h.recycle(pixels)
}

// Hang says where the layers are. Until it has been called, none is shown.
func (h *Headset) Hang(panels [rig.Layers]rig.Panel) { h.with(func() { h.panels = panels }) }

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

func (h *Headset) recycle(pixels []byte) {
	if pixels != nil {
		h.with(func() { h.spare = append(h.spare, pixels) })
	}
}

// sample reports the headset's state if it has changed.
func (h *Headset) sample(s rig.Sample) {
	h.with(func() {
		if s != h.last {
			h.last, h.report.Samples = s, append(h.report.Samples, s)
		}
	})
}
