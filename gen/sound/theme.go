package sound

import (
	"slices"

	"lawfall/gen/content"
	"lawfall/gen/seed"
)

// The form: a verse is four phrases, and a phrase is the motif's two bars and two that answer them.
const (
	quavers    = 8 // in a bar
	phraseBars = 4
	verseBars  = 4 * phraseBars
)

// Theme is one world's music: a key, a motif and a path through the chords, which
// every mood plays in its own way.
type Theme struct {
	Key int // semitones from middle C to the tonic

	seed   seed.Seed
	styles [Moods]style
	motif  [2][]step
	path   []int   // the order in which a mode's chords are visited
	pace   float64 // scales every tempo
}

// step is one note of a tune.
type step struct{ start, length, degree int } // in quavers, and in degrees above the tonic

// NewTheme composes a theme, with its moods restyled by any music that is given. The same seed always gives the same one.
func NewTheme(s seed.Seed, music ...content.Music) *Theme {
	r := s.Child("theme").Rand()
	t := &Theme{Key: r.Between(-4, 3), seed: s, path: []int{0, 1, 2}, pace: float64(r.Between(95, 105)) / 100}
	t.styles = styles
	for i := range music {
		if m := slices.Index(content.Spellings(Moods), music[i].ID); m >= 0 {
			t.styles[m] = styles[m].restyled(&music[i])
		}
	}
	seed.Shuffle(r, t.path)
	// The first bar moves and climbs. The second turns back and comes to rest.
	rhythms := [2][][]int{
		{{2, 1, 1, 2, 2}, {3, 1, 2, 2}, {1, 1, 2, 3, 1}, {2, 2, 3, 1}, {3, 1, 2, 1, 1}, {2, 2, 1, 1, 2}, {3, 3, 2}},
		{{2, 2, 4}, {3, 1, 4}, {1, 1, 6}, {2, 6}, {2, 1, 1, 4}},
	}
	degree := 2 * r.Below(3)
	for bar, way := range [2]int{1, -1} {
		start := 0
		for _, length := range seed.Pick(r, rhythms[bar]) {
			t.motif[bar] = append(t.motif[bar], step{start, length, degree})
			start, degree = start+length, degree+way*seed.Pick(r, []int{1, 1, 1, 1, 2, 2, -1, -1})
		}
	}
	return t
}

// Mode returns the scale that a mood is played in. It darkens as law fails.
func (t *Theme) Mode(m Mood) Mode { return t.styles[m].mode }

// BarTime returns how many seconds a bar of the mood lasts.
func (t *Theme) BarTime(m Mood) float64 { return quavers / 2 * 60 / (t.styles[m].tempo * t.pace) }

// Chord returns the degree of the root of a bar's chord. A verse asks, answers, wanders and comes home.
func (t *Theme) Chord(m Mood, bar int) int {
	if t.styles[m].drone {
		return 0
	}
	h := &t.styles[m].harmony
	a, b, c := h.away[t.path[0]], h.away[t.path[1]], h.away[t.path[2]]
	return [verseBars]int{0, a, b, h.cadence, 0, a, h.cadence, 0, c, b, a, h.cadence, 0, a, h.cadence, 0}[bar%verseBars]
}

// tune returns a bar of the melody: the motif as that part of the verse develops it.
func (t *Theme) tune(bar, chord int) []step {
	call, rest := t.motif[0], t.motif[1]
	var steps []step
	switch bar % verseBars {
	case 0, 4, 12:
		steps = moved(call, 0)
	case 1, 5, 13:
		steps = moved(rest, 0)
	case 2:
		steps = moved(call, 1)
	case 6, 14:
		steps = inverted(call, 4)
	case 8:
		steps = inverted(call, 7)
	case 9:
		steps = inverted(rest, 4)
	case 10:
		steps = fragment(call)
	case 3, 11:
		steps = moved(rest, -1)
	default:
		return []step{{0, 2, 2}, {2, 6, 0}} // home
	}
	if verse := bar / verseBars; verse > 0 {
		steps = ornamented(steps, t.seed.Child("ornaments").Nth(bar).Rand())
	}
	return harmonised(steps, chord)
}

func moved(steps []step, degrees int) []step {
	steps = slices.Clone(steps)
	for i := range steps {
		steps[i].degree += degrees
	}
	return steps
}

// inverted turns the steps upside down, starting from a degree.
func inverted(steps []step, from int) []step {
	turned := slices.Clone(steps)
	for i := range turned {
		turned[i].degree = from - (steps[i].degree - steps[0].degree)
	}
	return turned
}

// fragment plays the first half of a bar twice, the second time higher.
func fragment(steps []step) (twice []step) {
	const half = quavers / 2
	for again := range 2 {
		for _, s := range steps {
			if s.start < half {
				twice = append(twice, step{s.start + again*half, min(s.length, half-s.start), s.degree + 2*again})
			}
		}
	}
	return twice
}

// ornamented gives some long notes a neighbour, which leads to the note after.
func ornamented(steps []step, r *seed.Rand) (rich []step) {
	for i, s := range steps {
		if s.length < 2 || i == len(steps)-1 || r.OneIn(2) {
			rich = append(rich, s)
			continue
		}
		next := steps[i+1].degree
		lead := next + 1
		if next > s.degree+1 {
			lead = next - 1
		}
		rich = append(rich, step{s.start, s.length - 1, s.degree}, step{s.start + s.length - 1, 1, lead})
	}
	return rich
}

// harmonised puts each long or stressed note on the chord. The notes after it move
// with it, so that the tune keeps its shape.
func harmonised(steps []step, chord int) []step {
	nearest := [7]int{0, -1, 0, 1, 0, -1, 1} // the way to the chord, from each degree above its root
	shift := 0
	for i := range steps {
		s := &steps[i]
		if s.start%(quavers/2) == 0 || s.length > 2 {
			shift = nearest[wrap(s.degree-chord)]
		}
		s.degree += shift
	}
	return steps
}
