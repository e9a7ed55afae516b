package lab

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"lawfall/gen/art"
	"lawfall/gen/grid"
	"lawfall/gen/sound"
)

// The parts of an arrangement are its layers.
const drums, melody = int(sound.Drums), int(sound.Melody)

func partOf(n sound.Note) int { return int(n.Part) }

// pitch returns a note's semitones above middle C.
func pitch(n sound.Note) int { return int(math.Round(12*math.Log2(n.Hertz/440))) + 9 }

func noteName(semitones int) string {
	return [12]string{"C", "C♯", "D", "E♭", "E", "F", "F♯", "G", "A♭", "A", "B♭", "B"}[(semitones%12+12)%12]
}

// score is the first bars of a mood.
type score struct {
	theme   *sound.Theme
	mood    sound.Mood
	bars    [][]sound.Note
	pitches []int // of every part but the drums, shown or not
}

func makeTune(o *Order) Result {
	var moods []string
	for m := range sound.Moods {
		moods = append(moods, m.String())
	}
	s := score{theme: sound.NewTheme(o.settings.Music(), o.c.Music.All...)}
	// The title has a theme of its own, so a world's is first heard in its town.
	s.mood = sound.Mood(slices.Index(moods, o.choose("mood", plain(moods[sound.Town:]))))
	bars := o.number("bars", 8, 2, 16, "")
	parts := []string{"chords", "bass", "harp", "drums", "melody"}
	layer := o.layer(parts...)
	for bar := range bars {
		notes := s.theme.Bar(s.mood, bar)
		s.pitches = append(s.pitches, Each(slices.DeleteFunc(slices.Clone(notes), func(n sound.Note) bool { return partOf(n) == drums }), pitch)...)
		s.bars = append(s.bars, slices.DeleteFunc(notes, func(n sound.Note) bool { return partOf(n) > layer }))
	}
	chordNames, noteNames := o.shows("chords", "Chords", true), o.shows("notes", "Notes of the melody", false)
	barTime := s.theme.BarTime(s.mood)
	return Result{
		Title: fmt.Sprintf("The %s music, in %s", s.mood, noteName(s.theme.Key)),
		Draw: func() *Figure {
			f := s.draw(chordNames, noteNames)
			for part := range layer + 1 {
				f.explain(parts[part], hue(melody-part))
			}
			return f
		},
		Sound: func() []sound.Frame {
			if layer == melody {
				return sound.Tune(o.settings.Music(), s.mood, time.Duration(float64(bars)*barTime*float64(time.Second)), o.c.Music.All...)
			}
			return s.dry()
		},
		Tree: func() []Node {
			verse := fact("bars", bars)
			for i, notes := range s.bars {
				tune := slices.DeleteFunc(slices.Clone(notes), func(n sound.Note) bool { return partOf(n) != melody })
				verse.Parts = append(verse.Parts, fact(fmt.Sprint("bar ", i+1), s.chord(i), Each(tune, func(n sound.Note) Node {
					return measure(noteName(pitch(n)), math.Round(n.Hertz), "Hz")
				})...))
			}
			return []Node{
				fact("key", noteName(s.theme.Key)), measure("scale", strings.Trim(fmt.Sprint(s.theme.Mode(s.mood)), "[]"), "semitones"),
				measure("tempo", math.Round(4*60/barTime), "beats a minute"), measure("length", math.Round(float64(bars)*barTime), "seconds"), verse,
			}
		},
	}
}

// chord names a bar's chord, such as "F minor".
func (s score) chord(bar int) string {
	mode, root := s.theme.Mode(s.mood), s.theme.Chord(s.mood, bar)
	if (mode[(root+2)%len(mode)]-mode[root]+12)%12 == 3 {
		return noteName(s.theme.Key+mode[root]) + " minor"
	}
	return noteName(s.theme.Key+mode[root]) + " major"
}

// draw makes a piano roll, with the drums beneath it.
func (s score) draw(chordNames, noteNames bool) *Figure {
	const width, row, top = 768, 9, 28 // pixels
	lowest, highest := slices.Min(s.pitches)-1, slices.Max(s.pitches)+2
	y := func(semitones int) int { return top + (highest-semitones)*row }
	f, barWidth := blank(width, y(lowest)+5*row), width/len(s.bars)
	for octave := lowest / 12 * 12; octave <= highest; octave += 12 {
		f.canvas().Box(0, y(octave), width, row, art.Fade(white(), 14))
	}
	for bar, notes := range s.bars {
		if f.canvas().Box(bar*barWidth, 0, 1, f.Picture.Rect.Dy(), art.Fade(white(), 40)); chordNames {
			f.label(s.chord(bar), grid.Pt(bar*barWidth+barWidth/2, top/2), white())
		}
		x := func(seconds float64) int { return int(seconds / s.theme.BarTime(s.mood) * float64(barWidth)) }
		for i, n := range notes {
			part, end := partOf(n), barWidth
			// A note rings on under the next of its part, where it is drawn as ending.
			if next := slices.IndexFunc(notes[i:], func(m sound.Note) bool { return partOf(m) == part && m.At > n.At }); next >= 0 {
				end = x(notes[i+next].At)
			}
			at, colour := grid.Pt(bar*barWidth+x(n.At)+1, y(pitch(n))), hue(melody-part)
			switch part {
			case drums:
				at.Y, end = y(lowest)+row*(3-min(int(n.Hertz)/150, 2)), x(n.At)+row
			case int(sound.Chords):
				colour = art.Fade(colour, 70)
			}
			if f.canvas().Box(at.X, at.Y, max(end-x(n.At)-1, 2), row-1, colour); noteNames && part == melody {
				f.label(noteName(pitch(n)), at.Add(grid.Pt(row, -row)), white())
			}
		}
	}
	return f
}

// dry plays the notes with no reverberation, so that each part is clear.
func (s score) dry() (frames []sound.Frame) {
	var synth sound.Synth
	for _, notes := range s.bars {
		bar := make([]sound.Frame, int(s.theme.BarTime(s.mood)*sound.Rate)/sound.Block*sound.Block)
		synth.Add(notes...)
		synth.Mix(bar)
		frames = append(frames, bar...)
	}
	for !synth.Done() {
		frames = append(frames, make([]sound.Frame, sound.Block)...)
		synth.Mix(frames[len(frames)-sound.Block:])
	}
	return frames
}
