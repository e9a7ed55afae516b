// Package settings is the screens on which the player's settings and controls are changed.
package settings

import (
	"fmt"
	"strconv"

	"lawfall/game/client/prefs"
	"lawfall/game/client/screen"
	"lawfall/game/client/widget"
)

// Screen changes the settings, and stores each change.
type Screen struct {
	Screens  *screen.Stack
	Exchange *screen.Exchange
	Controls screen.Controls
	Settings *prefs.Stored

	Stereo     *prefs.Stereo // as it is now, which a flag may have set
	Headset    Headset
	Worn       func() bool
	FullScreen func()
	HasSite    bool // the player chooses where links point
}

// Headset is what the player can ask of one. Enter is nil where there can be none,
// and the others are called only while it is worn.
type Headset struct{ Enter, Leave, Recentre func() }

// Show opens the screen.
func (s *Screen) Show() {
	tab := 0
	s.Screens.Push(func(c *widget.Context) {
		c.Dialog(widget.Dialog{Title: "Settings", Width: 480, Height: 520}, func(col *widget.Column) {
			col.Tabs(&tab, "Display", "Sound", "Controls", "Game", "3D")
			[...]func(*widget.Column){s.addDisplay, s.addSound, s.addControls, s.addGame, s.addDepth}[tab](col)
		})
	})
}

// choose adds a setting whose values are counted from first.
func choose[T ~int](s *Screen, col *widget.Column, label string, setting *T, first T, values ...string) {
	col.Choice(label, values, int(*setting-first), func(i int) {
		*setting = first + T(i)
		s.Settings.Save()
	})
}

func (s *Screen) addDisplay(col *widget.Column) {
	choose(s, col, "Zoom", &s.Settings.Zoom, prefs.LeastZoom, "Farthest", "Far", "Usual", "Near", "Nearer", "Nearest")
	choose(s, col, "Text size", &s.Settings.TextSize, 0, "100%", "115%", "130%", "150%")
	choose(s, col, "Motion", &s.Settings.Motion, 0, "As system", "Full", "Reduced")
	col.Toggle("Steady camera", &s.Settings.Steady, s.Settings.Save)
	col.Toggle("High contrast", &s.Settings.Contrast, s.Settings.Save)
	col.Buttons(widget.Button{Label: "Full screen", Do: s.FullScreen})
}

func (s *Screen) addSound(col *widget.Column) {
	levels := []string{"Off"}
	for level := range prefs.FullVolume {
		levels = append(levels, strconv.Itoa((level+1)*100/prefs.FullVolume)+"%")
	}
	col.Toggle("Mute", &s.Settings.Muted, s.Settings.Save)
	choose(s, col, "Effects", &s.Settings.Effects, 0, levels...)
	choose(s, col, "Music", &s.Settings.Music, 0, levels...)
	choose(s, col, "Ambience", &s.Settings.Ambience, 0, levels...)
}

func (s *Screen) addGame(col *widget.Column) {
	col.Toggle("Hide hints", &s.Settings.NoHints, s.Settings.Save)
	col.Buttons(widget.Button{Label: "Show every hint again", Do: func() {
		s.Settings.Hinted, s.Settings.NoHints = nil, false
		s.Settings.Save()
		s.Screens.Notify("Hints will show again.")
	}})
	if s.HasSite {
		col.Row(widget.Row{Label: "Links point to", Detail: s.Exchange.Site(), Do: func() {
			s.Exchange.AskText("Links Point To", "The address where the web game is hosted.", s.Settings.Site, func(site string) {
				s.Settings.Site = site
				s.Settings.Save()
			})
		}})
	}
}

func (s *Screen) addDepth(col *widget.Column) {
	var distances, sizes []string
	for step := -prefs.ScreenSteps; step <= prefs.ScreenSteps; step++ {
		hung := prefs.Screen{Distance: step, Size: step}
		distances, sizes = append(distances, fmt.Sprintf("%g m", hung.Metres())), append(sizes, fmt.Sprintf("%g°", hung.Degrees()))
	}
	col.Section("Headset")
	if s.Worn() {
		col.Buttons(widget.Button{Label: "Recentre", Do: s.Headset.Recentre}, widget.Button{Label: "Leave VR", Do: s.Headset.Leave})
	} else if s.Headset.Enter != nil {
		col.Buttons(widget.Button{Label: "Enter VR", Do: s.Headset.Enter})
	}
	col.Toggle("Flat screen", &s.Settings.NoTable, s.Settings.Save)
	if s.Settings.NoTable {
		choose(s, col, "Distance", &s.Settings.Screen.Distance, -prefs.ScreenSteps, distances...)
		choose(s, col, "Size", &s.Settings.Screen.Size, -prefs.ScreenSteps, sizes...)
	} else {
		col.Toggle("Mirror the table", &s.Settings.Spectate, s.Settings.Save)
	}
	if !s.Worn() {
		col.Section("Display glasses")
		col.Choice("Side by side", []string{"Off", "Full", "Half"}, int(*s.Stereo), func(i int) {
			*s.Stereo, s.Settings.Stereo = prefs.Stereo(i), prefs.Stereo(i)
			s.Settings.Save()
		})
	}
}
