package ui

import (
	"cmp"
	"strconv"

	"lawfall/game/client/input"
	"lawfall/game/client/widget"
	"lawfall/game/run/save"
)

// Settings is the player's choices, which last between visits.
type Settings struct {
	Zoom     int // steps from the usual
	TextSize int // an index into textScales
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

const (
	settingsName       = "settings"
	defaultSite        = "http://127.0.0.1:7414/"
	leastZoom, topZoom = -2, 3
)

var textScales = [...]float64{1, 1.15, 1.3, 1.5}

func (a *App) loadSettings() {
	a.Settings = Settings{Effects: 7, Music: 5, Ambience: 5}
	if err := save.Get(a.host.Store, settingsName, &a.Settings); err != nil {
		a.Notify("Your settings could not be read: " + err.Error() + ".")
	}
}

func (a *App) saveSettings() {
	if err := save.Put(a.host.Store, settingsName, a.Settings); err != nil {
		a.notify("Your settings could not be stored: " + err.Error() + ".")
	}
}

func (a *App) site() string { return cmp.Or(a.host.Site, a.Settings.Site, defaultSite) }

// StoredSite returns the base of links that the settings in a store name.
func StoredSite(store save.Store) string {
	var stored Settings
	_ = save.Get(store, settingsName, &stored) // The game itself tells of settings that cannot be read.
	return cmp.Or(stored.Site, defaultSite)
}

func (a *App) still() bool {
	if a.Settings.Motion == SystemMotion {
		return a.host.ReducedMotion != nil && a.host.ReducedMotion()
	}
	return a.Settings.Motion == ReducedMotion
}

func (a *App) zoom(by int) {
	if zoom := min(max(a.Settings.Zoom+by, leastZoom), topZoom); zoom != a.Settings.Zoom {
		a.Settings.Zoom = zoom
		a.saveSettings()
	}
}

func (a *App) showSettings() {
	tab := 0
	a.push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: "Settings", Width: 480, Height: 520}, func(col *widget.Column) {
			col.Tabs(&tab, "Display", "Sound", "Controls", "Game", "3D")
			[...]func(*widget.Column){a.displaySettings, a.soundSettings, a.controlSettings, a.gameSettings, a.depthSettings}[tab](col)
		})
	})
}

// choose adds a setting whose values are counted from first.
func choose[T ~int](a *App, col *widget.Column, label string, setting *T, first T, values ...string) {
	col.Choice(label, values, int(*setting-first), func(i int) {
		*setting = first + T(i)
		a.saveSettings()
	})
}

func (a *App) displaySettings(col *widget.Column) {
	s := &a.Settings
	choose(a, col, "Zoom", &s.Zoom, leastZoom, "Farthest", "Far", "Usual", "Near", "Nearer", "Nearest")
	choose(a, col, "Text size", &s.TextSize, 0, "100%", "115%", "130%", "150%")
	choose(a, col, "Motion", &s.Motion, 0, "As system", "Full", "Reduced")
	col.Toggle("Steady camera", &s.Steady, a.saveSettings)
	col.Toggle("High contrast", &s.Contrast, a.saveSettings)
	col.Buttons(widget.Button{Label: "Full screen", Do: func() { a.wish = ToggleFullScreen }})
}

func (a *App) soundSettings(col *widget.Column) {
	s, levels := &a.Settings, []string{"Off"}
	for level := range FullVolume {
		levels = append(levels, strconv.Itoa((level+1)*100/FullVolume)+"%")
	}
	col.Toggle("Mute", &s.Muted, a.saveSettings)
	choose(a, col, "Effects", &s.Effects, 0, levels...)
	choose(a, col, "Music", &s.Music, 0, levels...)
	choose(a, col, "Ambience", &s.Ambience, 0, levels...)
}

func (a *App) gameSettings(col *widget.Column) {
	s := &a.Settings
	col.Toggle("Hide hints", &s.NoHints, a.saveSettings)
	col.Buttons(widget.Button{Label: "Show every hint again", Do: func() {
		s.Hinted, s.NoHints = nil, false
		a.saveSettings()
		a.notify("Hints will show again.")
	}})
	if a.host.Site == "" {
		col.Row(widget.Row{Label: "Links point to", Detail: a.site(), Do: func() {
			a.askText("Links Point To", "The address where the web game is hosted.", s.Site, func(site string) {
				s.Site = site
				a.saveSettings()
			})
		}})
	}
}
