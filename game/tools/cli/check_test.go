package cli_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCheckPrintsCounts(t *testing.T) {
	out := output(t, "check")
	for table, count := range map[string]int{
		"species": len(builtin().Species.All), "rooms": len(builtin().Rooms.All), "vignettes": len(builtin().Vignettes.All),
	} {
		if line := fmt.Sprintf(" %d %s\n", count, table); !strings.Contains(out, line) {
			t.Errorf("no %q in:\n%s", line, out)
		}
	}
}

func TestCheckRefusesAFaultyPack(t *testing.T) {
	pack := t.TempDir()
	text := `vignette = [{ id = "lopsided", site = "room", rows = "...\n..Q" }]`
	if err := os.WriteFile(filepath.Join(pack, "scenes.toml"), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	if r := lawfall("", "check", pack); r.status != 1 || !strings.Contains(r.err, `vignette "lopsided": 'Q' in row 2 is not in its key`) {
		t.Errorf("exits %d: %s", r.status, r.err)
	}
}

func packFile(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "pack.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestCheckRefusesAPackThatLeavesHistoryEmpty(t *testing.T) {
	// The slot is a real one, but no myth has it.
	pack := packFile(t, `phrase = [{ id = "myth", say = ["They feared {enemy}."] }]`)
	if r := lawfall("", "check", pack); r.status != 1 || !strings.Contains(r.err, "history, an event of the kind \"myth\"") {
		t.Errorf("exits %d: %s", r.status, r.err)
	}
	output(t, "check", "../../../docs/example-pack")
}

func TestAnyCallingThatPassesCanBePlayedSavedAndLinked(t *testing.T) {
	for _, id := range []string{"war_monk", "WarMonk", "war monk, 2nd.", "Монах", "a&v=1#~41"} {
		pack := packFile(t, fmt.Sprintf(`calling = [{ id = %q, name = "Monk", look.shape = "hero", health = 77, skill = "shield-bash" }]`, id))
		file := filepath.Join(t.TempDir(), "run")
		output(t, "check", pack)
		lawfall("wait\n", "pipe", "ash", "--pack", pack, "--calling", id, "--out", file)
		link := decode[struct{ Link string }](t, output(t, "verify", "--json", "--pack", pack, file)).Link
		if r := lawfall("wait\n", "pipe", link, "--pack", pack); !strings.Contains(r.out, "/77") || !strings.Contains(r.out, "2 turns") {
			t.Errorf("%q does not go on from %s: %s", id, link, r.err)
		}
	}
}
