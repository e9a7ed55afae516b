//go:build !js

package xr

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"lawfall/game/client/xr/openxr"
	"lawfall/game/client/xr/rig"
)

// headset is OpenXR's. It must be present for hang, shake, show and leave.
type headset struct{ session *openxr.Headset }

// prepare reports whether there may be a headset to enter, which only trying can tell.
func (*headset) prepare() bool { return true }

func mirrorSize(window image.Point) image.Point { return window }

func (h *headset) enter() {
	if h.session != nil {
		select {
		case <-h.session.Done():
		default:
			return // A program may have only one instance.
		}
	}
	h.session = openxr.Open()
}

func (h *headset) poll() rig.Report {
	if h.session == nil {
		return rig.Report{}
	}
	return h.session.Poll()
}

func (h *headset) hang(panels [rig.Layers]rig.Panel) { h.session.Hang(panels) }

func (h *headset) shake(hands [2]rig.Pulse) { h.session.Shake(hands) }

func (h *headset) leave() { h.session.Leave() }

// show passes the layers that have changed to the headset, and mirrors both on the screen.
func (h *headset) show(screen *ebiten.Image, layers [rig.Layers]*ebiten.Image, changed [rig.Layers]bool) {
	screen.Fill(color.Black)
	for layer, picture := range layers {
		if changed[layer] {
			h.session.Show(layer, picture.ReadPixels)
		}
		screen.DrawImage(picture, &ebiten.DrawImageOptions{GeoM: fit(screen.Bounds().Size()), Filter: ebiten.FilterLinear, DisableMipmaps: true})
	}
}

func (h *headset) close() {
	if h.session != nil {
		h.session.Close()
	}
}
