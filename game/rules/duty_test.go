package rules_test

import (
	"slices"
	"testing"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// appoint makes every monster one group, whose first bears a duty, and the hero hard to kill.
func (s *stage) appoint(id string) *stage {
	return s.edit(func() {
		for _, m := range s.Here.Monsters {
			m.Group, m.Appointed = 1, true
		}
		s.monster(0).Duty, s.monster(0).Due = id, s.Content.Duties.Get(id).Count
		s.Hero.Grown[item.Health], s.Hero.Health, s.Hero.Full = 1000, s.Hero.Health+1000, s.Hero.Full+1000
	})
}

func TestAHoarderHangsBackAndLeavesUnlessItIsKilledInTime(t *testing.T) {
	s := drawPlain(t, "@...b").appoint("hoarder")
	hoarder := s.monster(0)
	s.wait(hoarder.Due - 1)
	want(t, "where it waits", hoarder.At.X, 2)
	s.wait(1)
	want(t, "monsters, kills and gold", [3]int{len(s.Here.Monsters), s.Hero.Kills, s.Hero.Gold}, [3]int{})

	s = drawPlain(t, "@b").appoint("hoarder")
	s.edit(func() { s.monster(0).Health = 1 }).move(grid.East)
	want(t, "the gold for being quick", s.Hero.Gold, 30)
}

func TestACountWaitsForTheFightAndHarmStartsACallersAgain(t *testing.T) {
	s := drawPlain(t, "@.#b").appoint("caller")
	full := s.monster(0).Due
	s.wait(2 * full)
	want(t, "the count out of sight", s.monster(0).Due, full)

	s = drawPlain(t, "....", "@b..", "....").appoint("caller")
	s.wait(full - 1)
	s.move(grid.East)
	want(t, "the count a turn after a blow", s.monster(0).Due, full-1)
	s.wait(full - 1)
	want(t, "the monsters once it has called", len(s.Here.Monsters), 3)
}

func TestALeadersGroupIsShieldedUntilItFalls(t *testing.T) {
	s := drawPlain(t, "b@c").appoint("leader")
	fellow := s.monster(1)
	s.wait(1)
	want(t, "shielded", fellow.Has(item.Shielded), true)
	s.edit(func() { s.monster(0).Health = 1 }).move(grid.West)
	want(t, "shielded, and stunned", [2]bool{fellow.Has(item.Shielded), fellow.Has(item.Stunned)}, [2]bool{false, true})
}

func TestABombersBlastIsForetoldAndHurtsBothSides(t *testing.T) {
	s := drawPlain(t, "@bc").appoint("bomber")
	fellow := s.monster(1)
	s.edit(func() { s.monster(0).Health = 1 })
	foretold := s.Preview(game.Command{Verb: game.Move, Dir: grid.East})
	if s.move(grid.East); s.lost() == 0 || foretold.Loses != s.lost() || foretold.Warning == "" || fellow.Health == fellow.Full {
		t.Errorf("the hero lost %d, its fellow has %d, and the preview was %+v", s.lost(), fellow.Health, foretold)
	}
}

func TestEachDutyIsMetInOrdinaryRunsAndNoGroupHasTwo(t *testing.T) {
	unmet := slices.Clone(builtin().Duties.IDs)
	for i := 0; i < 6 && len(unmet) > 0; i++ {
		type group struct {
			view.Address
			id int
		}
		g, dealt := nthGame(i), map[group]*state.Actor{}
		bot.Play(g, bot.Careful, func(game.Command) {
			for _, f := range g.Facts() {
				if f.Kind != fact.Changed || f.Of != fact.Appointed {
					continue
				}
				key := group{g.Here.Address, f.Actor.Group}
				if other := dealt[key]; other != nil && other.ID != f.Actor.ID && !g.Here.Outdoors() {
					t.Errorf("run %d: %+v has a second duty", i, key)
				}
				dealt[key], unmet = f.Actor, slices.DeleteFunc(unmet, func(id string) bool { return id == f.Source.ID })
			}
		})
	}
	if len(unmet) > 0 {
		t.Errorf("nobody was %v", unmet)
	}
}
