package window

import (
	"slices"
	"strings"
	"syscall/js"
	"time"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/ui"
)

// devices listens to the page's events. Ebitengine keeps one press of a key a
// frame, in no order, and misses a tap that falls between two frames.
type devices struct {
	waiting []input.Signal // positions in CSS pixels
	layout  js.Value       // the keyboard's, once the browser has told it
	caps    map[string]string
}

func listen() *devices {
	d := &devices{caps: map[string]string{}}
	on := func(name string, handle func(e js.Value)) {
		listener := js.FuncOf(func(_ js.Value, args []js.Value) any { handle(args[0]); return nil })
		js.Global().Call("addEventListener", name, listener, true)
	}
	lose := func(js.Value) { d.add(input.Signal{Kind: input.Lost}) }
	on("keydown", d.keyDown)
	on("keyup", func(e js.Value) { d.add(input.Signal{Kind: input.Up, Control: e.Get("code").String()}) })
	on("pointerdown", func(e js.Value) { d.point(input.PointerDown, e) })
	on("pointermove", func(e js.Value) { d.point(input.PointerMove, e) })
	on("pointerup", func(e js.Value) { d.point(input.PointerUp, e) })
	on("wheel", func(e js.Value) { d.point(input.WheelTurn, e) })
	on("pointercancel", lose)
	on("blur", lose)
	d.askLayout()
	return d
}

func (d *devices) add(s input.Signal) { d.waiting = append(d.waiting, s) }

// ours reports whether an event was meant for the game, and not for a control of the page.
func ours(e js.Value) bool {
	tag := e.Get("target").Get("tagName").String()
	return tag == "CANVAS" || tag == "BODY"
}

func (d *devices) keyDown(e js.Value) {
	code := e.Get("code").String()
	if e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() || e.Get("altKey").Truthy() || slices.Contains([]string{"F5", "F6", "F11", "F12"}, code) {
		e.Call("stopPropagation") // These are the browser's, and Ebitengine would cancel them.
	} else if ours(e) && !e.Get("repeat").Truthy() && !input.IsModifier(code) {
		d.add(input.Signal{Kind: input.Down, Control: code, Shift: shifted(e, code)})
	}
}

// shifted reports whether Shift is held. With NumLock on, Windows hides it from the number pad, and gives the key its arrow's meaning instead.
func shifted(e js.Value, code string) bool {
	digit, onPad := strings.CutPrefix(code, "Numpad")
	return e.Get("shiftKey").Truthy() || onPad && len(digit) == 1 && e.Call("getModifierState", "NumLock").Truthy() && len(e.Get("key").String()) > 1
}

func (d *devices) point(kind input.Change, e js.Value) {
	if kind != input.PointerUp && !ours(e) {
		return
	}
	s := input.Signal{Kind: kind, Device: input.Touch, At: paint.Pt(e.Get("clientX").Float(), e.Get("clientY").Float())}
	switch {
	case kind == input.WheelTurn:
		perNotch := [...]float64{100, 3, 1}[e.Get("deltaMode").Int()] // in pixels, lines and pages
		s.Turned = -e.Get("deltaY").Float() / perNotch
	case e.Get("pointerType").String() == "mouse":
		s.Device, s.Second = input.Mouse, e.Get("button").Int() > 0
	default:
		s.Finger = e.Get("pointerId").Int()
	}
	d.add(s)
}

func (d *devices) poll(_ *ui.App, scale float64) []input.Signal {
	signals := d.waiting
	d.waiting = nil
	for i := range signals {
		signals[i].At = signals[i].At.Mul(scale)
	}
	return signals
}

// askLayout asks for the keyboard's layout, which only some browsers tell, and none in a foreign frame.
func (d *devices) askLayout() {
	keyboard := js.Global().Get("navigator").Get("keyboard")
	if !keyboard.Truthy() || !keyboard.Get("getLayoutMap").Truthy() {
		return
	}
	told := js.FuncOf(func(_ js.Value, args []js.Value) any { d.layout = args[0]; return nil })
	keyboard.Call("getLayoutMap").Call("then", told, js.FuncOf(func(js.Value, []js.Value) any { return nil }))
}

// keyCap returns what the player's layout prints on a letter key, or nothing.
func (d *devices) keyCap(control string) string {
	name, known := d.caps[control]
	if !known && d.layout.Truthy() && strings.HasPrefix(control, "Key") {
		if printed := d.layout.Call("get", control); printed.Truthy() {
			name = strings.ToUpper(printed.String())
		}
		d.caps[control] = name
	}
	return name
}

// workBetweenFrames gives the app's work that can wait a task of its own, which the browser runs once
// it has painted. A benchmark's lawfallMeterBetween function is told how many milliseconds each took.
func workBetweenFrames(app *ui.App) {
	var waiting []func()
	channel := js.Global().Get("MessageChannel").New()
	channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		began, work := time.Now(), waiting[0]
		waiting = waiting[1:]
		work()
		if report := js.Global().Get("lawfallMeterBetween"); report.Type() == js.TypeFunction {
			report.Invoke(time.Since(began).Seconds() * 1000)
		}
		return nil
	}))
	port := channel.Get("port2")
	app.AfterFrame = func(work func()) {
		waiting = append(waiting, work)
		port.Call("postMessage", nil)
	}
}

// meter tells the page's lawfallMeter function, if a benchmark has set one, how many
// milliseconds the game's own code took over a frame, and whether it drew anything.
func meter(spent time.Duration, drew bool) {
	if report := js.Global().Get("lawfallMeter"); report.Type() == js.TypeFunction {
		report.Invoke(spent.Seconds()*1000, drew)
	}
}

// updated tells the page's lawfallUpdated function, if a test has set one, what the game has
// now dealt with: how many signals it has yet to read, its display's size, and its clock.
func (d *devices) updated(display ui.Display, now time.Duration) {
	if report := js.Global().Get("lawfallUpdated"); report.Type() == js.TypeFunction {
		report.Invoke(map[string]any{"unread": len(d.waiting), "width": display.Size.X, "height": display.Size.Y, "ms": now.Milliseconds()})
	}
}

// firstDevice guesses what will be played with, before anything has been.
func firstDevice() input.Device {
	if js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Truthy() {
		return input.Touch
	}
	return input.Keyboard
}

func hidden() bool { return js.Global().Get("document").Get("hidden").Truthy() }

// toggleFullScreen takes the whole page, so that its menu and live region come too. It reports whether the browser has a full screen.
func toggleFullScreen() bool {
	document := js.Global().Get("document")
	if document.Get("fullscreenElement").Truthy() {
		document.Call("exitFullscreen")
	} else if document.Get("fullscreenEnabled").Truthy() {
		document.Get("documentElement").Call("requestFullscreen")
	}
	return document.Get("fullscreenEnabled").Truthy()
}

// liveScale returns the device pixels to a CSS pixel as they are now. Ebitengine's figure is from when it
// started, and the page's canvas.js makes up the difference.
func liveScale(float64) float64 { return js.Global().Get("devicePixelRatio").Float() }
