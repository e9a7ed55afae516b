package prefs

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

// ScreenSteps is how far a Screen goes from the usual, either way.
const ScreenSteps = 2

var (
	screenMetres  = [2*ScreenSteps + 1]float64{1.2, 1.6, 2, 3, 5}
	screenDegrees = [2*ScreenSteps + 1]float64{48, 56, 64, 74, 86}
)

func screenStep(step int) int { return min(max(step, -ScreenSteps), ScreenSteps) + ScreenSteps }

// Metres returns how far away the map is.
func (s Screen) Metres() float64 { return screenMetres[screenStep(s.Distance)] }

// Degrees returns how wide the screen looks, which is the same at any distance.
func (s Screen) Degrees() float64 { return screenDegrees[screenStep(s.Size)] }
