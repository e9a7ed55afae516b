package rules_test

import (
	"testing"

	"lawfall/game/view"
	"lawfall/gen/grid"
)

// machines sets a stage where 'm' is a machine and 'g' is not. One blow kills either.
func machines(t *testing.T, row string) *stage {
	t.Helper()
	c := withPack(t, `trait = [{ id = "machine", kind = "body", reboots = 6 }]
species = [{ id = "robot", name = "robot", family = "construct", traits = ["machine"], tier = 1 }]`)
	s := draw(t, c, map[rune]string{'m': "robot", 'g': "goblin"}, row)
	return s.edit(func() {
		for _, m := range s.Here.Monsters {
			m.Health, m.Mind = 1, view.Sleeping
		}
	})
}

func (s *stage) living(side view.Side) (n int) {
	for _, m := range s.Here.Monsters {
		if m.Alive() && m.Side == side {
			n++
		}
	}
	return n
}

func TestAWreckRebootsAgainstYouWhenItsCountEndsAndOnlyOnce(t *testing.T) {
	for _, horror := range []int{-2, 0, 2} {
		s := machines(t, "@m..").inHorror(horror)
		s.move(grid.East)
		want(t, "wrecks", len(s.View().Wrecks), 1)
		for left := s.View().Wrecks[0].Turns; left > 0; left-- {
			want(t, "the count shown", s.View().Wrecks[0].Turns, left)
			want(t, "foes before it ends", s.living(view.Foe), 0)
			s.wait(1)
		}
		want(t, "foes", s.living(view.Foe), 1)
		want(t, "its health", s.monster(0).Health, (s.monster(0).Full+1)/2)
		s.edit(func() { s.monster(0).Health = 1 }).move(grid.East)
		want(t, "foes and wrecks after a second death", s.living(view.Foe)+len(s.View().Wrecks), 0)
	}
}

func TestAWreckSteppedOnInItsLastTurnIsYourDrone(t *testing.T) {
	s := machines(t, "@m..")
	s.move(grid.East)
	s.wait(s.View().Wrecks[0].Turns - 1)
	s.move(grid.East)
	want(t, "drones", s.living(view.Ally), 1)
	want(t, "foes and wrecks", s.living(view.Foe)+len(s.View().Wrecks), 0)
}

func TestANewDroneShutsDownTheOld(t *testing.T) {
	s := machines(t, ".m@m.")
	s.move(grid.West, grid.East, grid.West)
	first := s.monster(0).ID
	s.move(grid.East, grid.East)
	want(t, "foes and wrecks", s.living(view.Foe)+len(s.View().Wrecks), 0)
	want(t, "drones", s.living(view.Ally), 1)
	for _, m := range s.Here.Monsters {
		want(t, "the first still runs", m.Alive() && m.ID == first, false)
	}
}

func TestOnlyMachinesReboot(t *testing.T) {
	s := machines(t, "@g..")
	s.move(grid.East)
	want(t, "wrecks", len(s.View().Wrecks), 0)
	s.wait(10)
	want(t, "foes", s.living(view.Foe), 0)
}
