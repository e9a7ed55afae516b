package sound

import "math"

// mostNotes bounds a synth's work, however much is asked of it.
const mostNotes = 96

// Synth plays notes. The zero value is silent and ready.
type Synth struct {
	notes []sounding
	begun uint32 // counts notes, so that each has noise of its own
}

// Add queues notes. A synth that is full drops them.
func (s *Synth) Add(notes ...Note) {
	for _, n := range notes[:min(len(notes), mostNotes-len(s.notes))] {
		s.begun++
		static := (s.begun+uint32(n.Hertz*64))*0x9e3779b9 | 1
		s.notes = append(s.notes, sounding{Note: n, age: -n.At, fade: 1, static: static})
	}
}

// Done reports whether every note is over.
func (s *Synth) Done() bool { return len(s.notes) == 0 }

// hush fades the notes that have started, and drops those that have not.
func (s *Synth) hush() {
	for i := range s.notes {
		n := &s.notes[i]
		if n.cut = true; n.age <= 0 {
			n.fade = 0
		}
	}
}

// Mix adds the next frames to out, whose length is a multiple of Block.
func (s *Synth) Mix(out []Frame) {
	live := s.notes[:0]
	for i := range s.notes {
		if n := &s.notes[i]; n.mix(out) {
			live = append(live, *n)
		}
	}
	s.notes = live
}

// mix adds the note's part of out, and reports whether there is more of it.
func (s *sounding) mix(out []Frame) bool {
	const hushTime = 0.7 // seconds
	var wave [Block]float64
	left, right := s.Gain*math.Sqrt((1-s.Pan)/2), s.Gain*math.Sqrt((1+s.Pan)/2)
	for ; len(out) > 0 && s.age < s.Length && s.fade > 0; out = out[Block:] {
		if s.age += blockTime; s.age <= 0 {
			continue
		}
		if s.cut {
			s.fade = max(s.fade-blockTime/hushTime, 0)
		}
		level := s.level
		s.level = s.envelope() * s.fade
		if s.Flutter != 0 {
			s.level *= 0.55 + 0.45*sine(turns(s.age*s.Flutter))
		}
		s.wave(&wave)
		block, slope := (*[Block]Frame)(out), (s.level-level)/Block
		for i := range block {
			level += slope
			x := wave[i] * level
			block[i][0] += float32(x * left)
			block[i][1] += float32(x * right)
		}
	}
	return s.age < s.Length && s.fade > 0
}
