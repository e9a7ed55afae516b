package search_test

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"lawfall/game/tools/search"
	"lawfall/game/world"
	"lawfall/gen/content"
)

var builtin = sync.OnceValue(content.Builtin)

func compile(t *testing.T, text string) *search.Query {
	t.Helper()
	q, err := search.Compile(builtin(), world.Settings{}, text)
	if err != nil {
		t.Fatal(err)
	}
	return q
}

func TestAQueryMakesOnlyTheFloorsItNeeds(t *testing.T) {
	plan := world.New(builtin(), world.Settings{Seed: 5})
	first := slices.IndexFunc(plan.Sites, func(s world.Site) bool { return s.ID == "dungeon-1" })
	boss := plan.Floor(builtin(), first, 2).Ecologies[0].Boss
	for _, c := range []struct {
		text    string
		matches bool
		floors  int
	}{
		{fmt.Sprintf(`warden(%q, "dungeon-1") and level("dungeon-1") == 1`, plan.Sites[first].Warden), true, 0},
		{fmt.Sprintf(`warden(%q, "citadel")`, plan.Sites[first].Warden), false, 0},
		{`route() <= steps("dungeon-1") + steps("dungeon-3", "dungeon-1") + steps("citadel", "dungeon-3") and route() > 100`, true, 0},
		{`sites("dungeon") > 4 and loot("bomb")`, false, 0},
		{fmt.Sprintf(`boss(%q, "dungeon-1/2") and monster(%[1]q, "Dungeon-1/2")`, boss), true, 1},
		{`value(“dungeon-1”) > 0`, true, 2},
		{fmt.Sprintf(`reward("dungeon-1") == %q and architecture("citadel") == "Citadel"`, plan.Sites[first].Reward), true, 0},
		{`monster("bailiff")`, false, 10},
	} {
		if got := compile(t, c.text).Ask(5); got.Err != nil || got.Matches != c.matches || got.Floors != c.floors {
			t.Errorf("%s gave %+v, want %v from %d floors", c.text, got, c.matches, c.floors)
		}
	}
}

func TestShardsAndCoresChangeNothing(t *testing.T) {
	q := compile(t, `steps("dungeon-2") % 2 == 0`)
	whole := slices.Collect(q.Scan(search.Shard{Index: 1, Count: 1}, 30))
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	var parts []search.Answer
	for i := 1; i <= 4; i++ {
		parts = slices.AppendSeq(parts, q.Scan(search.Shard{Index: i, Count: 4}, 30))
	}
	slices.SortFunc(parts, func(a, b search.Answer) int { return a.Number - b.Number })
	if len(whole) != 30 || !slices.Equal(whole, parts) {
		t.Errorf("whole: %v\nin parts: %v", whole, parts)
	}
}

func TestABadQuerySaysWhy(t *testing.T) {
	for text, want := range map[string]string{
		`boss("wlof")`: `no species "wlof"`, `loot(bomb)`: "in quotes", `loot("bomb", "dungeon-1/9")`: "no place", `level()`: "takes (site)",
		`reward("dungeon-1") == "wepon"`: "no reward", `"cavs" != architecture("citadel")`: "no architecture",
		`sites("twon") > 1`: `no kind "twon"`, `route()`: "bool", `route() <`: "character", `wealth() > 3`: "wealth is not a word", `1 in 1..999999999999`: "not allowed",
		`let a = "x"; a + a == a`: "not allowed", strings.Repeat("(", 1e5): "too long", strings.Repeat("1+", 900) + "1>0": "nodes",
	} {
		if _, err := search.Compile(builtin(), world.Settings{}, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want a message with %q", text, err, want)
		}
	}
}

func FuzzCompile(f *testing.F) {
	f.Add(`route() < 300 and loot("bomb", "dungeon-1/1")`)
	f.Add(`1 % (level("citadel") - level("citadel")) == 0`)
	f.Fuzz(func(t *testing.T, text string) {
		if q, err := search.Compile(builtin(), world.Settings{}, text); err == nil {
			if first, second := q.Ask(1), q.Ask(1); first.Matches != second.Matches {
				t.Fatalf("%q has two answers", text)
			}
		}
	})
}
