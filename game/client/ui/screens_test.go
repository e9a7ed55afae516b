package ui_test

import (
	"image"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/rehearsal"
	"lawfall/game/client/ui"
	"lawfall/game/client/widget"
	"lawfall/game/run/replay"
	"lawfall/game/run/save"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/seed/sweep"
)

func TestEveryScreenFitsEveryDisplay(t *testing.T) {
	displays := []ui.Display{rehearsal.Phone, rehearsal.Sideways, rehearsal.Desktop, {Size: image.Pt(1081, 2022), Scale: 2.625}, rehearsal.Large}
	for _, stop := range tour.Stops() {
		t.Run(stop.Name, func(t *testing.T) {
			p := stop.Reach(rehearsal.Phone, input.Touch)
			for _, p.Display = range displays {
				for _, p.Settings.TextSize = range []int{0, 3} {
					if t.Failed() {
						return
					}
					p.Pause(time.Minute)
					p.Send(input.Event{Kind: input.Hover, Device: input.Touch})
					p.Step()
					wantTidy(t, p.Survey())
					if i := slices.IndexFunc(p.Frame.HUD.Cut, p.Shows); i >= 0 {
						t.Errorf("on %v, the label %q is cut short", p.Display.Size, p.Frame.HUD.Cut[i])
					}
				}
			}
		})
	}
}

// wantTidy checks that all that can be tapped is big enough, on the screen, and clear of the rest.
func wantTidy(t *testing.T, s ui.Survey) {
	t.Helper()
	const slack = 0.5
	var seen []widget.Target
	for _, w := range s.Targets {
		if w.Do == nil || w.Label == "" {
			continue
		}
		if min(w.Rect.W, w.Rect.H) < widget.Reach-slack {
			t.Errorf("on %v, %q is only %.0f by %.0f", s.Screen, w.Label, w.Rect.W, w.Rect.H)
		}
		if w.Visible.W < w.Rect.W-slack || !w.Visible.Empty() && w.Visible.Intersect(s.Screen).H < w.Visible.H-slack {
			t.Errorf("on %v, %q is cut off at %v", s.Screen, w.Label, w.Rect)
		}
		for _, other := range seen {
			if !w.Visible.Intersect(other.Visible).Inset(slack, slack).Empty() && other.Adjust == nil {
				t.Errorf("on %v, %q overlaps %q", s.Screen, w.Label, other.Label)
			}
		}
		seen = append(seen, w)
	}
}

// changed reports whether a frame is waiting to be drawn, and takes it as a renderer would.
func changed(p *rehearsal.Player) bool {
	f := p.Frame
	was := f.MapChanged || f.HUDChanged
	f.MapChanged, f.HUDChanged, f.Atlas.Uploads = false, false, nil
	return was
}

func TestAnUnchangingOrHiddenGameDrawsNothing(t *testing.T) {
	framesIn := func(p *rehearsal.Player, seconds int) (frames int) {
		changed(p)
		for range 20 * seconds {
			if p.Pause(50 * time.Millisecond); changed(p) {
				frames++
			}
		}
		return frames
	}
	reduced := false
	p := tour.Won().Join(0, ui.Host{ReducedMotion: func() bool { return reduced }}, rehearsal.Desktop, input.Keyboard)
	if framesIn(p, 1) == 0 {
		t.Error("nothing moves in a game that was just opened")
	}
	if p.Display.Hidden = true; framesIn(p, 1) > 0 {
		t.Error("a hidden game drew")
	}
	p.Display.Hidden, reduced = false, true
	if p.Step(); framesIn(p, 1) > 0 {
		t.Error("the system asks for reduced motion, and the game moved")
	}
	reduced = false
	p.Hover(paint.Point{})
	if p.Pause(time.Minute); framesIn(p, 1) > 0 {
		t.Error("a game left alone drew")
	}
}

func TestACommandIsInTheNextFrame(t *testing.T) {
	script := tour.Won()
	p := script.Join(0, ui.Host{}, rehearsal.Desktop, input.Keyboard)
	start := p.Survey().View.Hero.At
	before := p.Survey().Tile(start)
	changed(p)
	if p.Give(script.Commands[0]); !changed(p) || p.Survey().Tile(start) == before {
		t.Error("the frame of the first step shows no movement")
	}
}

func TestSettingsAndHintsLast(t *testing.T) {
	store := save.Memory()
	visit := func() *rehearsal.Player {
		p := rehearsal.Sit(ui.New(builtin, ui.Host{Store: store}), rehearsal.Desktop, input.Keyboard)
		p.Open("ash")
		p.Step()
		return p
	}
	p := visit()
	if !p.Shows("Dismiss the hint") {
		t.Error("a first run has no hint")
	}
	p.Press(input.Menu)
	for _, label := range []string{"Settings", "Text size", "Controls", input.Wait.String()} {
		p.Pick(label)
	}
	p.Key("Comma")
	p.Close()

	again := visit()
	if again.Key("Comma"); again.Settings.TextSize != 1 || again.Status().Turn != 1 {
		t.Errorf("the next visit has %+v, on turn %d", again.Settings, again.Status().Turn)
	}
	if hinted := again.Settings.Hinted; len(slices.Compact(slices.Sorted(slices.Values(hinted)))) != len(hinted) {
		t.Errorf("a hint was shown twice: %v", hinted)
	}
}

type panicker struct{ armed bool }

func (l *panicker) Hear(*view.View, []view.Event) {
	if l.armed {
		l.armed = false
		panic("a test's own fault")
	}
}

func TestAPanicKeepsTheSaveAndOffersALink(t *testing.T) {
	const turn = 12
	log.SetOutput(t.Output())
	defer log.SetOutput(os.Stderr)
	script, copied := tour.Won(), ""
	p := script.Join(turn-1, ui.Host{Copy: func(text string) error { copied = text; return nil }}, rehearsal.Desktop, input.Mouse)
	p.Listeners = append(p.Listeners, &panicker{true})
	p.Give(script.Commands[turn-1])
	p.Step()
	p.Pick("Copy report")
	link, err := world.ParseLink(copied, time.Now())
	if err != nil {
		t.Fatalf("%q: %v", copied, err)
	}
	if recording, err := replay.FromLink(link); err != nil || recording.Turns != turn || !strings.Contains(copied, "own fault") {
		t.Errorf("the report %q does not lead to the fault: %v", copied, err)
	}
	if p.Pick("Resume"); p.Status().Hash != hashOf(script.Game(turn)) {
		t.Errorf("the run resumed at %+v", p.Status())
	}
}

func TestABadSeedIsExplainedAndLosesNothing(t *testing.T) {
	heard := ""
	p := tour.Won().Join(3, ui.Host{Announce: func(text string) { heard += text }}, rehearsal.Desktop, input.Keyboard)
	p.Open("https://example.org/?seed=ash&length=vast")
	if p.Step(); !strings.Contains(heard, "vast") || p.Status().Turn != 3 {
		t.Errorf("the player heard %q and is left with %+v", heard, p.Status())
	}
}

// A monkey at every device never finds a panic, whatever the window's size.
func TestAnyInputIsSafe(t *testing.T) {
	script := tour.Won()
	for n := range sweep.Size(2, 60) {
		r := rand.New(rand.NewPCG(uint64(n), 0))
		p := script.Join(r.IntN(len(script.Commands)), ui.Host{}, rehearsal.Desktop, input.Keyboard)
		for range 1200 {
			s := p.Survey()
			anywhere := func() paint.Point { return paint.Pt(r.Float64()*s.Screen.W, r.Float64()*s.Screen.H) }
			switch p.Device = input.Device(r.IntN(4)); {
			case r.IntN(100) == 0:
				p.Display.Size = image.Pt(200+r.IntN(1400), 200+r.IntN(900))
			case !p.Device.Points():
				p.Send(input.Event{Device: p.Device, Action: input.Action(r.IntN(int(input.Restart))), Shift: r.IntN(9) == 0})
			case r.IntN(3) == 0 && len(s.Targets) > 0:
				p.Tap(s.Targets[r.IntN(len(s.Targets))].Rect.Centre())
			default:
				p.Send(input.Event{Kind: input.Tap + input.Gesture(r.IntN(6)), Device: p.Device, At: anywhere(), By: anywhere().Sub(anywhere())})
			}
			p.Pause(time.Duration(r.IntN(80)) * time.Millisecond)
			if changed(p); p.Shows("Copy report") {
				t.Fatalf("monkey %d caused a panic", n)
			}
		}
	}
}
