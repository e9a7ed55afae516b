package sound_test

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"lawfall/gen/seed"
	"lawfall/gen/sound"
)

// above returns a note's semitones above the tonic, within the octave, and how far out of tune it is.
func above(t *sound.Theme, n sound.Note) (semitones int, off float64) {
	exact := 12*math.Log2(n.Hertz/440) + 9 - float64(t.Key) + 120
	return int(math.Round(exact)) % 12, math.Abs(exact - math.Round(exact))
}

// tune picks the melody out of a bar of the title music, where only it is on a flute or a chime.
func tune(t *sound.Theme, bar int) []sound.Note {
	return slices.DeleteFunc(t.Bar(sound.Title, bar), func(n sound.Note) bool { return n.Voice != sound.Flute && n.Voice != sound.Chime })
}

func TestNotesAreInTheModeAndDownbeatsOnTheChord(t *testing.T) {
	for s := range seed.Seed(40) {
		theme := sound.NewTheme(s)
		for mood := range sound.Moods {
			mode := theme.Mode(mood)
			for bar := range 48 {
				root := theme.Chord(mood, bar)
				chord := []int{mode[root], mode[(root+2)%7], mode[(root+4)%7]}
				if (chord[2]-chord[0]+12)%12 != 7 {
					t.Fatalf("seed %d, %v, bar %d: chord %v has no true fifth", s, mood, bar, chord)
				}
				for _, n := range theme.Bar(mood, bar) {
					allowed := mode[:]
					if n.At == 0 {
						allowed = chord
					}
					if pitch, off := above(theme, n); n.Voice.Pitched() && (off > 0.05 || !slices.Contains(allowed, pitch) || n.Hertz > 2700) {
						t.Fatalf("seed %d, %v, bar %d: %+v is not among %v", s, mood, bar, n, allowed)
					}
				}
			}
		}
	}
}

func TestTheMotifReturnsDevelopsAndEndsAtHome(t *testing.T) {
	const seeds = 200
	themes := map[string]bool{}
	for s := range seed.Seed(seeds) {
		theme := sound.NewTheme(s)
		spell := func(from, bars int) (text string) {
			for bar := range bars {
				for _, n := range tune(theme, from+bar) {
					pitch, _ := above(theme, n)
					text += fmt.Sprint(math.Round(8*n.At/theme.BarTime(sound.Title)), ":", pitch, " ")
				}
			}
			return text
		}
		if spell(0, 2) != spell(12, 2) || spell(0, 4) == spell(8, 4) || spell(0, 16) == spell(16, 16) {
			t.Errorf("seed %d: the motif does not return, or nothing develops: %s", s, spell(0, 32))
		}
		closing := tune(theme, 15)
		if pitch, _ := above(theme, closing[len(closing)-1]); pitch != 0 {
			t.Errorf("seed %d ends %d semitones from home", s, pitch)
		}
		themes[spell(0, 16)] = true
	}
	if len(themes) < seeds*95/100 {
		t.Errorf("%d seeds have only %d tunes", seeds, len(themes))
	}
}

func TestDangerIsFasterAndDenser(t *testing.T) {
	for s := range seed.Seed(20) {
		theme := sound.NewTheme(s)
		density := func(m sound.Mood) (notes float64) {
			for bar := range 32 {
				notes += float64(len(theme.Bar(m, bar)))
			}
			return notes / theme.BarTime(m)
		}
		for calm := range sound.Hunted {
			for _, pair := range [][2]sound.Mood{{calm, sound.Hunted}, {sound.Hunted, sound.Arena}} {
				if theme.BarTime(pair[1]) > theme.BarTime(pair[0])*0.9 || density(pair[1]) < density(pair[0])*1.2 {
					t.Fatalf("seed %d: %v is not clearly more urgent than %v", s, pair[1], pair[0])
				}
			}
		}
	}
}

func TestEveryMoodHasHeadroomAndALikeLoudness(t *testing.T) {
	for mood := range sound.Moods {
		for s := range seed.Seed(3) {
			frames := sound.Tune(s, mood, 12*time.Second)
			if l := measure(frames); l.peak > 0.8 || l.mean < -27 || l.mean > -17 || math.Abs(l.offset) > 0.002 {
				t.Errorf("seed %d, %v: %+v", s, mood, l)
			}
			if ends := measure([]sound.Frame{frames[0], frames[len(frames)-1]}); ends.peak > 1e-6 {
				t.Errorf("seed %d, %v starts or ends at %v", s, mood, ends.peak)
			}
		}
	}
}
