package cli_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

type position [2]int

type inspectedWorld struct {
	Size                    int
	Law, Population, Height []int
	Biome                   []string
	Start                   position
	History, Story          []struct{ Text string }
	Sites                   []struct {
		Kind, Name, State string
		At                position
	}
}

type inspected struct {
	Place       string
	Rows        []string
	Entry, Exit position
	Monsters    []struct {
		Species string
		Traits  []string
		At      position
		Level   int
		Ecology int
		Boss    bool
	}
	Treasure []struct {
		Item string
		At   position
	}
	Locks     []struct{ At, Key position }
	Ecologies []struct{ Boss string }
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %.200s", err, text)
	}
	return value
}

func (m inspected) at(p position) byte { return m.Rows[p[1]][p[0]] }

// reaches walks the printed rows as an outside program would.
func (m inspected) reaches(from, to position) bool {
	seen := map[position]bool{from: true}
	for open := []position{from}; len(open) > 0; open = open[1:] {
		for i := range 9 {
			next := position{open[0][0] + i%3 - 1, open[0][1] + i/3 - 1}
			inside := next[0] >= 0 && next[1] >= 0 && next[1] < len(m.Rows) && next[0] < len(m.Rows[0])
			if inside && !seen[next] && strings.IndexByte(".+", m.at(next)) >= 0 {
				seen[next], open = true, append(open, next)
			}
		}
	}
	return seen[to]
}

func TestInspectAtADawn(t *testing.T) {
	start, late := decode[inspectedWorld](t, output(t, "inspect", "ash")), decode[inspectedWorld](t, output(t, "inspect", "ash", "--dawn", "99"))
	if start.Sites[0].State != "standing" || late.Sites[0].State != "fallen" || slices.Equal(start.Law, late.Law) || slices.Equal(start.Biome, late.Biome) {
		t.Errorf("the first town goes from %q to %q, or the land does not change", start.Sites[0].State, late.Sites[0].State)
	}
	if area := "area/9,10,5,4"; output(t, "inspect", "ash", area) == output(t, "inspect", "ash", area, "--dawn", "99") {
		t.Error("the ground does not change")
	}
}

func TestInspectWorld(t *testing.T) {
	world := decode[inspectedWorld](t, output(t, "inspect", "ash"))
	for _, field := range [][]int{world.Law, world.Population, world.Height} {
		if len(field) != 24*24 || len(world.Biome) != len(field) || slices.Min(field) != 0 || slices.Max(field) != 255 {
			t.Errorf("a field of a world %d blocks a side is %v", world.Size, field)
		}
	}
	land := decode[inspected](t, output(t, "inspect", "ash", "area/0,0,24,24"))
	for _, site := range world.Sites {
		if (site.Kind == "dungeon" || site.Kind == "citadel") && !land.reaches(world.Start, site.At) {
			t.Errorf("the %s at %v cannot be reached from %v", site.Kind, site.At, world.Start)
		}
	}

	part := decode[inspected](t, output(t, "inspect", "ash", "area/9,10,5,4"))
	for y, row := range part.Rows {
		if row != land.Rows[10*16+y][9*16:14*16] {
			t.Fatalf("row %d of an area differs from the whole land's", y)
		}
	}
	for _, monster := range part.Monsters {
		if monster.At[0] >= 5*16 || monster.At[1] >= 4*16 {
			t.Errorf("a monster at %v is not placed from the area's corner", monster.At)
		}
	}
}

func TestInspectFloors(t *testing.T) {
	lines := slices.Collect(strings.Lines(output(t, "inspect", "ash", "floors")))
	if len(lines) != 4*2+2 {
		t.Fatalf("a sprint has %d floors", len(lines))
	}
	for _, line := range lines {
		floor := decode[inspected](t, line)
		if output(t, "inspect", "ash", floor.Place) != line {
			t.Errorf("%s differs when inspected alone", floor.Place)
		}
		if !floor.reaches(floor.Entry, floor.Exit) || strings.Contains(line, "null") {
			t.Errorf("%s has no way from entry to exit, or a null", floor.Place)
		}
		for _, lock := range floor.Locks {
			if floor.at(lock.At) != 'L' {
				t.Errorf("%s shows a lock as %c", floor.Place, floor.at(lock.At))
			}
		}
		for _, monster := range floor.Monsters {
			if len(monster.Traits) == 0 || monster.Boss && floor.Ecologies[monster.Ecology].Boss != monster.Species {
				t.Errorf("%s has the monster %+v", floor.Place, monster)
			}
		}
	}
}

func TestInspectLeadsFromAPlanetToItsRealms(t *testing.T) {
	type realm struct {
		ID, Name   string
		Neighbours []string
		Borders    []struct{ Neighbour string }
	}
	type planet struct {
		Landing     realm
		Size        [2]int
		Height, Law []int
	}
	first, later := decode[planet](t, output(t, "inspect", "ash", "planet")), decode[planet](t, output(t, "inspect", "ash", "planet", "--dawn=30"))
	if len(first.Height) != first.Size[0]*first.Size[1] || !slices.Equal(first.Height, later.Height) || slices.Max(later.Law) >= slices.Max(first.Law) {
		t.Error("30 days must change a planet's law, and not its height")
	}
	if output(t, "inspect", "ash", "realm/"+first.Landing.ID) != output(t, "inspect", "ash", "--length=endless") {
		t.Error("the landing is not where the run begins")
	}
	id := first.Landing.Neighbours[0]
	if next := decode[realm](t, output(t, "inspect", "ash", "realm/"+id)); next.ID != id || !slices.Contains(next.Neighbours, first.Landing.ID) || len(next.Borders) != len(next.Neighbours) {
		t.Errorf("the landing's neighbour is %+v", next)
	}
	if floor := decode[inspected](t, output(t, "inspect", "ash", "realm/4294967301/citadel/1")); floor.Place != "citadel/1" {
		t.Errorf("a floor of a five-sided realm of the second planet is %q", floor.Place)
	}
}
