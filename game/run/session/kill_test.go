//go:build !js

package session_test

import (
	"bufio"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"testing"
	"time"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/run/replay"
	"lawfall/game/run/save"
	"lawfall/game/run/session"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/seed/sweep"
)

const victimVariable = "LAWFALL_TEST_VICTIM"

// TestMain is also the program that TestKills kills. It plays on from the save in a
// folder, with a clock so fast that it is often in the middle of a snapshot, and
// prints each turn once it is done.
func TestMain(m *testing.M) {
	folder := os.Getenv(victimVariable)
	if folder == "" {
		os.Exit(m.Run())
	}
	d := onFolder(nil, folder)
	link, _ := world.ParseLink("ash", d.now)
	run, err := d.Open(link)
	if err != nil {
		panic(err)
	}
	player := bot.New(bot.Careful, run.Game.Plan)
	for run.Outcome == view.Unfinished {
		_, _ = run.Do(player.Next(run.Game.View()))
		fmt.Println(run.Turns)
		d.now = d.now.Add(4 * time.Second)
		run.Tick()
	}
}

func onFolder(t testing.TB, folder string) *device {
	store, err := save.Folder(folder)
	d := &device{TB: t, store: store, now: time.Now()}
	if err != nil {
		panic(err)
	}
	d.Library = session.NewLibrary(builtin(), store, d.clock)
	return d
}

// kill starts the victim, kills it soon after its first turn, and returns the last turn that it reported.
func kill(t *testing.T, folder string) (turn int) {
	victim := exec.Command(os.Args[0])
	victim.Env, victim.Stderr = append(os.Environ(), victimVariable+"="+folder), os.Stderr
	out, err := victim.StdoutPipe()
	if err != nil || victim.Start() != nil {
		t.Fatal("the victim does not start:", err)
	}
	for lines, first := bufio.NewScanner(out), true; lines.Scan(); first = false {
		if _, _ = fmt.Sscan(lines.Text(), &turn); first {
			time.Sleep(rand.N(25 * time.Millisecond))
			_ = victim.Process.Kill()
		}
	}
	_ = victim.Wait()
	return turn
}

func TestTwoProcessesCannotHoldOneRun(t *testing.T) {
	folder := t.TempDir()
	first, second := onFolder(t, folder), onFolder(t, folder)
	run := first.play(first.open("ash"), 5)
	if _, err := second.Open(second.link("ash")); !errors.Is(err, save.ErrLocked) {
		t.Fatalf("got %v", err)
	}
	run.Close()
	second.expectSame(second.open("ash"), run)
}

func TestKillsAtRandomMomentsLoseNothing(t *testing.T) {
	folder := t.TempDir()
	var witness *game.Game // plays the same commands, and is never saved
	for range sweep.Size(30, 200) {
		reported := kill(t, folder)
		d := onFolder(t, folder)
		var recording *replay.Recording
		if len(d.Runs()) > 0 {
			d.crash() // It takes no lock, and never closes the run, so the next victim finds what this one left.
			recording = d.open("ash").Recording()
		} else {
			recording, _ = d.Recording(d.History()[0])
		}
		if witness == nil {
			witness = game.New(builtin(), world.New(builtin(), recording.Settings))
		}
		if recording.Turns < reported || recording.Turns > reported+1 || recording.Restored || recording.Unranked {
			t.Fatalf("killed after turn %d, the run resumes as %+v", reported, recording.Result)
		}
		for _, cmd := range recording.Commands[witness.Turn:] {
			_, err := witness.Do(cmd)
			d.must(err)
		}
		if d.expectNotice(""); witness.Hash() != recording.Hash {
			t.Fatalf("killed after turn %d, the run resumes to another state", reported)
		}
		if recording.Outcome != view.Unfinished {
			folder, witness = t.TempDir(), nil
		}
	}
}
