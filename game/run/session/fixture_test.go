package session_test

import (
	"bytes"
	"compress/gzip"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"lawfall/game/run/save"
	"lawfall/game/run/session"
	"lawfall/game/tools/release"
	"lawfall/game/world"
)

var update = flag.Bool("update", false, "write this rules version's fixture, which must not change once it is released")

// TestGoldenExportsStillOpen imports an export from each rules version. Each
// holds a save at turn 150, and a run given up at turn 120 with its recording.
func TestGoldenExportsStillOpen(t *testing.T) {
	own := fmt.Sprintf("testdata/v%d.lawsave.gz", world.Rules)
	if *update {
		released, err := release.Releases()
		if err != nil || slices.ContainsFunc(released, func(r release.Release) bool { return r.Rules == world.Rules }) {
			t.Fatalf("rules version %d may be released, so its export must not change (%v)", world.Rules, err)
		}
		writeFixture(newDevice(t), own)
	}
	paths, _ := filepath.Glob("testdata/v*.lawsave.gz")
	if _, err := os.Stat(own); err != nil {
		t.Fatalf("%v: run make golden", err)
	}
	for _, path := range paths {
		d := newDevice(t)
		d.take(d.fixture(path))

		recording, err := d.Recording(d.History()[0])
		if d.must(err); recording.Turns != 120 || recording.Runner != "Runner" || recording.Time != 119*time.Second {
			t.Errorf("%s: the recording is %+v", path, recording.Result)
		}
		if turns := d.Runs()[0].Turns; turns != 150 {
			t.Errorf("%s: the save is listed at turn %d", path, turns)
		}
		if path != own {
			continue // Its own build plays it.
		}
		run, err := d.Resume(d.Runs()[0])
		if d.must(err); run.Turns != 150 || d.play(run, 50).Turns == 150 {
			t.Errorf("%s: the save is at turn %d", path, run.Turns)
		}
	}
}

func (d *device) fixture(path string) (export []byte) {
	packed, err := os.ReadFile(path)
	d.must(err)
	unzipped, err := gzip.NewReader(bytes.NewReader(packed))
	d.must(err)
	export, err = io.ReadAll(unzipped)
	d.must(err)
	return export
}

func writeFixture(d *device, path string) {
	d.SetOptions(session.Options{Runner: "Runner"})
	run, err := d.play(d.open("fixture"), 120).Restart()
	d.must(err)
	d.play(run, 150).Close()
	file, err := d.Export()
	d.must(err)
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	_, _ = zipper.Write(file)
	d.must(zipper.Close())
	d.must(os.WriteFile(path, packed.Bytes(), 0o644))
}

// BenchmarkSaves times a snapshot, and opening the link again, far into a run.
func BenchmarkSaves(b *testing.B) {
	for _, length := range []string{"sprint", "epic"} {
		d := newDevice(b)
		link := "?seed=elm&difficulty=easy&length=" + length
		run := d.open(link)
		d.play(run, 1800)
		b.Run("snapshot-"+length, func(b *testing.B) {
			slot := save.NewSlot(save.Memory(), "bench")
			for b.Loop() {
				snapshot, _ := save.Capture(run.Game)
				snapshot.Recording = run.Recording().File()
				d.must(slot.Write(snapshot))
				b.ReportMetric(float64(len(snapshot.State)), "bytes")
			}
		})
		b.Run("resume-"+length, func(b *testing.B) {
			for b.Loop() {
				d.crash()
				d.expectSame(d.open(link), run)
			}
		})
	}
}
