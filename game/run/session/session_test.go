package session_test

import (
	"errors"
	"strings"
	"sync"
	"testing"
	"time"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/run/replay"
	"lawfall/game/run/save"
	"lawfall/game/run/session"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
)

var builtin = sync.OnceValue(content.Builtin)

// device is a store and a clock, on which the game can be started again and again.
type device struct {
	testing.TB
	store save.Store
	now   time.Time
	*session.Library
}

// unlocked is a store whose locks are gone, as a killed program's are.
type unlocked struct{ save.Store }

func (unlocked) Lock(string) (func(), error) { return func() {}, nil }

func newDevice(t testing.TB) *device {
	d := &device{TB: t, store: save.Memory(), now: time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)}
	d.Library = session.NewLibrary(builtin(), d.store, d.clock)
	return d
}

func (d *device) clock() time.Time { return d.now }

// crash starts the game again with no warning to the one that was running.
func (d *device) crash() {
	d.now = d.now.Add(time.Millisecond)
	d.Library = session.NewLibrary(d.Content, unlocked{d.store}, d.clock)
}

func (d *device) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *device) link(text string) world.Link {
	link, err := world.ParseLink(text, d.now)
	d.must(err)
	return link
}

func (d *device) open(text string) *session.Run {
	d.Helper()
	run, err := d.Open(d.link(text))
	d.must(err)
	return run
}

// play lets the bot take up to that many turns, a second apart.
func (d *device) play(run *session.Run, turns int) *session.Run {
	player := bot.New(bot.Careful, run.Game.Plan)
	for ; turns > 0 && run.Outcome == view.Unfinished; turns-- {
		d.now = d.now.Add(time.Second)
		run.Tick()
		_, err := run.Do(player.Next(run.Game.View()))
		d.must(err)
	}
	return run
}

func (d *device) expectNotice(want string) {
	d.Helper()
	if got := strings.Join(d.Notices(), "\n"); !strings.Contains(got, want) || want == "" && got != "" {
		d.Errorf("the notices are %q, want %q", got, want)
	}
}

func (d *device) expectSame(got, want *session.Run) {
	d.Helper()
	if got.Turns != want.Turns || got.Game.Hash() != want.Game.Hash() || got.Time != want.Time {
		d.Fatalf("the run is at turn %d (%v), want the state of turn %d (%v)", got.Turns, got.Time, want.Turns, want.Time)
	}
}

func TestTheClockRunsFromTheFirstCommandThroughEverything(t *testing.T) {
	d := newDevice(t)
	run := d.open("ash")
	d.now = d.now.Add(time.Hour)
	if _, err := run.Do(game.Command{Verb: game.Verbs}); err == nil || run.Elapsed() != 0 {
		t.Fatalf("before any move the clock reads %v", run.Elapsed())
	}
	d.play(run, 11).Close()
	d.now = d.now.Add(time.Minute)
	if run = d.open("ash"); !run.Resumed || run.Elapsed() != 70*time.Second {
		t.Errorf("the clock reads %v", run.Elapsed())
	}
	d.play(run, 9000)
	ended := run.Elapsed()
	if d.now = d.now.Add(time.Hour); run.Outcome == view.Unfinished || run.Elapsed() != ended || d.History()[0].Time != ended {
		t.Errorf("the clock went on from %v to %v", ended, run.Elapsed())
	}
	recording, err := d.Recording(d.History()[0])
	d.must(err)
	_, err = replay.Verify(builtin(), recording)
	d.must(err)
	if d.open("ash").Resumed || len(d.Runs()) != 0 {
		t.Error("a finished run is still in progress")
	}
	d.expectNotice("")
}

func TestCategoriesAreDetected(t *testing.T) {
	d := newDevice(t)
	expect := func(run *session.Run, err error) func(string) *session.Run {
		return func(want string) *session.Run {
			t.Helper()
			if d.must(err); run.Category().Conduct() != want {
				t.Errorf("got %q, want %q", run.Category().Conduct(), want)
			}
			return run
		}
	}
	open := func(text string) (*session.Run, error) { return d.Open(d.link(text)) }

	run := expect(d.Roll(world.Settings{}))("random seed")
	run = expect(run.Restart())("random seed")
	run = expect(d.play(run, 1).Restart())("set seed, practice")
	expect(run.Reroll(""))("random seed")

	expect(open("daily"))("daily, first try").Close()
	run = expect(open("daily-2027-01-02"))("daily, first try")
	expect(d.play(run, 3).Restart())("daily, practice")
	expect(open("daily-2027-01-01"))("daily, practice")
	expect(open("daily-2027-01-03"))("daily, practice")

	d.Saw(d.link("viewed").Seed)
	expect(open("viewed"))("set seed, practice")
	other := newDevice(t)
	_, err := d.Watch(other.play(other.open("watched"), 3).Recording())
	d.must(err)
	expect(open("watched"))("set seed, practice")

	run = d.play(expect(open("fresh"))("set seed, first try"), 3)
	run.Assist(replay.Bot)
	d.Saw(run.Settings.Seed)
	d.crash()
	expect(open("fresh"))("set seed, first try · assisted (bot, scouted)")
}

func TestAnotherLinkNeverOverwritesARun(t *testing.T) {
	d := newDevice(t)
	links := []string{"?seed=ash&calling=witch", "?seed=ash&calling=knight", "?seed=ash&length=standard", "?seed=ash&difficulty=easy", "elm"}
	var runs []*session.Run
	for i, link := range links {
		runs = append(runs, d.play(d.open(link), 5+i))
	}
	if _, err := d.Open(d.link("elm")); !errors.Is(err, save.ErrLocked) {
		t.Errorf("a second tab: %v", err)
	}
	d.crash()
	for i, link := range links {
		d.expectSame(d.open(link), runs[i])
	}
	d.expectSame(d.open("ash"), runs[1])
}

func TestTheCallingIsFreeUntilTheFirstMove(t *testing.T) {
	d := newDevice(t)
	run := d.open("ash")
	d.now = d.now.Add(time.Minute)
	run.Tick()
	d.must(run.SetCalling("witch"))
	if d.play(run, 2).SetCalling("knight") == nil || d.open("?seed=elm&calling=knight").SetCalling("witch") == nil {
		t.Error("a fixed calling was changed")
	}
	d.crash()
	d.expectSame(d.open("ash"), run)
	d.expectSame(d.open(run.Link("")), run)
}

func TestALongRunOutlivesANewSeedAndARestart(t *testing.T) {
	d := newDevice(t)
	run := d.play(d.open("ash"), 120)
	_, err := run.Reroll("")
	d.must(err)
	again := d.open("ash")
	d.expectSame(again, run)
	_, err = again.Restart()
	if d.must(err); d.History()[0].Turns != 120 {
		t.Errorf("the history is %+v", d.History())
	}
}

func TestGhostsFollowTheirRunsAndChangeNothing(t *testing.T) {
	friend, d, alone := newDevice(t), newDevice(t), newDevice(t)
	friend.SetOptions(session.Options{Runner: "Friend"})
	theirs := friend.play(friend.open("ash"), 40)
	run := d.open(theirs.Recording().Link(""))
	d.play(run, 10)
	d.now = d.now.Add(time.Minute)
	d.crash()
	if run = d.open("ash"); len(run.Ghosts) != 1 || run.Ghosts[0].Name != "Friend" || !run.Origin.Practice() {
		t.Fatalf("the ghosts are %v in a run of %v", run.Ghosts, run.Origin)
	}
	run.Spot(run.Ghosts[0])
	if spot, _ := run.Spot(run.Ghosts[0]); spot.At != theirs.Game.View().Hero.At {
		t.Errorf("by the clock the ghost is at %v", spot.At)
	}
	d.SetOptions(session.Options{ByTurns: true})
	if spot, _ := run.Spot(run.Ghosts[0]); spot.At != run.Game.View().Hero.At {
		t.Errorf("by turns the ghost is at %v", spot.At)
	}
	d.expectSame(run, alone.play(alone.open("ash"), 10))

	invited := newDevice(t).open(theirs.Recording().BeatLink(""))
	if result, whose := invited.ToBeat(); whose != "Friend" || result.Turns != 40 || invited.Origin.Practice() || invited.Ghosts != nil {
		t.Errorf("a result to beat gives %+v of %q", result, whose)
	}
}
