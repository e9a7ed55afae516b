package web_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"lawfall/game"
	"lawfall/game/client/input"
	"lawfall/game/client/rehearsal"
	"lawfall/game/client/ui"
	"lawfall/gen/content"
	"lawfall/web/chromium"
	"lawfall/web/twin"
)

var (
	tour  = rehearsal.NewTour(content.Builtin())
	small = ui.Display{Size: image.Pt(800, 500), Scale: 1}
)

func openTwin(t *testing.T, display ui.Display, device input.Device, reduced bool) *twin.Twin {
	t.Helper()
	return twin.Open(chromium.Launch(t), serve(t).link, tour.Won(), display, device, reduced)
}

func wantInStep(t *testing.T, both *twin.Twin) {
	t.Helper()
	both.Tab.Settle()
	if got, want := both.Tab.Status(), chromium.Status(both.Status()); got != want {
		t.Fatalf("the page is at %+v, want %+v", got, want)
	}
	if logged := both.Tab.Errors(); len(logged) > 0 {
		t.Errorf("the page logged errors: %q", logged)
	}
}

// Each device plays the opening, the pack and the map, and then again after the window is turned on its side.
func TestEveryDevicePlaysInThePage(t *testing.T) {
	const turns = 6
	for name, setup := range map[string]struct {
		display ui.Display
		device  input.Device
	}{
		"keyboard": {small, input.Keyboard}, "gamepad": {small, input.Gamepad},
		"mouse": {ui.Display{Size: image.Pt(1000, 625), Scale: 1.25}, input.Mouse},
		"touch": {ui.Display{Size: image.Pt(540, 960), Scale: 1.5}, input.Touch},
	} {
		t.Run(name, func(t *testing.T) {
			both := openTwin(t, setup.display, setup.device, true)
			for i, cmd := range tour.Won().Commands[:turns] {
				both.Give(cmd)
				if wantInStep(t, both); i == turns/2 {
					both.Resize(ui.Display{Size: image.Pt(setup.display.Size.Y, setup.display.Size.X), Scale: setup.display.Scale})
				}
			}
			both.Ask(input.Map)
			both.Pick("Close")
			if both.Give(game.Command{Verb: game.Drop, Slot: 0}); both.Status().Turn != turns+1 {
				t.Fatal("nothing was dropped")
			}
			wantInStep(t, both)
		})
	}
}

func TestTwoHundredFastPressesAreTwoHundredCommands(t *testing.T) {
	both := twin.Open(chromium.Launch(t), serve(t).link, tour.Peaceful(), small, input.Keyboard, false)
	native := tour.Peaceful().Game(0)
	both.Tab.Press(rehearsal.Pace(native, 200)...)
	both.Tab.Settle()
	if got, want := both.Tab.Status(), fmt.Sprintf("%016x", native.Hash()); got.Turn != 200 || got.Hash != want {
		t.Errorf("the page is at %+v, want turn 200 and %s", got, want)
	}
}

func TestTheGoalIsAnnouncedAndAHeldKeyStopsAtANewMonster(t *testing.T) {
	both := openTwin(t, small, input.Keyboard, true)
	from, dir, steps := tour.Won().Ambush()
	both.Tab.Wait(`document.querySelector("#messages").textContent.includes(%q)`, tour.Won().Game(0).Plan.Opening.Task)
	both.Skip(tour.Won().Commands[:from])
	both.Tab.Hold(input.Bindings{}.Of(input.Move(dir), false)[0])
	both.Tab.Wait("lawfall.status().turn >= %d", from+steps)
	// By the game's own clock, the key is then long overdue to repeat.
	both.Tab.WaitForUpdate("game.ms > %d", both.Tab.Settle().MS+3*int(input.RepeatDelay.Milliseconds()))
	if got := both.Tab.Status().Turn - from; got != steps {
		t.Errorf("the hero took %d steps, and the monster shows after %d", got, steps)
	}
}

func TestAFightTakesFewDrawCalls(t *testing.T) {
	const most = 10
	both := openTwin(t, small, input.Keyboard, false)
	first, commands := tour.Fight(10)
	both.Skip(tour.Won().Commands[:first])
	both.DrawCalls()
	for _, cmd := range commands {
		both.Give(cmd)
		both.Tab.Settle()
	}
	wantInStep(t, both) // which lets the last command's frame be drawn
	if calls := slices.Max(both.DrawCalls()); calls == 0 || calls > most {
		t.Errorf("a frame took %d draw calls, want 1 to %d", calls, most)
	} else {
		t.Logf("at most %d draw calls a frame", calls)
	}
}

func TestAnUnchangingPageDrawsNothing(t *testing.T) {
	both := openTwin(t, small, input.Keyboard, true)
	// Ebitengine shows its last frame a few times more, so the test waits for the drawing to stop.
	const still = 20 // updates in a row
	both.Tab.WaitForUpdate("drawCalls.length > %d && !drawCalls.slice(-%[1]d).some(Boolean)", still)
	if drawn := slices.Max(both.DrawCalls()); drawn == 0 {
		t.Fatal("the page never drew, or its calls are not counted")
	}
	both.Tab.WaitForUpdate("drawCalls.length > %d", still)
	if calls := both.DrawCalls(); slices.Max(calls) > 0 {
		t.Errorf("its frames made %v draw calls", calls)
	}
}

func TestPlaysInAFrameAfterOneClick(t *testing.T) {
	h, tab := serve(t), chromium.Launch(t)
	page := `<!doctype html><link rel="icon" href="data:,"><iframe src="./?seed=ash" width="800" height="500"></iframe>`
	must(t, os.WriteFile(filepath.Join(h.dir, "framed.html"), []byte(page), 0o644))
	tab.Go(h.link + "framed.html")
	tab.Wait(`frames[0]?.performance.getEntriesByName("lawfall:playable").length`)
	tab.Click("iframe") // Its middle is the hero, who waits.
	tab.Wait("frames[0].lawfall.status().turn === 1")
	tab.Press("Space")
	tab.Wait("frames[0].lawfall.status().turn === 2")
}
