package session_test

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"lawfall/game"
	"lawfall/game/run/race"
	"lawfall/game/run/save"
	"lawfall/game/run/session"
	"lawfall/game/view"
	"lawfall/game/world"
)

func (d *device) export() []byte {
	file, err := d.Export()
	d.must(err)
	return file
}

func (d *device) take(file []byte) (summary string) {
	d.Helper()
	summary, err := d.Import(file)
	d.must(err)
	return summary
}

// turns returns how far each run in progress has got, the least first.
func (d *device) turns() (turns []int) {
	for _, u := range d.Runs() {
		turns = append(turns, u.Turns)
	}
	slices.Sort(turns)
	return turns
}

func (d *device) expectTurns(want ...int) {
	d.Helper()
	if got := d.turns(); !slices.Equal(got, want) {
		d.Errorf("the runs in progress are at turns %v, want %v", got, want)
	}
}

func (d *device) contents() map[string]string {
	names, err := d.store.List("")
	d.must(err)
	contents := map[string]string{}
	for _, name := range names {
		data, _ := d.store.Read(name)
		contents[name] = string(data)
	}
	return contents
}

// idle drops its first item and waits, which the bot would never do.
func (d *device) idle(run *session.Run, turns int) *session.Run {
	for verb := game.Drop; turns > 0; verb, turns = game.Wait, turns-1 {
		d.now = d.now.Add(time.Minute)
		_, err := run.Do(game.Command{Verb: verb})
		d.must(err)
	}
	return run
}

func TestARunEndedElsewhereIsOverHere(t *testing.T) {
	a, b := newDevice(t), newDevice(t)
	a.play(a.open("ash"), 30).Close()
	b.now = a.now.Add(time.Hour)
	b.take(a.export())
	if ended := b.play(b.open("ash"), 20000); ended.Outcome == view.Unfinished {
		t.Fatal("the run did not end")
	}
	a.take(b.export())
	if a.expectTurns(); len(a.History()) != 1 || a.open("ash").Resumed {
		t.Errorf("the run still resumes, or the history is %+v", a.History())
	}
}

func TestImportKeepsARunThatWentAnotherWay(t *testing.T) {
	a, b := newDevice(t), newDevice(t)
	here := a.play(a.open("ash"), 10)
	b.take(a.export())
	a.idle(here, 3).Close()
	there := b.play(b.open("ash"), 20)
	for range 2 {
		a.take(b.export())
		a.expectTurns(13, 30)
	}
	_, err := there.Restart()
	b.must(err)
	a.take(b.export())
	if a.expectTurns(13); !a.open("ash").Restored {
		t.Error("a run that has ended elsewhere goes on clean")
	}
}

func TestARunInPlayWhoseEndIsImportedIsNotFiledClean(t *testing.T) {
	a, b := newDevice(t), newDevice(t)
	here := a.play(a.open("ash"), 10)
	b.take(a.export())
	_, err := b.play(b.open("ash"), 5).Restart()
	b.must(err)
	a.take(b.export())
	_, err = a.idle(here, 1).Restart()
	if a.must(err); !here.Overtaken() || !here.Restored || len(a.History()) != 2 {
		t.Errorf("the run is %s, and the history %+v", here.Category(), a.History())
	}
}

func TestImportKeepsTwoAttemptsThatOpenAlike(t *testing.T) {
	a, b := newDevice(t), newDevice(t)
	b.now = b.now.Add(time.Hour)
	a.play(a.open("ash"), 5).Close()
	b.play(b.open("ash"), 9).Close()
	a.take(b.export())
	a.expectTurns(5, 9)
}

func TestImportKeepsASaveThatItCannotRead(t *testing.T) {
	a, b := newDevice(t), newDevice(t)
	b.play(b.open("ash"), 5).Close()
	spoilt := b.files("snap")
	b.play(b.open("elm"), 7).Close()
	for _, name := range spoilt {
		b.spoil(name, flip)
	}
	a.take(b.export())
	a.expectNotice("cannot be opened")
	kept, _ := a.store.List(save.KeptPrefix)
	if a.expectTurns(7); len(kept) < 2 {
		t.Errorf("%v are kept", kept)
	}
}

// Version 1 imports a later version's saves by adding each file that it lacks.
func TestTwoDevicesFilesInOneSlotAreBothKept(t *testing.T) {
	a, b := newDevice(t), newDevice(t)
	addMissing := func(to, from *device) {
		have := to.contents()
		for name, data := range from.contents() {
			if _, ok := have[name]; !ok {
				to.must(to.store.Write(name, []byte(data)))
			}
		}
	}
	a.play(a.open("ash"), 10).Close()
	addMissing(b, a)
	a.idle(a.open("ash"), 3).Close()
	for range 3 {
		b.play(b.open("ash"), 10).Close()
	}
	addMissing(a, b)
	run, err := a.Resume(a.Runs()[0])
	a.must(err)
	a.play(run, 1).Close()
	a.expectTurns(13, 41)
}

func TestEarlierVersionsSavesAreListedAndLeftAlone(t *testing.T) {
	d := newDevice(t)
	var err error
	d.store, err = save.Unpack(d.fixture("testdata/v1.lawsave.gz"))
	d.must(err)
	d.must(d.store.Write("save-0-1.00000001.snap", []byte("only version 1 may set this aside")))
	d.now = d.now.AddDate(1, 0, 0)
	d.crash()
	before := d.contents()

	d.expectTurns(150)
	_, resumed := d.Resume(d.Runs()[0])
	_, opened := d.Open(d.link(d.Runs()[0].Settings.Link("")))
	if !errors.Is(resumed, world.VersionError(1)) || !errors.Is(opened, world.VersionError(1)) {
		t.Errorf("resuming gives %v, and opening the link %v", resumed, opened)
	}
	if d.take(d.fixture("testdata/v1.lawsave.gz")); len(d.History()) != 1 {
		t.Errorf("the history is %+v", d.History())
	}
	if !maps.Equal(before, d.contents()) {
		t.Errorf("the store has changed, and holds %v", slices.Sorted(maps.Keys(d.contents())))
	}
	d.expectNotice("")
}

// The two exports are of one run, and version 1 made them.
func TestImportKeepsEarlierSavesThatItCannotCompare(t *testing.T) {
	const short, long = "testdata/turn-10-of-v1.lawsave.gz", "testdata/turn-3000-of-v1.lawsave.gz"
	for here, coming := range map[string]string{long: short, short: long} {
		d := newDevice(t)
		var err error
		d.store, err = save.Unpack(d.fixture(here))
		d.must(err)
		d.crash()
		before := d.contents()
		for range 2 {
			d.take(d.fixture(coming))
			d.expectTurns(10, 3000)
		}
		if first := d.Runs()[0]; first.Turns != 3000 {
			t.Errorf("Continue and the link lead to turn %d", first.Turns)
		}
		for name, data := range before {
			if d.contents()[name] != data {
				t.Errorf("%s was changed", name)
			}
		}
	}
}

func TestRecordsOfTwoVersionsAreLabelledApart(t *testing.T) {
	d := newDevice(t)
	d.take(d.fixture("testdata/v1.lawsave.gz"))
	d.now = d.now.Add(time.Hour)
	_, err := d.play(d.open("another"), 5).Restart()
	d.must(err)
	old, current := race.CategoryOf(&d.History()[0].Result).String(), race.CategoryOf(&d.History()[1].Result).String()
	if old != current+" · rules version 1" || strings.Contains(current, "version") {
		t.Errorf("the categories are %q and %q", old, current)
	}
}
