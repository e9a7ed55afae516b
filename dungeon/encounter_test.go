package dungeon_test

import (
	"slices"
	"testing"

	"lawfall/dungeon"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/species"
)

// group returns the monsters that hold a room.
func group(f *dungeon.Floor, room int) []species.Spawn {
	return slices.DeleteFunc(slices.Clone(f.Monsters), func(m species.Spawn) bool { return m.Group != room+1 })
}

func TestEveryEncounterIsMetAndPlayedByManyCasts(t *testing.T) {
	c := builtin()
	casts := map[string]map[string]bool{}
	for f := range floors("encounters", 3000) {
		for _, e := range f.Encounters {
			members, pattern := group(f.Floor, e.Room), c.Encounters.Get(e.ID)
			for _, id := range pattern.Cast {
				if !slices.ContainsFunc(members, func(m species.Spawn) bool { return c.Roles.Get(id).FilledBy(c.Species.Get(m.Species)) }) {
					t.Fatalf("%v: nobody in %v plays the %s of %s", f, members, id, e.ID)
				}
			}
			if casts[e.ID] == nil {
				casts[e.ID] = map[string]bool{}
			}
			casts[e.ID][members[len(members)-1].Species+" "+members[len(members)-2].Species] = true
		}
	}
	if len(c.Encounters.All) < 60 {
		t.Errorf("there are only %d encounters", len(c.Encounters.All))
	}
	for _, id := range c.Encounters.IDs {
		if len(casts[id]) < 3 {
			t.Errorf("%s was played by %d casts", id, len(casts[id]))
		}
	}
}

func TestRoomsHoldGroupsByTheirDanger(t *testing.T) {
	var rooms, monsters, drawn [4]int
	var all, lone, asleep int
	for f := range floors("groups", 600) {
		for room, danger := range f.Dangers {
			members := group(f.Floor, room)
			rooms[danger], monsters[danger] = rooms[danger]+1, monsters[danger]+len(members)
			if slices.ContainsFunc(f.Encounters, func(e dungeon.Encounter) bool { return e.Room == room }) {
				drawn[danger]++
			}
		}
		for _, m := range f.Monsters {
			if all++; m.Group == 0 {
				lone++
			}
			if m.Asleep {
				asleep++
			}
			if m.Boss && !f.Arena.Has(m.At) && (m.Asleep || m.Group == 0 || len(group(f.Floor, m.Group-1)) <= content.LeastGroup) {
				t.Fatalf("%v: %+v is asleep, or has no escort", f, m)
			}
		}
	}
	t.Logf("by danger: %v rooms, %v with an encounter, %v monsters; of %d, %d are alone and %d asleep", rooms, drawn, monsters, all, lone, asleep)
	if monsters[0] > 0 || 10*monsters[3]/rooms[3] < 10*monsters[1]/rooms[1]+8 || lone > all/5 || asleep > all/4 {
		t.Fail()
	}
	if held := rooms[1] + rooms[2] + rooms[3]; drawn[1]+drawn[2]+drawn[3] < held*3/4 {
		t.Errorf("too few of %d rooms have an encounter", held)
	}
}

func TestArchersStandBehindTheirShields(t *testing.T) {
	seen := 0
	for f := range floors("facing", 600) {
		for _, e := range f.Encounters {
			// An encounter's own monsters are placed in the order of its drawing.
			members := slices.DeleteFunc(group(f.Floor, e.Room), func(m species.Spawn) bool { return m.Boss })
			if e.ID != "shield-and-archer" || len(members) != 2 {
				continue
			}
			if seen++; members[0].At.Step(e.Facing) != members[1].At {
				t.Errorf("%v: %v do not face %v", f, members, e.Facing)
			}
		}
	}
	if seen < 10 {
		t.Errorf("seen only %d times", seen)
	}
}

func TestTheFirstFloorForgives(t *testing.T) {
	const n = 400
	var search grid.Search
	for f := range floors("first", n, func(p *dungeon.Plan) { p.Depth, p.Level = 1, 1 }) {
		walk(&search, builtin(), f.Floor, f.Entry, nil)
		if !slices.ContainsFunc(f.Monsters, func(m species.Spawn) bool { return m.Group != 0 && search.Dist(m.At) <= 20 }) {
			t.Errorf("%v: no group is within 20 steps", f)
		}
		met := map[string]bool{}
		for _, e := range f.Encounters {
			pattern := builtin().Encounters.Get(e.ID)
			drawing, _ := pattern.Scene().Read()
			size, strangers := 0, 0
			for _, cell := range drawing.Cells {
				if role := builtin().Roles.Get(pattern.RoleAt(&cell)); role != nil {
					if size++; !role.Plain || size > 3 {
						t.Fatalf("%v: %s is too hard", f, e.ID)
					}
				}
			}
			members := group(f.Floor, e.Room)
			for _, m := range members[len(members)-size:] {
				if m.Modifier != "" {
					t.Fatalf("%v: %+v has a modifier", f, m)
				}
				if !met[m.Species] {
					met[m.Species], strangers = true, strangers+1
				}
			}
			if strangers > 2 {
				t.Fatalf("%v: %s brings on %d new species", f, e.ID, strangers)
			}
		}
	}
}
