package cli_test

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lawfall/game/tools/release"
	"lawfall/game/world"
)

var update = flag.Bool("update", false, "write the golden files of a rules version that is not yet released")

const goldenAdvice = "If this rules version is released, raise world.Rules. Then run: make golden"

var goldenLinks = []string{
	"?seed=golden&calling=knight",
	"?seed=daily-2027-01-02&calling=witch&difficulty=hard&tune=gloom,action:2",
	"?seed=0&length=standard&calling=ranger&difficulty=easy",
}

// fingerprints returns a line for a world's plan, its land and each floor. They cover
// fixed fields, so inspect may gain others.
func fingerprints(t *testing.T, link string) string {
	line := func(name string, value any) string {
		return fmt.Sprintf("%s %s %.8x\n", link, name, sha256.Sum256(fmt.Append(nil, value)))
	}
	text := line("world", decode[inspectedWorld](t, output(t, "inspect", link)))
	text += line("land", decode[inspected](t, output(t, "inspect", link, "area/0,0,24,24")))
	for floor := range strings.Lines(output(t, "inspect", link, "floors")) {
		text += line(decode[inspected](t, floor).Place, decode[inspected](t, floor))
	}
	return text
}

func TestGoldenWorldsAndRecordings(t *testing.T) {
	dir := fmt.Sprintf("testdata/rules-%d", world.Rules)
	worlds := filepath.Join(dir, "worlds.txt")
	recording := func(i int) string { return filepath.Join(dir, fmt.Sprintf("%d.lawrun", i+1)) }
	var got string
	for _, link := range goldenLinks {
		got += fingerprints(t, link)
	}
	if *update {
		released, err := release.Releases()
		if err != nil || slices.ContainsFunc(released, func(r release.Release) bool { return r.Rules == world.Rules }) {
			t.Fatalf("rules version %d may be released, so it must not change (%v)", world.Rules, err)
		}
		if err := errors.Join(os.RemoveAll(dir), os.MkdirAll(dir, 0o755), os.WriteFile(worlds, []byte(got), 0o644)); err != nil {
			t.Fatal(err)
		}
		for i, link := range goldenLinks {
			output(t, "bot", link, "--out", recording(i))
		}
	}

	want, _ := os.ReadFile(worlds)
	if diff := cmp.Diff(string(want), got); diff != "" {
		t.Errorf("seeds give other worlds than they did. %s\n%.600s", goldenAdvice, diff)
	}
	for i := range goldenLinks {
		if r := lawfall("", "verify", recording(i)); r.status != 0 {
			t.Errorf("%s%s", r.err, goldenAdvice)
		}
	}
}
