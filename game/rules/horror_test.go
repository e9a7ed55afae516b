package rules_test

import (
	"slices"
	"testing"

	"lawfall/game"
	"lawfall/game/rules/board"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/seed"
)

// inHorror sets the slider, which changes no place.
func (s *stage) inHorror(notch int) *stage {
	plan := *s.Plan
	plan.Tune.Sliders[world.Horror] = int8(notch)
	s.Game = &game.Game{State: s.State, Content: s.Content, Plan: &plan}
	return s.edit(func() {})
}

// slay kills a monster with its own luck, from the west.
func slay(t *testing.T, notch, luck int) *stage {
	t.Helper()
	s := drawPlain(t, "@b..").inHorror(notch)
	s.edit(func() { s.monster(0).Health, s.monster(0).Seed = 1, seed.Seed(1).Nth(luck) }).move(grid.East)
	return s
}

func TestHorrorRaisesTheSlainUnlessTheyAreTroddenOn(t *testing.T) {
	const kills = 30
	var risen [world.SliderReach + 1]int
	for notch := range risen {
		for luck := range kills {
			s := slay(t, notch, luck)
			warned, trodden := len(s.View().Twitching) > 0, &stage{Game: s.Clone(), t: t}
			s.wait(board.RestlessTurns)
			want(t, "it rises if it twitched", len(s.Here.Monsters) > 0, warned)
			risen[notch] += len(s.Here.Monsters)
			trodden.move(grid.East)
			trodden.wait(board.RestlessTurns)
			want(t, "monsters, once it is trodden on", len(trodden.Here.Monsters), 0)
		}
	}
	if risen[0] != 0 || risen[1] == 0 || risen[2] <= risen[1] || risen[2] == kills {
		t.Errorf("of %d, by notch, there rose %v", kills, risen)
	}
}

func TestHorrorClosesTheDarkInAndChangesTheWords(t *testing.T) {
	var sight []int
	var said []string
	for notch := -world.SliderReach; notch <= world.SliderReach; notch++ {
		v := drawPlain(t, "@..............").inHorror(notch).View()
		sight = append(sight, slices.Index(v.Visible.Cells, false)-1)
		events := slay(t, notch, 0).events
		said = append(said, events[slices.IndexFunc(events, func(e view.Event) bool { return e.Kind == view.Slain })].Text)
	}
	want(t, "sight on a floor, by notch", [5]int(sight), [5]int{10, 9, 8, 7, 6})
	if said[2] != "The biter dies." || said[0] == said[2] || said[4] == said[2] || said[0] == said[4] {
		t.Errorf("a death is told as %q", said)
	}
}

func TestInAGentleGameTheUndeadStayDown(t *testing.T) {
	c := withSpecies(t, map[string]string{"bones": "{do='revive'}"})
	for notch, rises := range map[int]bool{-1: false, 0: true} {
		s := draw(t, c, map[rune]string{'b': "bones"}, "@b..").inHorror(notch)
		s.edit(func() { s.monster(0).Health = 1 }).move(grid.East)
		want(t, "it is to rise", s.Here.Corpses[0].Rises > 0, rises)
	}
}
