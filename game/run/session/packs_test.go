package session_test

import (
	"errors"
	"strings"
	"testing"

	"lawfall/game/run/replay"
	"lawfall/game/world"
	"lawfall/gen/mod"
)

func TestAPacksHashIsInTheLinkTheRecordingTheSaveAndTheCategory(t *testing.T) {
	d := newDevice(t)
	example, err := mod.Open("../../../docs/example-pack")
	d.must(err)
	hash, err := d.AddPack(example)
	d.must(err)
	run := d.play(d.open("?seed=ash&tune=species:candle-king&pack="+hash), 30)
	recording, err := replay.FromFile(run.Recording().File())
	d.must(err)
	link := run.Link("")
	if !strings.Contains(link, "pack="+hash) || recording.Settings.Pack != hash || !strings.Contains(run.Category().String(), "pack "+hash) {
		t.Errorf("the link is %s, the recording's pack %q and the category %s", link, recording.Settings.Pack, run.Category())
	}
	d.crash()
	d.expectSame(d.open(link), run) // with the pack that was kept

	d.must(d.store.Remove("pack-" + hash))
	d.crash()
	_, opening := d.Open(d.link(link))
	_, watching := d.Watch(recording)
	_, resuming := d.Resume(d.Runs()[0])
	for _, err := range []error{opening, watching, resuming} {
		if !errors.Is(err, world.PackError{Needed: hash}) || !strings.Contains(err.Error(), hash) {
			t.Errorf("without the pack: %v", err)
		}
	}
	_, err = d.AddPack(example)
	d.must(err)
	d.expectSame(d.open(link), run) // The save has waited for it.
}
