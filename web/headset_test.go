package web_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"lawfall/game/bot"
	"lawfall/game/client/input"
	"lawfall/game/client/rehearsal"
	"lawfall/game/client/ui"
	"lawfall/game/client/xr/rig"
	"lawfall/game/view"
	"lawfall/gen/content"
	"lawfall/web/chromium"
)

// wearQuest makes iwer's emulated Quest the browser's headset. While it presents it
// holds back the page's animation frames, as a real one does, but not the emulator's.
const wearQuest = `
	globalThis.quest = new IWER.XRDevice(IWER.metaQuest3, { stereoEnabled: true });
	quest.installRuntime({ forceInstall: true });
	const frame = requestAnimationFrame;
	globalThis.requestAnimationFrame = (callback) => frame(function due(time) {
		if (document.body.classList.contains("worn") && callback.name !== "onDeviceFrame") frame(due);
		else callback(time);
	});
	const requestSession = navigator.xr.requestSession.bind(navigator.xr);
	navigator.xr.requestSession = async (mode) => {
		if (globalThis.refusing) throw new Error("not now");
		return (globalThis.session = await requestSession(mode));
	};
	globalThis.headsetFrame = () => new Promise((done) => session.requestAnimationFrame(done));

	// likeness gives, for each eye, how well the lit part of what it sees correlates with the mirror.
	globalThis.likeness = () => new Promise((done) => session.requestAnimationFrame(() => {
		const shrunk = (from, x, y, w, h, width, height) => {
			const to = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
			to.imageSmoothingQuality = "high";
			to.drawImage(from, x, y, w, h, 0, 0, width, height);
			return Array.from(to.getImageData(0, 0, width, height).data).filter((_, i) => i % 4 < 3);
		};
		const centred = (values) => {
			const mean = values.reduce((a, b) => a + b) / values.length;
			return values.map((v) => v - mean);
		};
		const dot = (a, b) => a.reduce((sum, v, i) => sum + v * b[i], 0);
		const mirror = document.getElementById("mirror"), eyes = session.renderState.baseLayer.context.canvas;
		const want = centred(shrunk(mirror, 0, 0, mirror.width, mirror.height, 32, 18)), half = eyes.width / 2;
		done([0, half].map((left) => {
			const box = [Infinity, Infinity, 0, 0];
			shrunk(eyes, left, 0, half, eyes.height, half, eyes.height).forEach((level, i) => {
				const x = Math.floor(i / 3) % half, y = Math.floor(i / 3 / half);
				if (level) box.splice(0, 4, Math.min(box[0], x), Math.min(box[1], y), Math.max(box[2], x), Math.max(box[3], y));
			});
			if (!box[2]) return { match: 0, left: 0 };
			const got = centred(shrunk(eyes, left + box[0], box[1], box[2] - box[0], box[3] - box[1], 32, 18));
			return { match: dot(got, want) / Math.sqrt(dot(got, got) * dot(want, want)) || 0, left: box[0] };
		}));
	}));`

func TestWebXR(t *testing.T) {
	iwer, err := os.ReadFile("node_modules/iwer/build/iwer.min.js")
	if err != nil {
		t.Fatalf("%v; `npm ci` in web installs it", err)
	}
	h, tab := serve(t), chromium.Launch(t)
	chromium.Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: string(iwer) + ";\n" + wearQuest})
	do := func(format string, args ...any) {
		t.Helper()
		chromium.Eval[chromedp.Void](tab, "(async () => {"+fmt.Sprintf(format, args...)+"})()")
	}
	tap := func(hand, change string) {
		t.Helper()
		do(`const set = (v) => quest.controllers.%s.%s; set(1); await headsetFrame(); set(0); await headsetFrame()`, hand, change)
	}
	script := rehearsal.Write(content.Builtin(), "ash", bot.Rush)
	step := func(turn int) {
		t.Helper()
		to := script.Commands[turn].Dir.Offset()
		tap("left", fmt.Sprintf(`updateAxes("thumbstick", %d * v, %d * v)`, to.X, to.Y))
	}
	reach := func(turn int) {
		t.Helper()
		tab.Wait(`lawfall.status().hash === "%016x"`, script.Game(turn).Hash())
	}
	enter := func() {
		t.Helper()
		tab.Click("#vr")
		tab.Wait(`document.getElementById("mirror")`)
		tab.Wait(`likeness().then(([left, right]) => left.match > 0.85 && right.match > 0.85 && left.left > right.left)`)
	}

	// A still picture spares software WebGL most of its frames.
	chromium.Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}})
	tab.Play(h.link + "?seed=ash")
	do(`globalThis.refusing = true`)
	tab.Click("#vr")
	tab.Wait(`document.getElementById("messages").textContent.includes("the browser would not start VR (not now)")`)
	do(`refusing = false`)
	enter()
	step(0)
	reach(1)

	// Neither the system's menu nor the game's lets a step through.
	do(`quest.updateVisibilityState("visible-blurred"); await headsetFrame(); await headsetFrame()`)
	step(0)
	do(`quest.updateVisibilityState("visible"); await headsetFrame(); await headsetFrame()`)
	tap("right", `updateAxes("thumbstick", 0, v)`)
	step(0)
	tap("right", `updateButtonValue("b-button", v)`)
	step(1)
	reach(2)

	// The keyboard goes on to the first blow, which is felt.
	blow := script.Best(func(v *view.View, events []view.Event) int {
		return int(min(rig.Feel(v, events)[rig.Right].Lasts, 1))
	})
	do(`globalThis.felt = {};
		for (const hand of session.inputSources) hand.gamepad.hapticActuators[0].pulse = (strength) => (felt[hand.handedness] = strength)`)
	typist := script.Join(2, ui.Host{}, rehearsal.Desktop, input.Keyboard)
	typist.Watch = func(signals []input.Signal) {
		if len(signals) > 0 {
			tab.Press(signals[0].Control)
		}
	}
	for _, command := range script.Commands[2:blow] {
		typist.Give(command)
	}
	reach(blow)
	tab.Wait("felt.right > 0")

	do("await session.end()")
	tab.Wait(`document.getElementById("messages").textContent.includes("session has ended") && !document.getElementById("mirror")`)
	typist.Give(script.Commands[blow])
	reach(blow + 1)

	enter()
	do(`quest.canvasContainer.style.display = "none"`)
	tab.Do(chromedp.MouseClickXY(480, 300)) // on the mirror's hero
	tab.Wait("lawfall.status().turn > %d", blow+1)
	if logged := tab.Errors(); len(logged) > 0 {
		t.Errorf("the page logged errors: %q", logged)
	}
}
