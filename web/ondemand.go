package web

import (
	"html/template"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// waitingPage reloads itself once a request that waits for the site is answered.
var waitingPage = template.Must(template.New("").Parse(`<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Lawfall</title>
<body style="margin: 0; height: 100vh; display: grid; place-content: center; background: #0d0b1e; color: #eee6d3; font: 18px system-ui; text-align: center">
<p id="news" role="status" style="max-width: 42em; padding: 0 1em">Building {{.}} of Lawfall, which plays this run. This happens once.</p>
<progress id="bar" style="margin: auto; width: 16em; accent-color: #f0c05a"></progress>
<script type="module">
const answer = await fetch("./").catch(() => new Response("The server has stopped.", { status: 503 }));
if (answer.ok) location.reload();
else [document.getElementById("news").textContent, document.getElementById("bar").hidden] = [await answer.text(), true];
</script>
`))

// OnDemand is Handler for a folder that build makes when it is first needed. Meanwhile
// a browser is shown a page that names it, and other requests wait. A build that failed
// is tried again at the next request.
func OnDemand(name string, build func() (dir string, err error)) http.Handler {
	const unnoticed = 200 * time.Millisecond
	var building sync.Mutex
	var built atomic.Pointer[string]
	ready := func() error {
		building.Lock()
		defer building.Unlock()
		if built.Load() != nil {
			return nil
		}
		dir, err := build()
		if err == nil {
			built.Store(&dir)
		}
		return err
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var patience <-chan time.Time
		if strings.Contains(r.Header.Get("Accept"), "text/html") {
			patience = time.After(unnoticed)
		}
		done := make(chan error, 1)
		go func() { done <- ready() }()
		select {
		case <-patience:
			w.Header().Set("Cache-Control", "no-store")
			_ = waitingPage.Execute(w, name)
		case err := <-done:
			if err != nil {
				http.Error(w, err.Error(), http.StatusInternalServerError)
				return
			}
			Handler(*built.Load()).ServeHTTP(w, r)
		}
	})
}
