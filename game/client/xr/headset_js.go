package xr

import (
	"errors"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"lawfall/game/client/paint"
	"lawfall/game/client/xr/diorama"
	"lawfall/game/client/xr/rig"
	"lawfall/game/client/xr/space"
)

// headset is WebXR's. The page holds the session, and offers it as the Headset of vr.d.ts.
type headset struct{}

// page returns the page's headset, which is undefined in a browser that has none.
func page() js.Value { return js.Global().Get("lawfallHeadset") }

// plan returns the Plan of vr.d.ts.
func plan() map[string]any {
	var attributes []any
	for _, floats := range diorama.Attributes {
		attributes = append(attributes, floats)
	}
	return map[string]any{
		"vertexShader": diorama.VertexShader, "fragmentShader": diorama.FragmentShader, "attributes": attributes, "vertexBytes": diorama.VertexBytes,
		"quads": diorama.BufferQuads, "width": diorama.TextureWidth, "height": diorama.TextureHeight, "near": space.Near, "far": space.Far,
	}
}

// prepare reports whether there may be a headset to enter.
func (*headset) prepare() bool {
	if page().Truthy() {
		page().Call("prepare", plan())
	}
	return page().Truthy()
}

func (*headset) enter() { page().Call("enter") }

func (*headset) leave() { page().Call("leave") }

func (*headset) close() {}

// begin reports whether the headset needs a new diorama.
func (*headset) begin() bool { return page().Call("begin").Bool() }

func (*headset) post(u *diorama.Update) { send(page().Get("painter"), u) }

func (*headset) poll() (r rig.Report) {
	if !page().Truthy() {
		return r
	}
	report := page().Call("poll")
	r.Recentred, r.Farewell, r.Latest = report.Get("recentred").Bool(), report.Get("farewell").String(), sample(report.Get("latest"))
	for changes, i := report.Get("changes"), 0; i < changes.Length(); i++ {
		r.Changes = append(r.Changes, sample(changes.Index(i)))
	}
	return r
}

func sample(s js.Value) rig.Sample {
	hands := s.Get("hands")
	return rig.Sample{Presence: rig.Presence(s.Get("presence").Int()), Head: pose(s.Get("head")), Hands: [2]rig.Hand{hand(hands.Index(rig.Left)), hand(hands.Index(rig.Right))}}
}

// pose reads an XRRigidTransform, if there is one.
func pose(transform js.Value) (p space.Pose) {
	if !transform.Truthy() {
		return p
	}
	point := func(name string) space.Quaternion {
		v := transform.Get(name)
		return space.Quaternion{X: float32(v.Get("x").Float()), Y: float32(v.Get("y").Float()), Z: float32(v.Get("z").Float()), W: float32(v.Get("w").Float())}
	}
	at := point("position")
	return space.Pose{Orientation: point("orientation"), Position: space.V(at.X, at.Y, at.Z)}
}

// hand reads a controller in the xr-standard layout.
func hand(controller js.Value) (h rig.Hand) {
	buttons, axes := controller.Get("buttons").Int(), controller.Get("axes")
	for button := range rig.Menu {
		h.Down[button] = buttons>>button&1 != 0
	}
	axis := func(i int) float64 { return axes.Index(i).Float() }
	h.Pad, h.Stick, h.Aim, h.Bare = paint.Pt(axis(0), axis(1)), paint.Pt(axis(2), axis(3)), pose(controller.Get("aim")), controller.Get("bare").Bool()
	return h
}

func (*headset) shake(hands [2]rig.Pulse) {
	for side, pulse := range hands {
		if pulse.Strength > 0 {
			page().Call("shake", side, pulse.Strength, pulse.Lasts.Milliseconds())
		}
	}
}

// send gives an update to one of the page's painters.
func send(painter js.Value, u *diorama.Update) {
	lend := func(data []byte) js.Value {
		room := painter.Call("room", len(data))
		js.CopyBytesToJS(room, data)
		return room
	}
	for _, p := range u.Patches {
		painter.Call("patch", p.To.Min.X, p.To.Min.Y, p.To.Dx(), p.To.Dy(), lend(p.Pix))
	}
	for _, e := range u.Edits {
		painter.Call("edit", e.First, lend(e.Bytes()))
	}
	painter.Call("restart")
	for i := range u.Draws {
		d := &u.Draws[i]
		painter.Call("add", d.First, d.Quads, int(d.Holder), int(d.Depth), lend(d.Values.Bytes()))
	}
}

// monitor is the page's, which lies over the game's canvas.
type monitor struct{ open bool }

func pageMonitor() js.Value { return js.Global().Get("lawfallMonitor") }

// begin reports whether the monitor needs a new diorama.
func (m *monitor) begin() bool {
	if !m.open {
		m.open = true
		pageMonitor().Call("open", plan())
	}
	return pageMonitor().Call("begin").Bool()
}

func matrix(m space.Matrix) (numbers []any) {
	for _, n := range m {
		numbers = append(numbers, n)
	}
	return numbers
}

func (*monitor) show(u *diorama.Update, shot rig.Shot) {
	painter := pageMonitor().Get("painter")
	if !painter.Truthy() {
		return
	}
	if u != nil {
		send(painter, u)
	}
	eyes, hands := []any{}, []any{nil, nil}
	for _, eye := range shot.Seen() {
		eyes = append(eyes, map[string]any{"projection": matrix(eye.Projection()), "view": matrix(eye.Inverse().Matrix(1))})
	}
	for side, aim := range shot.Hands {
		if aim.Known() {
			hands[side] = matrix(aim.Matrix(1))
		}
	}
	pageMonitor().Call("shoot", shot.Size.X, shot.Size.Y, eyes, hands)
}

func (*monitor) draw(*ebiten.Image) error {
	if fault := pageMonitor().Get("fault").String(); fault != "" {
		return errors.New(fault)
	}
	return nil
}

func (m *monitor) close() {
	if m.open {
		m.open = false
		pageMonitor().Call("close")
	}
}
