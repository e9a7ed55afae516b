package rules_test

import (
	"testing"

	"lawfall/game/view"
	"lawfall/gen/grid"
)

var room = []string{
	".......",
	".......",
	"..@m...",
	".......",
	".......",
}

// sidestep takes an unmarked step that keeps the hero beside the first monster, and reports whether there was one.
func (s *stage) sidestep() bool {
	for d := range grid.Dirs {
		if v, p := s.View(), s.Hero.At.Step(d); v.Safe(p) && p.Dist(s.monster(0).At) == 1 {
			s.move(d)
			return true
		}
	}
	return false
}

func TestABlowIsAimedFirstAndAMissLeavesItsOwnerOpen(t *testing.T) {
	s := facing(t, "", room...)
	want(t, "its intent", s.foe().Intent, view.Intent{Begins: true, To: s.monster(0).At})
	s.wait(1)
	want(t, "health lost to a blow not yet marked", s.lost(), 0)
	want(t, "it will strike", s.foe().Intent.Strikes && s.View().Marked(s.Hero.At) > 0, true)
	want(t, "there is a way aside", s.sidestep(), true)
	want(t, "marks after its miss", len(s.View().Marks), 0)
	s.move(s.Hero.At.Toward(s.monster(0).At))
	want(t, "health lost to a dodge and a blow", s.lost(), 0)
	want(t, "it is wary", s.foe().Wary, true)
	s.sidestep()
	want(t, "it aims again at once after a second miss", s.View().Threatened(s.Hero.At), true)
}

func TestTwoFoesLeaveNoSideToStepTo(t *testing.T) {
	s := facing(t, "", ".......", "..b....", "..@m...", ".......", ".......")
	s.wait(1)
	prices := map[int]bool{}
	for p := range grid.Around(s.Hero.At, 1).Points() {
		prices[s.View().Marked(p)] = true
	}
	want(t, "different prices round the hero", len(prices), 3)
}

func TestALargeFoeSweepsAndAQuickOneDarts(t *testing.T) {
	c := withPack(t, "[[species]]\nid='ox'\nname='ox'\nfamily='beast'\ntier=1\ntraits=['large']\n[[species]]\nid='gnat'\nname='gnat'\nfamily='beast'\ntier=1\nspeed=150")
	ox, gnat := draw(t, c, map[rune]string{'m': "ox"}, room...), draw(t, c, map[rune]string{'m': "gnat"}, room...)
	ox.wait(1)
	want(t, "there is a way aside from the ox", ox.sidestep(), false)
	shown := gnat.foe().Next.Damage
	gnat.wait(1)
	want(t, "the gnat's bite", gnat.lost() == shown && shown > 0, true)
}

func TestFoesCanBeMadeToHitEachOther(t *testing.T) {
	s := facing(t, "{do='shoot', weight=100000}", "......", "b.@..m", "......")
	s.edit(func() { s.monster(0).Energy = -100_000 }).wait(1)
	s.move(grid.North)
	want(t, "the one behind the hero is shot", s.monster(0).Health < 30, true)

	s = facing(t, "", "......", "@m....", "......")
	s.wait(1)
	s.bash()
	for _, m := range s.View().Marks {
		want(t, "a shoved foe's aim still covers the hero", m.At == s.Hero.At, false)
	}
	want(t, "health lost", s.lost(), 0)
}

func TestEveryFoeThatIsAwakeShowsWhereItWillBe(t *testing.T) {
	s := facing(t, "", "@.....m")
	to := s.foe().Intent.To
	s.wait(1)
	want(t, "where it stepped", s.monster(0).At, to)
	want(t, "it moved", to, grid.Pt(5, 0))
}

func TestLeavingEarlyHealsMoreAndTheBailiffTakesGoldToo(t *testing.T) {
	s := drawPlain(t, "@>")
	early := s.edit(func() { s.Hero.Gold = 100 }).View().Place.Rest
	s.wait(s.View().Place.Bailiff)
	want(t, "leaving early heals much more", early >= 3*s.View().Place.Rest, true)
	s.until("he struck", func() bool { return s.lost() > 0 })
	want(t, "gold", s.Hero.Gold, 75)
}
