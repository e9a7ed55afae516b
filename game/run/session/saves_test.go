package session_test

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"lawfall/game/run/save"
	"lawfall/game/run/session"
	"lawfall/game/view"
	"lawfall/game/world"
)

// files returns the names of the saves' files of one kind, oldest first.
func (d *device) files(kind string) []string {
	names, err := d.store.List("save")
	d.must(err)
	return slices.DeleteFunc(names, func(name string) bool { return !strings.HasSuffix(name, kind) })
}

func (d *device) spoil(name string, change func([]byte) []byte) {
	data, err := d.store.Read(name)
	d.must(err)
	d.must(d.store.Write(name, change(data)))
}

func flip(data []byte) []byte { data[len(data)/2] ^= 1; return data }

func TestADamagedSnapshotFallsBackAndIsKept(t *testing.T) {
	for cause, damage := range map[string]func([]byte) []byte{
		"checksum": flip, "cut short": func(data []byte) []byte { return data[:len(data)/2] },
	} {
		d := newDevice(t)
		run := d.play(d.open("ash"), 50)
		newest := d.files("snap")[1]
		d.spoil(newest, damage)
		d.crash()
		again := d.open("ash")
		d.expectSame(again, run)
		d.expectNotice(cause)
		if _, err := d.store.Read(save.KeptPrefix + newest); err != nil || !again.Restored {
			t.Errorf("%s: restored is %v, and the damaged file: %v", cause, again.Restored, err)
		}
		d.play(again, 5)
		d.crash()
		d.expectSame(d.open("ash"), again)
		d.expectNotice("")
	}
}

func TestALogLosesOnlyWhatFollowsItsDamage(t *testing.T) {
	for _, c := range []struct {
		damage   func([]byte) []byte
		turns    int
		restored bool
	}{
		{func(data []byte) []byte { return data[:len(data)-5] }, 9, false},
		{flip, 5, true},
	} {
		d := newDevice(t)
		d.play(d.open("ash"), 10)
		d.spoil(d.files("log")[0], c.damage)
		d.crash()
		run := d.open("ash")
		if run.Turns != c.turns || run.Restored != c.restored {
			t.Errorf("the run is at turn %d, restored %v; want %+v", run.Turns, run.Restored, c)
		}
		d.play(run, 2)
		d.crash()
		d.expectSame(d.open("ash"), run)
	}
}

func TestASaveBeyondUseIsSetAside(t *testing.T) {
	d := newDevice(t)
	d.play(d.open("ash"), 10)
	for _, name := range d.files("snap") {
		d.spoil(name, flip)
	}
	d.crash()
	run := d.open("ash")
	if kept, _ := d.store.List(save.KeptPrefix); run.Turns != 0 || len(kept) != 3 {
		t.Errorf("the run is at turn %d, and %v are kept", run.Turns, kept)
	}
	d.expectNotice("checksum")
}

func TestNewerDataIsNeverWrittenOver(t *testing.T) {
	d := newDevice(t)
	d.SetOptions(session.Options{Runner: "Before"})
	d.play(d.open("ash"), 10)
	names, before := append(d.files(""), "racing"), map[string]string{}
	for _, name := range names {
		d.spoil(name, func(data []byte) []byte { data[len("LAWFALL")]++; before[name] = string(data); return data })
	}
	d.crash()
	d.SetOptions(session.Options{Runner: "After"})
	d.play(d.open("ash"), 40).Close()
	d.expectNotice("A save cannot be opened: it was written by a newer version")
	for _, name := range names {
		if data, _ := d.store.Read(name); string(data) != before[name] {
			t.Errorf("%s was changed", name)
		}
	}
}

// disk is a store that can be full.
type disk struct {
	save.Store
	full bool
}

func (k *disk) guard(name string, change func(string, []byte) error, data []byte) error {
	if k.full {
		return &fs.PathError{Op: "write", Path: name, Err: syscall.ENOSPC}
	}
	return change(name, data)
}

func (k *disk) Write(name string, data []byte) error  { return k.guard(name, k.Store.Write, data) }
func (k *disk) Append(name string, data []byte) error { return k.guard(name, k.Store.Append, data) }

func TestAFullDiskIsSaidOnceAndPlayGoesOn(t *testing.T) {
	d := newDevice(t)
	store := &disk{Store: d.store}
	d.store = store
	d.crash()
	run := d.play(d.open("ash"), 10)
	store.full = true
	d.play(run, 40)
	if notices := d.Notices(); len(notices) != 1 || !strings.Contains(notices[0], "no space left") {
		t.Errorf("the notices are %q", notices)
	}
	if saved := d.Runs(); saved[0].Turns != 10 {
		t.Errorf("the save is at turn %d", saved[0].Turns)
	}
	store.full = false
	d.play(run, 6)
	d.crash()
	again := d.open("ash")
	if d.expectSame(again, run); again.Restored {
		t.Error("it is marked as restored")
	}
}

func TestAnEndIsStoredAtOnceAndARollbackIsMarked(t *testing.T) {
	d := newDevice(t)
	run := d.play(d.open("ash"), 10)
	backup := map[string][]byte{}
	for _, name := range d.files("") {
		backup[name], _ = d.store.Read(name)
	}
	d.play(run, 9000)
	d.crash()
	if h := d.History(); len(h) != 1 || h[0].Outcome == view.Unfinished || len(d.files("")) != 0 {
		t.Fatalf("the history is %+v, beside %v", h, d.files(""))
	}
	for name, data := range backup {
		d.must(d.store.Write(name, data))
	}
	if run = d.open("ash"); run.Turns != 10 || !run.Restored {
		t.Errorf("the run is at turn %d, restored %v", run.Turns, run.Restored)
	}
}

func TestEverythingMovesAsOneFile(t *testing.T) {
	home, away := newDevice(t), newDevice(t)
	away.now = away.now.Add(time.Hour)
	_, err := home.play(home.open("elm"), 5).Restart()
	home.must(err)
	run, own := home.play(home.open("ash"), 30), away.play(away.open("oak"), 7)
	file, err := home.Export()
	home.must(err)
	for cause, bad := range map[string][]byte{"cut short": file[:len(file)-1], "checksum": flip(slices.Clone(file)), "not Lawfall's": []byte("hello, world")} {
		if _, err := away.Import(bad); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	for _, want := range []string{"1 run in progress and 1 past run", "0 runs in progress and 0 past runs"} {
		if summary, err := away.Import(file); err != nil || !strings.Contains(summary, want) {
			t.Errorf("got %q, %v; want %q", summary, err, want)
		}
	}
	away.crash()
	away.expectSame(away.open("oak"), own)
	moved := away.open("ash")
	if away.expectSame(moved, run); !moved.Restored || !away.open("elm").Origin.Practice() {
		t.Error("the run is not marked as restored, or a seed played at home is fresh here")
	}

	away.play(moved, 20)
	file, _ = away.Export()
	home.crash()
	_, err = home.Import(file)
	home.must(err)
	if home.expectSame(home.open("ash"), moved); len(home.Runs()) != 2 {
		t.Errorf("home has %+v", home.Runs())
	}
}

func FuzzSave(f *testing.F) {
	f.Add([]byte("LAWFALL\x01\x01\x00\x00\x00\x45\x4c\xd4\x04\xa0"), []byte("log"))
	f.Fuzz(func(t *testing.T, snapshot, log []byte) {
		d := newDevice(t)
		_, _ = d.Import(snapshot)
		name := fmt.Sprintf("save%d-0-1.00000001.", world.Rules)
		d.must(errors.Join(d.store.Write(name+"snap", snapshot), d.store.Write(name+"log", log)))
		for _, saved := range d.Runs() {
			_, _ = d.Resume(saved)
		}
		kept, _ := d.store.List(save.KeptPrefix)
		if len(kept)+len(d.files("")) < 2 {
			t.Error("a file was lost")
		}
	})
}
