package ui_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"lawfall/game/bot"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/rehearsal"
	"lawfall/game/client/ui"
	"lawfall/game/run/replay"
	"lawfall/game/run/save"
	"lawfall/game/view"
	"lawfall/gen/content"
)

var racedScript = sync.OnceValue(func() *rehearsal.Script { return rehearsal.Ending(content.Builtin(), bot.Careful, view.Won) })

// racer is a player whose host notes what it is given.
type racer struct {
	*rehearsal.Player
	copied, address, said string
	files                 map[string][]byte
}

func newRacer(turns int, device input.Device) *racer {
	r := &racer{files: map[string][]byte{}}
	r.Player = racedScript().Join(turns, ui.Host{
		Copy:     func(text string) error { r.copied = text; return nil },
		SetLink:  func(link string) { r.address = link },
		Announce: func(text string) { r.said += text + "\n" },
		Download: func(name string, data []byte) (string, error) { r.files[name] = data; return name, nil },
	}, rehearsal.Desktop, device)
	return r
}

func (r *racer) open(text string) { r.Open(text); r.Step() }

func (r *racer) expectTurn(t *testing.T, turn int) {
	t.Helper()
	if got, want := r.Status(), fmt.Sprintf("%016x", racedScript().Game(turn).Hash()); got.Turn != turn || got.Hash != want {
		t.Fatalf("the screen shows %+v, want turn %d", got, turn)
	}
}

func rivalRun(name string, turns int) *replay.Recording {
	return racedScript().Record(save.Memory(), name, turns, 200*time.Millisecond)
}

func TestTheViewerPlaysPausesStepsAndSeeks(t *testing.T) {
	run := rivalRun("Rival", len(racedScript().Commands))
	r := newRacer(0, input.Keyboard)
	r.open(run.Link("https://h/"))
	r.Pause(time.Second)
	usual := r.Status().Turn
	r.Key("ArrowUp")
	r.Pause(time.Second)
	if fast := r.Status().Turn - usual; usual < 4 || usual > 6 || fast < 9 || fast > 11 {
		t.Errorf("at five turns a second it plays %d, and at double speed %d", usual, fast)
	}
	r.Key("Space")
	r.Key("Home")
	r.Pause(time.Second)
	r.expectTurn(t, 0)
	for _, c := range []struct {
		key  string
		turn int
	}{
		{"ArrowRight", 1}, {"PageDown", run.Splits[0].Turn}, {"PageDown", run.Splits[1].Turn}, {"KeyV", run.Splits[1].Turn},
		{"PageUp", run.Splits[0].Turn}, {"End", run.Turns}, {"ArrowLeft", run.Turns - 1},
	} {
		r.Key(c.key)
		r.expectTurn(t, c.turn)
	}
	r.Device = input.Mouse
	for _, target := range r.Survey().Targets {
		if target.Label == "Timeline" {
			r.Tap(target.Rect.Centre())
			break
		}
	}
	r.expectTurn(t, (run.Turns+1)/2)
}

func TestAWinIsSharedAndItsLinksAreRaced(t *testing.T) {
	commands := racedScript().Commands
	winner := newRacer(len(commands)-1, input.Mouse)
	winner.Give(commands[len(commands)-1])
	winner.Pause(2 * time.Second)
	winner.Pick("Copy result")
	friend := newRacer(3, input.Keyboard)
	friend.Key("F3")
	if friend.open(winner.copied); !strings.Contains(friend.said, "To beat: your rival won in") || strings.Count(winner.copied, "\n") != 2 {
		t.Errorf("the result %q tells a friend %q", winner.copied, friend.said)
	}

	winner.Pick("Save file")
	for name, data := range winner.files {
		friend.OpenFile(name, data)
	}
	friend.Step()
	friend.Key("End")
	friend.expectTurn(t, len(commands))
	friend.Key("F3")
	if friend.expectTurn(t, 0); strings.Contains(friend.address, "#") {
		t.Errorf("racing leaves the address at %.60s", friend.address)
	}

	pins := func() int { return len(friend.Frame.Overlay.Quads) }
	alone := pins()
	friend.open(rivalRun("One", 20).Link("https://h/") + "\n" + rivalRun("Two", 30).Link("https://h/"))
	if friend.expectTurn(t, 0); pins() <= alone {
		t.Error("two more ghosts add nothing to the picture")
	}
}

func TestANoticeWaitsUntilItCanBeRead(t *testing.T) {
	r := newRacer(0, input.Keyboard)
	wait := func(hidden bool) {
		for r.Display.Hidden = hidden; r.Now%time.Minute < 50*time.Second; {
			r.Pause(time.Second / 2)
		}
		r.Display.Hidden = false
		r.Pause(time.Minute - r.Now%time.Minute) // one slow frame
	}
	wait(false)
	bare := len(r.Frame.HUD.Quads)
	r.Notify("Read me.")
	if wait(true); len(r.Frame.HUD.Quads) <= bare {
		t.Error("the notice ran out while the tab was hidden or the game was busy")
	}
	if wait(false); len(r.Frame.HUD.Quads) != bare {
		t.Error("the notice never leaves")
	}
}

func TestALongRunOffersItsFile(t *testing.T) {
	slow := racedScript().Record(save.Memory(), "", len(racedScript().Commands), time.Hour)
	r := newRacer(0, input.Mouse)
	r.open(slow.Link("https://h/"))
	r.Pick("Seed")
	if r.Pick("Save file"); r.copied != "" || len(r.files[slow.FileName()]) == 0 {
		t.Errorf("%d characters were copied, and the files are %d", len(r.copied), len(r.files))
	}
}

func TestABadLinkOrFileLeavesTheRunAlone(t *testing.T) {
	run := rivalRun("", 50)
	link, file := run.Link("https://h/"), run.File()
	r := newRacer(20, input.Keyboard)
	for cause, open := range map[string]func(){
		"cut short": func() { r.Open(link[:len(link)-8]) },
		"newer":     func() { r.Open(strings.Replace(link, "&v=", "&v=7", 1)) },
		"altered":   func() { r.OpenFile("a.lawrun", append(file, 1)) },
		"not Law":   func() { r.OpenFile("a.lawsave", file) },
		"its length": func() {
			run.Settings.Length++
			r.Open(link + " " + run.Link("https://h/"))
		},
	} {
		r.said = ""
		open()
		if r.Step(); !strings.Contains(r.said, cause) {
			t.Errorf("the player is told %q, want %q", r.said, cause)
		}
		r.Pick("OK")
		r.expectTurn(t, 20)
	}
}

func TestOnlyAShortRunRestartsOnOneKey(t *testing.T) {
	short, long := newRacer(20, input.Keyboard), newRacer(150, input.Keyboard)
	short.Key("F3")
	short.expectTurn(t, 0)
	for _, slip := range []string{"F3", "F3", "Enter", "F4", "Space"} {
		long.Key(slip)
		long.expectTurn(t, 150)
	}
}

func TestTheClocksStartIsMarkedOnOneFrame(t *testing.T) {
	r := newRacer(0, input.Keyboard)
	var marked []bool
	white := func() {
		var timer paint.Rect
		for _, target := range r.Survey().Targets {
			if target.Label == "Timer" {
				timer = target.Rect
			}
		}
		marked = append(marked, slices.ContainsFunc(r.Frame.HUD.Quads, func(q paint.Quad) bool {
			return q.Top == paint.White && float64(q.X1-q.X0) == timer.W && float64(q.Y0) >= timer.Y-1
		}))
	}
	white()
	for range 3 {
		r.Key("Space")
		white()
	}
	if !slices.Equal(marked, []bool{false, true, false, false}) {
		t.Errorf("the frames marked are %v", marked)
	}
}
