package web_test

import (
	"encoding/json"
	"fmt"
	"image"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"lawfall/game/client/input"
	"lawfall/game/client/rehearsal"
	"lawfall/game/client/ui"
	"lawfall/game/client/xr/space"
	"lawfall/gen/content"
	"lawfall/gen/seed/sweep"
	"lawfall/web/chromium"
	"lawfall/web/twin"
)

// wearQuest makes iwer's emulated Quest the browser's headset. While it presents it
// holds back the page's animation frames, as a real one does, but not the emulator's.
const wearQuest = `
	globalThis.quest = new IWER.XRDevice(IWER.metaQuest3, { stereoEnabled: true });
	quest.installRuntime({ forceInstall: true });
	if (location.search.includes("phone")) {
		Object.defineProperty(navigator, "userAgent", { value: "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36" });
	}
	const frame = requestAnimationFrame;
	globalThis.requestAnimationFrame = (callback) => frame(function due(time) {
		if (document.body.classList.contains("worn") && callback.name !== "onDeviceFrame") frame(due);
		else callback(time);
	});
	globalThis.place = (thing, { Position: p, Orientation: q }) => (thing.position.set(p.X, p.Y, p.Z), thing.quaternion.set(q.X, q.Y, q.Z, q.W));
	globalThis.pulses = [];
	const requestSession = navigator.xr.requestSession.bind(navigator.xr);
	navigator.xr.requestSession = async (...args) => {
		if (globalThis.refusing) throw new Error("not now");
		quest.position.set(0, 0, 0), quest.quaternion.set(0, 0, 0, 1), quest[IWER.P_DEVICE].updateViews();
		globalThis.session = await requestSession(...args);
		globalThis.room = await session.requestReferenceSpace("local");
		return session;
	};
	globalThis.headsetFrame = () => new Promise((done) => session.requestAnimationFrame(done));

	// The game's frames come by a message, which a stall drops.
	const post = MessagePort.prototype.postMessage;
	MessagePort.prototype.postMessage = function (...args) { globalThis.stalled || post.apply(this, args); };

	// Only the frames that are looked at are drawn, which spares a machine with no GPU.
	for (const name of ["drawElements", "clear"]) {
		const real = WebGL2RenderingContext.prototype[name];
		WebGL2RenderingContext.prototype[name] = function (...args) { if (globalThis.looking === this) real.apply(this, args); };
	}
	globalThis.look = (head) => new Promise((done) => {
		const layer = session.renderState.baseLayer, gl = (globalThis.looking = layer.context);
		place(quest, head);
		session.requestAnimationFrame((_, frame) => {
			looking = undefined;
			done(frame.getViewerPose(room).views.map((view) => {
				const { x, y, width, height } = layer.getViewport(view), pixels = new Uint8Array(4 * width * height);
				const m = view.projectionMatrix, at = view.transform.position;
				gl.readPixels(x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
				return { Pixels: pixels.toBase64(), Size: { X: width, Y: height }, Eye: { Orientation: head.Orientation, Position: { X: at.x, Y: at.y, Z: at.z },
					Left: (m[8] - 1) / m[0], Right: (m[8] + 1) / m[0], Down: (m[9] - 1) / m[5], Up: (m[9] + 1) / m[5] } };
			}));
		});
	});

	globalThis.perform = async (gestures) => {
		const bare = quest.primaryInputMode === "hand", right = bare ? quest.hands.right : quest.controllers.right;
		for (const { handedness, gamepad } of bare ? [] : session.inputSources) {
			gamepad.hapticActuators[0].pulse = (_, ms) => handedness === "right" && pulses.push(ms);
		}
		for (const { Rest, Aim, Down, Clicks } of gestures) {
			const felt = pulses.length;
			if (Rest) await new Promise((done) => setTimeout(done, Rest / 1e6));
			place(right, Aim);
			bare ? right.updatePinchValue(Number(Down)) : right.updateButtonValue("trigger", Number(Down));
			do await headsetFrame(); while (Clicks && !bare && pulses.length === felt);
		}
	};`

// quest is a page under iwer, and a copy of its game whose hand the right controller follows.
type quest struct {
	*rehearsal.Wearer
	t        *testing.T
	tab      *chromium.Tab
	script   *rehearsal.Script
	gestures []rehearsal.Gesture // that the page has yet to be given
}

func (q *quest) do(format string, args ...any) {
	q.t.Helper()
	chromium.Eval[chromedp.Void](q.tab, "(async () => {"+fmt.Sprintf(format, args...)+"})()")
}

func (q *quest) spell(value any) []byte {
	text, err := json.Marshal(value)
	must(q.t, err)
	return text
}

// join starts the copy after some turns.
func (q *quest) join(turns int) {
	q.Wearer = rehearsal.Wear(q.script.Join(turns, ui.Host{ReducedMotion: func() bool { return true }}, rehearsal.Headset, input.Mouse), space.Origin)
	q.Gestured = func(g rehearsal.Gesture) { q.gestures = append(q.gestures, g) }
	q.Step()
}

// play has the hand give some of the script's commands.
func (q *quest) play(from, to int) {
	q.t.Helper()
	for _, command := range q.script.Commands[from:to] {
		q.Give(command)
	}
	for some := range slices.Chunk(q.gestures, 40) {
		q.do("await perform(%s)", q.spell(some))
	}
	q.gestures = nil
	q.tab.Wait(`lawfall.status().hash === "%016x"`, q.script.Game(to).Hash())
}

// lean moves the head to look at the table from a point, and checks both eyes in the very next frame.
func (q *quest) lean(from space.Vector, hero bool) {
	q.t.Helper()
	eyes := chromium.Eval[[]struct {
		Pixels []byte
		Size   image.Point
		Eye    space.Eye
	}](q.tab, fmt.Sprintf("look(%s)", q.spell(q.Gaze(from))))
	if len(eyes) != 2 || eyes[0].Eye.Position == eyes[1].Eye.Position {
		q.t.Fatalf("the %d eyes are not a pair", len(eyes))
	}
	for side, e := range eyes {
		if wrong := q.Misplaced(rehearsal.Upright(e.Pixels, e.Size), e.Eye, hero); wrong != "" {
			q.t.Errorf("from %v, in eye %d, %s", from, side, wrong)
		}
	}
}

func (q *quest) enter() {
	q.t.Helper()
	q.tab.Click("#vr")
	q.tab.Wait(`document.body.classList.contains("worn")`)
	q.do("await headsetFrame(); await headsetFrame()")
	q.tab.Settle()
	q.tab.Settle()
}

func TestWebXR(t *testing.T) {
	iwer, err := os.ReadFile("node_modules/iwer/build/iwer.min.js")
	if err != nil {
		t.Fatalf("%v; `npm ci` in web installs it", err)
	}
	h, tab, script := serve(t), chromium.Launch(t), rehearsal.WonDash(content.Builtin())
	chromium.Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: string(iwer) + ";\n" + wearQuest})
	// With motion reduced, every tile is where the copy has it, however slow the page's frames are.
	chromium.Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}})
	q := &quest{t: t, tab: tab, script: script}
	q.join(0)

	if tab.Play(h.link + "?seed=phone"); !chromium.Eval[bool](tab, `document.getElementById("vr").hidden`) {
		t.Error("a phone, which has no controllers, is offered VR")
	}
	tab.Play(script.Link.Link(h.link))
	q.do(`globalThis.refusing = true`)
	tab.Click("#vr")
	tab.Wait(`document.getElementById("messages").textContent.includes("the browser would not start VR (not now)")`)
	q.do(`refusing = false`)
	q.enter()
	above, aside := space.V(-0.08, 0.15, -0.48), space.V(0.3, 0.05, -0.25)
	q.lean(above, true)

	q.do(`globalThis.stalled = true; await headsetFrame(); await headsetFrame(); globalThis.ran = false; window.lawfallUpdated = () => (ran = true)`)
	time.Sleep(time.Second)
	if q.lean(aside, false); chromium.Eval[bool](tab, "stalled = false, ran") {
		t.Error("the game's loop was not stalled")
	}

	// The system's menu lets no step through.
	q.do(`const click = async (v) => (quest.controllers.left.updateButtonValue("thumbstick", v), await headsetFrame(), await headsetFrame());
		quest.updateVisibilityState("visible-blurred"); await click(0); await click(1); quest.updateVisibilityState("visible"); await click(1); await click(0)`)
	q.do(`quest.primaryInputMode = "hand"; await headsetFrame()`)
	q.play(0, 1)
	q.do(`quest.primaryInputMode = "controller"; await headsetFrame()`)
	q.Browse()
	q.play(1, 1)
	first, last := sweep.Size(script.Finale(25), 1), len(script.Commands)-1
	if first > 1 {
		(&twin.Twin{Player: script.Join(1, ui.Host{}, rehearsal.Desktop, input.Keyboard), Tab: tab}).Skip(script.Commands[1:first])
		q.join(first)
	}
	q.play(first, last)
	tab.Wait("new Set(pulses).size === 3") // a click, a blow and a wound

	q.do("await session.end()")
	tab.Wait(`document.getElementById("messages").textContent.includes("session has ended")`)
	q.enter()
	q.lean(above, false)
	q.play(last, last+1)
	if logged := tab.Errors(); len(logged) > 0 {
		t.Errorf("the page logged errors: %q", logged)
	}
}
