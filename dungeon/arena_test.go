package dungeon_test

import (
	"testing"
	"testing/fstest"

	"lawfall/dungeon"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// checkArena fails unless the arena has one gate, from which all its safe ground can be walked to.
func checkArena(t *testing.T, c *content.Content, f *dungeon.Floor, warden string) {
	t.Helper()
	inside, safe := f.Arena.Grow(-1), func(p grid.Point) bool { return c.Tiles().Safe(f.Map.At(p)) }
	var gates []grid.Point
	for p := range f.Arena.Points() {
		if !inside.Has(p) && f.Map.At(p).Kind != tile.Bedrock {
			gates = append(gates, p)
		}
	}
	if len(gates) != 1 {
		t.Fatalf("%s: the gates are %v", warden, gates)
	}
	var search grid.Search
	search.Flood(f.Arena, grid.Unreached, safe, gates[0])
	room := 0
	for p := range inside.Points() {
		if safe(p) {
			if room++; search.Dist(p) == grid.Unreached {
				t.Fatalf("%s: %v is cut off", warden, p.Sub(inside.Min))
			}
		}
	}
	if 2*room < inside.W()*inside.H() {
		t.Fatalf("%s: only %d tiles to dodge on", warden, room)
	}
	want := map[grid.Point]string{f.Exit: warden}
	if drawn := c.Arenas.Get(warden); drawn != nil {
		for p, glyph := range drawn.Glyphs(inside.Min) {
			if id := c.PlotOf(drawn, glyph).Species; id != "" {
				want[p] = id
			}
		}
	}
	for _, m := range f.Monsters {
		if f.Arena.Has(m.At) && want[m.At] != m.Species {
			t.Fatalf("%s: %s is in the arena", warden, m.Species)
		}
		delete(want, m.At)
	}
	if len(want) > 0 {
		t.Fatalf("%s: missing %v", warden, want)
	}
}

func TestEveryArenaCanBeWalkedFromWhereverItsGateIs(t *testing.T) {
	c, err := content.Load(fstest.MapFS{"new.toml": {Data: []byte("[[species]]\nid = 'newcomer'\nname = 'Newcomer'\nfamily = 'beast'\nrank = 'warden'\ntier = 1\n")}})
	if err != nil {
		t.Fatal(err)
	}
	architectures := append(dungeon.Architectures(), dungeon.Citadel)
	for _, warden := range append([]string{"newcomer"}, c.Arenas.IDs...) {
		for i := range 2 * len(architectures) {
			plan := dungeon.Plan{Depth: 2, Depths: 2, Level: 3, Warden: warden, Architecture: architectures[i/2]}
			checkArena(t, c, dungeon.Generate(c, seed.Seed(i).Child(warden), plan), warden)
		}
	}
}
