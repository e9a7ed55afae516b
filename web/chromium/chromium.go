// Package chromium drives a real headless Chromium, for the tests and the
// benchmarks. Every method waits for its result and reports a failure to the test.
package chromium

import (
	"context"
	"fmt"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Patience is how long a step may take unless its tab says otherwise. Software WebGL on a busy machine is slow.
const Patience = 2 * time.Minute

// Test is the part of testing.TB that a tab reports to.
type Test interface {
	Helper()
	Fatalf(format string, args ...any)
	Cleanup(func())
}

// Tab is one page of a browser.
type Tab struct {
	// Context is for chromedp calls that Tab has no method for.
	Context context.Context
	// Patience is how long any one step may take.
	Patience time.Duration

	t      Test
	lock   sync.Mutex
	errors []string
}

// Launch starts a browser with an empty profile and a 960×600 page, until the test
// ends. The CHROMIUM setting names the program if it is not in a usual place.
func Launch(t Test, extra ...chromedp.ExecAllocatorOption) *Tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		// As on any machine with no GPU, the page itself is then drawn by the processor, and not through an emulated GPU.
		chromedp.Flag("disable-gpu-compositing", true),
		// The browser's own toolbar is never seen, and preparing it takes a processor.
		chromedp.Flag("disable-features", "Translate,InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup"),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium refuses to start as root without it.
		chromedp.WSURLReadTimeout(Patience),
	)
	if path := os.Getenv("CHROMIUM"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	browser, stop := chromedp.NewExecAllocator(context.Background(), append(options, extra...)...)
	t.Cleanup(stop)
	return newTab(t, browser)
}

// NewTab opens another page in the same browser, with the same storage.
func (tab *Tab) NewTab() *Tab { return newTab(tab.t, tab.Context) }

func newTab(t Test, parent context.Context) *Tab {
	t.Helper()
	ctx, stop := chromedp.NewContext(parent)
	t.Cleanup(stop)
	tab := &Tab{Context: ctx, Patience: Patience, t: t}
	messages := chromedp.Console(ctx)
	go func() {
		for message, err := range messages {
			if err == nil && (message.Type == "error" || message.Type == chromedp.ConsoleException) {
				tab.lock.Lock()
				tab.errors = append(tab.errors, message.Text+" "+message.URL)
				tab.lock.Unlock()
			}
		}
	}()
	tab.Do(chromedp.EmulateViewport(960, 600))
	Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: freezer})
	return tab
}

// Errors returns what the page has logged as errors, breaches of its security policy included.
func (tab *Tab) Errors() []string {
	tab.lock.Lock()
	defer tab.lock.Unlock()
	return slices.Clone(tab.errors)
}

// Run performs one action and returns its result.
func Run[T any](tab *Tab, action chromedp.Action[T]) T {
	tab.t.Helper()
	ctx, stop := context.WithTimeout(tab.Context, tab.Patience)
	defer stop()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		tab.t.Fatalf("browser: %v; the page logged %q", err, tab.Errors())
	}
	return result
}

// Do performs actions in order.
func (tab *Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	Run(tab, chromedp.Steps(steps...))
}

// Eval returns the value of a script, waiting for it if it is a promise.
func Eval[T any](tab *Tab, script string) T {
	tab.t.Helper()
	return Run(tab, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

// Go loads a page.
func (tab *Tab) Go(link string) {
	tab.t.Helper()
	tab.Do(chromedp.Navigate(link))
}

// Follow starts to load a page and does not wait, for one that redirects or never rests.
func (tab *Tab) Follow(link string) {
	tab.t.Helper()
	tab.Go("about:blank")
	Eval[chromedp.Void](tab, fmt.Sprintf("location.href = %q", link))
}

// Wait returns once a script's value is truthy, even if the page reloads meanwhile.
func (tab *Tab) Wait(format string, args ...any) {
	tab.t.Helper()
	condition := fmt.Sprintf(format, args...)
	ctx, stop := context.WithTimeout(tab.Context, tab.Patience)
	defer stop()
	check := chromedp.Evaluate[bool]("(async () => Boolean(await ("+condition+")))()", chromedp.EvalAwaitPromise)
	for {
		met, err := chromedp.Run(ctx, check)
		if met {
			return
		}
		if ctx.Err() != nil {
			tab.t.Fatalf("waited in vain for %s: %v; the page shows %q and logged %q",
				condition, err, Eval[string](tab, `document.getElementById("problem")?.textContent ?? ""`), tab.Errors())
		}
		time.Sleep(25 * time.Millisecond)
	}
}

// Click clicks the elements that CSS selectors name, in turn, as each becomes visible.
func (tab *Tab) Click(selectors ...string) {
	tab.t.Helper()
	for _, selector := range selectors {
		tab.Do(chromedp.Click(chromedp.CSS(selector)))
	}
}

// Screenshot returns the page as a PNG.
func (tab *Tab) Screenshot() []byte {
	tab.t.Helper()
	return Run(tab, chromedp.CaptureScreenshot())
}
