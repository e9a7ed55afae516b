package ui

import (
	"fmt"

	"lawfall/game/client/widget"
)

// Stereo is a way to show both eyes' pictures side by side, for display glasses.
type Stereo int

// The stereo modes.
const (
	Flat       Stereo = iota
	FullStereo        // each eye has half of the window, pixel for pixel
	HalfStereo        // each eye's picture is squeezed to half its width, for the glasses to stretch
)

// Screen is where the game hangs in a headset, in steps from the usual.
type Screen struct{ Distance, Size int }

const screenSteps = 2 // either way

var (
	screenMetres  = [2*screenSteps + 1]float64{1.2, 1.6, 2, 3, 5}
	screenDegrees = [2*screenSteps + 1]float64{48, 56, 64, 74, 86}
)

func screenStep(step int) int { return min(max(step, -screenSteps), screenSteps) + screenSteps }

// Metres returns how far away the map is.
func (s Screen) Metres() float64 { return screenMetres[screenStep(s.Distance)] }

// Degrees returns how wide the screen looks, which is the same at any distance.
func (s Screen) Degrees() float64 { return screenDegrees[screenStep(s.Size)] }

// Headset is what the player can ask of one. Enter is nil where there can be none,
// and the others are called only while it is worn.
type Headset struct{ Enter, Leave, Recentre func() }

// unwatched reports whether nobody is looking, so that nothing should play or sound by itself.
func (d Display) unwatched() bool { return d.Hidden || d.Away }

// hasDepth reports whether the game fills the player's sight, where shakes and flashes are sickening.
func (a *App) hasDepth() bool { return a.display.Worn || a.Stereo != Flat }

func (a *App) depthSettings(col *widget.Column) {
	labels := func(format string, values []float64) (labels []string) {
		for _, value := range values {
			labels = append(labels, fmt.Sprintf(format, value))
		}
		return labels
	}
	col.Section("Headset")
	if a.display.Worn {
		col.Buttons(widget.Button{Label: "Recentre", Do: a.Headset.Recentre}, widget.Button{Label: "Leave VR", Do: a.Headset.Leave})
	} else if a.Headset.Enter != nil {
		col.Buttons(widget.Button{Label: "Enter VR", Do: a.Headset.Enter})
	}
	choose(a, col, "Distance", &a.Settings.Screen.Distance, -screenSteps, labels("%g m", screenMetres[:])...)
	choose(a, col, "Size", &a.Settings.Screen.Size, -screenSteps, labels("%g°", screenDegrees[:])...)
	if !a.display.Worn {
		col.Section("Display glasses")
		col.Choice("Side by side", []string{"Off", "Full", "Half"}, int(a.Stereo), func(i int) {
			a.Stereo, a.Settings.Stereo = Stereo(i), Stereo(i)
			a.saveSettings()
		})
	}
}
