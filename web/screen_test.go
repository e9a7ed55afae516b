package web_test

import (
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"

	"lawfall/game/client/input"
	"lawfall/game/client/ui"
	"lawfall/game/run/save"
	"lawfall/gen/seed/sweep"
	"lawfall/web/chromium"
	"lawfall/web/twin"
)

// A gamepad is read once a frame, so its whole run is left to a full sweep.
func TestASprintIsWonByTouchAloneAndByGamepadAlone(t *testing.T) {
	script := tour.Won()
	for name, setup := range map[string]struct {
		device input.Device
		turns  int
	}{"touch": {input.Touch, len(script.Commands)}, "gamepad": {input.Gamepad, sweep.Size(40, len(script.Commands))}} {
		t.Run(name, func(t *testing.T) {
			both := openTwin(t, ui.Display{Size: image.Pt(375, 553), Scale: 1}, setup.device, true)
			both.Rush(script.Commands[:setup.turns])
			if wantInStep(t, both); setup.turns == len(script.Commands) && both.Tab.Status().Outcome != "won" {
				t.Errorf("the page is at %+v", both.Tab.Status())
			}
		})
	}
}

func TestZoomingTheBrowserKeepsOnePixelToEachOfTheDevices(t *testing.T) {
	both := openTwin(t, small, input.Mouse, true)
	for _, scale := range []float64{1.25, 0.8} {
		both.Resize(ui.Display{Size: image.Pt(1000, 700), Scale: scale})
		both.Tab.Wait(`((c) => Math.abs(c.width - 1000) <= 1 && Math.abs(c.getBoundingClientRect().width - innerWidth) <= 1)(document.querySelector("canvas"))`)
		both.Ask(input.Wait)
		wantInStep(t, both)
	}
}

func TestShiftOnTheNumberPadRunsThoughWindowsHidesIt(t *testing.T) {
	run := tour.Peaceful()
	both := twin.Open(chromium.Launch(t), serve(t).link, run, small, input.Keyboard, true)
	// The way out from the gate is open road.
	start := run.Game(0).Plan
	keys := [...]string{`"Numpad8", key: "ArrowUp"`, `"Numpad6", key: "ArrowRight"`, `"Numpad2", key: "ArrowDown"`, `"Numpad4", key: "ArrowLeft"`}
	press := `for (const type of ["keydown", "keyup"]) document.activeElement.dispatchEvent(
		new KeyboardEvent(type, { code: ` + keys[start.Gate.Toward(start.Start)/2] + `, modifierNumLock: %v, bubbles: true })); true`
	chromium.Eval[bool](both.Tab, fmt.Sprintf(press, false))
	if both.Tab.WaitForUpdate("game.ms > %d", both.Tab.Settle().MS+200); both.Tab.Status().Turn != 1 {
		t.Fatalf("with NumLock off the key gives %+v", both.Tab.Status())
	}
	chromium.Eval[bool](both.Tab, fmt.Sprintf(press, true))
	both.Tab.Wait("lawfall.status().turn > 2")
}

func TestAnAndroidPhoneIsOfferedNoHeadset(t *testing.T) {
	h, tab := serve(t), chromium.Launch(t)
	chromium.Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: `Object.defineProperty(navigator, "xr", { value: { isSessionSupported: async () => true } })`,
	})
	for agent, offered := range map[string]bool{
		"Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/140.0.0.0 Mobile Safari/537.36":                             false,
		"Mozilla/5.0 (Linux; Android 12; Quest 3) AppleWebKit/537.36 OculusBrowser/33.0 Chrome/126.0.0.0 Mobile VR Safari/537.36": true,
	} {
		chromium.Call(tab, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: agent})
		tab.Go(h.link)
		if tab.Wait(`document.body.classList.contains("ready")`); chromium.Eval[bool](tab, `document.getElementById("vr").hidden`) == offered {
			t.Errorf("VR is offered to %q: %v", agent, !offered)
		}
	}
}

func TestThePageHasTheGamesTypeSizeAndContrastAndLendsItLetters(t *testing.T) {
	h, tab := serve(t), chromium.Launch(t)
	chromium.Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: `window.lent = []; const real = CanvasRenderingContext2D.prototype.fillText;
			CanvasRenderingContext2D.prototype.fillText = function (...args) { lent.push(args[0]); real.apply(this, args); }`,
	})
	tab.Go(h.link)
	tab.Wait(`[...document.fonts].some((font) => font.family === "Lawfall" && font.status === "loaded") && document.body.classList.contains("ready")`)
	if fetched := chromium.Eval[int](tab, `performance.getEntriesByType("resource").filter((r) => r.name.endsWith("game-1.wasm")).length`); fetched != 1 {
		t.Errorf("the game was fetched %d times", fetched)
	}
	tab.Click("[data-screen=settings]")
	tab.Wait(`document.body.dataset.view === "game"`)
	tab.Choose("Text size", "ArrowDown")
	tab.Choose("High contrast", "ArrowDown")
	const followed = `getComputedStyle(document.getElementById("play")).fontSize === "25.3px" && getComputedStyle(document.getElementById("new-run")).backgroundColor === "rgb(0, 0, 0)"`
	tab.Wait(followed)
	tab.Go(h.link)
	tab.Wait(followed)

	tab.Play(tour.Won().Record(save.Memory(), "山田 太郎", 5, time.Second).BeatLink(h.link))
	tab.Wait(`lent.includes("山田 太郎")`)
}
