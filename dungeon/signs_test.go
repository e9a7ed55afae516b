package dungeon_test

import (
	"slices"
	"testing"

	"lawfall/dungeon"
	"lawfall/gen/content"
	"lawfall/gen/item"
)

func TestEveryBossHasACounterThatItsWeaknessFeels(t *testing.T) {
	c := builtin()
	for i := range c.Species.All {
		boss := &c.Species.All[i]
		counters := c.Counters(boss)
		if boss.Heads() && len(counters) == 0 {
			t.Errorf("%s has no counter", boss.ID)
		}
		for _, id := range counters {
			if boss.Heads() && boss.Weak != "" && !slices.ContainsFunc(c.Items.Get(id).Use, func(e item.Effect) bool { return e.Of == boss.Weak }) {
				t.Errorf("%s is weak to %s, and its counter is %s", boss.ID, boss.Weak, id)
			}
		}
	}
}

func TestABossesCounterLiesAmongItsSigns(t *testing.T) {
	const n = 600
	c, known := builtin(), claims()
	signed, spoken, foretold, above := 0, 0, 0, 0
	for f := range floors("signs", n) {
		for _, e := range f.Ecologies {
			counters := c.Counters(c.Species.Get(e.Boss))
			if !slices.ContainsFunc(f.Treasure, func(found item.Treasure) bool {
				return found.Source == dungeon.CounterSource && slices.Contains(counters, found.ID) &&
					slices.ContainsFunc(f.Zones, func(z content.Zone) bool { return z.Signs == e.Boss && z.Bounds.Has(found.At) })
			}) {
				t.Fatalf("%v: no room has the signs of %s and one of %v", f, e.Boss, counters)
			}
		}
		for _, z := range f.Zones {
			if z.Signs == "" {
				continue
			}
			said, theme := known[sentences(z.Description)[0]].entry, c.Theme(c.Species.Get(z.Signs))
			if signed++; said != nil && slices.ContainsFunc(said.Traits, func(trait string) bool { return slices.Contains(theme, trait) }) {
				spoken++
			}
		}
		if f.plan.Depth < f.plan.Depths {
			if above++; slices.ContainsFunc(f.Zones, func(z content.Zone) bool { return z.Signs == f.plan.Warden }) {
				foretold++
			}
		}
	}
	t.Logf("%d rooms with signs on %d floors, %d of which speak of them; the warden's are on %d of %d floors above it", signed, n, spoken, foretold, above)
	if spoken < signed*9/10 || foretold < above*9/10 {
		t.Fail()
	}
}
