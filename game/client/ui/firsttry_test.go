package ui_test

import (
	"slices"
	"testing"
	"time"

	"lawfall/game"
	"lawfall/game/client/input"
	"lawfall/game/client/rehearsal"
	"lawfall/game/run/save"
	"lawfall/game/run/session"
	"lawfall/game/world"
	"lawfall/gen/seed"
)

// replayOn returns the link to someone else's short run on a world.
func replayOn(text, runner string) string {
	s := rehearsal.Script{Content: builtin, Link: must(world.ParseLink(text, time.Now())), Commands: slices.Repeat([]game.Command{{Verb: game.Wait}}, 9)}
	return s.Record(save.Memory(), runner, len(s.Commands), time.Second).Link(site)
}

func TestAnotherDifficultyAsksBeforeItCostsAFirstTry(t *testing.T) {
	const easy, normal = "?seed=ash&difficulty=easy", "?seed=ash"
	p := visit(nil, easy)
	p.open(normal)
	p.wait(2)
	p.expectConduct(t, "Set seed, first try")

	p.open(easy)
	p.Pick("Close")
	if p.wait(1); p.Status().Turn != 0 {
		t.Fatal("a move was made without asking")
	}
	if p.Press(input.Confirm); p.Status().Turn != 2 {
		t.Fatalf("the usual answer leads to %+v", p.Status())
	}
	p.expectConduct(t, "Set seed, first try")

	p.open(easy)
	p.Pick("Play anyway")
	p.wait(1)
	p.expectConduct(t, "Set seed, practice")
	p.open(normal)
	p.expectConduct(t, "Set seed, first try · assisted (scouted)")
}

func TestASecondTabAsksBeforeItCostsAFirstTry(t *testing.T) {
	store := save.Memory()
	one, two := visit(store, "ash"), visit(store, "ash")
	two.wait(2)
	for _, move := range []input.Action{input.Wait, input.Onward} {
		one.Press(move)
		if one.Pause(time.Second); one.Status().Turn != 0 || one.Survey().Screens != 1 || !one.Shows("Play anyway") {
			t.Fatalf("%v in the other tab leads to turn %d, under %d screens", move, one.Status().Turn, one.Survey().Screens)
		}
		one.Pick("Close")
	}
	two.reload().expectConduct(t, "Set seed, first try")
	one.wait(1)
	if one.Pick("Play anyway"); one.Status().Turn != 1 {
		t.Error("saying yes made no move")
	}
	one.expectConduct(t, "Set seed, practice")
}

func TestWatchingAsksBeforeItCostsAFirstTry(t *testing.T) {
	p := visit(nil, "ash")
	p.wait(2)
	p.open(replayOn("ash", "Rival"))
	p.Press(input.Confirm)
	p.reload().expectConduct(t, "Set seed, first try")
	p.open(replayOn("ash", "Rival"))
	if p.Pick("Watch anyway"); !p.Shows("Race this run") {
		t.Fatal("saying yes opened no viewer")
	}
	p.open("ash")
	p.expectConduct(t, "Set seed, first try · assisted (scouted)")
}

func TestAnEarlierVersionsLinkAsksBeforeItCostsAFirstTry(t *testing.T) {
	p := visit(nil, "ash")
	p.wait(2)
	if p.open("?seed=ash&v=1"); !p.Shows("Play anyway") {
		t.Errorf("the player is told %q", p.said)
	}
}

func TestTheDailysFirstTryIsNeverLostUnasked(t *testing.T) {
	for {
		today := seed.Daily(time.Now())
		p := visit(nil, replayOn("daily", "Rival"))
		asked := p.Shows("Watch anyway")
		p.open("daily")
		p.wait(2)
		for _, slip := range []input.Action{input.Restart, input.Confirm, input.NewSeed, input.Confirm} {
			p.Press(slip)
		}
		if seed.Daily(time.Now()) != today {
			continue // Midnight came in the midst of it.
		}
		if p.expectConduct(t, "Daily, first try"); !asked || p.Status().Turn != 2 {
			t.Errorf("watching asked: %v; slips of the finger lead to %+v", asked, p.Status())
		}
		return
	}
}

func TestRacingOverAnUnfinishedRunGivesAChoice(t *testing.T) {
	for answer, turn := range map[string]int{"Race from 0:00": 0, "Race in that run": 4} {
		p := visit(nil, "ash")
		p.wait(4)
		p.open(replayOn("ash", "Rival"))
		p.pick("Watch anyway", "Race this run", answer)
		if p = p.reload(); p.Status().Turn != turn || !p.Shows("Timer") {
			t.Fatalf("%q leads to %+v", answer, p.Status())
		}
		library := session.NewLibrary(builtin, must(save.Unpack(must(save.Export(p.host.Store)))), time.Now)
		run := must(library.Open(must(world.ParseLink(p.address, time.Now()))))
		if kept := library.Runs(); len(kept) != 1 || kept[0].Turns != 4 || len(run.Ghosts) != 1 || turn == 0 && run.Elapsed() != 0 {
			t.Errorf("%q keeps %+v, and races %d ghosts from %v", answer, kept, len(run.Ghosts), run.Elapsed())
		}
	}

	p := visit(nil, "ash")
	p.wait(4)
	p.open(replayOn("ash", "One") + " " + replayOn("ash", "Two"))
	p.Press(input.Confirm)
	p.reload().expectConduct(t, "Set seed, first try")
}
