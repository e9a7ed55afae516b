package session_test

import (
	"testing"
	"time"

	"lawfall/game/bot"
	"lawfall/game/run/codex"
	"lawfall/game/run/replay"
	"lawfall/game/run/session"
	"lawfall/game/view"
)

// meet plays until the run has shown a boss and a boon, and returns all that it has.
func (d *device) meet(run *session.Run) (met codex.Codex) {
	player := bot.New(bot.Careful, run.Game.Plan)
	for run.Outcome == view.Unfinished && (len(met.Bosses) == 0 || len(met.Boons) == 0) {
		_, err := run.Do(player.Next(run.Game.View()))
		d.must(err)
		met.Add(codex.Met(run.Game))
	}
	if len(met.Boons) == 0 {
		d.Fatal("the run met no boon")
	}
	return met
}

func TestTheCodexIsJoinedAcrossTabsAndByImport(t *testing.T) {
	here, there := newDevice(t), newDevice(t)
	here.take(here.fixture("testdata/v1.lawsave.gz"))
	tab := &device{TB: t, store: here.store, now: here.now.Add(time.Hour)}
	tab.Library = session.NewLibrary(builtin(), here.store, tab.clock)
	first, second := here.open("ash"), tab.open("elm")
	all := here.meet(first)
	all.Add(tab.meet(second))
	all.Add(there.meet(there.open("oak")))
	if all.Beyond(here.Codex()).Empty() {
		t.Fatal("the other device has met nothing of its own")
	}
	file, err := there.Export()
	here.must(err)
	here.take(file)
	if here.crash(); !all.Beyond(here.Codex()).Empty() || !here.Codex().Beyond(all).Empty() {
		t.Errorf("the codex holds %v, want %v", here.Codex(), all)
	}
}

func TestAnAssistedRunAddsNothingToTheCodex(t *testing.T) {
	d := newDevice(t)
	run := d.open("ash")
	run.Assist(replay.Bot)
	if d.meet(run); !d.Codex().Empty() {
		t.Errorf("the codex holds %v", d.Codex())
	}
}
