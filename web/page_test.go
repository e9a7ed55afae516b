package web_test

import (
	"fmt"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/seed"
	"lawfall/web/chromium"
)

const problem = `document.getElementById("problem").textContent`

func codeOf(t *testing.T, phrase string) string {
	t.Helper()
	code, err := seed.Parse(phrase, time.Now())
	must(t, err)
	return code.String()
}

func address(t *testing.T, tab *chromium.Tab) url.Values {
	t.Helper()
	link, err := url.Parse(chromium.Eval[string](tab, "location.href"))
	must(t, err)
	return link.Query()
}

func TestFormStartsTheRunItDescribes(t *testing.T) {
	h := serve(t)
	tab := chromium.Launch(t)
	tab.Go(h.link)
	const phrase = "<b>Ash & ember</b>?"
	tab.Do(chromedp.SendKeys(chromedp.CSS("#seed"), phrase))
	tab.Click("[value=standard] + span", "[value=hard] + span", "[name=calling][value=witch] + span", "#tailor summary", "[value=frail]", "#play")
	tab.Playable()

	want := url.Values{
		"seed": {codeOf(t, phrase)}, "v": {world.Settings{}.Get("v")},
		"length": {"standard"}, "difficulty": {"hard"}, "calling": {"witch"}, "tune": {"frail"},
	}
	if got := address(t, tab); !maps.EqualFunc(got, want, slices.Equal) {
		t.Errorf("the address bar holds %v, want %v", got, want)
	}
	tab.Press("Space")
	tab.Wait("lawfall.status().turn === 1")
	tab.Wait(`document.querySelector("[role=log]").textContent`)
	for _, fetched := range chromium.Eval[[]string](tab, `performance.getEntriesByType("resource").map((r) => r.name)`) {
		if !strings.HasPrefix(fetched, h.link) {
			t.Errorf("the page fetched %s, which is outside the site", fetched)
		}
	}
	if logged := tab.Errors(); len(logged) > 0 {
		t.Errorf("the page logged %q", logged)
	}

	// The policy is in force.
	if chromium.Eval[bool](tab, `document.head.appendChild(Object.assign(document.createElement("script"), {text: "window.ran = true"})), window.ran === true`) {
		t.Error("an inline script ran")
	}

	played := tab.Status()
	tab.Go(h.link)
	tab.Click("#resume")
	tab.Playable()
	if got := tab.Status(); got != played {
		t.Errorf("Continue opens %+v, want %+v", got, played)
	}
}

func TestBadLinkIsExplainedAndEmptySeedRolls(t *testing.T) {
	h := serve(t)
	tab := chromium.Launch(t)
	tab.Go(h.link + "?seed=ash&length=<i>huge")
	tab.Wait(problem + `.includes("Length")`)
	if chromium.Eval[bool](tab, `lawfall.status() !== null || document.querySelector("#problem *") !== null`) {
		t.Error("a bad link started a run, or put markup in the page")
	}
	tab.Click("#play")
	tab.Playable()
	if got, shown := address(t, tab), tab.Status().Seed; got.Get("seed") != shown || got.Has("calling") {
		t.Errorf("the address bar holds %v for the seed %s", got, shown)
	}
}

func TestPlainMessages(t *testing.T) {
	h := serve(t)
	blind := chromium.Launch(t, chromedp.Flag("disable-webgl", true), chromedp.Flag("disable-webgl2", true))
	blind.Go(h.link + "?seed=ash")
	blind.Wait(problem + `.includes("needs WebGL")`)

	games, err := filepath.Glob(filepath.Join(h.dir, "*", "game-2.wasm"))
	must(t, err)
	whole, err := os.ReadFile(games[0])
	must(t, err)
	tab := chromium.Launch(t)
	must(t, os.Remove(games[0]))
	tab.Go(h.link + "?seed=ash")
	tab.Wait(problem + `.includes("could not be downloaded")`)

	must(t, os.WriteFile(games[0], whole, 0o644))
	tab.Click("#retry")
	tab.Playable()
}

func TestEveryCallingFitsAPhoneAndTellsItsRule(t *testing.T) {
	h, tab := serve(t), chromium.Launch(t)
	tab.Go(h.link)
	for _, size := range [][2]int64{{375, 553}, {750, 340}, {360, 640}} {
		chromium.Call(tab, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: size[0], Height: size[1], DeviceScaleFactor: 2, Mobile: true})
		tab.Wait(`innerWidth === %d && document.fonts.status === "loaded"`, size[0])
		if out := chromium.Eval[[]string](tab, `[...document.querySelectorAll("#callings span, #calling, #play")].filter((e) => {
			const r = e.getBoundingClientRect();
			return r.top < 0 || r.left < 0 || r.right > innerWidth || r.bottom > innerHeight || (e.id !== "calling" && Math.min(r.width, r.height) < 44);
		}).map((e) => e.id || e.firstChild.alt)`); len(out) > 0 {
			t.Errorf("at %v these are out of view or too small: %q", size, out)
		}
	}
	for _, calling := range content.Builtin().Callings.All {
		tab.Click(fmt.Sprintf("[title=%q] span", calling.Name))
		tab.Wait(`document.getElementById("calling").textContent.includes(%q)`, calling.Rule)
	}
}
