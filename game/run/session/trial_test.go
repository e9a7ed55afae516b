package session_test

import (
	"strings"
	"testing"

	"lawfall/game/run/race"
	"lawfall/game/run/replay"
	"lawfall/game/view"
)

func TestATrialStartsOnItsFloorAndIsSavedAndReplayedButUnranked(t *testing.T) {
	const link = "?seed=ash&tune=floor:citadel/2,level:1"
	d := newDevice(t)
	run := d.open(link)
	if here := run.Game.Here; here.Depth != 2 || run.Game.Plan.Sites[here.Site].ID != "citadel" || run.Game.Hero.At != here.Entry {
		t.Fatalf("it starts at %v", here.Address)
	}
	d.play(run, 20)
	d.crash()
	d.expectSame(d.open(link), run)
	_, err := replay.Verify(d.Content, run.Recording())
	d.must(err)

	won := run.Result
	won.Outcome = view.Won
	records := race.History{{Result: won}}.Records()
	if fastest, _ := records.Beaten(&won); fastest || records.Fastest != nil || !strings.Contains(run.Category().String(), "unranked") {
		t.Errorf("a win in %q takes a record", run.Category())
	}
}

func TestABadTrialIsRefusedByName(t *testing.T) {
	d := newDevice(t)
	for tune, want := range map[string]string{
		"floor:dungeon-5/1":                 `no floor "dungeon-5/1"`,
		"floor:town-1/1":                    `no floor "town-1/1"`,
		"level:3":                           "need a floor",
		"floor:citadel/1,level:11":          "level must be",
		"floor:citadel/1,architecture:tent": "architecture must be",
		"floor:citadel/1,vignette:picnic":   `no vignette "picnic"`,
	} {
		if _, err := d.Open(d.link("?seed=ash&tune=" + tune)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", tune, err)
		}
	}
}
