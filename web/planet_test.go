package web_test

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"lawfall/game"
	"lawfall/game/run/save"
	"lawfall/game/run/session"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/web/chromium"
)

// atTheThrone returns an endless run whose hero has been given each realm's seal, as far as the first planet's throne.
func atTheThrone(t *testing.T, library *session.Library, query string) *session.Run {
	t.Helper()
	link, err := world.ParseLink(query, time.Now())
	must(t, err)
	run, err := library.Open(link)
	must(t, err)
	for g := run.Game; ; setOut(t, run.Game, func(cmd game.Command) error { _, err := run.Do(cmd); return err }) {
		if g.Cleared, g.Offer = append(g.Cleared, g.Plan.Realm().Last), nil; g.Plan.Province.IsThrone() {
			return run
		}
	}
}

// setOut takes the first voyage from a realm that is free, and the first of whatever can be packed.
func setOut(t *testing.T, g *game.Game, play func(game.Command) error) {
	t.Helper()
	from := g.Plan
	for cmd := (game.Command{Verb: game.Act}); g.Plan == from; cmd.Verb = game.Choose {
		must(t, play(cmd))
	}
}

// One run is about to leave its first planet, and another has left. The host at first lacks the age that they come to.
func TestTheNextPlanetsAgeIsFetchedWhenNeededAndKept(t *testing.T) {
	const leavingLink, leftLink = "?seed=ash&length=endless", "?seed=elm&length=endless"
	library := session.NewLibrary(content.Builtin(), save.Memory(), time.Now)
	leaving, left := atTheThrone(t, library, leavingLink), atTheThrone(t, library, leftLink)
	setOut(t, left.Game, func(cmd game.Command) error { _, err := left.Do(cmd); return err })
	leaving.Close()
	left.Close()
	export, err := library.Export()
	must(t, err)
	setOut(t, leaving.Game, leaving.Game.Play)

	h, tab := serve(t), chromium.Launch(t)
	files, _ := built()
	names := files.Names()
	age := filepath.Join(h.dir, names[slices.IndexFunc(names, func(name string) bool { return path.Base(name) == "age-last.bin" })])
	must(t, os.Rename(age, age+".away"))
	tab.Play(h.link + "?seed=oak")
	drop(tab, "runs.lawsave", export)
	hears(tab, "Imported 2 runs")
	tab.Wait(workerReady)

	tab.Go(h.link + leftLink)
	hears(tab, "last age cannot be loaded")
	tab.Play(h.link + leavingLink)
	if chromium.Eval[bool](tab, `performance.getEntriesByType("resource").some(({ name }) => name.includes("/age-"))`) {
		t.Error("an age was asked for before it was needed")
	}
	tab.Press("Enter")
	hears(tab, "It is in another age")
	tab.Press("Enter")
	hears(tab, "could not be fetched")
	must(t, os.Rename(age+".away", age))
	tab.Press("Enter")
	tab.Wait(`lawfall.status().hash == "%016x"`, leaving.Game.Hash())

	h.Close()
	for _, run := range []*session.Run{left, leaving} {
		tab.Play(run.Link(h.link))
		if got, want := tab.Status().Hash, fmt.Sprintf("%016x", run.Game.Hash()); got != want {
			t.Errorf("offline, %s opens at %s, want %s", run.Link(""), got, want)
		}
	}
}
