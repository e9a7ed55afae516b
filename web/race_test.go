package web_test

import (
	"encoding/base64"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/performance"
	"github.com/coder/websocket"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/run/replay"
	"lawfall/game/run/save"
	"lawfall/game/run/session"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/seed"
	"lawfall/web/chromium"
)

// paces returns the keys that let some turns pass.
func paces(turns int) []string { return slices.Repeat([]string{"Space"}, turns) }

func showRecords(tab *chromium.Tab) {
	chromium.Eval[bool](tab, `(document.querySelector("[data-screen=records]").click(), true)`)
}

func hears(tab *chromium.Tab, text string) {
	tab.Wait(`document.body.innerText.includes(%[1]q) || document.querySelector("#messages").textContent.includes(%[1]q)`, text)
}

// drop drops a file on the page.
func drop(tab *chromium.Tab, name string, data []byte) {
	chromium.Eval[bool](tab, fmt.Sprintf(`{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([Uint8Array.from(atob(%q), (c) => c.charCodeAt(0))], %q));
		document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
	}`, base64.StdEncoding.EncodeToString(data), name))
}

func TestARunInChromiumVerifiesNativelyFromItsLink(t *testing.T) {
	tab, _ := play(t, "?seed=ash")
	chromium.Eval[bool](tab, `(navigator.clipboard.writeText = async (text) => { window.copied = text; }, true)`)
	showRecords(tab)
	tab.Press("Tab", "Tab")
	tab.Choose("Your name", "ArrowUp")
	tab.Wait(`document.activeElement.id == "answer"`)
	chromium.Call(tab, input.InsertText, input.InsertTextParams{Text: "Zoë <b>"})
	chromium.Eval[bool](tab, `(document.activeElement.form.requestSubmit(document.querySelector("#question button")), true)`)
	tab.Wait(`document.activeElement.tagName == "CANVAS"`)
	tab.Press("Escape", "Space", "Space", "ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "Space")
	tab.Wait("lawfall.status().turn > 3")
	tab.Press("F10")
	tab.Choose("Splits and rivals", "ArrowDown", "ArrowRight", "ArrowLeft")
	tab.Choose("Copy replay", "ArrowRight")
	tab.Wait("window.copied")

	link, err := world.ParseLink(chromium.Eval[string](tab, "copied"), time.Now())
	must(t, err)
	run, err := replay.FromLink(link)
	must(t, err)
	_, err = replay.Verify(content.Builtin(), run)
	must(t, err)
	if status := tab.Status(); status.Turn != run.Turns || status.Hash != fmt.Sprintf("%016x", run.Hash) || run.Time == 0 || run.Runner != "Zoë <b>" || run.Origin != replay.SetFirstTry {
		t.Errorf("the page is at %+v, and its link holds %+v", status, run.Result)
	}

	paste(tab, "beat this: "+chromium.Eval[string](tab, "copied"))
	hears(tab, "Spoil Your First Try?")
	tab.Choose("Watch anyway", "ArrowRight")
	tab.Wait(`location.hash.startsWith("#replay=")`)
}

// longRun returns the first of the careful bot's epics that goes on for long enough.
func longRun(t *testing.T) *replay.Recording {
	t.Helper()
	const enough, tries = 5000, 8 // turns, and seeds
	c := content.Builtin()
	for code := range seed.Code(tries) {
		r := replay.NewRecorder(game.New(c, world.New(c, world.Settings{Seed: code, Length: world.Epic, Difficulty: world.Easy})))
		bot.Drive(r.Game, bot.Careful, func(cmd game.Command) ([]view.Event, error) { return r.Do(cmd, 0) })
		if r.Turns > enough {
			return r.Recording()
		}
	}
	t.Fatalf("no epic lasts %d turns", enough)
	return nil
}

func TestANativeRunVerifiesAndSeeksQuicklyInChromium(t *testing.T) {
	run := longRun(t)
	tab, _ := play(t, run.Link(""))
	tab.Press("End")
	tab.Wait("lawfall.status().turn == %d", run.Turns)
	if status := tab.Status(); status.Hash != fmt.Sprintf("%016x", run.Hash) || status.Outcome != run.Outcome.String() {
		t.Fatalf("the page ends on %+v, and the run on %016x", status, run.Hash)
	}

	// The page's own processor time is measured, as the clock would count a software renderer's.
	chromium.Call(tab, performance.Enable, performance.EnableParams{TimeDomain: performance.EnableTimeDomainThreadTicks})
	spent := func() time.Duration {
		metrics := chromium.Call(tab, performance.GetMetrics, struct{}{}).Metrics
		i := slices.IndexFunc(metrics, func(m *performance.Metric) bool { return m.Name == "ScriptDuration" })
		return time.Duration(metrics[i].Value * float64(time.Second))
	}
	var took []time.Duration
	for _, key := range slices.Repeat([]string{"PageUp", "ArrowLeft", "PageUp"}, min(len(run.Splits)/2, 8)) {
		turn, before := tab.Status().Turn, spent()
		tab.Press(key)
		tab.Wait("lawfall.status().turn != %d", turn)
		took = append(took, spent()-before)
	}
	slices.Sort(took)
	t.Logf("%d seeks in %d turns: median %v, slowest %v", len(took), run.Turns, took[len(took)/2], slices.Max(took))
	if slices.Max(took) > 200*time.Millisecond {
		t.Error("seeking is too slow")
	}
}

func TestReloadsAndClosedTabsResume(t *testing.T) {
	tab, h := play(t, "?seed=ash")
	for round := range 2 {
		turn := tab.Status().Turn + 1 + 3*round
		tab.Press(paces(1 + 3*round)...)
		tab.Wait("lawfall.status().turn == %d", turn)
		want := tab.Status()
		tab.Go("about:blank")
		tab.Play(h.link + "?seed=ash")
		if got := tab.Status(); got != want {
			t.Fatalf("the run was at %+v and resumes at %+v", want, got)
		}
	}

	// A reload in the very task that shows a turn.
	chromium.Eval[bool](tab, `{
		const from = lawfall.status().turn, watch = () => {
			if (lawfall.status().turn < from + 3) return requestAnimationFrame(watch);
			addEventListener("pagehide", () => sessionStorage.left = lawfall.status().turn);
			location.reload();
		};
		watch(), true;
	}`)
	tab.Press(paces(3)...)
	tab.Wait("sessionStorage.left && window.lawfall?.status()")
	if left, got := chromium.Eval[int](tab, "+sessionStorage.left"), tab.Status().Turn; got < left-1 || got > left {
		t.Errorf("the page was left at turn %d and resumes at %d", left, got)
	}

	second := tab.NewTab()
	second.Go(h.link + "?seed=ash")
	hears(second, "open in another tab")
}

func TestForbiddenStorageIsSaidAndPlayGoesOn(t *testing.T) {
	h, tab := serve(t), chromium.Launch(t)
	chromium.Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: `Object.defineProperty(window, "indexedDB", { get() { throw new DOMException("no", "SecurityError"); } })`,
	})
	tab.Play(h.link + "?seed=ash")
	hears(tab, "the browser forbids it")
	tab.Press(paces(2)...)
	tab.Wait("lawfall.status().turn == 2")
}

func TestFullStorageIsSaidAndTheSaveSurvives(t *testing.T) {
	tab, h := play(t, "?seed=ash")
	tab.Press(paces(3)...)
	tab.Wait("lawfall.status().turn == 3")
	want := tab.Status()
	chromium.Eval[bool](tab, `(IDBObjectStore.prototype.put = () => { throw new DOMException("full", "QuotaExceededError"); }, true)`)
	tab.Press(paces(2)...)
	hears(tab, "storage is full")
	tab.Wait("lawfall.status().turn == 5")
	if tab.Play(h.link + "?seed=ash"); tab.Status() != want {
		t.Errorf("the save was at %+v and resumes at %+v", want, tab.Status())
	}
}

// mockLiveSplit is a WebSocket server on a port of the test's own.
func mockLiveSplit(t *testing.T) (port int, commands <-chan string) {
	heard := make(chan string, 1000)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{OriginPatterns: []string{"127.0.0.1:*"}})
		for err == nil && r.URL.Path == "/livesplit" {
			var message []byte
			if _, message, err = conn.Read(t.Context()); err == nil {
				heard <- string(message)
			}
			if string(message) == "getcurrenttimerphase" {
				err = conn.Write(t.Context(), websocket.MessageText, []byte("NotRunning"))
			}
		}
	}))
	t.Cleanup(server.Close)
	return server.Listener.Addr().(*net.TCPAddr).Port, heard
}

func TestAnExportMovesBothWaysAndTheBrowserDrivesLiveSplit(t *testing.T) {
	port, commands := mockLiveSplit(t)
	link, _ := world.ParseLink("elm", time.Now())
	store := save.Memory()
	desktop := session.NewLibrary(content.Builtin(), store, time.Now)
	run, err := desktop.Open(link)
	must(t, err)
	_, err = run.Do(game.Command{Verb: game.Wait})
	must(t, err)
	run.Close()
	must(t, save.Put(store, "racing", session.Options{LiveSplit: session.Outlet{On: true, Port: port}}))
	file, err := desktop.Export()
	must(t, err)

	tab, h := play(t, "?seed=ash")
	drop(tab, save.BundleName, file)
	hears(tab, "Imported 1 run in progress")
	tab.Play(h.link + "?seed=elm")
	if got := tab.Status().Hash; got != fmt.Sprintf("%016x", run.Game.Hash()) {
		t.Fatalf("the imported run is at %s", got)
	}
	for got := ""; !strings.Contains(got, "getcurrenttimerphase|starttimer|pausegametime|setgametime 0|"); {
		select {
		case command := <-commands:
			got += command + "|"
		case <-time.After(time.Minute):
			t.Fatalf("LiveSplit was told %q", got)
		}
	}

	chromium.Eval[bool](tab, `(lawfallPage.saveFile = (_, bytes) => { window.saved = btoa(Array.from(bytes, (b) => String.fromCharCode(b)).join("")); }, true)`)
	tab.Press("Space")
	tab.Wait("lawfall.status().turn == 2")
	showRecords(tab)
	tab.Choose("Export all", "ArrowRight", "ArrowDown")
	tab.Wait("window.saved")
	file, _ = base64.StdEncoding.DecodeString(chromium.Eval[string](tab, "saved"))
	_, err = desktop.Import(file)
	must(t, err)
	run, err = desktop.Open(link)
	if must(t, err); tab.Status().Hash != fmt.Sprintf("%016x", run.Game.Hash()) || run.Turns != 2 || run.Unranked || !run.Restored {
		t.Errorf("back on the desktop the run is %+v", run.Result)
	}
}
