package cli_test

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lawfall/game/tools/cli"
)

type ending struct {
	Seed, Outcome, Hash string
	Turns               int
}

func TestTheBotWinsSprintsAndVerifyAgrees(t *testing.T) {
	seeds := []string{"ash", "birch", "cedar", "damson", "elm", "fir"}
	lines := slices.Collect(strings.Lines(output(t, append([]string{"bot", "--json", "--difficulty=easy"}, seeds...)...)))
	if len(lines) != len(seeds) {
		t.Fatalf("%d seeds gave %d lines", len(seeds), len(lines))
	}
	wins := 0
	for i, line := range lines {
		played := decode[ending](t, line)
		if code := decode[ending](t, output(t, "inspect", seeds[i])).Seed; played.Seed != code {
			t.Errorf("line %d is of %s, not %s", i+1, played.Seed, code)
		}
		if verified := decode[ending](t, output(t, "verify", "--json", decode[struct{ Link string }](t, line).Link)); verified != played {
			t.Errorf("the bot says %+v and verify says %+v", played, verified)
		}
		if played.Outcome == "won" {
			wins++
		}
	}
	if wins < len(seeds)/2 {
		t.Errorf("the bot won %d of %d easy sprints", wins, len(seeds))
	}
}

func TestPlayOpensWhatItIsGiven(t *testing.T) {
	file := filepath.Join(t.TempDir(), "run.lawrun")
	link := decode[struct{ Link string }](t, output(t, "bot", "ash", "--style=random", "--json", "--out", file)).Link
	recording, _ := os.ReadFile(file)
	const ash = "?seed=2TXE-MZ70-MDB3"
	if !strings.HasPrefix(link, "https://my.site/"+ash) {
		t.Errorf("the link %.60s is not to the player's site", link)
	}
	for _, c := range []struct {
		args []string
		want cli.Opening
	}{
		{nil, cli.Opening{}},
		{[]string{"ash"}, cli.Opening{Link: ash + ownRules}},
		{[]string{"play", "https://any.host/?seed=ash", "--calling=witch"}, cli.Opening{Link: ash + "&calling=witch" + ownRules}},
		{[]string{link}, cli.Opening{Link: link}},
		{[]string{file}, cli.Opening{FileName: "run.lawrun", File: recording}},
	} {
		if r := lawfall("", c.args...); r.status != 0 || !cmp.Equal(r.opened, c.want) {
			t.Errorf("lawfall %.60q exits %d (%s) and opens %.80v", c.args, r.status, r.err, r.opened)
		}
	}
	if r := lawfall("", "--length=epic"); !strings.Contains(r.opened.Roll, "length=epic") {
		t.Errorf("flags alone open %+v", r.opened)
	}
	if r := lawfall("", "missing.lawrun"); r.status != 1 || !strings.Contains(r.err, "missing.lawrun") {
		t.Errorf("a missing file exits %d with %q", r.status, r.err)
	}
}

func TestPipeRefusesNonsenseAtNoCost(t *testing.T) {
	nonsense := []string{
		"dance", "n 0", "n x", "wait 1 2", "use", "use 13", "use 12", "throw 1 q", "throw 1 999,999", "drop", "choose", "choose 9",
		"go 99999999,1", "go ,", "run", "run up", "travel nowhere", "look zz", "\xff\x00",
	}
	r := lawfall(strings.Join(nonsense, "\r\n"), "pipe", "ash")
	replies := strings.Split(r.out, "\n>\n")
	for i, line := range nonsense {
		if !strings.HasPrefix(replies[i+1], "No: ") {
			t.Errorf("%q is answered with %q", line, replies[i+1])
		}
	}
	if r.status != 0 || !strings.Contains(r.out, "unfinished, 0 turns") {
		t.Errorf("pipe exits %d after %q", r.status, replies[len(replies)-1])
	}
}

func TestPipePlaysIntoADungeonInTwoSittings(t *testing.T) {
	first := "help\nsites\npack\nmap\nlook 0,0\n" + strings.Repeat("goal\nhit\n", 5)
	second := strings.Repeat("goal\nhit\n", 60) + "act\nexplore\n"
	whole := lawfall(first+second, "pipe", "ash", "--difficulty=easy").out
	for _, want := range []string{"dungeon-1: ", "; deals ", "floor 1 of 2"} {
		if !strings.Contains(whole, want) {
			t.Errorf("the text never says %q", want)
		}
	}

	file := filepath.Join(t.TempDir(), "run.lawrun")
	lawfall(first+"quit\nwait\n", "pipe", "ash", "--difficulty=easy", "--out", file)
	lawfall(second, "pipe", file, "--out", file)
	if verified := decode[ending](t, output(t, "verify", "--json", file)); !strings.Contains(whole, "hash "+verified.Hash) {
		t.Errorf("two sittings end on %+v, and one on %s", verified, whole[strings.LastIndex(whole, "Result"):])
	}
}

// pause is input that does something while the game waits for it, and then ends.
type pause func()

func (p pause) Read([]byte) (int, error) { p(); return 0, io.EOF }

func TestPipeKeepsTheRunWhileItWaits(t *testing.T) {
	file, kept := filepath.Join(t.TempDir(), "run.lawrun"), 0
	look := pause(func() { kept = decode[ending](t, output(t, "verify", "--json", file)).Turns })
	if reading(io.MultiReader(strings.NewReader("wait\nwait\n"), look), "pipe", "ash", "--out", file); kept != 2 {
		t.Errorf("the file held %d turns of 2", kept)
	}
}

func TestPipeInJSONEndsWithTheRunsReport(t *testing.T) {
	lines := slices.Collect(strings.Lines(lawfall("wait\n\nquit\nwait\n", "pipe", "ash", "--json").out))
	if len(lines) != 5 || decode[struct{ Turn int }](t, lines[1]).Turn != 1 {
		t.Fatalf("the opening, three lines and the report come to %d lines", len(lines))
	}
	if verified := decode[ending](t, output(t, "verify", "--json", decode[struct{ Link string }](t, lines[4]).Link)); verified != decode[ending](t, lines[4]) {
		t.Errorf("pipe says %s and verify says %+v", lines[4], verified)
	}
}
