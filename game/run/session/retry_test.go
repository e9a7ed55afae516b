package session_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"lawfall/game/run/save"
	"lawfall/game/run/session"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/mod"
)

// newFillable returns a device whose disk can be made full.
func newFillable(t *testing.T) (*device, *disk) {
	d := newDevice(t)
	store := &disk{Store: d.store}
	d.store, d.Library = store, session.NewLibrary(d.Content, store, d.clock)
	return d, store
}

// wait lets a minute pass with the game open.
func (d *device) wait() {
	d.now = d.now.Add(time.Minute)
	d.Tick()
}

func TestAnEndThatCouldNotBeStoredIsFiledWhenItCanBe(t *testing.T) {
	d, store := newFillable(t)
	run := d.play(d.open("ash"), 10)
	store.full = true
	if d.play(run, 20000); run.Outcome == view.Unfinished {
		t.Fatal("the run did not end")
	}
	d.expectNotice("cannot be saved")
	if d.wait(); len(d.Runs()) != 0 || d.open("ash").Resumed || len(d.History()) != 0 {
		t.Errorf("with the disk full, %+v are in progress and %+v are filed", d.Runs(), d.History())
	}
	store.full = false
	d.wait()
	d.expectNotice("being saved again")
	d.crash()
	if h := d.History(); len(h) != 1 || h[0].Outcome != run.Outcome || h[0].Turns != run.Turns || len(d.Runs()) != 0 {
		t.Fatalf("the history is %+v, and %+v are in progress", h, d.Runs())
	}
	_, err := d.Recording(d.History()[0])
	d.must(err)
}

func TestARunLeftWhileTheDiskIsFullIsNotLost(t *testing.T) {
	d, store := newFillable(t)
	run := d.play(d.open("ash"), 10)
	store.full = true
	d.play(run, 20).Close()
	if again := d.open("ash"); again.Turns != 30 {
		t.Fatalf("it goes on from turn %d", again.Turns)
	}
	d.play(run, 5).Close()
	store.full = false
	d.Close()
	d.crash()
	if d.expectSame(d.open("ash"), run); run.Turns != 35 {
		t.Errorf("it is at turn %d", run.Turns)
	}
}

func TestEverySmallWriteIsTriedAgain(t *testing.T) {
	d, store := newFillable(t)
	friend := newDevice(t)
	example, err := mod.Open("../../../docs/example-pack")
	d.must(err)
	store.full = true
	d.SetOptions(session.Options{Runner: "Zoë"})
	d.must(d.AddGhost(friend.play(friend.open("ash"), 5).Recording()))
	hash, err := d.AddPack(example)
	d.must(err)
	expectAll := func(when string) {
		_, err := d.ContentFor(world.Settings{Pack: hash})
		if run := d.open("ash"); err != nil || run.Runner != "Zoë" || len(run.Ghosts) != 1 || !run.Origin.Practice() {
			t.Errorf("%s: the run is %+v with %d ghosts, and the pack gives %v", when, run.Claims, len(run.Ghosts), err)
		}
	}
	expectAll("with the disk full")
	d.wait()
	store.full = false
	d.wait()
	d.crash()
	expectAll("on the next visit")
}

func TestEachSpellOfFailureIsToldOf(t *testing.T) {
	d, store := newFillable(t)
	run := d.play(d.open("ash"), 3)
	for range 2 {
		store.full = true
		d.play(run, 5)
		if d.expectNotice("cannot be saved"); run.Saved() {
			t.Error("the run claims to be saved")
		}
		store.full = false
		d.play(run, 5)
		if d.expectNotice("being saved again"); !run.Saved() {
			t.Error("the run is not saved")
		}
	}
}

// browser is a store that can drop an append, and reports that only to the next flush.
type browser struct {
	save.Store
	drop    string // the end of a name
	failure error
}

func (b *browser) Append(name string, data []byte) error {
	if b.drop != "" && strings.HasSuffix(name, b.drop) {
		b.drop, b.failure = "", errors.New("the browser gave up on it")
		return nil
	}
	return b.Store.Append(name, data)
}

func (b *browser) Flush() (err error) {
	err, b.failure = b.failure, nil
	return err
}

func TestAFailureReportedLateLosesNoMoveAndMarksNothing(t *testing.T) {
	d := newDevice(t)
	store := &browser{Store: d.store}
	d.store = store
	d.crash()
	run := d.open("ash")
	run.Tick()
	store.drop = ".log" // The first move is lost, and it is the note of the seed that is told so.
	d.play(run, 6)
	d.wait()
	d.crash()
	again := d.open("ash")
	if d.expectSame(again, run); again.Category().Conduct() != "set seed, first try" {
		t.Errorf("the run is %s", again.Category())
	}
}

func TestTwoTabsOptionsBothHold(t *testing.T) {
	d := newDevice(t)
	d.must(save.Put(d.store, "racing", map[string]any{"OfALaterVersion": 7}))
	other := session.NewLibrary(d.Content, d.store, d.clock)
	mine, theirs := d.Options(), other.Options()
	mine.Runner, theirs.HideTimer = "Zoë", true
	d.SetOptions(mine)
	other.SetOptions(theirs)
	d.crash()
	var later struct{ OfALaterVersion int }
	d.must(save.Get(d.store, "racing", &later))
	if got := d.Options(); got.Runner != "Zoë" || !got.HideTimer || got.LiveSplit != mine.LiveSplit || later.OfALaterVersion != 7 {
		t.Errorf("the options are %+v and %+v", got, later)
	}
}

func TestNotesOutlastSnapshotsAndDamage(t *testing.T) {
	d := newDevice(t)
	run := d.open("ash")
	run.Note("dropped", true)
	run.Note("whole", true)
	d.play(run, 60)
	run.Note("torn", false)
	newest := d.files("notes")
	d.spoil(newest[len(newest)-1], func(data []byte) []byte { return data[:len(data)-2] })
	run.Note("last", false)
	d.crash()
	if got := save.ReadNotes[string](d.open("ash").Notes()); !slices.Equal(got, []string{"whole", "last"}) {
		t.Errorf("the notes are %q", got)
	}
}
