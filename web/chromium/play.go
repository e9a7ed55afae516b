package chromium

import (
	"context"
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

// Press presses and lets go of real keys in turn, without waiting for frames. Keys
// have their physical names, such as "ArrowUp", "KeyG" or "Numpad7", and may start
// with "Shift+".
func (tab *Tab) Press(keys ...string) {
	tab.t.Helper()
	for _, key := range keys {
		tab.Hold(key)
		tab.Release(key)
	}
}

// Hold presses a key and keeps it down.
func (tab *Tab) Hold(key string) {
	tab.t.Helper()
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
