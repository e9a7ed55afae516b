package play

import (
	"slices"
	"testing"

	"lawfall/game/client/screen/pack"
	"lawfall/game/view"
)

func TestANewBowOrSkillTakesAnEmptyPlaceAndMovesNothing(t *testing.T) {
	const bow, first, second = view.BowSlot, view.SkillSlot, view.SkillSlot + 1
	var places Places
	quick := pack.Quick{1, 0, 3, 4}
	for _, step := range []struct{ worn, want []int }{
		{[]int{first}, []int{0, -1, 2, 3, first}},
		{[]int{bow, first}, []int{0, bow, 2, 3, first}},
		{[]int{bow, first, second}, []int{0, bow, 2, second, first}},
		{[]int{first, second}, []int{0, 3, 2, second, first}},
	} {
		if got := places.lay(5, step.worn, &quick); !slices.Equal(got, step.want) {
			t.Errorf("with %v the row is %v, want %v", step.worn, got, step.want)
		}
	}
}
