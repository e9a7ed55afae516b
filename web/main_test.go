package web_test

import (
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"lawfall/web"
	"lawfall/web/chromium"
	"lawfall/web/site"
)

// subPath is where the tests' host keeps the site, since it must work under any.
const subPath = "/games/law fall/"

// built is the site, compiled once for all the tests.
var built = sync.OnceValues(func() (site.Files, error) { return site.Build(site.Options{Version: "test"}) })

// host serves a site on loopback until the test ends.
type host struct {
	*httptest.Server
	dir  string
	link string // of the start page
}

func serve(t *testing.T) host {
	t.Helper()
	files, err := built()
	must(t, err)
	return serveFiles(t, files)
}

func serveFiles(t *testing.T, files site.Files) host {
	t.Helper()
	dir := t.TempDir()
	must(t, files.Write(dir+subPath))
	server := httptest.NewServer(web.Handler(dir))
	t.Cleanup(server.Close)
	return host{server, dir + subPath, server.URL + strings.ReplaceAll(subPath, " ", "%20")}
}

// play opens a query such as "?seed=ash" in a new browser, and waits until its run
// takes input. The test fails if the page ever logs an error.
func play(t *testing.T, query string) (*chromium.Tab, host) {
	t.Helper()
	h := serve(t)
	tab := chromium.Launch(t)
	t.Cleanup(func() {
		if logged := tab.Errors(); len(logged) > 0 {
			t.Errorf("the page logged errors: %q", logged)
		}
	})
	tab.Play(h.link + query)
	return tab, h
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
