package rules_test

import (
	"fmt"
	"testing"

	"lawfall/game"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

func (s *stage) act() { s.t.Helper(); s.do(game.Command{Verb: game.Act}) }

func TestANewFloorHealsAndRefillsOnce(t *testing.T) {
	s := drawPlain(t, "@>")
	s.Hero.Lesson.Kind = state.Threshold
	s.edit(func() { s.Hero.Health, s.Hero.Slots[view.SkillSlot].Used = 4, 3 }).move(grid.East)
	rest := s.View().Place.Rest
	s.act()
	want(t, "health", s.Hero.Health, 4+s.Hero.Full*rest/100)
	want(t, "charges used", s.Hero.Slots[view.SkillSlot].Used, 0)
	s.edit(func() { s.Hero.Health, s.Shelf[1].Exit = 4, grid.Pt(1, 0) }).act()
	s.act()
	want(t, "depth", s.Here.Depth, 2)
	want(t, "health on coming back", s.Hero.Health, 4)
}

func TestAHunterCloseBehindFollowsByTheStairs(t *testing.T) {
	s := drawPlain(t, "c.....b@>")
	s.move(grid.East)
	s.act()
	followers := 0
	for _, m := range s.Here.Monsters {
		if m.Species == "biter" {
			followers++
		}
	}
	want(t, "followers", followers, 1)
}

func TestAKeyOpensOneLock(t *testing.T) {
	s := drawPlain(t, "@.LL").lay("key", "key", 1, 0)
	s.move(grid.East, grid.East, grid.East)
	want(t, "where the hero stands", s.Hero.At, grid.Pt(2, 0))
	if _, err := s.Do(game.Command{Dir: grid.East}); err == nil {
		t.Error("one key opened two locks")
	}
}

func TestAFullPackLosesNothing(t *testing.T) {
	s := drawPlain(t, "@.").lay("rope", "scatter", 1, 0)
	for slot := range view.PackSlots {
		s.hold(slot, "spear")
	}
	s.move(grid.East)
	want(t, "things on the ground", len(s.Here.Treasure), 1)
	s.do(game.Command{Verb: game.Drop, Slot: 5})
	s.act()
	want(t, "the freed slot", s.Hero.Slots[5].ID, "rope")
	want(t, "what was dropped", s.Here.Treasure[0].ID, "spear")
}

func TestACurseHoldsUntilItIsLifted(t *testing.T) {
	s := drawPlain(t, "@.")
	for _, it := range s.Content.Items.All {
		if it.Cursed && it.Kind == item.Weapon {
			s.hold(view.WeaponSlot, it.ID)
		}
	}
	drop := game.Command{Verb: game.Drop, Slot: view.WeaponSlot}
	if _, err := s.Do(drop); err == nil {
		t.Fatal("a cursed weapon came off")
	}
	for _, it := range s.Content.Items.All {
		if it.Kind == item.Scroll && it.Use[0].Do == "uncurse" {
			s.use(it.ID, 0, 0)
		}
	}
	s.do(drop)
}

func TestAFreedCaptiveFightsForTheHero(t *testing.T) {
	s := drawPlain(t, "@b..p")
	s.edit(func() { s.monster(0).Side, s.monster(0).Mind = view.Neutral, view.Caged }).move(grid.East)
	s.until("it attacked a foe", func() bool { return s.monster(1).Health < 30 })
}

var arena = []string{
	"..#######",
	"..#.....#",
	"@...#.m.#",
	"..#.....#",
	"..#######",
}

func TestTheArenaClosesAndTheSealLeadsOut(t *testing.T) {
	c, _ := plain(t)
	s := draw(t, c, map[rune]string{'m': "biter"}, arena...).enthrone(grid.Box(2, 0, 7, 5))
	s.use("bomb", 3, 0)
	want(t, "the warden's health, attacked from outside", s.monster(0).Health, 30)
	s.move(grid.East, grid.East, grid.East)
	want(t, "the doorway", s.kind(2, 2), tile.Gate)
	s.until("it came", func() bool { return s.monster(0).At.Dist(s.Hero.At) == 1 })
	at := s.monster(0).At
	s.edit(func() { s.monster(0).Health, s.Hero.Health = 1, 3 }).move(s.Hero.At.Toward(at), s.Hero.At.Toward(at))
	want(t, "the doorway afterwards", s.kind(2, 2), tile.Ground)
	mouth := s.Plan.Sites[s.Here.Site].At
	s.act()
	s.do(game.Command{Verb: game.Choose})
	want(t, "health lost", s.lost(), 0)
	want(t, "seals", s.View().Hero.Seals, 1)
	want(t, "back on the surface at", s.Hero.At, mouth)
}

// A dancer strikes when it is beside the warden with no mark on it, and otherwise
// takes the step that keeps it furthest away, round the pillar.
func TestNoWardenDiesToDancingUnhurt(t *testing.T) {
	c := builtin()
	for _, warden := range c.Species.All {
		if warden.Rank != species.Warden && warden.Rank != species.Tyrant {
			continue
		}
		s := draw(t, c, map[rune]string{'m': warden.ID},
			"###########",
			"#.........#",
			"#.........#",
			"#.@.###.m.#",
			"#.........#",
			"#.........#",
			"###########").enthrone(grid.Box(0, 0, 11, 7)).hold(view.WeaponSlot, "spear")
		s.edit(func() { s.monster(0).Health, s.monster(0).Full = 90, 90 })
		for s.lost() == 0 && s.Turn < 400 && len(s.Here.Treasure) == 0 {
			s.do(dance(s))
		}
		if s.lost() == 0 {
			t.Errorf("the %s never hurt a dancer in %d turns", warden.Name, s.Turn)
		}
	}
}

func dance(s *stage) game.Command {
	v, at, warden := s.View(), s.Hero.At, s.monster(0)
	best, most := game.Command{Verb: game.Wait}, -1
	for d := range grid.Dirs {
		cmd, to := game.Command{Dir: d}, at.Step(d)
		switch p := s.Preview(cmd); {
		case p.Fate(warden.ID).Damage > 0 && v.Marked(at) == 0 && (warden.Windup != nil || warden.At.Dist(at) == 2):
			return cmd
		case p.Err == nil && len(p.Area) == 0 && v.Safe(to) && to.Dist2(warden.At) > most:
			best, most = cmd, to.Dist2(warden.At)
		}
	}
	return best
}

func TestTheBailiffWarnsComesThroughWallsAndCannotBeKilled(t *testing.T) {
	s := drawPlain(t, "@#......").lay("quartz", "scatter", 3, 0)
	s.edit(func() { s.Here.Exit = grid.Pt(7, 0) })
	warnings := 0
	for s.lost() == 0 && s.Turn < 1000 {
		if s.wait(1); s.saw(view.Warned) {
			warnings++
		}
	}
	want(t, "warnings", warnings, 2)
	want(t, "the gem's enchantment", s.Here.Treasure[0].Plus, 1)
	s.move(grid.East)
	want(t, "his wounds", s.monster(0).Full-s.monster(0).Health, 0)
}

func TestAWardenThrownOutOfItsArenaReturns(t *testing.T) {
	c, _ := plain(t)
	s := draw(t, c, map[rune]string{'m': "biter"}, arena...).enthrone(grid.Box(2, 0, 7, 5))
	s.move(grid.East, grid.East, grid.East)
	s.edit(func() { s.monster(0).At = grid.Pt(0, 0) }).wait(1)
	want(t, "inside", s.Here.Arena.Walls.Has(s.monster(0).At), true)
}

func TestStairsOpenWhereTheLastBossFalls(t *testing.T) {
	s := drawPlain(t, "@p......p..>")
	s.edit(func() {
		for _, m := range s.Here.Monsters {
			m.Rank, m.Health, m.Phase = species.Boss, 1, 1
		}
	}).lay("iron-bark", state.BossPrize, 9, 0)
	s.move(grid.East)
	want(t, "a way down while one boss lives", s.kind(1, 0), tile.Ground)
	s.edit(func() { s.Hero.At = grid.Pt(7, 0) }).move(grid.East)
	want(t, "a way down", s.kind(8, 0), tile.StairsDown)
	want(t, "the goal", s.View().Goal.At, grid.Pt(8, 0))
}

func TestTheEndOfAFightYieldsTheLootThatIsSafeToFetch(t *testing.T) {
	s := drawPlain(t, "...........................", "@p...................p....>")
	s.lay(content.Gold, "", 12, 0).lay(content.Gold, "", 16, 0).lay(content.Gold, "", 25, 0).edit(func() {
		s.monster(0).Health, s.monster(1).Mind = 1, view.Sleeping
		for i := range s.Here.Treasure {
			s.Here.Treasure[i].Seen = true
		}
		s.Here.Map.Set(grid.Pt(12, 0), tile.Cell{Kind: tile.Ground, Prop: uint16(s.Content.Props.Index("chest"))})
		s.Here.Map.Set(grid.Pt(16, 0), tile.Cell{Kind: tile.Ground, Prop: uint16(s.Content.Props.Index("hungry-chest"))})
	})
	s.move(grid.East)
	for x, left := range map[int]bool{12: false, 16: true, 25: true} {
		want(t, fmt.Sprint("whether gold is left at ", x), s.Here.TreasureAt(grid.Pt(x, 0)) >= 0, left)
	}
}

func TestALongWeaponDoesNotKeepTheHeroOutOfAnArena(t *testing.T) {
	c, _ := plain(t)
	s := draw(t, c, map[rune]string{'m': "biter"}, arena...).enthrone(grid.Box(2, 0, 7, 5))
	s.hold(view.WeaponSlot, "boat-hook")
	gate := s.Hero.At.Add(grid.Pt(2, 0))
	s.edit(func() { s.monster(0).At = gate.Add(grid.Pt(1, 0)) }).move(grid.East)
	want(t, "what the view says that the next step strikes", s.View().Strikes(grid.East) == nil, true)
	s.move(grid.East)
	want(t, "where the hero is", s.Hero.At, gate)
}
