package platforms_test

import (
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"lawfall/web"
	"lawfall/web/site"
)

// firefoxSettings keep it off the network and free of first-run screens, and let it draw with no GPU.
const firefoxSettings = `
user_pref("network.dns.disabled", true);
user_pref("browser.shell.checkDefaultBrowser", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("termsofuse.bypassNotification", true);
user_pref("webgl.force-enabled", true);`

// reporter keeps telling the test's server where the page's run stands.
const reporter = `setInterval(() => {
  const run = performance.getEntriesByName("lawfall:playable")[0] && lawfall.status();
  const body = run ? "turn " + run.turn + ", " + run.hash + " after " + performance.getEntriesByType("navigation")[0].type : problem.textContent;
  fetch("/report", { method: "POST", body });
}, 100);`

func TestKeysInFirefoxGiveTheNativeHashAndAReloadResumes(t *testing.T) {
	r, dir, profile := rehearse(t), t.TempDir(), t.TempDir()
	files := maps.Clone(must(plainSite())(t))
	files["index.html"], files["reporter.js"] = append(files["index.html"], `<script src="reporter.js"></script>`...), []byte(reporter)
	check(t, files.Write(dir))
	check(t, site.Files{"user.js": []byte(firefoxSettings)}.Write(profile))
	var reported atomic.Value
	reported.Store("")
	routes := http.NewServeMux()
	var got downloads
	routes.Handle("/", got.counting(web.Handler(dir)))
	routes.HandleFunc("POST /report", func(_ http.ResponseWriter, request *http.Request) {
		text, _ := io.ReadAll(request.Body)
		reported.Store(string(text))
	})
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)

	d := &desktop{t: t, log: os.DevNull}
	d.display, d.dump = xvfb(t)
	program, err := exec.LookPath("firefox-esr")
	if err != nil {
		program = "firefox"
	}
	firefox := exec.CommandContext(t.Context(), program, "--new-instance", "--profile", profile, r.link.Link(server.URL+"/"))
	firefox.Env = append(os.Environ(), d.display, "WAYLAND_DISPLAY=", "HOME="+profile)
	check(t, firefox.Start())
	t.Cleanup(func() { _ = firefox.Wait() })

	shown := func() string { return reported.Load().(string) }
	d.until("the opening", "turn 0", func() string { turn, _, _ := strings.Cut(shown(), ","); return turn })
	d.window("windowfocus", "--sync")
	for _, press := range r.keys {
		d.press(press.x)
	}
	want := fmt.Sprintf("turn %d, %s", len(r.keys), r.hash)
	d.until("the run", want+" after navigate", shown)
	d.press("F5")
	d.until("the run", want+" after reload", shown)
	got.once(t)
}

// downloads holds the path of each request for a part of the game's module.
type downloads struct {
	mutex sync.Mutex
	paths []string
}

func (d *downloads) counting(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if path.Ext(request.URL.Path) == ".wasm" {
			d.mutex.Lock()
			d.paths = append(d.paths, request.URL.Path)
			d.mutex.Unlock()
		}
		next.ServeHTTP(w, request)
	})
}

// once checks that the game was downloaded, and no part of it twice.
func (d *downloads) once(t *testing.T) {
	t.Helper()
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if len(d.paths) == 0 || len(slices.Compact(slices.Sorted(slices.Values(d.paths)))) < len(d.paths) {
		t.Errorf("the game was downloaded as %q", d.paths)
	}
}
