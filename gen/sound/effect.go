package sound

import (
	"maps"
	"slices"
	"strings"
)

// Cue is one playing of an effect.
type Cue struct {
	// Name is a family and perhaps a member, as in "step grass". A member that has no
	// sound of its own has its family's.
	Name   string
	At     float64 // seconds from now
	Gain   float64
	Pan    float64 // from -1, left, to 1
	Detune float64 // as a share of the pitch; what is in tune with the music stays so
}

// Notes returns the cue's notes, in tune with the theme. There are none for an unknown name.
func (t *Theme) Notes(c Cue) []Note {
	const presence = 1.6 // lifts every effect clear of the music
	recipe, known := effects[c.Name]
	if !known {
		family, _, _ := strings.Cut(c.Name, " ")
		recipe = effects[family]
	}
	notes := slices.Clone(recipe)
	for i := range notes {
		n := &notes[i]
		n.At, n.Gain, n.Pan = n.At+c.At, n.Gain*c.Gain*presence, c.Pan
		if n.Voice.Pitched() {
			n.Hertz *= interval(t.Key)
		} else {
			n.Hertz *= 1 + c.Detune
		}
	}
	return notes
}

// Effects returns the name of every effect, in order.
func Effects() []string { return slices.Sorted(maps.Keys(effects)) }
