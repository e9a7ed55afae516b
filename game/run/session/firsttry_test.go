package session_test

import (
	"testing"
	"time"

	"lawfall/game/run/session"
	"lawfall/game/world"
)

func (d *device) expectConduct(run *session.Run, want string) {
	d.Helper()
	if run.Compare(); run.Category().Conduct() != want {
		d.Errorf("the run is %q, want %q", run.Category().Conduct(), want)
	}
}

func TestNothingCountsBeforeAFirstMove(t *testing.T) {
	d := newDevice(t)
	d.open("?seed=daily&difficulty=easy").Close()
	d.expectConduct(d.play(d.open("daily"), 3), "daily, first try")

	one, two := d.open("ash"), d.open("ash")
	one.Tick()
	two.Tick()
	d.expectConduct(d.play(two, 3), "set seed, first try")

	d.open("elm")
	d.crash()
	d.expectConduct(d.play(d.open("elm"), 3), "set seed, first try")

	rolled, err := d.Roll(world.Settings{})
	d.must(err)
	rolled.Tick()
	d.crash()
	d.expectConduct(d.play(d.open(rolled.Link("")), 3), "random seed")
	d.expectNotice("")
}

func TestAnOpeningIsNoFirstTryOnceAnotherTabHasHadOne(t *testing.T) {
	d := newDevice(t)
	idle := d.open("ash")
	_, err := d.play(d.open("ash"), 3).Restart()
	d.must(err)
	d.play(idle, 1)
	d.expectNotice("so the run is practice")
	d.crash()
	d.expectConduct(d.open("ash"), "set seed, practice")
}

func TestAnUntouchedOpeningDoesNotMarkAnImportedRun(t *testing.T) {
	home, away := newDevice(t), newDevice(t)
	run := home.play(home.open("ash"), 10)
	away.now = away.now.Add(time.Hour)
	away.open("ash").Close()
	away.take(home.export())
	moved := away.open("ash")
	away.expectSame(moved, run)
	away.expectConduct(moved, "set seed, first try · restored")
}

func TestAFirstTryIsAtStakeOnlyWhileItIsCleanAndInProgress(t *testing.T) {
	d := newDevice(t)
	run := d.open("?seed=ash&difficulty=easy")
	expect := func(when string, want bool) {
		t.Helper()
		if _, found := d.FirstTry(run.Settings.Seed); found != want {
			t.Errorf("%s: %v", when, found)
		}
	}
	run.Tick()
	expect("untouched", false)
	d.play(run, 2)
	expect("in progress", true)
	_, err := run.Reroll("")
	d.must(err)
	expect("left for a new seed", true)
	d.Saw(run.Settings.Seed)
	expect("already scouted", false)
}

func TestARunStartedAfreshIsTheOneThatItsLinkResumes(t *testing.T) {
	d := newDevice(t)
	old := d.play(d.open("ash"), 10)
	old.Close()
	d.now = d.now.Add(time.Minute)
	fresh, err := d.StartAfresh(old.Settings)
	d.must(err)
	fresh.Tick()
	d.crash()
	if again := d.open("ash"); again.ID != fresh.ID {
		t.Errorf("the link opens a run at turn %d", again.Turns)
	}
	d.expectTurns(10)
}
