package content

import (
	"reflect"
	"slices"
	"testing"

	"lawfall/gen/item"
	"lawfall/gen/species"
)

// added counts the entries that fit, and that the middle age lacks.
func added[T any](aged, middle *Table[T], fits func(*T) bool) (n int) {
	for i, id := range aged.IDs {
		if middle.Get(id) == nil && fits(&aged.All[i]) {
			n++
		}
	}
	return n
}

func TestEachAgeIsAWholeSettingOfItsOwn(t *testing.T) {
	middle := Builtin()
	for _, id := range slices.DeleteFunc(Ages(), func(id string) bool { return id == MiddleAge }) {
		c, err := middle.InAge(id)
		if err != nil {
			t.Fatal(err)
		}
		ranked := func(ranks ...species.Rank) int {
			return added(&c.Species, &middle.Species, func(s *species.Species) bool { return slices.Contains(ranks, s.Rank) })
		}
		for what, count := range map[string][2]int{
			"species":  {ranked("", species.Boss), 50},
			"wardens":  {ranked(species.Warden), 5},
			"tyrants":  {ranked(species.Tyrant), 2},
			"items":    {added(&c.Items, &middle.Items, func(it *item.Item) bool { return it.Kind != item.Rule && it.Kind != item.Skill }), 60},
			"callings": {added(&c.Callings, &middle.Callings, func(*item.Calling) bool { return true }), 4},
			"sieges":   {len(c.OpeningsFor(true)), 1},
			"tunes":    {len(c.Music.All), 1},
		} {
			if t.Logf("%s age: %d %s", id, count[0], what); count[0] < count[1] {
				t.Errorf("the %s age has %d %s of its own, and needs %d", id, count[0], what, count[1])
			}
		}
		for _, word := range []string{"seal", "warden", "Bailiff"} {
			if c.Reword(word) == word {
				t.Errorf("the %s age has no word of its own for %s", id, word)
			}
		}
		for _, layer := range c.Layers() {
			if layer.Text == middle.Strata.Get(layer.ID).Text {
				t.Errorf("the %s age has no words of its own for the %s", id, layer.ID)
			}
		}
		if faults := c.Check(); len(faults) > 0 {
			t.Errorf("the %s age has faults: %v", id, faults)
		}
		if DefaultCalling(id) != c.Age().Calling {
			t.Errorf("the %s age's usual calling is %s, not %s", id, c.Age().Calling, DefaultCalling(id))
		}
		if fetched := build(unbake(c.Bake())); !reflect.DeepEqual(fetched.Age(), c.Age()) || fetched.Bake() != c.Bake() {
			t.Errorf("a browser would get another %s age", id)
		}
	}
}
