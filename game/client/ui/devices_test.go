package ui_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"lawfall/game"
	"lawfall/game/client/hud"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/rehearsal"
	"lawfall/game/client/ui"
	"lawfall/game/client/widget"
	"lawfall/game/view"
	"lawfall/gen/content"
)

var (
	builtin = content.Builtin()
	tour    = rehearsal.NewTour(builtin)
)

func hashOf(g *game.Game) string { return fmt.Sprintf("%016x", g.Hash()) }

func TestEachDeviceAloneWinsARun(t *testing.T) {
	script := tour.Won()
	want := hashOf(script.Game(len(script.Commands)))
	for name, setup := range map[string]struct {
		display ui.Display
		device  input.Device
	}{
		"keyboard": {rehearsal.Desktop, input.Keyboard}, "mouse": {rehearsal.Desktop, input.Mouse},
		"touch": {rehearsal.Phone, input.Touch}, "gamepad": {rehearsal.Sideways, input.Gamepad},
	} {
		t.Run(name, func(t *testing.T) {
			p := script.Join(0, ui.Host{}, setup.display, setup.device)
			p.Watch = func([]input.Signal) { p.Frame.Atlas.Uploads = nil }
			for turn, cmd := range script.Commands {
				if p.Give(cmd); p.Survey().View.Turn != turn+1 {
					t.Fatalf("turn %d, %+v, was not played", turn+1, cmd)
				}
				wantThreatsShown(t, p.Survey())
			}
			if got := p.Status(); got.Outcome != "won" || got.Hash != want {
				t.Fatalf("the run ended %+v, want a win on %s", got, want)
			}
			p.Pause(2 * time.Second)
			p.Pick("Title")
			p.Step()
			if p.Pick("Play"); p.Status().Outcome != "unfinished" {
				t.Error("no new run was started")
			}
		})
	}
}

func TestALongTouchExplainsAButtonWithoutWorkingIt(t *testing.T) {
	p := tour.Won().Join(1, ui.Host{}, rehearsal.Phone, input.Touch)
	p.Pause(time.Minute)
	targets, bare := p.Survey().Targets, len(p.Frame.HUD.Quads)
	wait := targets[slices.IndexFunc(targets, func(t widget.Target) bool { return t.Label == input.Wait.String() })]
	p.Send(input.Event{Kind: input.Inspect, Device: input.Touch, At: wait.Rect.Centre()})
	p.Step()
	if added := len(p.Frame.HUD.Quads) - bare; added < len(wait.Tip)/2 || p.Status().Turn != 1 {
		t.Errorf("a long touch adds %d quads for %q, and leaves the run at turn %d", added, wait.Tip, p.Status().Turn)
	}
}

func TestPressesMeantForTheFightLeaveTheEndScreenOpen(t *testing.T) {
	script := tour.Won()
	last := len(script.Commands) - 1
	for key, gap := range map[string]time.Duration{"Enter": 200 * time.Millisecond, "Space": time.Second} {
		p := script.Join(last, ui.Host{}, rehearsal.Desktop, input.Keyboard)
		p.Give(script.Commands[last])
		for range 15 {
			p.Key(key)
			p.Pause(gap)
		}
		if p.Status().Outcome != "won" || !p.Shows("Copy result") {
			t.Fatalf("%s every %v has closed the end screen", key, gap)
		}
		p.Pause(time.Second)
		if p.Key("Enter"); p.Status().Outcome != "unfinished" {
			t.Errorf("after %s and a break, Enter starts no new run", key)
		}
	}
}

func wantThreatsShown(t *testing.T, s ui.Survey) {
	t.Helper()
	if s.Screens > 0 {
		return
	}
	for _, foe := range s.View.Threats() {
		at := s.Settled(foe.At).Centre()
		covered := slices.ContainsFunc(s.Targets, func(w widget.Target) bool { return w.Visible.Has(at) })
		if (covered || !s.Screen.Has(at)) && !slices.ContainsFunc(s.Pointers, func(p hud.Pointer) bool { return p.Foe == foe.ID }) {
			t.Fatalf("on turn %d, %s can be neither seen nor found by a mark", s.View.Turn, foe.Name)
		}
	}
}

// joinWhen opens the winning run at the first turn that meets a condition.
func joinWhen(t *testing.T, host ui.Host, device input.Device, when func(*view.View) bool) (*rehearsal.Player, int) {
	t.Helper()
	turn := tour.Won().Best(func(v *view.View, _ []view.Event) int {
		if v.Offer == nil && when(v) {
			return 1
		}
		return 0
	})
	if turn == 0 {
		t.Fatal("the run has no such turn")
	}
	return tour.Won().Join(turn, host, rehearsal.Desktop, device), turn
}

func TestEveryPressInOneFrameCountsInOrder(t *testing.T) {
	run := tour.Peaceful()
	p, twin := run.Join(0, ui.Host{}, rehearsal.Desktop, input.Keyboard), run.Game(0)
	var signals []input.Signal
	for _, key := range rehearsal.Pace(twin, 200) {
		signals = append(signals, input.Signal{Kind: input.Down, Control: key}, input.Signal{Kind: input.Up, Control: key})
	}
	if p.Step(signals...); p.Status().Turn != 200 || p.Status().Hash != hashOf(twin) {
		t.Errorf("200 presses gave %+v, want %s", p.Status(), hashOf(twin))
	}
}

func TestAHeldKeyStopsAtANewMonster(t *testing.T) {
	from, dir, steps := tour.Won().Ambush()
	p := tour.Won().Join(from, ui.Host{}, rehearsal.Desktop, input.Keyboard)
	p.Step(input.Signal{Kind: input.Down, Control: p.Settings.Bindings.Of(input.Move(dir), false)[0]})
	for range steps + 20 {
		p.Pause(input.RepeatDelay)
	}
	if got := p.Status().Turn - from; got != steps {
		t.Fatalf("the hero took %d steps, and the monster shows after %d", got, steps)
	}
	if p.Press(input.Move(dir)); p.Status().Turn != from+steps+1 {
		t.Error("a fresh press did not go on")
	}
}

func TestNearFoesAFarTapShowsThePathFirst(t *testing.T) {
	p, turn := joinWhen(t, ui.Host{}, input.Touch, func(v *view.View) bool {
		threats := v.Threats()
		return len(threats) > 0 && threats[0].At.Dist(v.Hero.At) == 3
	})
	foe := p.Survey().View.Threats()[0].At
	if p.TapTile(foe); p.Status().Turn != turn {
		t.Fatal("the first tap moved the hero")
	}
	p.TapTile(foe)
	if p.Pause(time.Second); p.Status().Turn != turn+1 {
		t.Errorf("the second tap took %d steps, want one", p.Status().Turn-turn)
	}
}

func TestPanelsSwallowTaps(t *testing.T) {
	p := tour.Won().Join(1, ui.Host{}, rehearsal.Phone, input.Touch)
	targets := p.Survey().Targets
	button := targets[slices.IndexFunc(targets, func(w widget.Target) bool { return w.Label == input.Wait.String() })].Rect
	for _, miss := range []paint.Point{{X: button.Right() + 0.5, Y: button.Centre().Y}, {X: button.X, Y: button.Y - 1.5}, {X: button.X, Y: button.Bottom() + 1}} {
		p.Tap(miss)
		if p.Pause(time.Second); p.Status().Turn != 1 {
			t.Fatalf("a tap at %v, beside a button, moved the hero", miss)
		}
	}
}

func TestAFatalCommandAsksFirst(t *testing.T) {
	script, turn, cmd := tour.Peril()
	p := script.Join(turn, ui.Host{}, rehearsal.Desktop, input.Keyboard)
	action := input.Move(cmd.Dir)
	p.Press(action)
	if p.Press(input.Confirm); p.Status().Turn != turn || p.Survey().Screens != 0 {
		t.Fatalf("pressing on through the question gave %+v", p.Status())
	}
	p.Press(action)
	if p.Pick("Do it anyway"); p.Status().Turn != turn+1 {
		t.Error("saying yes did nothing")
	}
}

func TestTheBotTakesTheControlsAndGivesThemBack(t *testing.T) {
	var heard []string
	p := tour.Won().Join(0, ui.Host{Announce: func(text string) { heard = append(heard, text) }}, rehearsal.Desktop, input.Keyboard)
	p.Press(input.Bot)
	p.Pick("Hand over")
	for range 10 {
		p.Pause(time.Second / 4)
	}
	p.Press(input.Bot)
	turn := p.Status().Turn
	if p.Pause(time.Second); turn < 10 || p.Status().Turn != turn {
		t.Errorf("the bot played to turn %d, and then to %d", turn, p.Status().Turn)
	}
	if !strings.Contains(strings.Join(heard, " "), "assisted") {
		t.Errorf("the player was not told that the run is assisted: %q", heard)
	}
}

func TestTravelKeepsOnePaceAtAnyFrameRate(t *testing.T) {
	run := tour.Peaceful()
	turnsAfter := func(frame time.Duration) int {
		p := run.Join(0, ui.Host{}, rehearsal.Desktop, input.Keyboard)
		p.Press(input.Onward)
		for end := p.Now + 200*time.Millisecond; p.Now < end; {
			p.Pause(frame - rehearsal.FrameTime)
		}
		return p.Status().Turn
	}
	if fast, slow := turnsAfter(20*time.Millisecond), turnsAfter(200*time.Millisecond); fast != slow || fast < 2 {
		t.Errorf("travel took %d steps at 50 frames a second and %d at 5", fast, slow)
	}
}

func TestAChoiceThatTheBotLeavesIsPutToThePlayer(t *testing.T) {
	turn := tour.Won().Best(func(v *view.View, _ []view.Event) int {
		if v.Offer != nil && v.Offer.Binding {
			return 1
		}
		return 0
	})
	p := tour.Won().Join(turn, ui.Host{}, rehearsal.Desktop, input.Keyboard)
	p.Press(input.Menu)
	p.Pick("Let the bot play")
	p.Press(input.South)
	p.Step(input.Signal{Kind: input.Down, Control: "Enter"}, input.Signal{Kind: input.Down, Control: "F8"})
	if p.Press(input.Quick1); p.Status().Turn != turn+1 {
		t.Error("the boon could not be chosen")
	}
}

func TestTwoQuickClicksOnOneSpotAreTwoSteps(t *testing.T) {
	from, dir, _ := tour.Won().Ambush()
	p := tour.Won().Join(from, ui.Host{}, rehearsal.Desktop, input.Mouse)
	start := p.Survey().View.Hero.At
	spot := p.Survey().Tile(start.Step(dir)).Centre()
	p.Tap(spot)
	if p.Tap(spot); p.Survey().View.Hero.At != start.Step(dir).Step(dir) {
		t.Errorf("the hero went from %v to %v", start, p.Survey().View.Hero.At)
	}
}

func TestEachDeviceAloneSetsOutForAnotherRealm(t *testing.T) {
	script := rehearsal.Crossing(builtin)
	first, want := script.Best(func(v *view.View, _ []view.Event) int { return v.Campaign.Score })-1, hashOf(script.Game(len(script.Commands)))
	for _, device := range []input.Device{input.Keyboard, input.Touch, input.Gamepad} {
		p := script.Join(first, ui.Host{}, rehearsal.Phone, device)
		for _, cmd := range script.Commands[first:] {
			p.Give(cmd)
		}
		if got := p.Status(); got.Hash != want {
			t.Errorf("device %v ends at %+v, want turn %d with %s", device, got, len(script.Commands), want)
		}
	}
}
