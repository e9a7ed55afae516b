package sound

// Mood is what the music is about.
type Mood uint8

// The moods. Those from Hunted on break in at once; the others wait for a bar line.
const (
	Title Mood = iota
	Town
	Lawful // open country, by how much law is left
	Wild
	Lawless
	Dungeon
	Hunted
	Arena
	Victory
	Death
	Moods
)

// String returns the mood's name, such as "town".
func (m Mood) String() string { return styles[m].name }

// Mode is a scale, as the semitones of its seven degrees above the tonic.
type Mode [7]int

// semitones returns the height of a degree, which may lie in any octave.
func (m Mode) semitones(degree int) int { return m[wrap(degree)] + 12*(degree-wrap(degree))/7 }

// wrap brings a degree into the first octave.
func wrap(degree int) int { return (degree%7 + 7) % 7 }

// harmony is a mode with the chords that suit it, each named by its root's degree.
// None of them is diminished.
type harmony struct {
	mode    Mode
	away    [3]int // chords to leave home for
	cadence int    // the chord that leads back
	gaps    [2]int // the degrees that a five-note tune leaves out
}

var (
	ionian     = harmony{Mode{0, 2, 4, 5, 7, 9, 11}, [3]int{3, 5, 1}, 4, [2]int{3, 6}}
	lydian     = harmony{Mode{0, 2, 4, 6, 7, 9, 11}, [3]int{1, 5, 2}, 4, [2]int{3, 6}}
	mixolydian = harmony{Mode{0, 2, 4, 5, 7, 9, 10}, [3]int{3, 4, 5}, 6, [2]int{2, 5}}
	dorian     = harmony{Mode{0, 2, 3, 5, 7, 9, 10}, [3]int{3, 2, 4}, 6, [2]int{1, 5}}
	aeolian    = harmony{Mode{0, 2, 3, 5, 7, 8, 10}, [3]int{5, 3, 2}, 6, [2]int{1, 5}}
	phrygian   = harmony{Mode{0, 1, 3, 5, 7, 8, 10}, [3]int{5, 3, 6}, 1, [2]int{2, 6}}
)

// style is how a mood is played. A pattern has a letter for each of the even steps that fill a bar, and a dot is a rest.
type style struct {
	name string
	harmony
	tempo float64  // beats a minute
	leads [2]Voice // take the tune in turn
	harp  string   // 0 to 5 are the chord's notes from the bottom up, over two octaves
	bass  string   // likewise
	drums string   // D is a deep drum, t a tom, s a snare and h a shaker
	rests int      // how many phrases in eight have no tune
	manner
}

// manner is what content can add to a style. The zero value is the game's own.
type manner struct {
	chordVoice, harpVoice, bassVoice Voice
	gapped, drone                    bool
	swing                            float64 // the share of a step by which off-beats are late
	echo                             int     // quavers
}

var styles = [Moods]style{
	Title:   {"title", dorian, 76, [2]Voice{Flute, Chime}, "02345432", "0.......", "", 0, manner{}},
	Town:    {"town", ionian, 100, [2]Voice{Pluck, Flute}, "0.23.232", "0...2...", "t..h..h.", 1, manner{}},
	Lawful:  {"lawful", mixolydian, 84, [2]Voice{Flute, Pluck}, "0.2.34.2", "0.......", "", 2, manner{}},
	Wild:    {"wild", dorian, 74, [2]Voice{Pluck, Flute}, "0.2..3..", "0.......", "", 3, manner{}},
	Lawless: {"lawless", phrygian, 66, [2]Voice{Flute, Chime}, "0..2..1.", "0.....0.", "D.......", 3, manner{}},
	Dungeon: {"dungeon", aeolian, 60, [2]Voice{Chime, Pluck}, "0....2..", "0.......", "", 4, manner{}},
	Hunted:  {"hunted", aeolian, 122, [2]Voice{Pluck, Horn}, "02032032", "0..0..0.", "D.htD.sh", 2, manner{}},
	Arena:   {"arena", phrygian, 144, [2]Voice{Horn, Horn}, "03230432", "00.00.02", "DhstDDst", 0, manner{}},
	Victory: {"victory", ionian, 108, [2]Voice{Horn, Chime}, "01234543", "0..20.2.", "D.h.t.hh", 0, manner{}},
	Death:   {"death", aeolian, 52, [2]Voice{Chime, Flute}, "3...2...", "0.......", "", 4, manner{}},
}
