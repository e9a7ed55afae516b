package speaker

import (
	"encoding/binary"
	"math"
	"sync"

	"lawfall/gen/sound"
)

// FrameBytes is the size of a frame as a Tape gives it: two little-endian 32-bit floats.
const FrameBytes = 8

// Tape is a Device that is read as an endless stream, and plays from its first Read.
// It is safe to read from another goroutine.
type Tape struct {
	lock sync.Mutex
	loop [4 * lead]sound.Frame
	now  int
}

// Now implements Device.
func (t *Tape) Now() (time int, playing bool) {
	t.lock.Lock()
	defer t.lock.Unlock()
	return t.now, t.now > 0
}

// Play implements Device.
func (t *Tape) Play(time int, piece []sound.Frame) int {
	t.lock.Lock()
	defer t.lock.Unlock()
	time = max(time, t.now)
	for i, f := range piece {
		sum := &t.loop[(time+i)%len(t.loop)]
		sum[0], sum[1] = sum[0]+f[0], sum[1]+f[1]
	}
	return time
}

// Read gives as many whole frames as fit. It never waits and never fails.
func (t *Tape) Read(out []byte) (n int, err error) {
	t.lock.Lock()
	defer t.lock.Unlock()
	for ; n+FrameBytes <= len(out); n += FrameBytes {
		f := &t.loop[t.now%len(t.loop)]
		for ear, x := range f {
			binary.LittleEndian.PutUint32(out[n+4*ear:], math.Float32bits(sound.Limit(x)))
		}
		*f, t.now = sound.Frame{}, t.now+1
	}
	return n, nil
}
