package platforms_test

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"mime"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/andybalholm/brotli"
	cdppage "github.com/chromedp/cdproto/page"

	"lawfall/game/tools/release"
	"lawfall/web/chromium"
	"lawfall/web/site"
)

// publicSite is what these tests give as SITE. Nothing is ever asked of it.
const publicSite = "https://example.org/lawfall/"

var publicBuild = sync.OnceValues(func() (site.Files, error) {
	options := site.Options{Address: publicSite, Released: []int{1}}
	files, err := site.Build(options)
	if err != nil {
		return nil, err
	}
	lab, err := site.BuildLab(options)
	maps.Copy(files, lab)
	return files, err
})

// upload returns all that `make web` writes, but for the brotli copies.
func upload(t *testing.T) site.Files {
	files, old := maps.Clone(must(publicBuild())(t)), os.DirFS(must(must(release.Of(1))(t).Site(func(line string) { t.Log(line) }, "", true))(t))
	check(t, fs.WalkDir(old, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files["v/1/"+name], err = fs.ReadFile(old, name)
		}
		return err
	}))
	return files
}

// habits is how a host differs from a plain file server.
type habits struct {
	folder    string // that the site is in, with both slashes
	mostFiles int
	mostBytes int // in one file
	cache     string
	brotli    bool // it sends FILE.br; the others gzip
	oldTypes  bool // it knows no type for .wasm
	jekyll    bool // it drops names that begin with _ or a dot
	noFolders bool // a folder's address is refused
	bareNames bool // it redirects from PAGE.html to PAGE, and from index.html to its folder
}

// mockHost serves a site with a host's habits, and fails the test if it has to refuse anything.
type mockHost struct {
	*httptest.Server
	habits
	t      *testing.T
	files  site.Files
	folder atomic.Value
}

func newMockHost(t *testing.T, h habits) *mockHost {
	m := &mockHost{habits: h, t: t, files: upload(t)}
	for name, data := range m.files {
		if h.mostBytes > 0 && len(data) > h.mostBytes || h.jekyll && (strings.Contains("/"+name, "/_") || strings.Contains("/"+name, "/.")) {
			t.Errorf("the host would not take %s, of %d bytes", name, len(data))
		}
	}
	if withCopies := 2 * len(m.files); h.mostFiles > 0 && withCopies > h.mostFiles {
		t.Errorf("the host would not take %d files", withCopies)
	}
	m.folder.Store(h.folder)
	m.Server = httptest.NewServer(m)
	t.Cleanup(m.Close)
	return m
}

func (m *mockHost) link() string { return m.URL + m.folder.Load().(string) }

func (m *mockHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name, inside := strings.CutPrefix(r.URL.Path, m.folder.Load().(string))
	switch {
	case m.bareNames && strings.HasSuffix(name, ".html"):
		to := *r.URL
		to.Path = strings.TrimSuffix(strings.TrimSuffix(to.Path, ".html"), "index")
		http.Redirect(w, r, to.String(), http.StatusPermanentRedirect)
		return
	case m.bareNames && m.files[name+".html"] != nil:
		name += ".html"
	case strings.HasSuffix(r.URL.Path, "/") && !m.noFolders:
		name += "index.html"
	}
	data, found := m.files[name]
	if !inside || !found {
		if path.Base(name) != "favicon.ico" {
			m.t.Errorf("the host refuses %s", r.URL)
		}
		w.WriteHeader(http.StatusForbidden)
		return
	}
	kind := mime.TypeByExtension(path.Ext(name))
	if m.oldTypes && path.Ext(name) == ".wasm" {
		kind = ""
	}
	w.Header().Set("Content-Type", cmp.Or(kind, "application/octet-stream"))
	w.Header().Set("Cache-Control", m.cache)
	var packer io.WriteCloser
	if w.Header().Set("Content-Encoding", "gzip"); m.brotli {
		w.Header().Set("Content-Encoding", "br")
		packer = brotli.NewWriterLevel(w, brotli.BestSpeed)
	} else {
		packer, _ = gzip.NewWriterLevel(w, gzip.BestSpeed)
	}
	_, _ = io.Copy(packer, bytes.NewReader(data)) // The browser may have left.
	_ = packer.Close()
}

func TestTheSiteWorksOnEachHostThatTheDocsName(t *testing.T) {
	for name, h := range map[string]habits{
		"GitHub Pages":     {folder: "/lawfall/", cache: "max-age=600", mostBytes: 100 << 20, jekyll: true},
		"Cloudflare Pages": {folder: "/", cache: "public, max-age=0, must-revalidate", mostFiles: 20_000, mostBytes: 25 << 20, bareNames: true},
		"your own server":  {folder: "/games/lawfall/", brotli: true, oldTypes: true},
	} {
		t.Run(name, func(t *testing.T) {
			host, tab := newMockHost(t, h), chromium.Launch(t)
			tab.Go(host.link() + "lab.html?gen=plant&seed=ash")
			tab.Wait(`document.querySelector("h1 a")`)
			tab.Follow(chromium.Eval[string](tab, `document.querySelector("h1 a").href`) + "?seed=ash&v=1")
			tab.Wait(`location.href.startsWith(%q) && document.body.dataset.rules === "1"`, host.link()+"v/1/")

			tab.Play(host.link() + "?seed=ash")
			tab.Wait(`location.href.startsWith(%q)`, host.link()+"?seed="+tab.Status().Seed)
			tab.Wait(`(await navigator.serviceWorker.getRegistration())?.active?.state === "activated"`)
			host.Close()
			tab.Play(host.link() + "?seed=ember")
		})
	}
}

// goBetween has a framed page tell the one round it how it stands, and click or paste what that asks it to.
const goBetween = `if (top === self) addEventListener("message", ({ data }) => (window.framed = data));
else {
	addEventListener("message", ({ data }) => {
		if (data.startsWith("#")) return document.querySelector(data).click();
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", data);
		dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
	});
	setInterval(async () => top.postMessage({
		path: location.pathname, rules: document.body?.dataset.rules, ready: document.body?.classList.contains("ready"), status: window.lawfall?.status(),
		playable: performance.getEntriesByName("lawfall:playable").length, copy: document.getElementById("shared")?.value,
		resume: document.getElementById("resume")?.textContent, workers: (await navigator.serviceWorker.getRegistrations()).length,
		loopback: (await navigator.permissions.query({ name: "loopback-network" })).state,
	}, "*"), 100);
}`

// On itch.io the game is in a frame of another origin, which gets no query and has a new address for each upload.
func TestTheSiteWorksInAFrameOnItch(t *testing.T) {
	host, tab := newMockHost(t, habits{folder: "/html/1001/", mostFiles: 1000, mostBytes: 200 << 20, noFolders: true}), chromium.Launch(t)
	store := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><body style="margin: 0"><iframe src="%sindex.html" allow="autoplay; fullscreen *; gamepad; xr" width="950" height="590"></iframe>`, host.link())
	}))
	defer store.Close()
	chromium.Call(tab, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: goBetween})
	give := func(what string) {
		chromium.Eval[bool](tab, fmt.Sprintf(`(frames[0].focus(), frames[0].postMessage(%q, "*"), true)`, what))
	}

	tab.Go(store.URL)
	tab.Wait("window.framed?.ready")
	give("#play")
	tab.Wait("framed.playable")
	tab.Press("Space", "F2")
	tab.Wait("framed.status.turn === 1 && framed.copy.startsWith(%q + framed.status.seed)", publicSite+"?seed=")
	seed := chromium.Eval[string](tab, "framed.status.seed")
	if !chromium.Eval[bool](tab, `framed.workers === 0 && framed.loopback === "denied"`) {
		t.Errorf("the frame should keep no worker, and be told that LiveSplit is out of reach: %s", chromium.Eval[string](tab, "JSON.stringify(framed)"))
	}

	host.folder.Store("/html/1002/")
	tab.Go(store.URL)
	tab.Wait(`window.framed?.path === "/html/1002/index.html" && framed.resume.includes("turn 1")`)
	give("#resume")
	tab.Wait("framed.status?.seed === %q && framed.status.turn === 1", seed)
	give(publicSite + "?seed=ash&v=1")
	tab.Wait(`framed.path === "/html/1002/v/1/index.html" && framed.rules === "1"`)
}
