package xr

import (
	"image"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"lawfall/game/client/paint"
	"lawfall/game/client/xr/rig"
)

// headset is WebXR's. The page holds the session, and offers it as the Headset of vr.d.ts.
type headset struct {
	hung [rig.Layers]rig.Panel
}

// page returns the page's headset, which is undefined in a browser that has none.
func page() js.Value { return js.Global().Get("lawfallHeadset") }

// prepare reports whether there may be a headset to enter.
func (*headset) prepare() bool {
	if page().Truthy() {
		page().Call("prepare", rig.Width, rig.Height)
	}
	return page().Truthy()
}

// mirrorSize is the page's and not the canvas's, which has grown to hold the layers.
func mirrorSize(image.Point) image.Point {
	pixels := func(side string) int {
		return int(js.Global().Get(side).Float() * js.Global().Get("devicePixelRatio").Float())
	}
	return image.Pt(pixels("innerWidth"), pixels("innerHeight"))
}

func (*headset) enter() { page().Call("enter") }

func (*headset) leave() { page().Call("leave") }

func (*headset) close() {}

func (h *headset) poll() (r rig.Report) {
	if !page().Truthy() {
		return r
	}
	report := page().Call("poll")
	r.Recentred, r.Farewell = report.Get("recentred").Bool(), report.Get("farewell").String()
	if r.Farewell != "" {
		h.hung = [rig.Layers]rig.Panel{} // The next session starts with none.
	}
	if head := report.Get("head"); head.Truthy() {
		part := func(of, axis string) float32 { return float32(head.Get(of).Get(axis).Float()) }
		r.Head.Position = rig.Vector{X: part("position", "x"), Y: part("position", "y"), Z: part("position", "z")}
		r.Head.Orientation = rig.Quaternion{
			X: part("orientation", "x"), Y: part("orientation", "y"), Z: part("orientation", "z"), W: part("orientation", "w"),
		}
	}
	samples := report.Get("samples")
	for i := range samples.Length() {
		hands := samples.Index(i).Get("hands")
		r.Samples = append(r.Samples, rig.Sample{
			Presence: rig.Presence(samples.Index(i).Get("presence").Int()),
			Hands:    [2]rig.Hand{hand(hands.Index(rig.Left)), hand(hands.Index(rig.Right))},
		})
	}
	return r
}

// hand reads a controller in the xr-standard layout.
func hand(controller js.Value) (h rig.Hand) {
	for button := range rig.Menu {
		h.Down[button] = controller.Get("buttons").Index(int(button)).Truthy()
	}
	axis := func(i int) float64 { return controller.Get("axes").Index(i).Float() }
	h.Pad, h.Stick = paint.Pt(axis(0), axis(1)), paint.Pt(axis(2), axis(3))
	return h
}

func (h *headset) hang(panels [rig.Layers]rig.Panel) {
	if panels == h.hung {
		return
	}
	h.hung = panels
	for layer, p := range panels {
		at, q := p.Position, p.Orientation
		page().Call("hang", layer, map[string]any{
			"position":    map[string]any{"x": at.X, "y": at.Y, "z": at.Z},
			"orientation": map[string]any{"x": q.X, "y": q.Y, "z": q.Z, "w": q.W},
			"width":       p.Width, "height": p.Height,
		})
	}
}

func (*headset) shake(hands [2]rig.Pulse) {
	for side, pulse := range hands {
		if pulse.Strength > 0 {
			page().Call("shake", side, pulse.Strength, pulse.Lasts.Milliseconds())
		}
	}
}

// show stacks the layers on the canvas, from which the page copies them to the
// headset and to its mirror without their leaving the GPU.
func (*headset) show(screen *ebiten.Image, layers [rig.Layers]*ebiten.Image, _ [rig.Layers]bool) {
	for layer, picture := range layers {
		options := &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
		options.GeoM.Translate(0, float64(layer*rig.Height))
		screen.DrawImage(picture, options)
	}
	page().Call("drawn")
}
