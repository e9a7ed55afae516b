package ui_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"lawfall/game"
	"lawfall/game/client/input"
	"lawfall/game/client/paint"
	"lawfall/game/client/rehearsal"
	"lawfall/game/client/ui"
	"lawfall/game/client/widget"
	"lawfall/game/run/session"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/game/words/english"
)

// turnWhen returns the first turn of the winning run after which something is so.
func turnWhen(t *testing.T, so func(*view.View, []view.Event) bool) int {
	t.Helper()
	turn := tour.Won().Best(func(v *view.View, events []view.Event) int {
		if so(v, events) {
			return 1
		}
		return 0
	})
	if turn == 0 {
		t.Fatal("the run has no such turn")
	}
	return turn
}

func offered(v *view.View, _ []view.Event) bool { return v.Offer != nil && v.Offer.Binding }

func TestAnOfferIgnoresPressesMeantForWhatCameBefore(t *testing.T) {
	script, turn := tour.Won(), turnWhen(t, offered)
	for _, device := range []input.Device{input.Keyboard, input.Gamepad, input.Touch} {
		p := script.Join(turn-1, ui.Host{}, rehearsal.Phone, device)
		p.Give(script.Commands[turn-1])
		press := func() { p.Press(input.Confirm) }
		if device == input.Touch {
			press = func() { p.Pick(english.Capital(p.Survey().View.Offer.Options[0].Label)) }
		}
		for range 8 {
			p.Pause(250 * time.Millisecond)
			if press(); p.Status().Turn != turn {
				t.Fatalf("on device %d, pressing on took a boon unseen", device)
			}
		}
		p.Pause(time.Second)
		if press(); p.Status().Turn != turn+1 {
			t.Errorf("on device %d, a press after a break took nothing", device)
		}
	}
	p := script.Join(turn-1, ui.Host{}, rehearsal.Desktop, input.Keyboard)
	p.Give(script.Commands[turn-1])
	if p.Press(input.Quick2); p.Status().Turn != turn+1 {
		t.Error("a runner's number key was held up")
	}
}

func TestABossIsSeenToFallBeforeItsOffer(t *testing.T) {
	turn := turnWhen(t, func(v *view.View, events []view.Event) bool {
		return offered(v, nil) && slices.ContainsFunc(events, v.SlaysBoss)
	})
	p := tour.Won().Approach(turn, rehearsal.Phone, input.Touch)
	hidden := func(after time.Duration) bool {
		p.Pause(after)
		middle := p.Survey().Screen.Centre().Mul(p.Survey().Unit)
		return slices.ContainsFunc(p.Frame.HUD.Quads, func(q paint.Quad) bool {
			return q.Top[3] > 0 && paint.Box(float64(q.X0), float64(q.Y0), float64(q.X1-q.X0), float64(q.Y1-q.Y0)).Has(middle)
		})
	}
	if early, late := hidden(300*time.Millisecond), hidden(300*time.Millisecond); early || !late {
		t.Errorf("the map is covered at first: %v, and then: %v", early, late)
	}
}

func TestEveryDeviceCanExplainAnOfferAndDeclineIt(t *testing.T) {
	script, turn := tour.Won(), turnWhen(t, func(v *view.View, _ []view.Event) bool {
		return offered(v, nil) && len(words.Terms(builtin, v.Offer.Options[0].Detail)) > 0
	})
	for device := range input.Gamepad + 1 {
		p := script.Join(turn, ui.Host{}, rehearsal.Short, device)
		v := p.Survey().View
		gold, decline := v.Hero.Gold, slices.IndexFunc(v.Offer.Options, func(o view.Option) bool { return o.Declines })
		p.Pick("Explain")
		term := words.Terms(builtin, v.Offer.Options[0].Detail)[0]
		for _, label := range []string{term.Name + "?", "OK", "Close"} {
			p.Pick(label)
		}
		if p.Give(game.Command{Verb: game.Choose, Slot: decline}); p.Survey().View.Hero.Gold <= gold {
			t.Errorf("on device %d, declining gave no gold", device)
		}
	}
}

func TestEachLinkOfAChainIsShownInOrder(t *testing.T) {
	script := tour.Won()
	var want []string
	turn := script.Best(func(v *view.View, events []view.Event) int {
		if links := rehearsal.Links(v, events); len(links) > len(want) && len(links) <= 4 && v.Offer == nil {
			want = links
		}
		return len(want)
	})
	if len(want) < 2 {
		t.Fatal("the run has no chain")
	}
	for _, reduced := range []bool{false, true} {
		p := script.Join(turn-1, ui.Host{ReducedMotion: func() bool { return reduced }}, rehearsal.Phone, input.Keyboard)
		p.Give(script.Commands[turn-1])
		if got := p.Survey().Links; reduced != slices.Equal(got, want) {
			t.Errorf("with reduced motion %v, the first frame shows %q of %q", reduced, got, want)
		}
		if p.Pause(800 * time.Millisecond); !slices.Equal(p.Survey().Links, want) {
			t.Errorf("the links shown are %q, want %q", p.Survey().Links, want)
		}
		if p.Give(script.Commands[turn]); p.Status().Turn != turn+1 {
			t.Error("the chain held up a key")
		}
	}
}

func TestEachSkillHasAKeyAButtonAndAGamepadWay(t *testing.T) {
	script, turn := tour.Skilled()
	for device := range input.Gamepad + 1 {
		p := script.Join(turn, ui.Host{}, rehearsal.Short, device)
		for skill := range view.Skills {
			p.Step()
			held := p.Survey().View.Hero.Slots
			switch slot := view.SkillSlot + skill; device {
			case input.Keyboard:
				p.Press(input.Skill + input.Action(skill))
			case input.Gamepad:
				p.Press(input.Skill)
				p.Press([...]input.Action{input.Confirm, input.Explore, input.Pack}[skill])
			default:
				p.Pick(english.Capital(words.Name(builtin, held[slot])))
			}
			if got := p.Survey().Aimed; got != view.SkillSlot+skill {
				t.Fatalf("on device %d, asking for skill %d aims slot %d", device, skill+1, got)
			}
			p.Pick("Cancel")
		}
	}
}

func TestTheTitleStartsARunWithAnyCallingAndDecree(t *testing.T) {
	last := builtin.Callings.All[len(builtin.Callings.All)-1]
	for device := range input.Gamepad + 1 {
		p := newTab(ui.Host{}, device)
		p.Display = rehearsal.Short
		p.Step()
		if p.pick("Seed and options", "Calling", last.Name); device.Points() {
			p.Pick("Be the " + strings.ToLower(last.Name))
		}
		if p.pick("Decree", "3. "+builtin.DecreesUpTo(3)[2].Name, "Play"); !strings.Contains(p.address, "calling="+last.ID) || !strings.Contains(p.address, "tune=decree") {
			t.Errorf("on device %d the run is %q", device, p.address)
		}
	}
}

func TestAWinNamesItsBuildAndEarnsAFeat(t *testing.T) {
	script := tour.Won()
	last, copied := len(script.Commands)-1, ""
	p := newTab(ui.Host{Store: script.Store(last), Copy: func(text string) error { copied = text; return nil }}, input.Mouse)
	p.open(script.Link.Link(site))
	p.Give(script.Commands[last])
	p.Pause(2 * time.Second)
	build := strings.ToLower(words.BuildName(builtin, &p.Survey().View.Hero))
	if p.Pick("Copy result"); !strings.Contains(copied, build) || !strings.Contains(build, " ") {
		t.Errorf("the result %q does not name the %s", copied, build)
	}
	library := session.NewLibrary(builtin, p.host.Store, time.Now)
	if got := library.BuildOf(must(library.Recording(library.History()[0]))); !strings.EqualFold(got, build) {
		t.Errorf("the records name the build %q, want %q", got, build)
	}
	if known := library.Codex(); !slices.Contains(known.Feats, "lawgiver") || len(known.Bosses) < 2 || len(known.Boons) < 3 {
		t.Errorf("after a win the codex holds %v", known)
	}
}

func TestATradeKeepsItsPlaceAfterADeal(t *testing.T) {
	script := tour.Won()
	turn := turnWhen(t, func(v *view.View, _ []view.Event) bool {
		next := script.Commands[v.Turn]
		return v.Offer != nil && v.Offer.Trade && next.Verb == game.Choose && v.Offer.Options[next.Slot].Service != view.Redraws && v.Offer.Options[next.Slot].Price+v.Offer.Options[next.Slot].Pays > 0
	})
	p := script.Join(turn, ui.Host{}, rehearsal.Short, input.Touch)
	label, gold := p.Survey().View.Offer.Options[script.Commands[turn].Slot].Label, p.Survey().View.Hero.Gold
	var last paint.Point
	p.Watch = func(signals []input.Signal) {
		if len(signals) > 0 {
			last = signals[0].At.Mul(1 / p.Survey().Unit)
		}
	}
	p.Give(script.Commands[turn])
	if !slices.ContainsFunc(p.Survey().Targets, func(w widget.Target) bool { return w.Label == label && w.Visible.Has(last) }) || p.Survey().View.Hero.Gold == gold {
		t.Errorf("%q is no longer under the finger, or was not done", label)
	}
}
