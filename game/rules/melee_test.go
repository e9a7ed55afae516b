package rules_test

import (
	"testing"

	"lawfall/game"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

func TestASleeperIsStruckTwiceAsHard(t *testing.T) {
	s := drawPlain(t, "@b")
	awake := s.View().Actors[0].Takes
	s.edit(func() { s.monster(0).Mind = view.Sleeping }).move(grid.East)
	want(t, "damage", 30-s.monster(0).Health, 2*awake)
	want(t, "harm from one just woken", s.lost(), 0)
}

func TestWeaponPatternsReachTheirOwnTiles(t *testing.T) {
	for pattern, struck := range map[item.Pattern]int{"": 1, item.Cleave: 3, item.Pierce: 2, item.Sweep: 4} {
		s := drawPlain(t,
			"..p.",
			"p@pp",
			"..p.")
		for _, it := range s.Content.Items.All {
			if it.Kind == item.Weapon && it.Pattern == pattern && len(it.Hit) == 0 {
				s.hold(view.WeaponSlot, it.ID)
			}
		}
		s.move(grid.East)
		hurt := 0
		for _, m := range s.Here.Monsters {
			if m.Health < m.Full {
				hurt++
			}
		}
		want(t, "foes struck by "+string(pattern), hurt, struck)
	}
}

func TestDeathNamesItsCause(t *testing.T) {
	s := drawPlain(t, "@b")
	s.edit(func() { s.Hero.Health = 1 }).wait(2)
	want(t, "outcome", s.Outcome, view.Died)
	want(t, "cause", s.View().Cause, "Killed by a biter on floor 1 of "+s.Plan.Sites[s.Here.Site].Name+".")
	killer := s.View().Actors[0]
	want(t, "where the killer is shown to be going", killer.Intent.To, killer.At)
	if _, err := s.Do(game.Command{Verb: game.Wait}); err == nil {
		t.Error("the dead took a turn")
	}
}

func TestARefusedCommandChangesNothing(t *testing.T) {
	s := drawPlain(t, "#@L", "..b")
	before := s.Hash()
	for _, cmd := range []game.Command{
		{Verb: game.Move, Dir: grid.West}, {Verb: game.Move, Dir: grid.East}, {Verb: game.Move, Dir: grid.Dirs}, {Verb: game.Act},
		{Verb: game.Use, Slot: 9}, {Verb: game.Use, Slot: view.Slots}, {Verb: game.Drop, Slot: view.SkillSlot}, {Verb: game.Choose},
		{Verb: game.Wait, Slot: 1}, {Verb: game.Use, Slot: view.SkillSlot, Target: grid.Pt(9, 0)}, {Verb: game.Verbs},
	} {
		if _, err := s.Do(cmd); err == nil || s.Hash() != before {
			t.Fatalf("%+v: error %v, state changed: %v", cmd, err, s.Hash() != before)
		}
	}
}

func TestWaitingHealsNothingAndRefillsNothing(t *testing.T) {
	s := drawPlain(t, "@.")
	s.edit(func() { s.Hero.Health, s.Hero.Slots[view.SkillSlot].Used = 10, 2 }).wait(200)
	want(t, "health", s.Hero.Health, 10)
	want(t, "charges used", s.Hero.Slots[view.SkillSlot].Used, 2)
}
