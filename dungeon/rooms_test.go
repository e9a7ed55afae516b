package dungeon_test

import (
	"slices"
	"strings"
	"testing"

	"lawfall/dungeon"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/species"
	"lawfall/gen/vignette"
)

// claim is what one sentence of a description says: an entry, and which way from
// the room's middle its things lie.
type claim struct {
	entry *content.RoomEntry
	way   grid.Point
}

// claims returns every sentence that the chain can write, in lower case.
func claims() map[string]claim {
	all := map[string]claim{}
	for i := range builtin().Rooms.All {
		e := &builtin().Rooms.All[i]
		say := func(where string, way grid.Point) {
			all[strings.ToLower(strings.Replace(e.Text, content.Where, where, 1))] = claim{e, way}
		}
		for _, d := range grid.Sides() {
			say("to the "+d.String(), d.Offset())
			say("along the "+d.String()+" wall", d.Offset())
		}
		say("in the middle", grid.Point{})
	}
	return all
}

func sentences(description string) []string {
	return strings.Split(strings.ToLower(strings.ReplaceAll(description, ". ", ".\n")), "\n")
}

func TestDescriptionsAreShortAndTrue(t *testing.T) {
	const longestLine = 100 // characters
	known, checked := claims(), 0
	for f := range floors("words", 600) {
		for _, room := range f.Zones {
			if room.Name == "" || len(room.Description) > longestLine || room.Description != "" && !strings.HasSuffix(room.Description, ".") ||
				strings.ContainsAny(room.Description, "{}") {
				t.Fatalf("%v: %+v", f, room)
			}
			for _, sentence := range sentences(room.Description) {
				said, ok := known[sentence]
				if !ok || said.entry.Put == "" {
					continue
				}
				found, box := 0, room.Bounds
				for p := range box.Points() {
					// On that side means beyond the middle third's far edge.
					off := p.Mul(2).Sub(box.Min).Sub(box.Max).Add(grid.Pt(1, 1))
					if holds(f.Map.At(p), said.entry.Put) && off.X*said.way.X+off.Y*said.way.Y >= 0 {
						found++
					}
				}
				single := said.entry.Lay == content.One || said.entry.Lay == content.Middle
				if checked++; found == 0 || found == 1 && !single {
					t.Fatalf("%v: in %v, %q, but %d are there", f, box, sentence, found)
				}
			}
		}
	}
	if checked < 600*4 {
		t.Errorf("only %d sentences were checked", checked)
	}
}

// The guesser counts the props of each family on the floor, and names the commonest.
func TestDecorationIsAStrongClueButNotProof(t *testing.T) {
	const n = 1000
	var families []string
	for _, s := range builtin().Species.All {
		if s.Rank != "" && s.Rank != species.Special && !slices.Contains(families, s.Family) {
			families = append(families, s.Family)
		}
	}
	right := 0
	for f := range floors("guess", n) {
		votes := make([]int, len(families))
		for _, cell := range f.Map.Cells {
			for _, trait := range builtin().Props.All[cell.Prop].Traits {
				if i := slices.Index(families, trait); i >= 0 {
					votes[i]++
				}
			}
		}
		if families[slices.Index(votes, slices.Max(votes))] == builtin().Species.Get(f.Ecologies[0].Boss).Family {
			right++
		}
	}
	t.Logf("right on %d of %d floors, where chance is 1 in %d", right, n, len(families))
	if right*len(families) < 3*n || right >= n*9/10 {
		t.Fail()
	}
}

func TestDecorationRunsOnIntoCorridors(t *testing.T) {
	const n = 100
	loose, standing := 0, 0
	for f := range floors("corridors", n, func(p *dungeon.Plan) { p.Architecture = "halls" }) {
		rooms := slices.Index(dungeon.Steps(), "rooms")
		before, after := dungeon.Partial(builtin(), f.seed, f.plan, rooms), dungeon.Partial(builtin(), f.seed, f.plan, rooms+1)
		for p := range f.Map.Bounds.Points() {
			prop := after.Map.At(p).Prop
			switch {
			case prop == before.Map.At(p).Prop, slices.ContainsFunc(f.Zones, func(z content.Zone) bool { return z.Bounds.Has(p) }):
			case builtin().Props.All[prop].Solid:
				standing++
			default:
				loose++
			}
		}
	}
	if loose < 4*n || standing < n/2 {
		t.Errorf("corridors have %d loose decorations and %d pillars over %d floors", loose, standing, n)
	}
}

func TestEverythingOccurs(t *testing.T) {
	const n = 3000
	c := builtin()
	met := map[string]int{}
	for f := range floors("census", n) {
		for _, id := range kinds(f.Floor) {
			met["species "+id]++
		}
		for _, m := range f.Monsters {
			met["modifier "+m.Modifier]++
		}
		for _, id := range f.Vignettes {
			met["vignette "+id]++
		}
		for _, id := range f.Furnishings {
			met["room "+id]++
		}
	}
	want := func(what string, wanted bool) {
		if wanted != (met[what] > 0) {
			t.Errorf("%s is met %d times", what, met[what])
		}
	}
	for _, s := range c.Species.All {
		if s.Rank != species.Special {
			want("species "+s.ID, true)
		}
	}
	for _, m := range c.Modifiers.All {
		want("modifier "+m.ID, true)
	}
	for _, rule := range c.Ambushers.All {
		want("species "+rule.Species, true)
	}
	for _, e := range c.Rooms.All {
		want("room "+e.ID, true)
	}
	for _, v := range c.Vignettes.All {
		want("vignette "+v.ID, v.Once != vignette.PerWorld)
		if count := met["vignette "+v.ID]; v.OneIn > 0 && (count > 3*n/v.OneIn/2 || v.Once == "" && count < n/v.OneIn/3) {
			t.Errorf("%s should be on one floor in %d, and is on %d of %d", v.ID, v.OneIn, count, n)
		}
	}
	if len(c.Rooms.All) < 300 || len(c.Vignettes.All) < 120 || len(c.Ambushers.All) < 6 {
		t.Error("there is too little content")
	}
}

func TestOncePerDungeon(t *testing.T) {
	met := 0
	for s, plan := range plans("once", 150) {
		var seen []string
		for plan.Depth = 1; plan.Depth <= plan.Depths; plan.Depth++ {
			for _, id := range dungeon.Generate(builtin(), s.Nth(plan.Depth), plan).Vignettes {
				if builtin().Vignettes.Get(id).Once != vignette.PerDungeon {
					continue
				}
				if met++; slices.Contains(seen, id) {
					t.Fatalf("%s comes twice in %+v", id, plan)
				}
				seen = append(seen, id)
			}
		}
	}
	if met == 0 {
		t.Error("none was met")
	}
}
