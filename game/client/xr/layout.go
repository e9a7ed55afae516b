package xr

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"lawfall/game/client/paint"
	"lawfall/game/client/prefs"
	"lawfall/game/client/xr/rig"
)

// layout is how the app's picture is placed in the window.
type layout struct {
	window    image.Point
	worn      bool // the window mirrors a headset
	monitored bool // it shows the table
	stereo    prefs.Stereo
	parallax  float64 // of the picture's width
}

func (l layout) flat() bool { return !l.worn && l.stereo == prefs.Flat }

// eyeWidth returns the width of each half of the window.
func (l layout) eyeWidth() int { return max(l.window.X/2, 1) }

// picture returns the size that the app draws at.
func (l layout) picture() image.Point {
	switch {
	case l.worn:
		return image.Pt(rig.Width, rig.Height)
	case l.stereo == prefs.FullStereo:
		return image.Pt(l.eyeWidth(), l.window.Y)
	}
	return l.window
}

// locate returns the point of the picture that lies under a point of the window.
func (l layout) locate(at paint.Point) paint.Point {
	switch {
	case l.worn:
		back := fit(l.window)
		back.Invert()
		return paint.Pt(back.Apply(at.X, at.Y))
	case l.stereo != prefs.Flat:
		eye := float64(l.eyeWidth())
		at.X = math.Mod(at.X, eye) * float64(l.picture().X) / eye
	}
	return at
}

// fit returns what puts the headset's picture in the middle of a mirror, as large as will fit.
func fit(mirror image.Point) (place ebiten.GeoM) {
	width, height := float64(mirror.X), float64(mirror.Y)
	scale := min(width/rig.Width, height/rig.Height)
	place.Scale(scale, scale)
	place.Translate(math.Round((width-scale*rig.Width)/2), math.Round((height-scale*rig.Height)/2))
	return place
}

func (l layout) drawMirror(screen *ebiten.Image, layers [rig.Layers]*ebiten.Image) {
	for _, picture := range layers {
		screen.DrawImage(picture, &ebiten.DrawImageOptions{GeoM: fit(l.window), Filter: ebiten.FilterLinear, DisableMipmaps: true})
	}
}

// drawEyes draws a flat map for each eye. The HUD is the same in both,
// so its text is sharp and never cut off, and the map lies behind it.
func (l layout) drawEyes(screen *ebiten.Image, layers [rig.Layers]*ebiten.Image) {
	width, whole := l.eyeWidth(), float64(l.picture().X)
	for side, outwards := range [...]float64{rig.Left: -1, rig.Right: 1} {
		eye := screen.SubImage(image.Rect(side*width, 0, (side+1)*width, l.window.Y)).(*ebiten.Image)
		shifts := [rig.Layers]float64{rig.Map: outwards * math.Ceil(l.parallax*float64(width))}
		for layer, picture := range layers {
			options := &ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true}
			options.GeoM.Scale(float64(width)/whole, 1)
			options.GeoM.Translate(float64(side*width)+shifts[layer], 0)
			eye.DrawImage(picture, options)
		}
	}
}
