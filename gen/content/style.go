package content

import "strings"

// Drawing adds a picture to those that looks can name, or replaces the game's own of that name.
type Drawing struct {
	ID     string // its folio and its name: "body.wolf", "item.sword", "part.helm" or "prop.door"
	With   string // the words of its heading; a replacement that has none keeps the original's
	Rows   string
	Second string // a figure's other idle frame
}

// In returns the drawing's name, if it belongs to the folio.
func (d *Drawing) In(folio string) (name string, ok bool) { return strings.CutPrefix(d.ID, folio+".") }

// Music restyles one mood. What it leaves out is as the game has it.
type Music struct {
	ID     string // the mood
	Mode   string
	Gapped bool // the tune keeps to five notes of the mode
	Drone  bool // the harmony never leaves the home chord
	Tempo  int  // beats a minute
	Swing  int  // percent of a step by which off-beats are late
	Leads  []string
	Chords string // the voice that holds them
	Harp   Line
	Bass   Line
	Drums  string
	Echo   int // quavers after which the tune is heard again, softly
	Rests  int // how many phrases in eight have no tune
}

// Line is an instrument and the pattern that it plays in every bar.
type Line struct{ Voice, Plays string }
