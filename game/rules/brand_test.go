package rules_test

import (
	"slices"
	"testing"

	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// camp sets a stage in the first age, with a fire at its west end. 'b' is a beast and 'm' a man.
func camp(t *testing.T, row string) *stage {
	t.Helper()
	c, err := builtin().InAge("first")
	if err != nil {
		t.Fatal(err)
	}
	s := draw(t, c, map[rune]string{'b': "dhole", 'm': "clubman"}, row)
	return s.edit(func() {
		s.Hero.Gifts = []item.Stack{{ID: c.Age().Gives, Count: 1}}
		s.Here.Map.Cells[0].Prop = uint16(c.Props.Index("camp-fire"))
	})
}

func (s *stage) carriesFire() bool { return bears(&s.Hero.Actor, "firelit") }

func bears(a *state.Actor, status string) bool {
	return slices.ContainsFunc(a.Statuses, func(held view.Status) bool { return held.ID == status })
}

func TestABrandIsLitAtAFireAndPutOutByWater(t *testing.T) {
	s := camp(t, "...@,")
	s.move(grid.West)
	want(t, "lit two tiles from the fire", s.carriesFire(), false)
	s.move(grid.West, grid.East, grid.East)
	want(t, "lit after passing it", s.carriesFire(), true)
	s.move(grid.East)
	want(t, "lit in the water", s.carriesFire(), false)
}

func TestOnlyABeastFlinchesAndOnlyFromABrand(t *testing.T) {
	for row, flinches := range map[string]bool{".@...b": true, ".@...m": false, "...@...b": false} {
		s := camp(t, row)
		s.until("the foe comes up", func() bool { return s.monster(0).At.Dist(s.Hero.At) == 1 })
		want(t, row+" flinches", bears(s.monster(0), "stunned"), flinches)
	}
}
