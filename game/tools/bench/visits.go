package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"maps"
	"mime"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path"
	"sync"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"lawfall/web/chromium"
	"lawfall/web/site"
)

// gzipped returns files as a host that only gzips sends them.
func gzipped(files site.Files) site.Files {
	sent := site.Files{}
	for name, data := range files {
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		_, _ = w.Write(data) // Writing to memory cannot fail.
		_ = w.Close()
		sent[name] = packed.Bytes()
	}
	return sent
}

// serve is a host that only gzips, and lets a browser keep each file for ten minutes.
func (b *bench) serve(files site.Files) (link string) {
	sent := gzipped(files)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := cmp.Or(r.URL.Path[1:], "index.html")
		if sent[name] == nil {
			http.NotFound(w, r)
			return
		}
		maps.Copy(w.Header(), http.Header{
			"Content-Encoding": {"gzip"}, "Content-Type": {mime.TypeByExtension(path.Ext(name))},
			"Content-Length": {fmt.Sprint(len(sent[name]))}, "Cache-Control": {"max-age=600"},
		})
		_, _ = w.Write(sent[name]) // The browser may have gone.
	}))
	b.Cleanup(server.Close)
	return server.URL + "/"
}

// visit measures something in a browser newly started on a profile, with a line of 20 Mbit/s and 40 ms.
func (b *bench) visit(profile string, measure func(*chromium.Tab) float64) float64 {
	defer b.unwind(len(b.cleanups))
	tab := chromium.Launch(b, chromedp.UserDataDir(profile))
	tab.Screenshot() // It has then started, and can paint.
	chromium.Call(tab, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Latency: 40, DownloadThroughput: 20e6 / 8, UploadThroughput: -1}},
	})
	value := measure(tab)
	b.check(chromedp.Cancel(tab.Context)) // which lets it write the profile
	return value
}

func (b *bench) newProfile() string {
	profile, err := os.MkdirTemp(b.dir, "profile")
	b.check(err)
	return profile
}

func inject(tab *chromium.Tab, script string) {
	chromium.Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// start times a link to a sprint in a new profile, and then another once the browser has been closed and opened.
func (b *bench) start() {
	const rounds, own, first, empty = 5, 0, 1, 2
	defer b.unwind(len(b.cleanups))
	links := [...]string{own: b.serve(b.ownSite()), first: b.serve(b.firstSite()), empty: b.serve(b.emptySite())}
	var took [2][len(links)][]float64
	for round := range rounds {
		for game, link := range links {
			profile := b.newProfile()
			for visit := range took {
				took[visit][game] = append(took[visit][game], b.visit(profile, func(tab *chromium.Tab) float64 {
					tab.Follow(link + "?seed=" + url.QueryEscape(b.seed(2*round+visit)))
					playable := tab.Playable()
					if game != empty {
						tab.Wait(`navigator.serviceWorker.ready.then((all) => all.active.state === "activated")`)
					}
					return playable
				}))
			}
			b.check(os.RemoveAll(profile))
		}
	}
	for visit, figure := range []string{"Link to playable, first visit (median of 5)", "The same, on a return visit"} {
		ours, theirs, target := median(took[visit][own]), median(took[visit][first]), []float64{0.85, 0.5}[visit]
		row(figure, times(ours, theirs), fmt.Sprintf("version 1 %s, empty game %s", ms(theirs), ms(median(took[visit][empty]))), fmt.Sprint(target, "×"), ours <= target*theirs)
	}
}

// download gives the size of a first visit, and how soon its form can be used.
func (b *bench) download() {
	defer b.unwind(len(b.cleanups))
	games := []site.Files{b.ownSite().FirstVisit(), b.firstSite().FirstVisit(), b.emptySite().FirstVisit()}
	sizes := func(figure string, pack func(site.Files) site.Files) {
		megabytes := make([]any, len(games))
		var packing sync.WaitGroup
		for i, files := range games {
			packing.Go(func() { megabytes[i] = float64(pack(files).Download()) / 1e6 })
		}
		packing.Wait()
		note(figure, fmt.Sprintf("%.2f MB", megabytes[0]), fmt.Sprintf("version 1 %.2f MB, empty game %.2f MB", megabytes[1:]...))
	}
	sizes("First download, gzip", gzipped)
	sizes("The same, brotli", func(files site.Files) site.Files { files.Precompress(); return files })

	link, usable := b.serve(b.ownSite()), make([]float64, 5)
	for i := range usable {
		usable[i] = b.visit(b.newProfile(), func(tab *chromium.Tab) float64 {
			tab.Go(link)
			const moments = `["first-contentful-paint", "lawfall:usable"].map((name) => performance.getEntriesByName(name)[0]?.startTime)`
			tab.Wait(moments + ".every(Boolean)")
			return chromium.Eval[float64](tab, "Math.max(..."+moments+")")
		})
	}
	row("A usable start page (median of 5)", ms(median(usable)), "", "300 ms", median(usable) <= 300)
}

// wasm times the game's parts in a browser, with no screen.
func (b *bench) wasm() {
	program, err := site.Compile("lawfall/game/tools/bench/probe", site.Browser)
	b.check(err)
	link := b.serve(b.bareSite(program))
	probe := func(name string) []float64 {
		defer b.unwind(len(b.cleanups))
		tab := chromium.Launch(b)
		tab.Patience *= 10
		tab.Follow(link + "#" + name + "," + url.PathEscape(b.phrase))
		tab.Wait("window.printed")
		return b.numbers(chromium.Eval[string](tab, "window.printed"))
	}
	plan := probe("plans")[0]
	row("A standard world's plan in wasm (mean of 40)", ms(plan), "", "100 ms", plan <= 100)
	turns := probe("turns")
	for i, what := range []string{"A turn of two standard wins in wasm, 99.9th percentile", "The same with its picture composed"} {
		row(what, fmt.Sprintf("%s (worst %s)", ms(turns[2*i]), ms(turns[2*i+1])), "", "16 ms", turns[2*i] <= 16)
	}
	seek := probe("seeks")[0]
	row("Seeking in a standard win in wasm, the slowest of 50", ms(seek), "", "200 ms", seek <= 200)
}
