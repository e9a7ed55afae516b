package ui_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"lawfall/game/bot"
	"lawfall/game/client/input"
	"lawfall/game/client/rehearsal"
	"lawfall/game/client/screen/ending"
	"lawfall/game/client/ui"
	"lawfall/game/run/save"
	"lawfall/game/run/session"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// withKit opens a run as a calling that a pack has given those things.
func withKit(device input.Device, kit ...string) *tab {
	p := newTab(ui.Host{}, device)
	p.OpenFile("kit.toml", fmt.Appendf(nil, `[[calling]]
id = "tester"
name = "Tester"
lore = "Tries things."
look = { shape = "hero", colours = ["ember", "ink", "gold"] }
health = 40
kit = ["dagger", "%s"]
skill = "shield-bash"
`, strings.Join(kit, `", "`)))
	p.open(rehearsal.Peaceful + "&calling=tester")
	return p
}

func TestAQuickKeyThrowsAFlaskAndAsksBeforeWastingAPotion(t *testing.T) {
	for _, id := range []string{"flask-of-fire", "flask-of-miasma", "flask-of-acid", "sleeping-draught", "love-philtre"} {
		p := withKit(input.Keyboard, "healing-potion", id, "potion-of-haste")
		if p.Press(input.Quick2); p.Survey().Aimed < 0 || p.Status().Turn != 0 {
			t.Fatalf("the key of the %s does not aim it: %s", id, p.said)
		}
		p.Press(input.Back)
		p.Press(input.Quick1)
		if p.Press(input.Confirm); p.Status().Turn != 0 || !strings.Contains(p.said, "You Are Not Hurt") {
			t.Fatal("a healing potion was spent at full health")
		}
		if p.Press(input.Quick3); !p.Survey().View.Hero.Has("hasted") {
			t.Fatal("the key of a good potion does not drink it")
		}
	}
}

func TestAttackingThePeacefulAsks(t *testing.T) {
	p := withKit(input.Keyboard, "flask-of-acid")
	v := p.Survey().View
	flask := slices.IndexFunc(v.Hero.Slots[:], func(s item.Stack) bool { return s.ID == "flask-of-acid" })
	p.Press(input.Quick2)
	for at := v.Actors[0].At; *p.Survey().Cursor != at; {
		p.Press(input.Move(p.Survey().Cursor.Toward(at)))
	}
	p.Press(input.Confirm)
	if p.Press(input.Confirm); !strings.Contains(p.said, "Attack the Peaceful?") || p.Survey().View.Item(flask) == nil {
		t.Errorf("a flask at a guard is met with %q", p.said)
	}

	for v = p.Survey().View; v.Offer == nil; v = p.Survey().View {
		p.Press(input.Move(v.Hero.At.Toward(v.Actors[0].At)))
	}
	steel, turn := slices.IndexFunc(v.Offer.Options, func(o view.Option) bool { return o.Label == "Draw steel" }), v.Turn
	p.Press(input.Confirm)
	p.Press(input.Quick1 + input.Action(steel))
	if p.Press(input.Confirm); steel < 0 || p.Status().Turn != turn || !strings.Contains(p.said, "Draw steel?") {
		t.Errorf("option %d, to draw steel, is met with %q", steel, p.said)
	}
}

func hintOn(p *rehearsal.Player) (text string, height float64) {
	for _, w := range p.Survey().Targets {
		if text, ok := strings.CutPrefix(w.Label, "A hint: "); ok {
			return text, w.Rect.H
		}
	}
	return "", 0
}

func TestAHintIsOneLineAndStaysUntilItIsActedOn(t *testing.T) {
	script := tour.Won()
	p := script.Join(0, ui.Host{}, rehearsal.Phone, input.Touch)
	first, _ := hintOn(p)
	for range 20 {
		p.Ask(input.Wait)
	}
	for now, _ := hintOn(p); now != first && now != ""; now, _ = hintOn(p) { // Foes that have come meanwhile bring more urgent ones.
		p.Pick("Dismiss the hint")
	}
	if now, _ := hintOn(p); first == "" || now != first {
		t.Errorf("after twenty waits the hint %q has become %q", first, now)
	}
	for _, setup := range []struct {
		display ui.Display
		device  input.Device
	}{{rehearsal.Phone, input.Touch}, {rehearsal.Sideways, input.Touch}, {rehearsal.Phone, input.Keyboard}, {rehearsal.Phone, input.Gamepad}} {
		p, seen := script.Join(0, ui.Host{}, setup.display, setup.device), map[string]bool{}
		for _, cmd := range script.Commands[:300] {
			text, height := hintOn(p)
			if seen[text] = true; height > 30 {
				t.Fatalf("%q takes more than a line", text)
			}
			p.Give(cmd)
			p.Frame.Atlas.Uploads = nil
		}
		if len(seen) < 5 || !slices.Contains(p.Settings.Hinted, "move") || !slices.Contains(p.Settings.Hinted, "fight") || slices.Contains(p.Settings.Hinted, "explore") {
			t.Errorf("a player who walks and fights, and never explores, sees %v and has learnt %v", seen, p.Settings.Hinted)
		}
	}
}

func TestABadgeHasAHintUntilItIsRead(t *testing.T) {
	bearer := func(v *view.View) int {
		return slices.IndexFunc(v.Actors, func(a view.Actor) bool { return a.Duty != "" && a.At.Dist(v.Hero.At) == 3 && len(v.Marks) == 0 })
	}
	p, _ := joinWhen(t, ui.Host{}, input.Mouse, func(v *view.View) bool { return bearer(v) >= 0 })
	for text, _ := hintOn(p); !strings.Contains(text, "badge"); text, _ = hintOn(p) {
		p.Pick("Dismiss the hint")
	}
	v := p.Survey().View
	p.Step(input.Signal{Kind: input.PointerDown, Device: input.Mouse, Second: true, At: p.Survey().Tile(v.Actors[bearer(v)].At).Centre()})
	if !slices.Contains(p.Settings.Hinted, "duty") {
		t.Errorf("after looking at the bearer, the hints learnt are %v", p.Settings.Hinted)
	}
}

func TestTravelGoesOnToThePickedSiteAfterAStop(t *testing.T) {
	const steps, apart = 12, 6
	calm := func(v *view.View) bool {
		return v.Place.Outdoors() && v.Hero.Seals > 0 && len(v.Threats()) == 0 && v.Goal.At.Dist(v.Hero.At) > 2*steps
	}
	// setOut returns where some steps lead, each stopped and begun again, after skipping so many sites on the map.
	setOut := func(skipped int) grid.Point {
		p, turn := joinWhen(t, ui.Host{}, input.Keyboard, calm)
		p.Press(input.Map)
		for range skipped {
			p.Pick("Next site")
		}
		p.Pick("Travel")
		for tries := 0; p.Status().Turn < turn+steps && tries < 4*steps; tries++ {
			p.Press(input.Onward)
		}
		return p.Survey().View.Hero.At
	}
	goal := setOut(0)
	if !slices.ContainsFunc([]int{1, 2, 3, 4, 5}, func(skipped int) bool { return setOut(skipped).Dist(goal) >= apart }) {
		t.Error("whichever site is picked, going on leads towards the goal")
	}
}

func TestADeathShowsATurnOnWhichAnotherMoveLives(t *testing.T) {
	script := tour.Lost()
	p := script.Approach(len(script.Commands), rehearsal.Phone, input.Touch)
	p.Pause(2 * time.Second)
	p.Pause(time.Second)
	p.Pick(ending.ShowTurn)
	then := p.Survey().View
	if then.Outcome != view.Unfinished || then.Turn >= len(script.Commands) || then.Hero.Health <= 0 {
		t.Fatalf("the map shows turn %d of %d", then.Turn, len(script.Commands))
	}
	g, player := script.Game(then.Turn), bot.New(bot.Careful, script.Game(0).Plan)
	for g.Outcome == view.Unfinished && g.Turn <= len(script.Commands) {
		must(g.Do(player.Next(g.View())))
	}
	if g.Outcome == view.Died {
		t.Errorf("from turn %d the bot dies too", then.Turn)
	}
	if p.Pick("Back"); p.Survey().View.Outcome != view.Died || !p.Shows("Retry") {
		t.Error("going back does not lead to the end screen")
	}
}

func TestAGamepadAloneTypesASeedFromThePage(t *testing.T) {
	asked := false
	p := newTab(ui.Host{ShowMenu: func(string) {}, HideMenu: func() {}, AskText: func(string, string, func(string)) { asked = true }}, input.Gamepad)
	p.Step()
	if p.Press(input.Confirm); !p.Shows("Daily run") || !p.Shows("Settings") {
		t.Fatal("the gamepad has no menu")
	}
	p.pick("Seed and options", "Seed", "a", "s", "x", "Delete", "h", "OK", "Play")
	if want := visit(nil, "ash").Status().Seed; asked || p.Status().Seed != want {
		t.Errorf("the run is %+v, want %s; the page was asked: %v", p.Status(), want, asked)
	}
}

func TestTheDPadCanBeReboundAndTheMenuReachesWhatHasNoButton(t *testing.T) {
	p := newTab(ui.Host{}, input.Gamepad)
	p.open("ash")
	start := p.Survey().View.Hero.At
	if p.Key("PadUp"); p.Survey().View.Hero.At != start.Step(grid.North) {
		t.Fatal("the d-pad does not move")
	}
	p.Press(input.Menu)
	p.pick("Settings", "Controls", input.Skill2.String())
	p.Key("PadUp")
	p.Pick(input.Journal.String())
	p.Key("PadY")
	if p.pick("Close", "Close"); p.Settings.Bindings.Action("PadUp") != input.Skill2 || !strings.Contains(p.said, "only in the menu") {
		t.Fatalf("the bindings are %v, and the player is told %q", p.Settings.Bindings, p.said)
	}
	if p.Key("PadUp"); p.Status().Turn != 1 {
		t.Error("the d-pad still moves")
	}
	p.Press(input.Menu)
	if p.pick("All actions", input.Pack.String()); !p.Shows("Healing potion") {
		t.Error("the pack cannot be reached")
	}
}

func TestANameIsDrawnWithLentLettersOrRefused(t *testing.T) {
	const name = "山田 太郎"
	for _, lends := range []bool{false, true} {
		var lent []string
		p := newTab(ui.Host{AskText: func(_, _ string, done func(string)) { done(name + " A") }}, input.Keyboard)
		if lends {
			p.Frame.Atlas.Lender = func(text string, pixels int) (*image.Alpha, int) {
				lent = append(lent, text)
				return image.NewAlpha(image.Rect(0, 0, 4*pixels, pixels)), pixels
			}
		}
		p.Step()
		p.pick("Records", "Racing", "Your name")
		p.Step()
		kept := session.NewLibrary(builtin, p.host.Store, time.Now).Options().Runner != ""
		if kept != lends || slices.Contains(lent, name) != lends || strings.Contains(p.said, "U+5C71") == lends {
			t.Errorf("with lending %v, the name is kept: %v; %q was lent; and the player is told %q", lends, kept, lent, p.said)
		}
	}
}

func TestARivalsResultAndReplayAreOneRival(t *testing.T) {
	rival, store := rivalRun("Rival", 20), save.Memory()
	library := session.NewLibrary(builtin, store, time.Now)
	for _, link := range []string{rival.BeatLink(site), rival.Link(site)} {
		if err := library.AddRival(must(world.ParseLink(link, time.Now()))); err != nil {
			t.Fatal(err)
		}
	}
	if run := must(library.Open(world.Link{Settings: rival.Settings})); len(run.Rivals) != 1 || len(run.Ghosts) != 1 {
		t.Errorf("there are %d rivals and %d ghosts", len(run.Rivals), len(run.Ghosts))
	}
}

func TestContinueFollowsAnImport(t *testing.T) {
	home := visit(nil, "ash")
	home.wait(3)
	p := newTab(ui.Host{}, input.Keyboard)
	p.Step()
	p.OpenFile("lawfall.lawsave", must(save.Export(home.host.Store)))
	p.Step()
	if p.pick("Close", "Continue"); p.Status().Turn != 3 {
		t.Errorf("Continue opens %+v", p.Status())
	}
}
