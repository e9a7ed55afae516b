package rules_test

import (
	"testing"

	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/species"
)

// band makes the first monsters a group, and puts all in a state of mind.
func (s *stage) band(size int, mind view.Mind) *stage {
	return s.edit(func() {
		for i, m := range s.Here.Monsters {
			if m.Mind = mind; i < size {
				m.Group = 1
			}
		}
	})
}

func TestAGroupWakesTogether(t *testing.T) {
	for _, health := range [...]int{30, 1} {
		s := drawPlain(t, "@b#c#d").band(2, view.Sleeping)
		friend, stranger := s.monster(1), s.monster(2)
		s.monster(0).Health = health
		s.move(grid.East)
		want(t, "its friend behind the wall", friend.Mind, view.Hunting)
		want(t, "a stranger", stranger.Mind, view.Sleeping)
	}
}

func TestAGroupHoldsItsPlacesUntilItSeesTheHero(t *testing.T) {
	s := drawPlain(t, "@........b.c.....").band(2, view.Unaware)
	s.wait(40)
	want(t, "where they stand", [2]int{s.monster(0).At.X, s.monster(1).At.X}, [2]int{9, 11})
	s.move(grid.East, grid.East)
	want(t, "the further one", s.monster(1).Mind, view.Hunting)
}

func TestABossAndItsEscortKeepTheirLairUntilTheHeroEnters(t *testing.T) {
	s := drawPlain(t, "@....cb").band(2, view.Unaware)
	escort, boss := s.monster(0), s.monster(1)
	s.edit(func() { boss.Rank = species.Boss }).move(grid.East)
	s.wait(10)
	want(t, "outside the lair", [2]view.Mind{escort.Mind, boss.Mind}, [2]view.Mind{view.Unaware, view.Unaware})
	s.move(grid.East)
	want(t, "inside it", [2]view.Mind{escort.Mind, boss.Mind}, [2]view.Mind{view.Hunting, view.Hunting})
}

func TestAHurtBossLeavesItsLair(t *testing.T) {
	s := drawPlain(t, "@.....b").band(1, view.Unaware)
	s.edit(func() { s.monster(0).Rank, s.monster(0).Health = species.Boss, 1 })
	s.until("the hurt boss struck", func() bool { return s.lost() > 0 })
}
