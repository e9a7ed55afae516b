package chromium

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Status is what window.lawfall.status() says of the run on screen.
type Status struct {
	Seed    string `json:"seed"`
	Turn    int    `json:"turn"`
	Hash    string `json:"hash"`
	Outcome string `json:"outcome"`
}

// Play opens a link and waits until its run takes input.
func (tab *Tab) Play(link string) {
	tab.t.Helper()
	tab.Go(link)
	tab.Playable()
}

// Playable waits until a run takes input, and returns how many milliseconds after
// the page began to load it first did.
func (tab *Tab) Playable() float64 {
	tab.t.Helper()
	const mark = `performance.getEntriesByName("lawfall:playable")[0]`
	tab.Wait(mark)
	return Eval[float64](tab, mark+".startTime")
}

// Update is what the game reports each time that it has dealt with its input.
type Update struct {
	Unread int `json:"unread"` // signals that came too late for it
	Width  int `json:"width"`
	Height int `json:"height"`
	MS     int `json:"ms"` // on the game's own clock
}

// WaitForUpdate returns the game's first Update from now on of which a script is true. The
// script knows it as game.
func (tab *Tab) WaitForUpdate(format string, args ...any) Update {
	tab.t.Helper()
	return Eval[Update](tab, `new Promise((done) => {
		const before = window.lawfallUpdated;
		window.lawfallUpdated = (game) => {
			before?.(game);
			if (!(`+fmt.Sprintf(format, args...)+`)) return;
			window.lawfallUpdated = before;
			done(game);
		};
	})`)
}

// Settle waits until the game has acted on all the input that it has been given.
func (tab *Tab) Settle() Update {
	tab.t.Helper()
	return tab.WaitForUpdate("game.unread === 0")
}

// Status returns the status of the run on screen.
func (tab *Tab) Status() Status {
	tab.t.Helper()
	return Eval[Status](tab, "window.lawfall.status()")
}

// Call sends one protocol command, such as input.DispatchTouchEvent.
func Call[P, R any](tab *Tab, command cdp.Command[P, R], params P) R {
	tab.t.Helper()
	return Run(tab, func(ctx context.Context, target *chromedp.Target) (R, error) {
		return cdp.Call(ctx, target, command, params)
	})
}

// freezer holds the page's frames back while window.frozen is set, as it is while a key is
// being pressed. On a busy machine the protocol's own delays would make a press a hold.
const freezer = `{
	const frame = requestAnimationFrame;
	window.requestAnimationFrame = (then) => frame(function due(now) { window.frozen ? frame(due) : then(now); });
	addEventListener("keydown", (event) => (window.frozen = event.isTrusted && !window.holding), true);
	addEventListener("keyup", () => (window.frozen = window.holding = false), true);
}`

// Press presses and lets go of real keys in turn, without waiting for frames. Keys
// have their physical names, such as "ArrowUp", "KeyG" or "Numpad7", and may start
// with "Shift+".
func (tab *Tab) Press(keys ...string) {
	tab.t.Helper()
	for _, key := range keys {
		Call(tab, input.DispatchKeyEvent, keyEvent("keyDown", key))
		tab.Release(key)
	}
}

// Choose moves the focus with some keys in turn until a screen reader hears a label, and presses it.
func (tab *Tab) Choose(label string, keys ...string) {
	tab.t.Helper()
	for _, key := range slices.Repeat(keys, 12) {
		tab.Press(key)
		tab.Settle()
		if Eval[string](tab, `document.querySelector("#messages").lastChild?.textContent ?? ""`) == label {
			tab.Press("Enter")
			return
		}
	}
	tab.t.Fatalf("no %q in the menu", label)
}

// Hold presses a key and keeps it down.
func (tab *Tab) Hold(key string) {
	tab.t.Helper()
	Eval[bool](tab, "window.holding = true")
	Call(tab, input.DispatchKeyEvent, keyEvent("keyDown", key))
}

// Release lets go of a key.
func (tab *Tab) Release(key string) {
	tab.t.Helper()
	Call(tab, input.DispatchKeyEvent, keyEvent("keyUp", key))
}

func keyEvent(kind input.DispatchKeyEventType, key string) input.DispatchKeyEventParams {
	code, shifted := strings.CutPrefix(key, "Shift+")
	event := input.DispatchKeyEventParams{Type: kind, Code: code, Key: code}
	for _, family := range []string{"Key", "Digit", "Numpad"} {
		if symbol, ok := strings.CutPrefix(code, family); ok && len(symbol) == 1 {
			event.Key = strings.ToLower(symbol)
		}
	}
	if shifted {
		event.Modifiers = int64(chromedp.ModifierShift)
	}
	return event
}
