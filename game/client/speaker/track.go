package speaker

import (
	"slices"

	"lawfall/gen/sound"
)

// All in frames.
const (
	// lead is how far ahead sound is rendered, and so the longest stall that goes unheard.
	lead = sound.Rate * 2 / 5
	// slice is the least that is worth handing to the device.
	slice = 16 * sound.Block
	// join is the overlap in which one piece fades out as the next fades in.
	join = 4 * sound.Block
)

// track is one stream on its way to the device.
type track struct {
	end  int               // when the last piece begins to fade
	tail [join]sound.Frame // that piece's end, before it was faded
}

type source interface{ Mix(out []sound.Frame) }

func (t *track) silent() bool { return t.tail == [join]sound.Frame{} }

// feed renders a track's next piece, if there is room for one. The pace is the usual
// time between frames: a track gains only a slice on that, so catching up never takes one frame long.
func (s *Speaker) feed(t *track, from source, now, pace int) {
	ahead := max(t.end-now, 0)
	n := min(lead-ahead, pace+slice)
	if ahead == 0 {
		n = min(lead, 2*(pace+slice))
	}
	if n -= n % sound.Block; n < slice {
		return
	}
	s.piece = slices.Grow(s.piece[:0], join+n)[:join+n]
	clear(s.piece)
	copy(s.piece, t.tail[:])
	from.Mix(s.piece[join:])
	copy(t.tail[:], s.piece[n:])
	for i := range join {
		x := float32(i) / (join - 1)
		in := x * x * (3 - 2*x)
		for ear := range 2 {
			s.piece[i][ear] *= in
			s.piece[n+i][ear] *= 1 - in
		}
	}
	t.end = s.Device.Play(t.end, s.piece) + n
}
