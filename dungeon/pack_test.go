package dungeon_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"lawfall/dungeon"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/seed"
	"lawfall/gen/seed/sweep"
)

// scribble draws a vignette at random, walled in where its site needs that.
func scribble(r *seed.Rand, id string) string {
	site, w := seed.Pick(r, []string{"room", "corridor", "rock"}), r.Between(1, 5)
	var rows []string
	for range r.Between(1, 4) {
		var row []byte
		for range w {
			row = append(row, seed.Pick(r, []byte(`.....0+=~?1^_$&aB`)))
		}
		rows = append(rows, string(row))
	}
	if site != "room" {
		for i := range rows {
			rows[i] = "#" + rows[i] + "#"
		}
		rows = slices.Insert(rows, 0, strings.Repeat("#", w+2))
		if site == "rock" {
			rows = append(rows, "#"+seed.Pick(r, []string{"=", "+", "."})+strings.Repeat("#", w), " @"+strings.Repeat(" ", w))
		} else {
			rows = append(rows, "@"+seed.Pick(r, []string{".", "0", "^"})+strings.Repeat(".", w))
		}
	}
	return fmt.Sprintf("[[vignette]]\nid = %q\nsite = %q\nonein = 12\nrows = %q\ncrumbs = \"dead-thief\"\n"+
		"key = { a = \"chest|lava|captive|dead-mage|bedrock\", B = \"water+elite|ware:rare|chasm+urn|\" }\n", id, site, strings.Join(rows, "\n"))
}

func TestScenesThatPassTheCheckCannotSpoilAFloor(t *testing.T) {
	r := seed.Seed(1).Rand()
	scenes := fstest.MapFS{}
	for i := range 200 {
		id := fmt.Sprint("scribble-", i)
		scenes[id+".toml"] = &fstest.MapFile{Data: []byte(scribble(r, id))}
	}
	load := func() *content.Content {
		c, err := content.Load(scenes)
		if err != nil {
			t.Fatal(err)
		}
		return c
	}
	for _, fault := range dungeon.Check(load()) {
		delete(scenes, fault.ID+".toml")
	}
	if len(scenes) < 60 {
		t.Fatalf("only %d scenes pass", len(scenes))
	}
	c := load()
	var search grid.Search
	for s, plan := range plans("scribbles", sweep.Size(300, 5000)) {
		if err := passable(&search, c, dungeon.Generate(c, s, plan)); err != nil {
			t.Fatalf("seed %d, %+v: %v", s, plan, err)
		}
	}
}

func TestANewBossBringsItsEcologyAndDecoration(t *testing.T) {
	pack := `
trait = [{ id = "clockwork", kind = "family" }]
prop = [{ id = "spring", name = "spring", traits = ["clockwork"], look = { shape = "coil" } }]
species = [
  { id = "horologe", name = "horologe", family = "clockwork", traits = ["lawful"], rank = "boss", tier = 1 },
  { id = "tick", name = "tick", family = "clockwork", tier = 1 },
]`
	c, err := content.Load(fstest.MapFS{"pack.toml": {Data: []byte(pack)}})
	if err != nil {
		t.Fatal(err)
	}
	lairs, decorated := 0, 0
	for s, plan := range plans("pack", 400) {
		f := dungeon.Generate(c, s, plan)
		i := slices.IndexFunc(f.Ecologies, func(e dungeon.Ecology) bool { return e.Boss == "horologe" })
		if i < 0 {
			continue
		}
		if lairs++; !slices.Contains(f.Ecologies[i].Members, "tick") {
			t.Errorf("its ecology is %v", f.Ecologies[i].Members)
		}
		for p := range grid.Around(f.Ecologies[i].Core, 3).Points() {
			if c.Props.All[f.Map.At(p).Prop].ID == "spring" {
				decorated++
				break
			}
		}
	}
	if lairs == 0 || decorated < lairs/2 {
		t.Errorf("%d lairs, %d with its decoration", lairs, decorated)
	}
}

func TestAPacksEncountersAreMetAndCannotSpoilAFloor(t *testing.T) {
	r := seed.Seed(2).Rand()
	pack := "role = [{ id = 'minion', traits = ['wild', 'wicked'] }]\n"
	for i := range 100 {
		rows := []byte("m...\n....\n.f.w")
		for j := range rows {
			if rows[j] == '.' {
				rows[j] = seed.Pick(r, []byte(`...  0+^1ia`))
			}
		}
		pack += fmt.Sprintf("[[encounter]]\nid = 'scribble-%d'\nrows = %q\ncast = { m = 'minion', f = 'fighter' }\n"+
			"key = { w = 'water', i = 'ice', a = 'chest|lava|' }\n", i, rows)
	}
	c, err := content.Load(fstest.MapFS{"pack.toml": {Data: []byte(pack)}})
	if err != nil {
		t.Fatal(err)
	}
	if faults := dungeon.Check(c); len(faults) > 0 {
		t.Fatal(faults)
	}
	var search grid.Search
	met, n := 0, sweep.Size(200, 5000)
	for s, plan := range plans("pack encounters", n) {
		f := dungeon.Generate(c, s, plan)
		if err := passable(&search, c, f); err != nil {
			t.Fatalf("seed %d, %+v: %v", s, plan, err)
		}
		if slices.ContainsFunc(f.Encounters, func(e dungeon.Encounter) bool { return strings.HasPrefix(e.ID, "scribble") }) {
			met++
		}
	}
	if met < n/4 {
		t.Errorf("they are on %d of %d floors", met, n)
	}
}
