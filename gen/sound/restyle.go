package sound

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lawfall/gen/content"
)

// The letters of patterns, and how many steps one may have.
const (
	chordLetters, drumLetters = ".012345", ".Dtshwrckzm"
	fewestSteps, mostSteps    = 4, 16
)

var modes = map[string]harmony{
	"ionian": ionian, "lydian": lydian, "mixolydian": mixolydian, "dorian": dorian, "aeolian": aeolian, "phrygian": phrygian,
}

var instruments = map[string]Voice{
	"pluck": Pluck, "chime": Chime, "flute": Flute, "horn": Horn, "pad": Pad, "bass": Bass,
	"pipe": Pipe, "wood": Wood, "reed": Reed, "hum": Hum, "square": Square, "saw": Saw, "glass": Glass, "wire": Wire,
}

// restyled returns the style with what the content says laid over it.
func (s style) restyled(m *content.Music) style {
	if h, ok := modes[m.Mode]; ok {
		s.harmony = h
	}
	if len(m.Leads) > 0 {
		s.leads = [2]Voice{instruments[m.Leads[0]], instruments[m.Leads[len(m.Leads)-1]]}
	}
	s.tempo, s.rests = cmp.Or(float64(m.Tempo), s.tempo), cmp.Or(m.Rests, s.rests)
	s.harp, s.bass, s.drums = cmp.Or(m.Harp.Plays, s.harp), cmp.Or(m.Bass.Plays, s.bass), cmp.Or(m.Drums, s.drums)
	s.manner = manner{
		chordVoice: instruments[m.Chords], harpVoice: instruments[m.Harp.Voice], bassVoice: instruments[m.Bass.Voice],
		gapped: m.Gapped, drone: m.Drone, swing: float64(m.Swing) / 100, echo: m.Echo,
	}
	return s
}

// Check returns a fault for each piece of music that cannot be played.
func Check(c *content.Content) (faults []content.Fault) {
	voices := append(slices.Sorted(maps.Keys(instruments)), "")
	for _, m := range c.Music.All {
		a := c.Audit(&faults, "music", m.ID)
		content.OneOf(a, "mood", m.ID, content.Spellings(Moods)[Town:]...)
		content.OneOf(a, "mode", m.Mode, append(slices.Sorted(maps.Keys(modes)), "")...)
		for _, voice := range append([]string{m.Chords, m.Harp.Voice, m.Bass.Voice}, m.Leads...) {
			content.OneOf(a, "voice", voice, voices...)
		}
		a.Between("tempo", cmp.Or(m.Tempo, brisk), 40, 180)
		a.Between("swing", m.Swing, 0, 50)
		a.Between("echo", m.Echo, 0, quavers)
		a.Between("rests", m.Rests, 0, 8)
		a.Between("count of leads", len(m.Leads), 0, 2)
		checkPattern(a, m.Harp.Plays, chordLetters)
		checkPattern(a, m.Bass.Plays, chordLetters)
		checkPattern(a, m.Drums, drumLetters)
	}
	return faults
}

func checkPattern(a content.Audit, pattern, letters string) {
	if pattern != "" && (len(pattern) < fewestSteps || len(pattern) > mostSteps || strings.Trim(pattern, letters) != "") {
		a.Fault(fmt.Sprintf("%q is not a pattern", pattern), fmt.Sprintf("use %d to %d of %q", fewestSteps, mostSteps, letters))
	}
}
