//go:build js

// Wasm is the game's entry point in a browser. It joins the screens to the page,
// whose side is in web/site/page.
package main

import (
	"fmt"
	"runtime/debug"
	"syscall/js"

	"lawfall/game/client/ui"
	"lawfall/game/client/xr"
	"lawfall/game/run/save"
	"lawfall/gen/content"
	"lawfall/wasm/ages"
)

// openingHeap is how many bytes the heap may reach before a run is on screen. Collecting
// while it is small would run half a dozen times and delay the first frame.
const openingHeap = 96 << 20

func main() {
	percent, limit := debug.SetGCPercent(-1), debug.SetMemoryLimit(openingHeap)
	page := js.Global().Get("lawfallPage")
	loaded := make(chan *content.Content)
	go func() { loaded <- ages.Builtin() }() // while the browser opens its storage
	store, err := save.Open()
	h := host(page, store)
	h.StoreFault = err
	h.Playable = func() {
		page.Call("playable")
		debug.SetGCPercent(percent)
		debug.SetMemoryLimit(limit)
	}
	app := ui.New(<-loaded, h)
	page.Call("attach", handles(app))
	if err := xr.Run(app, xr.Options{}); err != nil {
		page.Call("show", "failed", "The game has stopped: "+err.Error())
	}
}

func host(page js.Value, store save.Store) ui.Host {
	location, body := js.Global().Get("location"), js.Global().Get("document").Get("body")
	site, league := location.Get("origin").String()+location.Get("pathname").String(), body.Call("hasAttribute", "data-league").Bool()
	if public := body.Get("dataset").Get("site"); public.Truthy() && !league { // A league's page must talk to the league that served it.
		site = public.String()
	}
	calm := js.Global().Call("matchMedia", "(prefers-reduced-motion: reduce)")
	return ui.Host{
		Store:         store,
		Earlier:       earlierSites{page},
		Site:          site,
		League:        league,
		SetLink:       func(link string) { page.Call("setLink", link) },
		Announce:      func(text string) { page.Call("announce", text) },
		PickFile:      func() { page.Call("pickFile") },
		ShowPack:      func(news string) { page.Call("showPack", news) },
		ShowMenu:      func(problem string) { page.Call("show", "menu", problem) },
		OfferResume:   func(link string, turns int) { page.Call("offerResume", link, turns) },
		HideMenu:      func() { page.Call("show", "game") },
		ReducedMotion: func() bool { return calm.Get("matches").Bool() },
		SetLook:       func(textScale float64, contrast bool) { page.Call("setLook", textScale, contrast) },
		ShowNotices:   func(lines string) { page.Call("showNotices", lines) },
		CopyLater: func(text string, copied func()) {
			var answered js.Func
			answered = js.FuncOf(func(_ js.Value, args []js.Value) any {
				if answered.Release(); args[0].Bool() {
					copied()
				}
				return nil
			})
			page.Call("copy", text).Call("then", answered)
		},
		AskText: func(label, text string, done func(string)) {
			var answered js.Func
			answered = js.FuncOf(func(_ js.Value, args []js.Value) any {
				if answered.Release(); !args[0].IsNull() {
					done(args[0].String())
				}
				return nil
			})
			page.Call("askText", label, text, answered)
		},
		Download: func(name string, data []byte) (string, error) {
			bytes := js.Global().Get("Uint8Array").New(len(data))
			js.CopyBytesToJS(bytes, data)
			page.Call("saveFile", name, bytes)
			return "", nil
		},
	}
}

// earlierSites is the sites under v/N/.
type earlierSites struct{ page js.Value }

func (e earlierSites) Prepare(rules int, _ func(string)) error {
	if !e.page.Call("hasVersion", rules).Bool() {
		return fmt.Errorf("this site lacks rules version %d: `make web` in a clone of Lawfall builds one that has it", rules)
	}
	return nil
}

func (e earlierSites) Open(rules int, link string, _ []byte) { e.page.Call("handOver", rules, link) }

// handles is the Game of game.d.ts.
func handles(app *ui.App) map[string]any {
	text := func(take func(string)) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any { take(args[0].String()); return nil })
	}
	return map[string]any{
		"open":   text(app.Open),
		"roll":   text(app.Roll),
		"show":   text(app.Show),
		"refuse": text(app.Refuse),
		"openFile": js.FuncOf(func(_ js.Value, args []js.Value) any {
			data := make([]byte, args[1].Length())
			js.CopyBytesToGo(data, args[1])
			app.OpenFile(args[0].String(), data)
			return nil
		}),
		"status": js.FuncOf(func(js.Value, []js.Value) any {
			s := app.Status()
			if s.Seed == "" {
				return nil
			}
			return map[string]any{"seed": s.Seed, "turn": s.Turn, "hash": s.Hash, "outcome": s.Outcome}
		}),
	}
}
