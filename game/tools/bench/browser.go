package main

import (
	"fmt"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"sync"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"

	"lawfall/web"
	"lawfall/web/chromium"
	"lawfall/web/site"
)

// visits is how many first visits, each with a new profile, a page's figure is the median of.
const visits = 5

// barePage is the least that runs a Go program. It takes the program's arguments from
// the link's fragment, and keeps the first line that it prints.
const barePage = `<!doctype html><link rel="icon" href="data:,"><body><script src="wasm_exec.js"></script><script>
const go = new Go();
go.argv.push(...location.hash.slice(1).split(",").map(decodeURIComponent));
console.log = (line) => (window.printed ??= line);
WebAssembly.instantiateStreaming(fetch("game.wasm"), go.importObject).then((loaded) => go.run(loaded.instance));
</script>`

func (b *bench) bareSite(program []byte) site.Files {
	glue, err := site.Glue()
	b.check(err)
	return site.Files{"index.html": []byte(barePage), "wasm_exec.js": glue, "game.wasm": program}
}

// emptyGame returns the baseline, stripped and otherwise as Go builds it.
func (b *bench) emptyGame() []byte {
	path := filepath.Join(b.dir, "empty.wasm")
	_, err := site.Go([]string{"GOOS=js", "GOARCH=wasm"}, "build", "-trimpath", "-ldflags=-s -w", "-o", path, "lawfall/game/tools/bench/testdata/empty")
	b.check(err)
	program, err := os.ReadFile(path)
	b.check(err)
	return program
}

func (b *bench) serve(files site.Files) (link string) {
	dir, err := os.MkdirTemp(b.dir, "site")
	b.check(err)
	b.check(files.Write(dir))
	server := httptest.NewServer(web.Handler(dir))
	b.Cleanup(server.Close)
	return server.URL + "/"
}

// visit measures something in a browser that has seen nothing.
func (b *bench) visit(measure func(*chromium.Tab) float64) float64 {
	defer b.unwind(len(b.cleanups))
	return measure(chromium.Launch(b))
}

// throttle gives a tab a line of 20 Mbit/s and 40 ms, once the browser has started and can paint.
func throttle(tab *chromium.Tab) {
	tab.Screenshot()
	chromium.Call(tab, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Latency: 40, DownloadThroughput: 20e6 / 8, UploadThroughput: -1}},
	})
}

func inject(tab *chromium.Tab, script string) {
	chromium.Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

func (b *bench) wasm() {
	link := b.serve(b.bareSite(b.compile("lawfall/game/tools/bench/probe", site.Browser)))
	probe := func(name string) []float64 {
		defer b.unwind(len(b.cleanups))
		tab := chromium.Launch(b)
		tab.Patience *= 10
		tab.Follow(link + "#" + name + "," + url.PathEscape(b.phrase))
		tab.Wait("window.printed")
		return b.numbers(chromium.Eval[string](tab, "window.printed"))
	}
	plan := probe("plans")[0]
	row("A standard world's plan, wasm", ms(plan), "", "100 ms", plan <= 100)
	turns := probe("turns")
	for i, what := range []string{"A turn in wasm, stairs included, 99.9th percentile", "The same with its picture composed"} {
		row(what, fmt.Sprintf("%s (worst %s)", ms(turns[2*i]), ms(turns[2*i+1])), "one frame", "16 ms", turns[2*i] <= 16)
	}
	seek := probe("seeks")[0]
	row("Seeking in a standard win, wasm, the slowest of 50", ms(seek), "", "200 ms", seek <= 200)
	memory := probe("memory")[0]
	row("Memory over an epic win in wasm", fmt.Sprintf("%.0f MB", memory), "", "256 MB", memory <= 256)
}

func (b *bench) page() {
	ours, err := site.Build(site.Options{})
	b.check(err)
	ours = ours.FirstVisit()
	empty := b.bareSite(b.emptyGame())
	var packing sync.WaitGroup
	packing.Go(ours.Precompress)
	empty.Precompress()
	packing.Wait()
	megabytes := func(files site.Files) string { return fmt.Sprintf("%.2f MB", float64(files.Download())/1e6) }
	note("First download, brotli", "%s; an empty Ebitengine game is %s", megabytes(ours), megabytes(empty))

	link, emptyLink := b.serve(ours), b.serve(empty)
	usable := median(visits, func() float64 {
		return b.visit(func(tab *chromium.Tab) float64 {
			throttle(tab)
			tab.Go(link)
			const moments = `["first-contentful-paint", "lawfall:usable"].map((name) => performance.getEntriesByName(name)[0]?.startTime)`
			tab.Wait(moments + ".every(Boolean)")
			return chromium.Eval[float64](tab, "Math.max(..."+moments+")")
		})
	})
	boohu := b.boohuTitle()
	row("A usable start page at 20 Mbit/s and 40 ms", ms(usable), "Boohu's title "+ms(boohu.value)+boohu.source, "300 ms", usable <= 300)

	playable := func(link string) float64 {
		return median(visits, func() float64 {
			return b.visit(func(tab *chromium.Tab) float64 { tab.Go(link); return tab.Playable() })
		})
	}
	first, baseline := playable(link+"?seed="+url.QueryEscape(b.phrase)), playable(emptyLink)
	row("From a link to playable, on loopback", fmt.Sprintf("%s (%.2f×)", ms(first), first/baseline),
		"empty game's first frame "+ms(baseline), "1.5×", first <= 1.5*baseline)
}
