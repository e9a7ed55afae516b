package content_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"lawfall/gen/content"
)

func TestAFaultyArenaIsNamed(t *testing.T) {
	const open = ".......\n"
	for problem, entry := range map[string]string{
		"no rectangle":       "rows = '''\n" + strings.Repeat(open, 6) + "...'''",
		"in the way":         "rows = '''\n" + strings.Repeat(open, 3) + "...#...\n" + strings.Repeat(open, 3) + "'''",
		"cut off":            "rows = '''\n" + open + "#######\n" + strings.Repeat(open, 5) + "'''",
		"key for":            "rows = '''\n" + strings.Repeat(open, 6) + "..q....'''",
		"wall someone in":    "rows = '''\n" + strings.Repeat(open, 7) + "'''\nshifts = [{ turn = 1, tiles = '.', to = 'wall' }]",
		"not in its drawing": "rows = '''\n" + strings.Repeat(open, 7) + "'''\nshifts = [{ turn = 1, tiles = '1', to = 'lava' }]",
	} {
		c, err := content.Load(fstest.MapFS{"a.toml": {Data: []byte("[[arena]]\nid = 'rat-king'\ntext = 'A room.'\n" + entry)}})
		if err != nil {
			t.Fatal(err)
		}
		if faults := c.Check(); !slices.ContainsFunc(faults, func(f content.Fault) bool { return strings.Contains(f.Problem, problem) }) {
			t.Errorf("%q is not among %v", problem, faults)
		}
	}
}
