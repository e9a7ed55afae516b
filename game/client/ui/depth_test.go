package ui_test

import (
	"testing"
	"time"

	"lawfall/game/client/input"
	"lawfall/game/client/rehearsal"
	"lawfall/game/client/ui"
	"lawfall/game/view"
)

func TestNothingPlaysByItselfWhileTheWearerIsAway(t *testing.T) {
	p := tour.Won().Join(0, ui.Host{}, rehearsal.Desktop, input.Keyboard)
	p.Press(input.Bot)
	p.Pick("Hand over")
	p.Display.Away = true
	turn := p.Status().Turn
	if p.Pause(time.Second); p.Status().Turn != turn {
		t.Error("the bot played on unwatched")
	}
	p.Display.Away = false
	if p.Pause(time.Second); p.Status().Turn == turn {
		t.Error("the bot did not go on")
	}
}

func TestAHeadsetShowsWhatASteadyCameraDoes(t *testing.T) {
	script := tour.Won()
	wound := script.Best(func(_ *view.View, events []view.Event) (worst int) {
		for _, e := range events {
			if e.Kind == view.Hurt && e.Actor == view.HeroID {
				worst = max(worst, e.Amount)
			}
		}
		return worst
	})
	// film sums where the map lies and what lies over it, which any shake or flash changes.
	film := func(worn, steady bool) (sum float64) {
		display := rehearsal.Desktop
		display.Worn = worn
		p := script.Join(wound-1, ui.Host{}, display, input.Keyboard)
		p.Settings.Steady = steady
		p.Give(script.Commands[wound-1])
		for range 30 {
			p.Step()
			sum += p.Frame.Light.Over.X + float64(len(p.Frame.Overlay.Quads))
		}
		return sum
	}
	if usual, steady, worn := film(false, false), film(false, true), film(true, false); worn != steady || usual == steady {
		t.Errorf("the worst wound sums to %v as usual, %v when steady and %v in a headset", usual, steady, worn)
	}
}

func TestThePageHasATitleMenuInAHeadset(t *testing.T) {
	display := rehearsal.Desktop
	display.Worn = true
	p, left := rehearsal.Sit(ui.New(builtin, ui.Host{ShowMenu: func(string) {}}), display, input.Gamepad), false
	p.Headset.Leave = func() { left = true }
	p.Step()
	p.Pick("Leave VR")
	if p.Pick("Play"); !left || p.Status().Outcome != "unfinished" {
		t.Errorf("VR was left: %v; the run is %+v", left, p.Status())
	}
}

func TestSideBySideTheGameDrawsItsOwnTitle(t *testing.T) {
	p, menu := onPage()
	p.Display.Stereo = true
	if p.Step(); menu.shown || !p.Shows("Play") {
		t.Fatal("the page's menu lies across both eyes")
	}
	p.Display.Stereo = false
	if p.Step(); !menu.shown || p.Shows("Play") {
		t.Error("the page's menu has not come back")
	}
}
