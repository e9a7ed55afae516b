package platforms_test

import (
	"encoding/base64"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"lawfall/game/client/prefs"
	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/run/save"
	"lawfall/game/run/session"
	"lawfall/game/tools/release"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/web"
	"lawfall/web/chromium"
	"lawfall/web/site"
)

// These tests play version 1's real builds, which never change. In each, a run on one
// world is stopped after some waits, and the bot loses a run on another.
const (
	stopped   = "?seed=ash&v=1"
	stoppedAt = 5 // turns
	doomed    = "?seed=76EC-B3PH-4AKP&calling=witch&difficulty=hard&tune=frail,restless,hunted,pauper,parched,action:2,distance:-2&v=1"
)

func versionOne(t *testing.T) (program string) {
	return must(release.Program(1, func(line string) { t.Log(line) }))(t)
}

// hashAfter returns version 1's hash of the stopped world after some waits.
func hashAfter(t *testing.T, waits int) string {
	command := exec.Command(versionOne(t), "pipe", stopped)
	command.Stdin, command.Env = strings.NewReader(strings.Repeat("wait\n", waits)), []string{save.HomeVariable + "=" + t.TempDir()}
	_, hash, _ := strings.Cut(must(site.Output(command))(t), fmt.Sprintf("Result: unfinished, %d turns, hash ", waits))
	return hash[:16]
}

// machine is a screen and a folder of saves, on which one program after another is started.
type machine struct {
	*desktop
	running *exec.Cmd
}

func newMachine(t *testing.T) *machine {
	m := &machine{desktop: &desktop{t: t, home: t.TempDir(), log: filepath.Join(t.TempDir(), "log")}}
	m.display, m.dump = xvfb(t)
	t.Cleanup(m.stop)
	return m
}

func (m *machine) start(command *exec.Cmd) {
	m.t.Helper()
	m.stop()
	m.awaitPicture(false)
	log := must(os.Create(m.log))(m.t)
	defer log.Close()
	command.Env, command.Stderr = append(command.Environ(), m.display, save.HomeVariable+"="+m.home), log
	check(m.t, command.Start())
	m.running = command
	m.awaitPicture(true)
}

// stop ends the program with no chance to save.
func (m *machine) stop() {
	if m.running != nil {
		_, _, m.running = m.running.Process.Signal(syscall.SIGTERM), m.running.Wait(), nil
	}
}

// awaitPicture waits until the screen shows a game that takes keys, or else nothing.
func (m *machine) awaitPicture(wanted bool) {
	m.t.Helper()
	m.until("whether there is a picture", fmt.Sprint(wanted), func() string {
		dump := must(os.ReadFile(m.dump))(m.t)
		pixels := dump[len(dump)-4*screenWidth*screenHeight:]
		shades := map[byte]bool{}
		for i := 0; i < len(pixels); i += 101 {
			shades[pixels[i]] = true
		}
		return fmt.Sprint(len(shades) > 16)
	})
	if wanted {
		m.window("windowfocus", "--sync")
	}
}

// keys presses keys in turn. Muting works on every screen and is stored, so turning it on
// and off shows that a key has been taken before the next is sent.
func (m *machine) keys(keys ...string) {
	m.t.Helper()
	for _, key := range keys {
		m.press(key)
		for range 2 {
			want := fmt.Sprint(!m.settings().Muted)
			m.press("F9")
			m.until("muting after "+key, want, func() string { return fmt.Sprint(m.settings().Muted) })
		}
	}
}

func (m *machine) store() save.Store { return must(save.Folder(m.home))(m.t) }

func (m *machine) library() *session.Library {
	return session.NewLibrary(content.Builtin(), m.store(), time.Now)
}

// awaitRun waits for the last played of the saved runs.
func (m *machine) awaitRun(rules, turns int) {
	m.t.Helper()
	m.until("the saved run", fmt.Sprint(rules, turns), func() string {
		if runs := m.library().Runs(); len(runs) > 0 {
			return fmt.Sprint(runs[0].Settings.Rules, runs[0].Turns)
		}
		return "none"
	})
}

func (m *machine) awaitEnds(n int) race.History {
	m.t.Helper()
	m.until("the number of runs that have ended", fmt.Sprint(n), func() string { return fmt.Sprint(len(m.library().History())) })
	return m.library().History()
}

func (m *machine) settings() (s prefs.Settings) {
	check(m.t, save.Get(m.store(), "settings", &s))
	return s
}

func (m *machine) files(prefix string) map[string]string {
	files := map[string]string{}
	for _, name := range must(m.store().List(prefix))(m.t) {
		files[name] = string(must(m.store().Read(name))(m.t))
	}
	return files
}

// giveUp files the stopped run, and checks that it is version 1's own after that many waits.
func (m *machine) giveUp(waits int) *race.Entry {
	m.t.Helper()
	before := len(m.library().History())
	m.keys("F3")
	history := m.awaitEnds(before + 1)
	e := history[slices.IndexFunc(history, func(e *race.Entry) bool { return e.Outcome == view.Unfinished })]
	if want := hashAfter(m.t, waits); e.Turns != waits || fmt.Sprintf("%016x", e.Hash) != want || !e.Ranked() {
		m.t.Errorf("the run came to %+v, want turn %d and %s, ranked", e.Result, waits, want)
	}
	return e
}

// upgrading is a host whose site starts as version 1's, and a browser that visits it.
type upgrading struct {
	*chromium.Tab
	t                  *testing.T
	dir, link          string
	offline, noWorkers atomic.Bool
}

func newUpgrading(t *testing.T) *upgrading {
	u := &upgrading{t: t, dir: t.TempDir()}
	u.copyVersionOne(".")
	files := web.Handler(u.dir)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case u.offline.Load():
			panic(http.ErrAbortHandler)
		case u.noWorkers.Load() && strings.HasSuffix(r.URL.Path, "/sw.js"):
			http.NotFound(w, r)
		default:
			files.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	u.Tab, u.link = chromium.Launch(t), server.URL+"/"
	return u
}

func (u *upgrading) copyVersionOne(folder string) {
	built := must(must(release.Of(1))(u.t).Site(func(line string) { u.t.Log(line) }, "", true))(u.t)
	check(u.t, os.CopyFS(filepath.Join(u.dir, folder), os.DirFS(built)))
}

var newSite = sync.OnceValues(func() (site.Files, error) { return site.Build(site.Options{Released: []int{1}}) })

func (u *upgrading) upgrade() {
	check(u.t, must(newSite())(u.t).Write(u.dir))
	u.copyVersionOne("v/1")
}

// stopInMidRun plays the stopped run's waits, and leaves once a reload has shown them to be stored.
func (u *upgrading) stopInMidRun() {
	u.Play(u.link + stopped)
	u.Press(slices.Repeat([]string{"Space"}, stoppedAt)...)
	u.Wait("lawfall.status().turn === %d", stoppedAt)
	u.Do(chromedp.Reload())
	u.Wait("lawfall.status()?.turn === %d", stoppedAt)
}

// expectOld waits for version 1's own site to show a position.
func (u *upgrading) expectOld(turn int, hash string) {
	u.t.Helper()
	u.Wait(`location.pathname === "/v/1/" && lawfall.status()?.turn === %d`, turn)
	if got := u.Status().Hash; got != hash {
		u.t.Errorf("at turn %d the hash is %s, want %s", turn, got, hash)
	}
}

func (u *upgrading) hear(text string) {
	u.t.Helper()
	u.Wait(`document.querySelector("#messages").textContent.includes(%q)`, text)
}

func (u *upgrading) home() {
	u.Go(u.link)
	u.Wait(`document.body.dataset.rules !== "1" && document.body.classList.contains("ready")`)
}

func (u *upgrading) openFile(data []byte) {
	path := filepath.Join(u.t.TempDir(), "file")
	check(u.t, os.WriteFile(path, data, 0o644))
	u.home()
	u.Do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{path}))
}

func (u *upgrading) export() []byte {
	u.home()
	chromium.Eval[bool](u.Tab, `(lawfallPage.saveFile = (_, bytes) => { window.saved = btoa(Array.from(bytes, (b) => String.fromCharCode(b)).join("")); }, true)`)
	// By script, since Continue may appear above it and move it from under a pointer.
	chromium.Eval[bool](u.Tab, `(document.querySelector("[data-screen=records]").click(), true)`)
	u.Wait(`document.activeElement.tagName === "CANVAS"`)
	u.Choose("Export all", "ArrowRight", "ArrowDown")
	u.Wait("window.saved")
	return must(base64.StdEncoding.DecodeString(chromium.Eval[string](u.Tab, "saved")))(u.t)
}

// lost returns the recording of the run that the bot lost.
func lost(t *testing.T, library *session.Library) *replay.Recording {
	t.Helper()
	deaths := library.History().Where(func(e *race.Entry) bool { return e.Outcome == view.Died })
	if len(deaths) != 1 {
		t.Fatalf("the history is %+v", library.History())
	}
	return must(library.Recording(deaths[0]))(t)
}

func TestVersionOneGoesOnAfterAnUpgradeOnTheDesktop(t *testing.T) {
	m, lawfall := newMachine(t), binary(t, runtime.GOARCH)
	m.start(exec.Command(versionOne(t), doomed))
	m.keys("F8", "Right", "Return")
	m.awaitEnds(1)
	m.start(exec.Command(versionOne(t), stopped))
	m.keys(append([]string{"equal"}, slices.Repeat([]string{"space"}, stoppedAt)...)...)
	m.awaitRun(1, stoppedAt)
	m.stop()
	export, old := must(m.library().Export())(t), m.files("save-")

	// The new build plays a run of its own, and changes a setting.
	m.start(lawfall("elm"))
	m.keys("equal", "space", "space")
	m.awaitRun(world.Rules, 2)
	m.stop()
	if !maps.Equal(old, m.files("save-")) {
		t.Error("the new build has changed version 1's save")
	}
	own := m.files(fmt.Sprint("save", world.Rules))

	m.start(lawfall("https://any.host/" + stopped))
	m.keys("space")
	m.awaitRun(1, stoppedAt+1)

	m.start(lawfall())
	m.press("Return") // Continue
	m.until("the program", versionOne(t), func() string {
		program, _ := os.Readlink(fmt.Sprintf("/proc/%d/exe", m.running.Process.Pid))
		return program
	})
	m.window("windowfocus", "--sync")
	m.awaitPicture(true)
	m.keys("space")
	m.awaitRun(1, stoppedAt+2)
	if e := m.giveUp(stoppedAt + 2); e.Claims != (replay.Claims{Origin: replay.SetFirstTry}) {
		t.Errorf("the run has become %s", race.CategoryOf(&e.Result))
	}

	m.start(lawfall(lost(t, m.library()).Link("https://any.host/")))
	m.keys("Escape", "Return") // The viewer's menu, and Race this run.
	m.until("the ghosts", "1", func() string { return fmt.Sprint(len(m.files("rival-"))) })
	m.keys("space")
	m.awaitRun(1, 1)
	m.stop()

	if s := m.settings(); s.Zoom != 2 {
		t.Errorf("the settings are %+v, want what each build set", s)
	}
	if len(own) == 0 || !maps.Equal(own, m.files(fmt.Sprint("save", world.Rules))) || len(m.files(save.KeptPrefix)) > 0 {
		t.Error("version 1 has changed the new build's save")
	}

	u := newUpgrading(t)
	u.upgrade()
	u.openFile(export)
	u.hear("Imported 1 run in progress and 1 past run")
	u.home()
	u.Click("#resume")
	u.expectOld(stoppedAt, hashAfter(t, stoppedAt))
}

const noSaves = `new Promise((done) => (indexedDB.open("lawfall").onsuccess = ({ target: { result: database } }) => {
	database.transaction("pieces").objectStore("pieces").getAllKeys().onsuccess = ({ target }) => done(!target.result.some(([name]) => name.startsWith("save")));
	database.close();
}))`

func TestVersionOneGoesOnAfterAnUpgradeInChromium(t *testing.T) {
	u := newUpgrading(t)
	u.noWorkers.Store(true)
	u.Play(u.link + doomed)
	u.Press("F9", "Equal", "F8", "ArrowRight", "Enter")
	u.Wait(`lawfall.status().outcome === "died"`)
	death := u.Status()
	u.Wait(noSaves) // The status tells of the death while the run is still being filed.
	u.stopInMidRun()
	u.upgrade()

	u.Follow(u.link + stopped)
	u.expectOld(stoppedAt, hashAfter(t, stoppedAt))
	u.Press("Space")
	u.expectOld(stoppedAt+1, hashAfter(t, stoppedAt+1))
	u.home()
	u.Click("#resume")
	u.expectOld(stoppedAt+1, hashAfter(t, stoppedAt+1))

	m := newMachine(t)
	must(m.library().Import(u.export()))(t)
	if runs := m.library().Runs(); len(runs) != 1 {
		t.Fatalf("the runs in progress are %+v", runs)
	}
	if s := m.settings(); !s.Muted || s.Zoom != 1 {
		t.Errorf("the settings are %+v", s)
	}
	m.start(binary(t, runtime.GOARCH)(stopped))
	m.giveUp(stoppedAt + 1)
	m.stop()

	recording := lost(t, m.library())
	u.openFile(recording.File())
	u.Wait(`location.pathname === "/v/1/" && lawfall.status()`)
	u.Press("End")
	u.expectOld(death.Turn, death.Hash)

	// Two links in one message are a race, whose ghosts the new build stores for the old.
	u.home()
	recording.Runner = "Ghost"
	chromium.Eval[bool](u.Tab, fmt.Sprintf(`{
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", %q);
		document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
	}`, strings.Repeat(recording.Link(u.link)+" ", 2)))
	u.Wait(`location.pathname === "/v/1/"`)
	u.hear("To beat: Ghost died")
	u.Wait(`lawfall.status().turn === 0 && lawfall.status().seed === %q`, death.Seed)
}

func TestVersionOneGoesOnOfflineAfterItsWorkerIsReplaced(t *testing.T) {
	const workers = `(await navigator.serviceWorker.getRegistration())`
	u := newUpgrading(t)
	u.stopInMidRun()
	u.Wait(workers + `?.active?.state === "activated"`)
	u.upgrade()

	// The new build arrives behind the old one's back, and is first used with no connection.
	u.Do(chromedp.Reload())
	u.Wait(`document.body.dataset.rules === "1" && `+workers+`.waiting && lawfall.status()?.turn === %d`, stoppedAt)
	u.offline.Store(true)
	u.home()
	u.Click("#resume")
	u.expectOld(stoppedAt, hashAfter(t, stoppedAt))
	u.Press("Space")
	u.expectOld(stoppedAt+1, hashAfter(t, stoppedAt+1))

	// Once online, version 1's site keeps itself, and the copy that stood in for it goes.
	u.offline.Store(false)
	u.Follow(u.link + stopped)
	u.expectOld(stoppedAt+1, hashAfter(t, stoppedAt+1))
	u.Wait(workers + `.scope.endsWith("/v/1/") && ` + workers + `.active?.state === "activated" && (await caches.keys()).length === 2`)
	u.offline.Store(true)
	u.Follow(u.link + stopped)
	u.expectOld(stoppedAt+1, hashAfter(t, stoppedAt+1))
}
