package sound_test

import (
	"math"
	"math/cmplx"

	"lawfall/gen/sound"
)

// render plays notes to their end.
func render(notes ...sound.Note) (out []sound.Frame) {
	var s sound.Synth
	for s.Add(notes...); !s.Done(); {
		var block [sound.Block]sound.Frame
		s.Mix(block[:])
		out = append(out, block[:]...)
	}
	return out
}

// levels are measured over both ears. Loudest is of any tenth of a second.
type levels struct {
	peak, offset  float64
	mean, loudest float64 // decibels below full scale
}

func measure(frames []sound.Frame) (l levels) {
	const window = sound.Rate / 10
	power := func(f sound.Frame) float64 { return float64(f[0]*f[0]+f[1]*f[1]) / 2 }
	var total, recent, most float64
	for i, f := range frames {
		l.peak = max(l.peak, math.Abs(float64(f[0])), math.Abs(float64(f[1])))
		l.offset += float64(f[0]+f[1]) / 2 / float64(max(len(frames), window))
		total, recent = total+power(f), recent+power(f)
		if i >= window {
			recent -= power(frames[i-window])
		}
		most = max(most, recent)
	}
	l.mean, l.loudest = 10*math.Log10(total/float64(len(frames))), 10*math.Log10(most/window)
	return l
}

// strength is how much of one pitch the left ear has.
func strength(frames []sound.Frame, hertz float64) float64 {
	var sum complex128
	for i, f := range frames {
		window := math.Sin(math.Pi * float64(i) / float64(len(frames)))
		sum += cmplx.Rect(float64(f[0])*window*window, 2*math.Pi*hertz*float64(i)/sound.Rate)
	}
	return cmplx.Abs(sum)
}

// sharpest is the greatest bend in the left ear's wave, which a click makes large.
func sharpest(frames []sound.Frame) (bend float64) {
	for i := 2; i < len(frames); i++ {
		bend = max(bend, math.Abs(float64(frames[i][0]-2*frames[i-1][0]+frames[i-2][0])))
	}
	return bend
}
