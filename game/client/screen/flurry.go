package screen

import (
	"time"

	"lawfall/game/client/input"
)

// lull is the break that ends a flurry.
const lull = 450 * time.Millisecond

// flurry is a run of presses or taps with no break in it.
type flurry struct {
	opener input.Action
	last   time.Duration
	over   bool
}

// IgnoreFlurry makes the top screen, which has come unasked, ignore what the player goes on
// pressing without a break: that was meant for what came before. A key that can only be meant
// for the screen counts at once, so that a runner who knows what is coming is not held up.
func (s *Stack) IgnoreFlurry() {
	s.top().flurry = &flurry{opener: s.last.Action, last: s.Timing.Touched}
}

// HangBack leaves the map in sight for as long as the top screen is sure to ignore a flurry. No key waits for it.
func (s *Stack) HangBack() { s.top().opened = s.Timing.Now + lull - fadeIn/2 }

func (f *flurry) swallows(e input.Event, now time.Duration) bool {
	if f == nil || f.over {
		return false
	}
	_, moves := e.Action.Dir()
	stray := e.Kind == input.Tap || moves || e.Action == f.opener || e.Action == input.Confirm || e.Action == input.Wait
	f.over, f.last = !stray || now-f.last >= lull, now
	return !f.over
}
