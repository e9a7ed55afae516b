package ui_test

import (
	"errors"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/rehearsal"
	"lawfall/game/client/ui"
	"lawfall/game/client/widget"
	"lawfall/game/run/session"
	"lawfall/game/view"
	"lawfall/gen/mod"
)

// page is a web page's own menu.
type page struct {
	shown            bool
	problem, notices string
}

func onPage() (*tab, *page) {
	menu := &page{shown: true}
	return newTab(ui.Host{
		ShowMenu:    func(problem string) { menu.shown, menu.problem = true, problem },
		HideMenu:    func() { menu.shown = false },
		ShowNotices: func(lines string) { menu.notices = lines },
	}, input.Keyboard), menu
}

func TestAWarningBehindThePagesMenuIsSeen(t *testing.T) {
	const warning = "Storage is not available."
	hudAfterAWhile := func(warn bool) int {
		p, menu := onPage()
		if warn {
			p.Notify(warning)
		}
		for range 60 {
			p.Pause(time.Second / 2)
		}
		if warn && menu.notices != warning {
			t.Errorf("the menu shows %q", menu.notices)
		}
		if p.open("ash"); menu.notices != "" {
			t.Errorf("in the run, the menu still holds %q", menu.notices)
		}
		return len(p.Frame.HUD.Quads)
	}
	if hudAfterAWhile(true) <= hudAfterAWhile(false) {
		t.Error("the warning ran out behind the menu")
	}
}

func TestWhatCannotBeOpenedLeavesARunOnScreen(t *testing.T) {
	beat := rivalRun("Rival", 20).BeatLink(site)
	p, menu := onPage()
	p.open("ash")
	p.wait(2)
	address := p.address
	visit(p.host.Store, "elm").wait(1)
	for cause, open := range map[string]func(){
		"cut short":   func() { p.Open(beat[:len(beat)-8]) },
		"juggler":     func() { p.Open("?seed=ash&calling=juggler") },
		"0badf00d":    func() { p.Open("?seed=ash&pack=0badf00d") },
		"another tab": func() { p.Open("elm") },
		"too big":     func() { p.Refuse("the file is too big") },
	} {
		p.said, p.address = "", "typed over"
		open()
		if p.Step(); menu.shown || !strings.Contains(p.said, cause) || p.address != address {
			t.Errorf("the player is told %q, want %q; the menu is %+v at %s", p.said, cause, menu, p.address)
		}
		p.Pick("OK")
		turn := p.Status().Turn
		if p.wait(1); turn < 2 || p.reload().Status().Turn != turn+1 {
			t.Fatalf("after %q the run does not go on from turn %d, or is not saved", cause, turn)
		}
	}
}

func TestARunIsSaidToBeSavedOnlyIfItIs(t *testing.T) {
	script := tour.Won()
	turn := script.Best(func(v *view.View, _ []view.Event) int {
		if v.Turn > 100 && v.Offer == nil {
			return 1
		}
		return 0
	})
	for _, c := range []struct {
		full  bool
		fault error
	}{{}, {full: true}, {fault: errors.New("storage is not available")}} {
		disk := &rehearsal.Disk{Store: script.Store(turn)}
		p := newTab(ui.Host{Store: disk, StoreFault: c.fault}, input.Keyboard)
		p.open(script.Link.Link(site))
		disk.Full = c.full
		p.Give(script.Commands[turn])
		p.Press(input.Menu)
		p.Pick("New seed")
		if saved := !c.full && c.fault == nil; strings.Contains(p.said, "stays saved") != saved || strings.Contains(p.said, "cannot be saved just now") == saved {
			t.Errorf("with %+v the player is told %q", c, p.said)
		}
	}
}

func TestTheAppFilesAnEndOnceTheDiskHasRoom(t *testing.T) {
	script := tour.Won()
	last := len(script.Commands) - 1
	disk := &rehearsal.Disk{Store: script.Store(last)}
	p := visit(disk, script.Link.Link(site))
	disk.Full = true
	p.Give(script.Commands[last])
	disk.Full = false
	for patience := time.Now().Add(time.Minute); !strings.Contains(p.said, "being saved again"); p.Step() {
		if time.Sleep(rehearsal.FrameTime); time.Now().After(patience) {
			t.Fatalf("the player is told only %q", p.said)
		}
	}
	if library := session.NewLibrary(builtin, disk, time.Now); len(library.History()) != 1 || len(library.Runs()) != 0 {
		t.Errorf("the history is %+v, and %+v are in progress", library.History(), library.Runs())
	}
}

func TestCopiedIsSaidOnlyOnceItIsTrue(t *testing.T) {
	var copied func()
	p := newTab(ui.Host{CopyLater: func(_ string, done func()) { copied = done }}, input.Keyboard)
	p.open("ash")
	p.Press(input.CopyLink)
	if p.Pause(time.Minute); strings.Contains(p.said, "copied") {
		t.Errorf("before the browser answers, the player is told %q", p.said)
	}
	copied()
	if p.Step(); !strings.Contains(p.said, "was copied") {
		t.Errorf("afterwards the player is told %q", p.said)
	}
}

func TestEveryNewRunButTheDailyUsesTheChosenPack(t *testing.T) {
	example := must(mod.Open("../../../docs/example-pack"))
	title := func(p *tab, labels ...string) {
		p.Press(input.Menu)
		p.pick(append([]string{"Save and leave"}, labels...)...)
	}
	for way, c := range map[string]struct {
		start  func(*tab)
		packed bool
	}{
		"a new seed":       {func(p *tab) { p.Press(input.NewSeed) }, true},
		"a phrase":         {func(p *tab) { p.open("elm") }, true},
		"the title":        {func(p *tab) { title(p, "Play") }, true},
		"the daily":        {func(p *tab) { title(p, "Daily run") }, false},
		"the page's daily": {func(p *tab) { p.open("?seed=daily&length=sprint") }, false},
		"the form": {func(p *tab) {
			title(p, "Seed and options", "Seed")
			p.Send(input.Event{Kind: input.Typed, Control: "elm"})
			p.pick("OK", "Play")
		}, true},
	} {
		p := visit(nil, "ash")
		before := p.Status().Seed
		p.UsePack("example", example)
		p.Step()
		if c.start(p); p.Status().Seed == before || p.address == "" || strings.Contains(p.address, "pack=") != c.packed {
			t.Errorf("%s leads to %q", way, p.address)
		}
	}
}

func TestADialogKeepsItsPlaceAndWipingTheControlsAsks(t *testing.T) {
	p := newTab(ui.Host{}, input.Mouse)
	place := func(label string) paint.Rect {
		targets := p.Survey().Targets
		return targets[slices.IndexFunc(targets, func(w widget.Target) bool { return w.Label == label })].Rect
	}
	p.Settings.Bind(input.Wait, "Comma")
	for height := 400; height <= 900; height += 20 {
		p.Display.Size = image.Pt(960, height)
		p.Step()
		p.Pick("Settings")
		tab := place("Controls")
		p.Tap(tab.Centre())
		if p.Tap(tab.Centre()); p.Survey().Screens != 1 || place("Controls") != tab {
			t.Fatalf("at a height of %d a double click moves the tab from %v, or opens a screen", height, tab)
		}
		restore := place("Restore the usual controls")
		for _, x := range []float64{0.25, 0.75} {
			at := paint.Pt(restore.X+x*restore.W, restore.Centre().Y)
			p.Tap(at)
			if p.Tap(at); !p.Shows("Restore") {
				t.Fatalf("at a height of %d a double click answers the question", height)
			}
			p.Pause(time.Second)
			p.Pick("No")
		}
		p.Pick("Close")
	}
	if p.Settings.Bindings.Action("Comma") != input.Wait {
		t.Fatal("the controls were wiped")
	}
	p.pick("Settings", "Controls", "Restore the usual controls")
	p.Pause(time.Second)
	if p.Pick("Restore"); newTab(p.host, input.Mouse).Settings.Bindings.Action("Comma") != input.None {
		t.Error("saying yes restored nothing")
	}
}
