package dungeon_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"lawfall/dungeon"
	"lawfall/gen/content"
)

func TestBuiltinContentHasNoFault(t *testing.T) {
	for _, fault := range dungeon.Check(builtin()) {
		t.Error(fault)
	}
}

func TestCheckNamesEachFault(t *testing.T) {
	pack := `
vignette = [
  { id = "huge", site = "room", rows = "................" },
  { id = "ragged", site = "rock", rows = "###\n#.\n#.#\n#+#\n @" },
  { id = "glyph", site = "room", rows = "z" },
  { id = "word", site = "room", rows = "z", key = { z = "thrown" } },
  { id = "doorless", site = "rock", rows = "###\n#.#\n###" },
  { id = "sealed", site = "rock", rows = "###\n#.#\n#=#\n#0#\n @ " },
  { id = "leaky", site = "rock", rows = "#.#\n#.#\n#=#\n @ " },
  { id = "barred", site = "room", rows = "=" },
  { id = "pit", site = "rock", rows = "###\n#%#\n#n#\n#.#\n @ ", key = { n = "ledge-north" } },
  { id = "riddle", site = "rock", means = ["powder-barrel"], rows = "###\n#%#\n#.#\n @ " },
  { id = "nowhere", site = "room", rows = ".", architectures = ["castle"] },
]
room = [
  { id = "orphan", in = "attic", text = "Dust." },
  { id = "vague", in = "sign", put = "bones", lay = "ring", text = "Bones lie {where}." },
  { id = "stairs", in = "sign", put = "stairs-down", lay = "one", text = "Stairs." },
]
role = [{ id = "titan", health = 900 }, { id = "fiend", does = ["shoot"], counters = ["garlic"] }]
encounter = [
  { id = "solo", rows = "f~", cast = { f = "fighter" } },
  { id = "bare", rows = "f.f", cast = { f = "fighter" } },
  { id = "miscast", rows = "f~f", cast = { f = "figther" } },
  { id = "absent", rows = "f~f", cast = { f = "fighter", a = "archer" } },
  { id = "sunk", rows = "f.f", cast = { f = "fighter" }, key = { f = "chasm" } },
  { id = "gatecrasher", rows = "f&f", cast = { f = "fighter" } },
  { id = "locked", rows = "f=f", cast = { f = "fighter" } },
]
manifest = [{ id = "barrel", bite = 5, biter = "crate" }]
ambusher = [{ id = "nobody", species = "grue", floors = 5, onein = 5, most = 1, beside = "wall" }]
species = [{ id = "loner", name = "loner", lore = "Alone.", family = "folk", tier = 1, look = { shape = "wolf" } }]
`
	c, err := content.Load(fstest.MapFS{"pack.toml": {Data: []byte(pack)}})
	if err != nil {
		t.Fatal(err)
	}
	said := map[string]string{}
	for _, fault := range dungeon.Check(c) {
		said[fault.ID] += fmt.Sprintln(fault)
	}
	for id, want := range map[string]string{
		"huge": "tiles each way", "ragged": "in row 2 is open", "glyph": "not in its key", "word": `no prop "thrown"`, "doorless": "sealed off",
		"sealed": "sealed off", "leaky": "open to whatever", "barred": "bar the way", "nowhere": `no architecture "castle"`,
		"pit": "no way out", "riddle": "not certain to be in it",
		"orphan": "no entry leads", "vague": "no zone", "stairs": "cannot place", "barrel": "biter",
		"titan": "no ordinary species", "fiend": `no item "garlic"`, "solo": "number of monsters is 1", "bare": "no ground", "miscast": `"fighter"`,
		"absent": "not in its rows", "sunk": "not safe", "gatecrasher": "not ground", "locked": "bar the way",
		"nobody": `no species "grue"`, "loner": "never appear",
	} {
		if !strings.Contains(said[id], want) {
			t.Errorf("%s: want %q in %q", id, want, said[id])
		}
	}
}
