package sound

import (
	"cmp"
	"slices"
)

// Bar returns the notes of one bar of a mood, timed from the bar's start. Bars are
// counted from 0 and go on for ever, each verse a variation on the first.
func (t *Theme) Bar(m Mood, bar int) []Note {
	a := arrangement{style: &t.styles[m], key: t.Key, chord: t.Chord(m, bar), quaver: t.BarTime(m) / quavers}
	a.pads()
	a.part = Harp
	a.pattern(a.harp, play(cmp.Or(a.harpVoice, Pluck), middleC/2, min(6*a.step(a.harp), 2.4), 0.13).pan(-0.35))
	a.part = BassLine
	a.pattern(a.bass, play(cmp.Or(a.bassVoice, Bass), middleC/4, min(a.bassSteps()*a.step(a.bass), 3), 0.2))
	a.part = Drums
	a.beat(bar%phraseBars == phraseBars-1)
	a.part = Melody
	// A mood opens with the tune, and later leaves room between phrases so as not to tire.
	phrase := bar / phraseBars
	if phrase < 2 || t.seed.Child("rests").Nth(phrase).Below(8) >= a.rests {
		a.melody(t.tune(bar, a.chord), a.leads[(phrase/2+phrase/4)%2])
	}
	r := t.seed.Child("touch").Nth(bar).Rand()
	for i := range a.notes {
		a.notes[i].Gain *= float64(r.Between(88, 100)) / 100
	}
	return a.notes
}

// arrangement is a bar being written out.
type arrangement struct {
	*style
	key, chord int
	quaver     float64 // seconds
	part       Part    // that is being written
	notes      []Note
}

// add moves a note that is written on C to a degree of the key.
func (a *arrangement) add(n Note, degree int) {
	n.Hertz *= interval(a.key + a.mode.semitones(degree))
	a.write(n)
}

func (a *arrangement) write(notes ...Note) {
	for _, n := range notes {
		n.Part = a.part
		a.notes = append(a.notes, n)
	}
}

// step returns the seconds from one letter of a pattern to the next.
func (a *arrangement) step(pattern string) float64 { return quavers * a.quaver / float64(len(pattern)) }

// beatAt returns when the nth of some steps falls, in seconds.
func (a *arrangement) beatAt(n int, step float64) float64 {
	return (float64(n) + a.swing*float64(n%2)) * step
}

// brisk is the tempo from which drums drive a mood.
const brisk = 105

// bassSteps is how long a bass note lasts: briefly in a brisk mood, so that its notes stay apart.
func (a *arrangement) bassSteps() float64 {
	if a.tempo >= brisk {
		return 3.5
	}
	return quavers
}

// pads holds the chord within one octave, so that it moves by the least steps. Each note
// is a pair, a hair out of tune and one to each side.
func (a *arrangement) pads() {
	const detune, overlap = 0.002, 0.6 // as a share of the pitch; seconds
	for third := range 3 {
		for _, side := range [2]float64{-1, 1} {
			n := play(cmp.Or(a.chordVoice, Pad), middleC/2*(1+side*detune), quavers*a.quaver+overlap, 0.04).swell(2 * a.quaver).pan(0.8 * side)
			a.add(n, 2+wrap(a.chord+2*third-2))
		}
	}
}

// pattern plays the chord's notes one at a time, leaning on the beats.
func (a *arrangement) pattern(letters string, n Note) {
	root := wrap(a.chord+1) - 1
	if timbres[n.Voice].held { // It would drown the rest, and its own next note.
		n.Length, n.Gain = n.Length/2, n.Gain/2
	}
	for i, letter := range letters {
		if letter == '.' {
			continue
		}
		nth, next := int(letter-'0'), n.at(a.beatAt(i, a.step(letters)))
		next.Gain *= 1 - 0.25*float64(i%2)
		a.add(next, root+nth/3*7+nth%3*2)
	}
}

func (a *arrangement) melody(steps []step, lead Voice) {
	const ringing, slur = 0.9, 0.1 // seconds that a struck and a held note outlast their time
	for _, s := range steps {
		n := play(lead, middleC, float64(s.length)*a.quaver, 0).at(a.beatAt(s.start, a.quaver)).pan(0.2)
		switch lead {
		case Flute, Pipe, Wire:
			n.Hertz, n.Length, n.Gain = 2*middleC, n.Length+slur, 0.11
		case Horn, Hum, Pad:
			n.Length, n.Gain = n.Length+slur, 0.15
		case Reed, Square:
			n.Length, n.Gain = n.Length+slur, 0.1
		case Chime, Glass, Wood:
			n.Hertz, n.Length, n.Gain = 2*middleC, n.Length+ringing, 0.17
		case Saw:
			n.Length, n.Gain = n.Length+ringing, 0.17
		default:
			n.Length, n.Gain = n.Length+ringing, 0.27
		}
		if a.gapped && slices.Contains(a.gaps[:], wrap(s.degree)) {
			s.degree--
		}
		if a.add(n, s.degree); a.echo > 0 {
			n.Gain /= 3
			a.add(n.at(float64(a.echo)*a.quaver).pan(0.8), s.degree)
		}
	}
}

// beat plays the drums. In a brisk mood, a fill rolls into the next phrase.
func (a *arrangement) beat(fill bool) {
	tom := play(Sine, 190, 0.2, 0.17).glide(-0.7).pan(0.3)
	for i, letter := range a.drums {
		var n Note
		switch letter {
		case 'D':
			n = play(Sine, 115, 0.32, 0.32).glide(-1.4)
		case 't':
			n = tom
		case 's':
			n = play(Hiss, 1900, 0.16, 0.17).pan(-0.15)
		case 'h':
			n = play(Hiss, 6000, 0.08, 0.06).swell(0.012).pan(0.5)
		case 'w':
			n = play(Sine, 820, 0.07, 0.13).glide(-0.15).pan(-0.4)
		case 'r':
			n = play(Crackle, 4200, 0.2, 0.14).swell(0.04).pan(0.5)
		case 'c':
			n = play(Hiss, 1200, 0.09, 0.2).pan(0.2)
		case 'k':
			n = play(Sine, 170, 0.17, 0.34).glide(-2.2)
		case 'z':
			n = play(Sine, 2400, 0.08, 0.05).glide(-3).pan(0.6)
		case 'm':
			n = play(Clang, 410, 0.22, 0.08).pan(-0.5)
		default:
			continue
		}
		a.write(n.at(a.beatAt(i, a.step(a.drums))))
	}
	if fill && a.tempo >= brisk {
		a.write(tom.at((quavers-1.5)*a.quaver).run(a.quaver, 3, -2)...)
	}
}
