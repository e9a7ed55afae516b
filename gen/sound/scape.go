package sound

import (
	"time"

	"lawfall/gen/content"
	"lawfall/gen/seed"
)

// Scape is the endless sound behind the game: music and ambience in one room.
// Its fields may be changed between calls to Mix, and no change is ever abrupt.
type Scape struct {
	Theme    *Theme
	Mood     Mood
	Ambience Ambience

	MusicGain, AmbienceGain float64

	music, around bus
	playing       Mood
	world         seed.Seed // of the theme that is playing
	bars          [Moods]int
	chance        *seed.Rand
	room          reverb
	wet           float64
}

// bus is a synth with a volume, whose notes are planned a stretch at a time.
type bus struct {
	Synth
	gain float64
	due  float64 // seconds until the next stretch
}

// NewScape returns a scape that is silent until it is given a gain.
func NewScape(t *Theme) *Scape {
	return &Scape{Theme: t, chance: t.seed.Child("ambience").Rand(), room: newReverb()}
}

// Mix adds the next frames to out, whose length is a multiple of Block.
func (s *Scape) Mix(out []Frame) {
	const openAir, cave = 0.4, 0.75 // levels of reverb
	for ; len(out) > 0; out = out[Block:] {
		s.plan()
		var block [Block]Frame
		s.music.mix(&block, s.MusicGain)
		s.around.mix(&block, s.AmbienceGain)
		s.wet = approach(s.wet, openAir+(cave-openAir)*s.Ambience.Cave)
		s.room.add(&block, float32(s.wet))
		for i, f := range &block {
			out[i][0] += f[0]
			out[i][1] += f[1]
		}
	}
}

// plan queues the next bar and the next stretch of ambience, if they are due.
func (s *Scape) plan() {
	const breath = 0.15 // seconds before a mood that breaks in
	another := s.Theme.seed != s.world
	if another {
		s.world, s.bars = s.Theme.seed, [Moods]int{}
	}
	if another || s.Mood != s.playing && (s.Mood >= Hunted || s.playing >= Victory) {
		s.music.hush()
		s.music.due = breath
		s.turnTo(s.Mood)
	}
	if s.music.due <= 0 && s.MusicGain > 0 {
		if s.Mood != s.playing {
			s.turnTo(s.Mood)
		}
		s.music.Add(s.Theme.Bar(s.playing, s.bars[s.playing])...)
		s.music.due += s.Theme.BarTime(s.playing)
		s.bars[s.playing]++
	}
	if s.around.due <= 0 && s.AmbienceGain > 0 {
		s.around.Add(s.Ambience.notes(s.chance)...)
		s.around.due += ambienceTime
	}
}

// turnTo takes a mood up at the phrase after the one it left, so that one fight does not
// open like the last. An ending starts from the top.
func (s *Scape) turnTo(m Mood) {
	s.playing, s.bars[m] = m, (s.bars[m]+phraseBars-1)/phraseBars*phraseBars
	if m >= Victory {
		s.bars[m] = 0
	}
}

func (b *bus) mix(out *[Block]Frame, gain float64) {
	if b.due > 0 {
		b.due -= blockTime
	}
	var block [Block]Frame
	b.Mix(block[:])
	level := float32(b.gain)
	b.gain = approach(b.gain, gain)
	slope := (float32(b.gain) - level) / Block
	for i := range block {
		level += slope
		out[i][0] += block[i][0] * level
		out[i][1] += block[i][1] * level
	}
}

// approach moves a level one block's way towards a target.
func approach(level, target float64) float64 {
	const most = blockTime / 0.2 // from silence to full takes a fifth of a second
	return level + min(max(target-level, -most), most)
}

// Tune renders the start of a seed's music in one mood, as the game plays it at full
// volume. It ends in silence, and never reaches full scale.
func Tune(s seed.Seed, m Mood, length time.Duration, music ...content.Music) []Frame {
	scape := NewScape(NewTheme(s, music...))
	scape.Mood, scape.MusicGain = m, 1
	out := make([]Frame, int(length.Seconds()/blockTime)*Block)
	scape.Mix(out)
	for i := range out {
		fade := min(float32(len(out)-1-i)/Rate, 1)
		out[i] = Frame{Limit(out[i][0] * fade), Limit(out[i][1] * fade)}
	}
	return out
}
