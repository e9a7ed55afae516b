package ui_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"lawfall/game/client/input"
	"lawfall/game/client/rehearsal"
	"lawfall/game/client/ui"
	"lawfall/game/client/widget"
	"lawfall/game/run/save"
)

const site = "http://localhost/"

// tab is a visit to the game, whose host notes what it is given.
type tab struct {
	*rehearsal.Player
	host          ui.Host
	address, said string
}

func newTab(host ui.Host, device input.Device) *tab {
	t := &tab{}
	if host.Store == nil {
		host.Store = save.Memory()
	}
	t.host = host
	host.SetLink, host.Announce = func(link string) { t.address = link }, func(text string) { t.said += text + "\n" }
	t.Player = rehearsal.Sit(ui.New(builtin, host), rehearsal.Desktop, device)
	return t
}

// visit opens a link in a new tab, with a store that may be nil.
func visit(store save.Store, link string) *tab {
	t := newTab(ui.Host{Store: store}, input.Keyboard)
	t.open(link)
	return t
}

func (t *tab) open(text string) { t.Open(text); t.Step() }

func (t *tab) pick(labels ...string) {
	for _, label := range labels {
		t.Pick(label)
	}
}

func (t *tab) wait(turns int) {
	for range turns {
		t.Press(input.Wait)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// reload opens the tab's address on what is stored at this moment, with no warning to the tab.
func (t *tab) reload() *tab {
	return visit(must(save.Unpack(must(save.Export(t.host.Store)))), t.address)
}

// conduct returns how the run on screen is ranked, as the timer's tip has it.
func (t *tab) conduct() string {
	for _, w := range t.Survey().Targets {
		if w.Label == "Timer" {
			return w.Tip
		}
	}
	return ""
}

func (t *tab) expectConduct(tb testing.TB, want string) {
	tb.Helper()
	if got := t.conduct(); !strings.HasPrefix(got, want+" · sprint") {
		tb.Errorf("the run is %q, want %q", got, want)
	}
}

// seen returns the log, and every button with its key.
func (t *tab) seen() (lines []string) {
	s := t.Survey()
	for _, m := range s.Log {
		lines = append(lines, fmt.Sprintf("%d %d %s", m.Turn, m.Tone, m))
	}
	for _, w := range s.Targets {
		lines = append(lines, fmt.Sprint(w.Label, w.Action, w.Tip, w.Rect))
	}
	return append(lines, t.address, t.Status().Hash)
}

func expectSameAfterReload(t *testing.T, before *tab) *tab {
	t.Helper()
	after := before.reload()
	if got, want := after.seen(), before.seen(); !slices.Equal(got, want) {
		only := func(a, b []string) []string {
			return slices.DeleteFunc(slices.Clone(a), func(line string) bool { return slices.Contains(b, line) })
		}
		t.Fatalf("a reload at turn %d brings %q, and loses %q", before.Status().Turn, only(got, want), only(want, got))
	}
	return after
}

func TestAReloadChangesNothingInSightAllThroughARun(t *testing.T) {
	script := tour.Won()
	p := visit(nil, script.Link.Link(site))
	p.Watch = func([]input.Signal) { p.Frame.Atlas.Uploads = nil }
	reloads := 0
	for turn, cmd := range script.Commands[:len(script.Commands)-1] {
		// The long stretch between reloads outlasts the notes that are kept one by one.
		if p.Survey().Screens == 0 && (turn < 5 || turn%40 == 0 && turn < 200 || turn == len(script.Commands)-2) {
			p, reloads = expectSameAfterReload(t, p), reloads+1
		}
		p.Give(cmd)
	}
	if len(p.Survey().Log) < 50 || reloads < 6 {
		t.Errorf("the log has only %d messages, after %d reloads", len(p.Survey().Log), reloads)
	}
}

func TestAReloadKeepsAQuickSlot(t *testing.T) {
	p := visit(nil, "ash")
	onKey := func(action input.Action) string {
		targets := p.Survey().Targets
		if i := slices.IndexFunc(targets, func(w widget.Target) bool { return w.Action == action }); i >= 0 {
			return targets[i].Label
		}
		return ""
	}
	thing := onKey(input.Quick1)
	p.Press(input.Pack)
	p.pick(thing, "Quick slot", "Close", "Close")
	if p = expectSameAfterReload(t, p); thing == "" || onKey(input.Quick2) != thing {
		t.Errorf("%q is on the second quick slot, want %q", onKey(input.Quick2), thing)
	}
}

func TestAReloadKeepsTheChoiceOfCallingOpenOrShut(t *testing.T) {
	p := newTab(ui.Host{}, input.Keyboard)
	p.Roll("")
	p.Step()
	usual := p.Survey().View.Hero.Calling
	p.Press(input.Next)
	p = expectSameAfterReload(t, p)
	p.expectConduct(t, "Random seed")
	second := p.Survey().View.Hero.Calling
	if p.Press(input.Next); second == usual || p.Survey().View.Hero.Calling == second {
		t.Errorf("the calling went from %s to %s and %s", usual, second, p.Survey().View.Hero.Calling)
	}
	p.wait(2)
	p = expectSameAfterReload(t, p)
	played := p.Survey().View.Hero.Calling
	p.Press(input.Restart)
	p = expectSameAfterReload(t, p)
	if p.Press(input.Next); p.Survey().View.Hero.Calling == played {
		t.Error("after a reload, a restart offers no choice of calling")
	}

	fixed := expectSameAfterReload(t, visit(nil, "?seed=ash&calling="+second))
	if fixed.Press(input.Next); fixed.Survey().View.Hero.Calling != second {
		t.Error("a reload frees a calling that the link fixed")
	}
}

func TestAReloadKeepsTheMapAsItWasSet(t *testing.T) {
	p := visit(nil, "ash")
	picked := func() string {
		lines := strings.Split(strings.TrimSpace(p.said), "\n")
		name, _, _ := strings.Cut(lines[len(lines)-1], ".")
		return name
	}
	p.Press(input.Map)
	goal := picked()
	for range 20 { // to a site that is neither the goal nor underfoot
		p.said = ""
		p.Press(input.Next)
		if picked() != goal && !regexp.MustCompile(` \d?\d tiles away`).MatchString(p.said) {
			break
		}
	}
	bound := picked()
	p.pick("Showing land", "Travel")
	p.Press(input.Back)
	p = expectSameAfterReload(t, p)
	if p.Press(input.Map); picked() != bound || bound == goal || p.Shows("Showing land") {
		t.Errorf("the map opens at %q, want %q; it shows the plain land: %v", picked(), bound, p.Shows("Showing land"))
	}
}

func TestTwoTabsSettingsBothHold(t *testing.T) {
	store := save.Memory()
	one, two := visit(store, "ash"), visit(store, "elm")
	rebind := func(p *tab, action input.Action, key string) {
		p.Press(input.Menu)
		p.pick("Settings", "Controls", action.String())
		p.Key(key)
		p.pick("Close", "Close")
	}
	one.Press(input.ZoomIn)
	two.Press(input.Mute)
	rebind(one, input.Wait, "Comma")
	rebind(one, input.Map, "F6")
	rebind(two, input.Pack, "Semicolon")
	rebind(two, input.Journal, "F6")
	one.wait(1)
	two.wait(1)

	got := visit(store, "oak").Settings
	keys := []input.Action{got.Bindings.Action("Comma"), got.Bindings.Action("Semicolon"), got.Bindings.Action("F6")}
	if got.Zoom != 1 || !got.Muted || !slices.Equal(keys, []input.Action{input.Wait, input.Pack, input.Journal}) || slices.Contains(got.Bindings.Of(input.Map, false), "F6") {
		t.Errorf("the settings are %+v", got.Settings)
	}
	for _, id := range slices.Concat(one.Settings.Hinted, two.Settings.Hinted) {
		if !slices.Contains(got.Hinted, id) {
			t.Errorf("the hint %q will be given again", id)
		}
	}
}

func TestAnUntouchedOpeningStoresNoSettingsAndAnImportBringsThem(t *testing.T) {
	home := visit(nil, "ash")
	home.Press(input.Mute)
	home.Press(input.ZoomIn)
	home.wait(3)
	file := must(save.Export(home.host.Store))

	away := visit(nil, "ash")
	away.Pause(time.Minute)
	if names := must(away.host.Store.List("")); !away.Shows("Dismiss the hint") || slices.ContainsFunc(names, func(name string) bool { return !strings.HasPrefix(name, "save") }) {
		t.Errorf("an untouched opening shows no hint, or stores %v", names)
	}
	away.OpenFile("lawfall.lawsave", file)
	if away.open("ash"); !away.Settings.Muted || away.Settings.Zoom != 1 || away.Status().Turn != 3 {
		t.Errorf("the import gives %+v and %+v", away.Settings.Settings, away.Status())
	}
	away.expectConduct(t, "Set seed, first try · restored")

	used := visit(nil, "elm")
	used.Press(input.ZoomOut)
	used.wait(1)
	used.OpenFile("lawfall.lawsave", file)
	if used.Step(); !used.Settings.Muted || used.Settings.Zoom != -1 {
		t.Errorf("merged with a device's own, the settings are %+v", used.Settings.Settings)
	}
}

func TestImportingTheEndOfTheRunOnScreenClosesIt(t *testing.T) {
	here := visit(nil, "ash")
	here.Key("Space")
	file, err := save.Export(here.host.Store)
	if err != nil {
		t.Fatal(err)
	}
	there := newTab(ui.Host{}, input.Keyboard)
	there.OpenFile("a.lawsave", file)
	there.Open("ash")
	there.Step()
	there.Key("Space")
	there.Key("F3")
	if file, err = save.Export(there.host.Store); err != nil {
		t.Fatal(err)
	}
	here.OpenFile("b.lawsave", file)
	if here.Step(); here.Status() != (ui.Status{}) || !strings.Contains(here.said, "1 past run") || visit(here.host.Store, "ash").Status().Turn != 0 {
		t.Errorf("the run is still at %+v, and the player was told %q", here.Status(), here.said)
	}
}
