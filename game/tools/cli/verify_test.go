package cli_test

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/run/replay"
	"lawfall/game/world"
)

// entrant records a bot's first turns on a link's world, under a name.
func entrant(link, runner string, style bot.Style) *replay.Recording {
	parsed, _ := world.ParseLink(link, time.Time{})
	r := replay.NewRecorder(game.New(builtin(), world.New(builtin(), parsed.Settings)))
	r.Runner, r.Origin = runner, replay.Random
	player := bot.New(style, r.Game.Plan)
	for i := range 300 {
		_, _ = r.Do(player.Next(r.Game.View()), time.Duration(i)*time.Second)
	}
	return r.Recording()
}

func runFile(t *testing.T, data []byte) string {
	path := t.TempDir() + "/a\nrun.lawrun"
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestVerifySaysWhatIsProvedAndWhatIsClaimed(t *testing.T) {
	r := entrant("ash", "Zoë", bot.Careful)
	text := output(t, "verify", runFile(t, r.File()))
	for _, want := range []string{"a\ufffdrun.lawrun: verified", "Zoë (claimed)", "random seed (claimed)", "none (claimed)", fmt.Sprintf(" %d\n", r.Turns), fmt.Sprint("turn ", r.Splits[0].Turn)} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
	var report struct{ Hash, Link string }
	if err := json.Unmarshal([]byte(output(t, "verify", "--json", "<"+r.Link("https://any.host/")+">")), &report); err != nil || report.Hash != fmt.Sprintf("%016x", r.Hash) {
		t.Errorf("got %+v, %v", report, err)
	}
	output(t, "verify", report.Link)
}

func TestVerifyNamesWhyItRefuses(t *testing.T) {
	r := entrant("ash", "", bot.Careful)
	link, file := r.Link("https://h/"), r.File()
	r.Checks[0]++
	for argument, want := range map[string]string{
		link[:len(link)-9]: "cut short", strings.Replace(link, ownRules, "&v=99", 1): "version 99", "ash": "no recording",
		runFile(t, r.File()): "between turns 0 and 256", runFile(t, []byte("PK")): "not a Lawfall recording",
		runFile(t, append(file, make([]byte, 5<<20)...)): "too big", "missing.lawrun": "no such file",
	} {
		if got := lawfall("", "verify", argument); got.status != 1 || !strings.Contains(got.err, want) || got.out != "" {
			t.Errorf("%.50s: got %+v, want %q", argument, got, want)
		}
	}
}

func TestARaceRanksWhatItAdmits(t *testing.T) {
	got := lawfall("", "verify", "--csv", "--race", "https://h/?seed=ash"+ownRules,
		runFile(t, entrant("ash", `=SUM(1,"2");@x`, bot.Careful).File()), runFile(t, entrant("ash", "Mimic", bot.Careful).File()),
		runFile(t, entrant("?seed=ash&difficulty=easy", "Easy", bot.Careful).File()))
	rows, err := csv.NewReader(strings.NewReader(got.out)).ReadAll()
	if err != nil || len(rows) != 3 || got.status != 1 || !strings.Contains(got.err, "its difficulty is easy") {
		t.Fatalf("got %+v, %v", got, err)
	}
	if rows[1][1] != `'=SUM(1,"2");'@x` || !strings.Contains(rows[1][8], "same moves") || !strings.Contains(rows[2][8], "same moves") {
		t.Errorf("the standings are %q", rows)
	}
}

func TestSearchPrintsCodesThatMatch(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(output(t, "search", `loot("rope", "dungeon-1/1")`, "--count", "2", "--shard", "2/3")), "\n")
	for _, line := range lines {
		if floor := output(t, "inspect", strings.Fields(line)[0], "dungeon-1/1"); len(lines) != 2 || !strings.Contains(floor, `"rope"`) {
			t.Errorf("%q has no rope, among %q", line, lines)
		}
	}
	for line, status := range map[string]int{"true --shard 0/2": 2, "true --count 0": 2, "nonsense": 2, "false --limit 3": 1} {
		if got := lawfall("", append([]string{"search"}, strings.Fields(line)...)...); got.status != status || got.out != "" {
			t.Errorf("search %s: %+v", line, got)
		}
	}
}
