package ui_test

import (
	"compress/gzip"
	"errors"
	"io"
	"maps"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"

	"lawfall/game/client/input"
	"lawfall/game/client/rehearsal"
	"lawfall/game/client/ui"
	"lawfall/game/run/save"
	"lawfall/gen/content"
)

// upgraded is a player whose store was written by version 1: a save at turn 150, and a run
// given up at turn 120. It notes what version 1's build is asked to open.
type upgraded struct {
	*testing.T
	*rehearsal.Player
	store        save.Store
	prepare      func(progress func(string)) error
	opened, said string
	pack         []byte
}

func newUpgraded(t *testing.T) *upgraded {
	u := &upgraded{T: t, prepare: func(func(string)) error { return nil }}
	file, err := os.Open("../../run/session/testdata/v1.lawsave.gz")
	u.check(err)
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	u.check(err)
	export, err := io.ReadAll(unzipped)
	u.check(err)
	u.store, err = save.Unpack(export)
	u.check(err)
	app := ui.New(content.Builtin(), ui.Host{Store: u.store, Earlier: u, Announce: func(text string) { u.said += text + "\n" }})
	u.Player = rehearsal.Sit(app, rehearsal.Desktop, input.Mouse)
	u.Step()
	return u
}

func (u *upgraded) check(err error) {
	u.Helper()
	if err != nil {
		u.Fatal(err)
	}
}

func (u *upgraded) Prepare(_ int, progress func(string)) error { return u.prepare(progress) }

func (u *upgraded) Open(_ int, link string, pack []byte) { u.opened, u.pack = link, pack }

func (u *upgraded) until(what string, met func() bool) {
	u.Helper()
	for deadline := time.Now().Add(time.Minute); !met(); runtime.Gosched() {
		if u.Step(); time.Now().After(deadline) {
			u.Fatalf("waited in vain for %s; the player was told %q", what, u.said)
		}
	}
}

func (u *upgraded) handed() string {
	u.Helper()
	u.until("the hand-over", func() bool { return u.opened != "" })
	return u.opened
}

func (u *upgraded) stored() map[string]string {
	names, err := u.store.List("")
	u.check(err)
	stored := map[string]string{}
	for _, name := range names {
		data, _ := u.store.Read(name)
		stored[name] = string(data)
	}
	return stored
}

func (u *upgraded) recording() []byte {
	names, _ := u.store.List("run-")
	data, err := u.store.Read(names[0])
	u.check(err)
	return data
}

func (u *upgraded) pick(labels ...string) {
	for _, label := range labels {
		u.Pick(label)
	}
}

// waysIn is each way to a run of version 1, with what its link must hold.
func waysIn(seed string) map[string]struct {
	do   func(*upgraded)
	link string
} {
	return map[string]struct {
		do   func(*upgraded)
		link string
	}{
		"Continue":       {func(u *upgraded) { u.pick("Continue") }, seed + "&v=1"},
		"a saved run":    {func(u *upgraded) { u.pick("Records", seed) }, seed + "&v=1"},
		"Watch":          {func(u *upgraded) { u.pick("Records", "Stopped after 1:59.00, 120 turns", "Watch") }, "&v=1#replay="},
		"Play this seed": {func(u *upgraded) { u.pick("Records", "Stopped after 1:59.00, 120 turns", "Play this seed") }, seed + "&v=1"},
		"a file":         {func(u *upgraded) { u.OpenFile("run.txt", u.recording()) }, "&v=1#replay="},
		"a link":         {func(u *upgraded) { u.App.Open("try <https://h/?seed=ash&length=epic&v=1#beat=AAAA>!") }, "&length=epic&v=1#beat=AAAA"},
	}
}

const fixtureSeed = "9M6T-TQ05-4HK7"

func TestEveryWayToAnEarlierRunHandsItOverUntouched(t *testing.T) {
	for name, way := range waysIn(fixtureSeed) {
		u := newUpgraded(t)
		before := u.stored()
		way.do(u)
		if link := u.handed(); !strings.Contains(link, way.link) || u.Wish() != ui.Quit || !maps.Equal(before, u.stored()) {
			t.Errorf("%s hands over %.90q, or leaves the window open, or changes the store", name, link)
		}
	}
}

func TestWithNoEarlierBuildThePlayerIsToldAndNothingChanges(t *testing.T) {
	for name, way := range waysIn(fixtureSeed) {
		u := newUpgraded(t)
		u.prepare = func(func(string)) error { return errors.New("run `make install`") }
		before := u.stored()
		way.do(u)
		if u.until(name+" to name the command", func() bool { return strings.Contains(u.said, "`make install`") }); u.opened != "" || !maps.Equal(before, u.stored()) {
			t.Errorf("%s hands over %q, or changes the store", name, u.opened)
		}
	}
}

func TestASlowBuildShowsItsProgress(t *testing.T) {
	u, built := newUpgraded(t), make(chan struct{})
	u.prepare = func(progress func(string)) error { progress("Building."); <-built; return nil }
	u.Pick("Continue")
	u.until("the dialog", func() bool { return u.Shows("Not now") })
	close(built)
	u.handed()
}

func TestAnEarlierRunIsHandedOverWithItsPack(t *testing.T) {
	u := newUpgraded(t)
	const link = "?seed=ash&pack=abc&v=1"
	u.App.Open(link)
	u.until("the pack to be asked for", func() bool { return strings.Contains(u.said, "needs the content pack abc") })
	u.check(u.store.Write("pack-abc", []byte("a pack that only version 1 can load")))
	u.App.Open(link)
	if u.handed(); !strings.HasPrefix(string(u.pack), "a pack") {
		t.Errorf("the pack given is %q", u.pack)
	}
}
