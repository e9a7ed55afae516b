//go:build !js

package livesplit_test

import (
	"os"
	"os/exec"
	"testing"
	"time"

	"lawfall/game/run/race"
	"lawfall/game/run/race/livesplit"
	"lawfall/game/run/replay"
	"lawfall/game/view"
	"lawfall/game/world"
)

func splits() []replay.Split {
	return []replay.Split{{Stage: 1, Time: 61500 * time.Millisecond}, {Time: 70 * time.Second}, {Stage: 3, Time: 3723450 * time.Millisecond}}
}

func TestLiveSplitCoreReadsTheExport(t *testing.T) {
	win := &race.Entry{}
	win.Outcome, win.Time, win.Splits = view.Won, 25*time.Hour, append(splits(), replay.Split{Stage: 9, Time: 25 * time.Hour})
	win.Settings = world.Settings{Tune: world.Tune{Name: "Zoë O'Dea"}, Pack: "<&>"}
	category := race.CategoryOf(&win.Result)
	path := t.TempDir() + "/run.lss"
	must(t, os.WriteFile(path, livesplit.Splits(category, race.History{win, {}}.Records()), 0o600))

	node := exec.Command("node", "-e", `
		const { Run } = require("livesplit-core");
		const run = Run.parseArray(new Uint8Array(require("fs").readFileSync(process.argv[1])), "", false).unwrap();
		const seconds = (time) => time.gameTime()?.totalSeconds() ?? "-";
		console.log([run.gameName(), run.categoryName(), run.attemptCount(), run.len()].join("|"));
		for (const i of [0, 1, 8]) {
			const s = run.segment(i);
			console.log([s.name(), seconds(s.personalBestSplitTime()), seconds(s.bestSegmentTime())].join("|"));
		}`, path)
	node.Dir = "../../../../web" // where make test installs it
	got, err := node.CombinedOutput()
	want := "Lawfall|" + category.String() + "|2|9\nDungeon 1, floor 1|61.5|61.5\nDungeon 1, floor 2|-|-\nTyrant|90000|-\n"
	if err != nil || string(got) != want {
		t.Errorf("got %s(%v), want %s", got, err, want)
	}
}
