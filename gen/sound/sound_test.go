package sound_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"lawfall/gen/sound"
)

func TestEveryEffectIsCleanAndAudible(t *testing.T) {
	theme := sound.NewTheme(1)
	for _, name := range sound.Effects() {
		frames := render(theme.Notes(sound.Cue{Name: name, Gain: 1})...)
		l, first, last := measure(frames), frames[0][0], frames[len(frames)-1][0]
		if l.peak >= 1 || math.Abs(l.offset) > 0.005 || l.loudest < -36 || l.loudest > -9 {
			t.Errorf("%s: %+v", name, l)
		}
		if math.Abs(float64(first)) > 0.01 || math.Abs(float64(last)) > 1e-6 {
			t.Errorf("%s starts at %v and ends at %v", name, first, last)
		}
	}
}

func TestBlowsStandOutFromSteps(t *testing.T) {
	loudness := func(name string) float64 {
		return measure(render(sound.NewTheme(1).Notes(sound.Cue{Name: name, Gain: 1})...)).loudest
	}
	for _, name := range sound.Effects() {
		if strings.HasPrefix(name, "step") && loudness(name) > loudness("hurt")-6 {
			t.Errorf("%s is at %.1f dB, and a blow at %.1f", name, loudness(name), loudness("hurt"))
		}
	}
	if loudness("hurt hero") < loudness("hurt")+2 {
		t.Error("the hero's wounds are no louder than a foe's")
	}
}

func TestAnUnknownEffectSoundsLikeItsFamily(t *testing.T) {
	notes := func(name string) []sound.Note { return sound.NewTheme(1).Notes(sound.Cue{Name: name, Gain: 1}) }
	if len(notes("step")) == 0 || !slices.Equal(notes("step custard"), notes("step")) || len(notes("custard")) > 0 {
		t.Error("step custard is not a plain step, or custard has a sound")
	}
}

func TestInstrumentsAreInTune(t *testing.T) {
	const off = 1.006 // a tenth of a semitone
	for _, voice := range []sound.Voice{sound.Pluck, sound.Chime, sound.Flute, sound.Horn, sound.Pad, sound.Bass} {
		for _, hertz := range []float64{110, 329.6, 987.8} {
			frames := render(sound.Note{Voice: voice, Hertz: hertz, Length: 1, Gain: 0.5})
			if on := strength(frames, hertz); on <= strength(frames, hertz*off) || on <= strength(frames, hertz/off) {
				t.Errorf("voice %d is out of tune at %v Hz", voice, hertz)
			}
		}
	}
}

func TestLimitKeepsOrderAndStaysUnderFullScale(t *testing.T) {
	last := float32(-1)
	for x := float32(-50); x < 50; x += 0.01 {
		y := sound.Limit(x)
		if y < last || y >= 1 || math.Abs(float64(x)) <= sound.Knee && y != x {
			t.Fatalf("Limit(%v) = %v, after %v", x, y, last)
		}
		last = y
	}
}

func TestEachAmbienceIsHeardAndStaysUnderTheMusic(t *testing.T) {
	for _, a := range []sound.Ambience{{Wind: 1}, {Rain: 1}, {Water: 1}, {Fire: 1}, {Birds: 1}, {Insects: 1}, {Bustle: 1}, {Cave: 1}, {Dread: 1}} {
		s, frames := sound.NewScape(sound.NewTheme(1)), make([]sound.Frame, 20*sound.Rate)
		s.Ambience, s.AmbienceGain = a, 1
		s.Mix(frames)
		if l := measure(frames); l.peak > sound.Knee || l.mean > -26 || l.loudest < -38 || math.Abs(l.offset) > 0.001 {
			t.Errorf("%+v: %+v", a, l)
		}
	}
}

func TestAScapeIsTheSameHoweverItIsSliced(t *testing.T) {
	sliced := func(size int) []sound.Frame {
		s, frames := sound.NewScape(sound.NewTheme(2)), make([]sound.Frame, 4*sound.Rate)
		s.Mood, s.Ambience, s.MusicGain, s.AmbienceGain = sound.Arena, sound.Ambience{Rain: 1}, 1, 1
		for part := range slices.Chunk(frames, size) {
			s.Mix(part)
		}
		return frames
	}
	if !slices.Equal(sliced(sound.Block), sliced(37*sound.Block)) {
		t.Error("the slices show")
	}
}

func TestChangesMakeNoClick(t *testing.T) {
	for name, change := range map[string]func(*sound.Scape){
		"volume": func(s *sound.Scape) { s.MusicGain = 0 },
		"mood":   func(s *sound.Scape) { s.Mood = sound.Arena },
		"theme":  func(s *sound.Scape) { s.Theme = sound.NewTheme(9) },
	} {
		const before, after = 1250 * sound.Block, 32 * sound.Block
		s, frames := sound.NewScape(sound.NewTheme(3)), make([]sound.Frame, before+after)
		s.Mood, s.MusicGain = sound.Death, 1
		s.Mix(frames[:before])
		change(s)
		s.Mix(frames[before:])
		if was, is := sharpest(frames[before-after:before]), sharpest(frames[before-2:]); is > 2*was {
			t.Errorf("a change of %s bends the wave by %v, after %v", name, is, was)
		}
	}
}

// BenchmarkFrame renders a sixtieth of a second of the busiest music, in the rain.
func BenchmarkFrame(b *testing.B) {
	s, frames := sound.NewScape(sound.NewTheme(1)), make([]sound.Frame, (sound.Rate/60/sound.Block+1)*sound.Block)
	s.Mood, s.Ambience, s.MusicGain, s.AmbienceGain = sound.Arena, sound.Ambience{Rain: 1, Wind: 1}, 1, 1
	for b.Loop() {
		s.Mix(frames)
	}
}
