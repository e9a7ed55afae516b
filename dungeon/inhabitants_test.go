package dungeon_test

import (
	"slices"
	"testing"

	"lawfall/dungeon"
	"lawfall/ecology"
	"lawfall/gen/grid"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

// kinds returns the species on a floor.
func kinds(f *dungeon.Floor) (ids []string) {
	for _, m := range f.Monsters {
		ids = append(ids, m.Species)
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func TestEcologiesHoldTogether(t *testing.T) {
	bestiary := &builtin().Species
	members, met := 0, 0
	for f := range floors("ecologies", 1200) {
		present, first := kinds(f.Floor), f.plan.Level == 1 && f.plan.Depth == 1
		if n := len(f.Ecologies); n < 2 || n > 4 || len(present) < 9 && !first || len(present) > 16 {
			t.Fatalf("%v: %d ecologies, of %v", f, n, present)
		}
		for _, e := range f.Ecologies {
			boss, chases := bestiary.Get(e.Boss), false
			for _, id := range e.Members {
				s := bestiary.Get(id)
				chases = chases || ecology.Chases(s)
				if !s.Has(boss.Family) && !slices.ContainsFunc(boss.Traits, s.Has) || s.Tier > f.plan.Level {
					t.Fatalf("%v: %s does not belong with %s", f, id, e.Boss)
				}
				if members++; slices.Contains(present, id) {
					met++
				}
			}
			if !chases {
				t.Fatalf("%v: nothing in %v is fast or ranged", f, e)
			}
		}
	}
	if t.Logf("%d of %d members stand on their floors", met, members); met < members*3/4 {
		t.Fail()
	}
}

func TestMonstersStandApartAndLeaveTheEntryInPeace(t *testing.T) {
	var counts []int
	for f := range floors("spawns", 1200) {
		at := map[grid.Point]bool{}
		for _, m := range f.Monsters {
			if at[m.At] || m.At.Within(f.Entry, 5) || !m.Boss && f.Zones[0].Bounds.Grow(-1).Has(m.At) || !builtin().Tiles().Safe(f.Map.At(m.At)) {
				t.Fatalf("%v: %+v is badly placed; the entry is at %v", f, m, f.Entry)
			}
			at[m.At] = true
		}
		counts = append(counts, len(f.Monsters))
	}
	slices.Sort(counts)
	t.Logf("monsters: least %d, median %d, most %d", counts[0], counts[600], counts[1199])
	if counts[0] < 9 || counts[1140] > 32 {
		t.Fail()
	}
}

func TestBossesAreAChoiceAndTheStrongStayNearThem(t *testing.T) {
	var bosses, aside, strong, strongSteps, weak, weakSteps int
	for f := range floors("lairs", 600, func(p *dungeon.Plan) { p.Depth = 1 }) {
		for _, m := range f.Monsters {
			switch {
			case m.Boss:
				if bosses++; !slices.ContainsFunc(f.Spine, func(p grid.Point) bool { return p.Dist(m.At) < 4 }) {
					aside++
				}
			case m.Ecology < 0:
			case m.Species == f.Ecologies[m.Ecology].Members[0]:
				strong, strongSteps = strong+1, strongSteps+m.At.Dist(f.Ecologies[m.Ecology].Core)
			default:
				weak, weakSteps = weak+1, weakSteps+m.At.Dist(f.Ecologies[m.Ecology].Core)
			}
		}
	}
	t.Logf("%d of %d bosses are aside; the strongest kin are %d tiles from the core, the rest %d", aside, bosses, strongSteps/strong, weakSteps/weak)
	if aside < bosses*9/10 || 3*strongSteps/strong > 2*weakSteps/weak {
		t.Fail()
	}
}

func TestFloorsBuildTowardsTheWarden(t *testing.T) {
	var kin [4]int
	for depth := 1; depth <= 3; depth++ {
		for f := range floors("towards", 300, func(p *dungeon.Plan) { p.Depth, p.Depths, p.Level = depth, 4, 4 }) {
			boss := builtin().Species.Get(f.Ecologies[0].Boss)
			if slices.ContainsFunc(builtin().Theme(builtin().Species.Get(f.plan.Warden)), boss.Has) {
				kin[depth]++
			}
		}
	}
	if kin[1] >= kin[2] || kin[2] >= kin[3] || kin[3] < 150 {
		t.Errorf("main bosses akin to the warden, of 300, by depth: %v", kin[1:])
	}
}

func TestTheGiantSpiderKeepsItsRule(t *testing.T) {
	const n = 600
	rule, met := builtin().Ambushers.Get("giant-spider"), 0
	for f := range floors("spider", n, func(p *dungeon.Plan) { p.Level = 3 }) {
		spiders := slices.DeleteFunc(f.Monsters, func(m species.Spawn) bool { return m.Species != "giant-spider" })
		if len(spiders) == 0 {
			continue
		}
		met++
		at, webs, square, wall := spiders[0].At, false, false, false
		for p := range grid.Around(at, 2).Points() {
			webs = webs || f.Map.At(p).Kind == tile.Web
		}
		safe := func(d grid.Dir) bool { return builtin().Tiles().Safe(f.Map.At(at.Step(d))) }
		for _, d := range grid.Sides() {
			square = square || safe(d) && safe(d.Turn(1)) && safe(d.Turn(2))
			wall = wall || f.Map.At(at.Step(d)).Kind == tile.Wall
		}
		for _, room := range f.Zones {
			if room.Bounds.Has(at) && room.Bounds.Has(f.Entry) {
				t.Errorf("%v: it is in the first room", f)
			}
		}
		if len(spiders) > 1 || !webs || !square || !wall || !slices.Contains(rule.Architectures, f.Architecture) {
			t.Errorf("%v: %d spiders; webs %v, square %v, wall %v", f, len(spiders), webs, square, wall)
		}
	}
	if met < n/20 {
		t.Errorf("met on only %d floors", met)
	}
}
