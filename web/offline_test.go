package web_test

import (
	"path"
	"slices"
	"testing"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"lawfall/web/chromium"
	"lawfall/web/site"
)

const (
	workerReady = `(await navigator.serviceWorker.getRegistration())?.active?.state === "activated"`
	version     = `document.querySelector("footer").textContent`
)

func TestInstallsAndPlaysOffline(t *testing.T) {
	tab, h := play(t, "?seed=ash")
	tab.Wait(workerReady)
	if faults := chromium.Call(tab, cdppage.GetInstallabilityErrors, struct{}{}).InstallabilityErrors; len(faults) > 0 {
		t.Errorf("the site cannot be installed: %v", faults[0])
	}
	h.Close()
	tab.Play(h.link + "?seed=ember")
	if got := tab.Status().Seed; got != codeOf(t, "ember") {
		t.Errorf("offline, the link opened %s", got)
	}
	other := tab.NewTab()
	other.Go(h.link + "lab.html")
	other.Wait(`document.body.textContent.includes("Go online")`)
}

func TestAnAgeIsFetchedOnlyWhenPlayedAndThenKept(t *testing.T) {
	const agesKept = `(await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat().flatMap(({ url }) => /age-(\w+)\.bin/.exec(url)?.[1] ?? []).join()`
	tab, h := play(t, "?seed=ash")
	tab.Wait(workerReady)
	asked := chromium.Eval[bool](tab, `performance.getEntriesByType("resource").some(({ name }) => name.endsWith(".bin"))`)
	if kept := chromium.Eval[string](tab, "(async () => "+agesKept+")()"); asked || kept != "" {
		t.Errorf("the middle age fetched another, and kept %q", kept)
	}
	tab.Play(h.link + "?seed=ash&age=last")
	tab.Wait(agesKept + ` === "last"`)
	online := tab.Status()

	h.Close()
	tab.Play(h.link + "?seed=ash&age=last")
	if offline := tab.Status(); offline != online {
		t.Errorf("the run was %v, and offline is %v", online, offline)
	}
	other := tab.NewTab()
	other.Go(h.link + "?seed=ash&age=first")
	other.Wait(`document.body.textContent.includes("Go online")`)
}

func TestUpdateWaitsForTheStartPage(t *testing.T) {
	tab, h := play(t, "?seed=ash")
	tab.Wait(workerReady)

	// A new build replaces the old one on the host, whose files are then gone.
	files, err := built()
	must(t, err)
	var game []byte
	for _, name := range files.Names() {
		if slices.Contains(site.GameParts[:], path.Base(name)) {
			game = append(game, files[name]...)
		}
	}
	newer, err := site.Assemble(game, site.Options{Version: "newer"})
	must(t, err)
	must(t, newer.Write(h.dir))

	tab.Do(chromedp.Reload())
	tab.Playable()
	tab.Wait(`(await navigator.serviceWorker.getRegistration()).waiting`)
	tab.Do(chromedp.Reload())
	tab.Playable()
	if chromium.Eval[bool](tab, version+`.includes("newer")`) {
		t.Error("the build changed in mid-run")
	}

	tab.Go(h.link)
	tab.Wait(version + `.includes("newer")`)
	tab.Wait(`(await caches.keys()).length === 1`)
}
