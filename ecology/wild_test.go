package ecology_test

import (
	"testing"

	"lawfall/ecology"
	"lawfall/gen/content"
	"lawfall/gen/seed"
	"lawfall/gen/species"
)

func TestAWildGroupSuitsItsHabitatAndLevel(t *testing.T) {
	c, r := content.Builtin(), seed.Seed(1).Rand()
	several := 0
	for _, b := range c.Biomes.All {
		for level := 1; level <= species.MaxLevel; level++ {
			group := ecology.Group(c, r, ecology.Wild{Habitat: b.Habitat, Level: level})
			if !c.Species.Get(group[0].Species).Has(b.Habitat) {
				t.Errorf("a %s heads a level %d group in the %s", group[0].Species, level, b.Name)
			}
			for _, m := range group {
				if s := c.Species.Get(m.Species); s.Tier > level || s.Rank != "" || m.Level != level {
					t.Errorf("a level %d %s roams at level %d", m.Level, s.ID, level)
				}
			}
			several += min(len(group)-1, 1)
		}
	}
	if several < len(c.Biomes.All)*species.MaxLevel/3 {
		t.Errorf("only %d groups have more than one member", several)
	}
}

func TestAWildGroupCanBeAskedFor(t *testing.T) {
	c := content.Builtin()
	group := ecology.Group(c, seed.Seed(1).Rand(), ecology.Wild{Habitat: "snow", Level: 3, Who: []string{"outlaw"}, Count: 4})
	if len(group) != 4 || !c.Species.Get(group[0].Species).Has("outlaw") {
		t.Errorf("asked for four outlaws and got %v", group)
	}
}
