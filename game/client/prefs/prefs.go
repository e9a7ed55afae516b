// Package prefs is the player's settings, and how they are kept between visits.
package prefs

import (
	"cmp"

	"lawfall/game/client/input"
)

// Settings is the player's choices, which last between visits.
type Settings struct {
	Zoom     int // steps from the usual
	TextSize int // an index into TextScales
	Motion   Motion
	Steady   bool // no shake
	Contrast bool
	Screen   Screen
	Stereo   Stereo
	NoHints  bool
	Hinted   []string // the hints already shown

	Effects, Music, Ambience int // volumes, from 0 to FullVolume
	Muted                    bool

	Bindings input.Bindings
	Site     string // the base of links on the desktop
}

// Extras is the settings that version 1 lacks. They are stored apart, since it would drop them.
type Extras struct {
	NoTable  bool // with depth, the map is a flat screen
	Spectate bool // a headset's mirror shows the table

	Manner, Studied string // the bot's weights that fit the player, and the latest run that they were fitted to
}

// Motion says whether things move that need not.
type Motion int

// The choices of motion.
const (
	SystemMotion Motion = iota
	FullMotion
	ReducedMotion
)

// FullVolume is the loudest setting.
const FullVolume = 10

// The limits of Zoom.
const LeastZoom, TopZoom = -2, 3

// defaultSite is where `make run` serves, unless the linker has been given SITE.
var defaultSite = "http://127.0.0.1:7414/"

// TextScales is the sizes of text that can be chosen.
var TextScales = [...]float64{1, 1.15, 1.3, 1.5}

// TextScale returns how much larger than usual text is.
func (s *Settings) TextScale() float64 { return TextScales[min(max(s.TextSize, 0), len(TextScales)-1)] }

// LinkBase returns the address that the desktop's links point to.
func (s *Settings) LinkBase() string { return cmp.Or(s.Site, defaultSite) }
