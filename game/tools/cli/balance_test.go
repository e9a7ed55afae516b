package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestASearchWritesAPackThatPlaysAsItWasReported(t *testing.T) {
	out, sample := filepath.Join(t.TempDir(), "tuned.toml"), []string{"balance", "pace", "--length", "dash", "--runs", "4"}
	r := lawfall("", append(sample, "--search", "--generations", "1", "--pack", "../../../docs/example-pack", "--out", out)...)
	if r.status != 0 || !strings.Contains(r.err, "generation 1 of 1") || !strings.Contains(r.err, "wardens: health") {
		t.Fatalf("exit %d: %s", r.status, r.err)
	}
	if again := output(t, append(sample, "--pack", out)...); again != r.out {
		t.Errorf("the search reported\n%s\nand its pack gives\n%s", r.out, again)
	}
	if text, _ := os.ReadFile(out); !strings.Contains(string(text), "wax-puddle") {
		t.Error("the tuned pack has lost the entries of the one that it was made from")
	}
}

func TestASearchLeavesAnotherFileAlone(t *testing.T) {
	out := filepath.Join(t.TempDir(), "mine.toml")
	if err := os.WriteFile(out, []byte("# mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	r := lawfall("", "balance", "--search", "--out", out)
	if text, _ := os.ReadFile(out); r.status != 1 || !strings.Contains(r.err, "not replaced") || string(text) != "# mine" {
		t.Errorf("exit %d, %q, and the file holds %.40q", r.status, r.err, text)
	}
}

func TestEvolvedAndFittedWeightsCanBeGivenBack(t *testing.T) {
	printed := func(args ...string) (r result, flag string) {
		r = lawfall("", args...)
		_, list, found := strings.Cut(r.err, "--manner=")
		if list, _, _ = strings.Cut(list, "\n"); r.status != 0 || !found || list == "" {
			t.Fatalf("lawfall %s: exit %d: %s", args, r.status, r.err)
		}
		return r, "--manner=" + list
	}
	_, evolved := printed("balance", "--search", "--weights", "--length", "dash", "--runs", "4", "--generations", "1")
	output(t, "bot", "ash", "--turns", "5", evolved)

	run := filepath.Join(t.TempDir(), "own.lawrun")
	output(t, "bot", "ash", "--turns", "400", "--manner", "charge:150,hoard:150,wound:60,detour:2", "--out", run)
	like, fitted := printed("bot", "elm", "--length", "dash", "--like", run)
	if like.out != output(t, "bot", "elm", "--length", "dash", fitted) || like.out == output(t, "bot", "elm", "--length", "dash") {
		t.Errorf("%s does not play as --like does, or that plays as careful does", fitted)
	}
}
