// Package twin plays a page in Chromium in step with a native copy of the game. The
// copy knows where each button is, and the page gets the same presses, clicks and touches.
package twin

import (
	"fmt"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/emulation"
	protocol "github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"

	"lawfall/game"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/rehearsal"
	"lawfall/game/client/ui"
	"lawfall/web/chromium"
)

// probes counts WebGL draw calls from each of the game's updates to the next, and stands in for a gamepad that takes
// the next of its queued states each time that it is read.
const probes = `
window.drawCalls = [0];
for (const name of ["drawElements", "drawArrays", "clear"]) {
  const real = WebGL2RenderingContext.prototype[name];
  WebGL2RenderingContext.prototype[name] = function (...args) { drawCalls[drawCalls.length - 1]++; return real.apply(this, args); };
}
window.lawfallUpdated = () => drawCalls.push(0);
window.padStates = [];
navigator.getGamepads = () => {
  if (!window.plugged) return [];
  const { button = -1, x = 0, y = 0 } = padStates.shift() ?? {};
  const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: i === button, value: Number(i === button) }));
  return [{ index: 0, id: "emulated", connected: true, mapping: "standard", axes: [x, y, 0, 0], buttons }];
};`

// padButtons is in the order of the standard mapping.
var padButtons = strings.Fields("PadA PadB PadX PadY PadLB PadRB PadLT PadRT PadSelect PadStart PadL3 PadR3")

// Twin is a page and its copy. What the copy's player does, the page is given too.
type Twin struct {
	*rehearsal.Player
	Tab *chromium.Tab
}

// Open starts a script's run on a site and in a copy. With motion reduced, every
// tile is where the copy has it, however slow the page's frames are.
func Open(tab *chromium.Tab, site string, script *rehearsal.Script, display ui.Display, device input.Device, reduced bool) *Twin {
	chromium.Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: probes})
	chromium.Call(tab, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: device == input.Touch})
	if reduced {
		features := []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}
		chromium.Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
	}
	t := &Twin{script.Join(0, ui.Host{Site: site, ReducedMotion: func() bool { return reduced }}, display, device), tab}
	t.emulate(display)
	tab.Play(script.Link.Link(site))
	chromium.Eval[bool](tab, fmt.Sprint("window.plugged = ", device == input.Gamepad))
	t.Watch = t.forward
	return t
}

// Resize gives both a new display.
func (t *Twin) Resize(display ui.Display) {
	t.emulate(display)
	t.Tab.WaitForUpdate("game.width === %d && game.height === %d", display.Size.X, display.Size.Y)
}

func (t *Twin) emulate(display ui.Display) {
	chromium.Call(t.Tab, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: int64(float64(display.Size.X) / display.Scale), Height: int64(float64(display.Size.Y) / display.Scale),
		DeviceScaleFactor: display.Scale, Mobile: t.Device == input.Touch,
	})
	t.Display = display
	t.Step()
}

// DrawCalls returns how many each frame has made since it was last called.
func (t *Twin) DrawCalls() []int {
	return chromium.Eval[[]int](t.Tab, "drawCalls.splice(0, drawCalls.length - 1)")
}

// Skip gives a keyboard's commands to the page all at once, from a script in it, to reach a later turn.
func (t *Twin) Skip(commands []game.Command) {
	var keys []string
	t.Watch = func(signals []input.Signal) {
		for _, s := range signals {
			if s.Kind == input.Down {
				keys = append(keys, s.Control)
			}
		}
	}
	for _, cmd := range commands {
		t.Give(cmd)
	}
	t.Watch = t.forward
	chromium.Eval[bool](t.Tab, fmt.Sprintf(`for (const code of %q.split(" ")) for (const type of ["keydown", "keyup"])
		document.activeElement.dispatchEvent(new KeyboardEvent(type, { code, key: code, bubbles: true })); true`, strings.Join(keys, " ")))
	t.Tab.Wait("lawfall.status().turn === %d", t.Status().Turn)
}

func (t *Twin) forward(signals []input.Signal) {
	t.Drawn()
	touching := t.Device == input.Touch && len(signals) > 0
	if touching { // On a busy machine the protocol's own delays would make a tap a long touch.
		chromium.Eval[bool](t.Tab, "window.frozen = true")
	}
	for _, s := range signals {
		at := s.At.Mul(1 / t.Display.Scale)
		switch {
		case s.Kind == input.Tilt:
			t.pad(fmt.Sprintf("{x: %g, y: %g}", s.At.X, s.At.Y))
		case s.Kind == input.Down && input.IsPad(s.Control):
			t.pad(fmt.Sprintf("{button: %d}, {}", slices.Index(padButtons, s.Control)))
		case s.Kind == input.Down:
			t.Tab.Press(s.Control)
		case s.Kind == input.Up:
		case s.Device == input.Mouse:
			event := protocol.DispatchMouseEventParams{X: at.X, Y: at.Y, Button: protocol.MouseButtonLeft, ClickCount: 1}
			event.Type = map[input.Change]protocol.DispatchMouseEventType{input.PointerDown: "mousePressed", input.PointerMove: "mouseMoved", input.PointerUp: "mouseReleased"}[s.Kind]
			chromium.Call(t.Tab, protocol.DispatchMouseEvent, event)
		default:
			t.touch(s.Kind, at)
		}
	}
	if touching {
		chromium.Eval[bool](t.Tab, "window.frozen = false")
	}
	if len(signals) > 0 && t.Device != input.Keyboard {
		t.Tab.WaitForUpdate("game.unread === 0 && padStates.length === 0")
	}
}

func (t *Twin) touch(kind input.Change, at paint.Point) {
	event := protocol.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*protocol.TouchPoint{}}
	if kind != input.PointerUp {
		event.Type = map[input.Change]protocol.DispatchTouchEventType{input.PointerDown: "touchStart", input.PointerMove: "touchMove"}[kind]
		event.TouchPoints = append(event.TouchPoints, &protocol.TouchPoint{X: at.X, Y: at.Y})
	}
	chromium.Call(t.Tab, protocol.DispatchTouchEvent, event)
}

func (t *Twin) pad(states string) { chromium.Eval[int](t.Tab, "padStates.push("+states+")") }
