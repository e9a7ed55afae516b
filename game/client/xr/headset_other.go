//go:build !js

package xr

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"lawfall/game/client/window"
	"lawfall/game/client/xr/diorama"
	"lawfall/game/client/xr/opengl"
	"lawfall/game/client/xr/openxr"
	"lawfall/game/client/xr/rig"
)

// headset is OpenXR's. It must be present for begin, post, shake and leave.
type headset struct{ session *openxr.Headset }

// prepare reports whether there may be a headset to enter, which only trying can tell.
func (*headset) prepare() bool { return true }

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

// begin reports whether the headset needs a new diorama.
func (h *headset) begin() bool { return h.session.Begin() }

func (h *headset) post(u *diorama.Update) { h.session.Post(u) }

func (h *headset) shake(hands [2]rig.Pulse) { h.session.Shake(hands) }

func (h *headset) leave() { h.session.Leave() }

func (h *headset) close() {
	if h.session != nil {
		h.session.Close()
	}
}

// monitor draws the table for the window. It opens when it is first begun.
type monitor struct {
	open    *opengl.Monitor
	picture *ebiten.Image
}

// begin reports whether the monitor needs a new diorama.
func (m *monitor) begin() bool {
	if m.open == nil {
		m.open = opengl.OpenMonitor()
	}
	return m.open.Begin()
}

func (m *monitor) show(u *diorama.Update, shot rig.Shot) {
	if u != nil {
		m.open.Post(u)
	}
	m.open.Shoot(shot)
}

func (m *monitor) draw(screen *ebiten.Image) error {
	return m.open.Collect(func(pixels *image.RGBA) {
		m.picture = window.Sized(m.picture, pixels.Rect.Size())
		m.picture.WritePixels(pixels.Pix)
		upright := &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
		upright.GeoM.Scale(1, -1)
		upright.GeoM.Translate(0, float64(pixels.Rect.Dy()))
		screen.DrawImage(m.picture, upright)
	})
}

func (m *monitor) close() {
	if m.open != nil {
		m.open.Close()
		m.open = nil
	}
}
