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
	text := `vignette = [{ id = "lopsided", site = "room", rows = "...\n.." }]`
	if err := os.WriteFile(filepath.Join(pack, "scenes.toml"), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	if r := lawfall("", "check", pack); r.status != 1 || !strings.Contains(r.err, `vignette "lopsided": it is ragged`) {
		t.Errorf("exits %d: %s", r.status, r.err)
	}
}
