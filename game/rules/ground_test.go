package rules_test

import (
	"fmt"
	"testing"

	"lawfall/game"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

func (s *stage) bash() {
	s.do(game.Command{Verb: game.Use, Slot: view.SkillSlot, Target: grid.Pt(1, 0)})
}

func TestFireRunsThroughGrassAndStopsAtWater(t *testing.T) {
	s := drawPlain(t,
		`@.""",""`,
		`..""",""`)
	s.use("tinderbox", 2, 0)
	s.wait(25)
	want(t, "near grass", s.kind(4, 1), tile.Ash)
	want(t, "grass over the water", s.kind(6, 1), tile.Grass)
	want(t, "clouds left", len(s.Here.Clouds), 0)
}

func TestWaterPutsOutTheBurning(t *testing.T) {
	s := drawPlain(t, "@,")
	s.bear(&s.Hero.Actor, item.Burning, 9).move(grid.East)
	want(t, "burning", s.Hero.Has(item.Burning), false)
}

func TestLightningRunsThroughWater(t *testing.T) {
	s := drawPlain(t, "@...,,,p.p")
	s.edit(func() { s.Here.Map.SetKind(grid.Pt(7, 0), tile.Shallows) }).use("thunder-egg", 4, 0)
	want(t, "the wader is hurt", s.monster(0).Health < 30, true)
	want(t, "health on dry land", s.monster(1).Health, 30)
}

func TestFiredampExplodesAtAFlame(t *testing.T) {
	s := drawPlain(t, "@....p")
	s.edit(func() {
		for x := 2; x <= 5; x++ {
			s.Here.Clouds = append(s.Here.Clouds, state.Cloud{At: grid.Pt(x, 0), Gas: item.Firedamp, Turns: 9})
		}
	}).use("tinderbox", 2, 0)
	want(t, "the far end is hurt", s.monster(0).Health < 27, true)
}

func TestKnockBackMakesWeaponsOfTheGround(t *testing.T) {
	s := drawPlain(t, "@b.:.")
	s.edit(func() { s.monster(0).Carries = []item.Stack{{ID: "key", Count: 1}} }).bash()
	want(t, "monsters after a fall", len(s.Here.Monsters), 0)
	want(t, "its key lies on safe ground", s.View().Safe(s.Here.Treasure[0].At), true)

	s = drawPlain(t, "@b_____..")
	s.bash()
	want(t, "where the ice left it", s.monster(0).At, grid.Pt(7, 0))

	open, wall := drawPlain(t, "@b...."), drawPlain(t, "@b.#..")
	open.bash()
	wall.bash()
	want(t, "a wall hurts", wall.monster(0).Health < open.monster(0).Health, true)
}

func TestEveryTrapCatchesMonstersAndWorksOnce(t *testing.T) {
	c, _ := plain(t)
	traps := 0
	for i, prop := range c.Props.All {
		if len(prop.Trap) == 0 {
			continue
		}
		traps++
		s := drawPlain(t, "@#####", ".....b")
		s.edit(func() { s.Here.Map.SetProp(grid.Pt(4, 1), i) }).wait(1)
		want(t, prop.ID+" is still set", s.Here.Map.At(grid.Pt(4, 1)).Prop == uint16(i), false)
	}
	if traps < 12 {
		t.Errorf("only %d traps", traps)
	}
}

func TestCrumblingFloorBearsOnceAndAChasmDropsAFloor(t *testing.T) {
	s := drawPlain(t, "@%.")
	s.move(grid.East, grid.East)
	want(t, "the floor behind", s.kind(1, 0), tile.Chasm)
	want(t, "warned of the fall", s.Preview(game.Command{Dir: grid.West}).Warning != "", true)
	s.move(grid.West)
	want(t, "depth", s.Here.Depth, 2)
	want(t, "health lost, with no rest to make it good", s.lost(), s.Hero.Full*12/100)
	want(t, "the log", s.said(fmt.Sprintf("You take %d from the fall.", s.lost())), true)
}

func TestAStepKnownToKillIsCalledFatal(t *testing.T) {
	s := drawPlain(t, ".@^")
	s.Hero.Health = 5
	want(t, "lava", s.Preview(game.Command{Dir: grid.East}).Fatal, true)
	want(t, "ground", s.Preview(game.Command{Dir: grid.West}).Fatal, false)
	s.move(grid.East)
	want(t, "outcome", s.Outcome, view.Died)
}

func TestToolsMakeShortCutsAndAreNotWasted(t *testing.T) {
	s := drawPlain(t, ".....", ".#@::", ".....").lay("gold", "buried", 1, 1)
	if _, err := s.hold(0, "pick").Do(game.Command{Verb: game.Use, Target: grid.Pt(0, 1)}); err == nil {
		t.Error("a pick was spent on bare ground")
	}
	s.use("rope", 2, 0)
	want(t, "the chasm", s.kind(4, 1), tile.Bridge)
	s.use("pick", -1, 0)
	s.move(grid.West)
	want(t, "gold", s.Hero.Gold, 1)
}

func TestARoadSavesTime(t *testing.T) {
	road, wild := drawPlain(t, "@==="), drawPlain(t, "@...")
	road.move(grid.East, grid.East, grid.East)
	wild.move(grid.East, grid.East, grid.East)
	want(t, "the road is quicker", road.Tick < wild.Tick, true)
}

func TestAMonsterThatKnocksTheHeroDownAFloorStaysBehind(t *testing.T) {
	c := withSpecies(t, map[string]string{"shover": "{do='touch', effects=[{do='push'}]}, {do='hit-and-run'}, {do='steal'}"})
	s := draw(t, c, map[rune]string{'m': "shover"}, "..m@:")
	s.Hero.Gold = 30
	s.wait(2)
	want(t, "depth", s.Here.Depth, 2)
	want(t, "gold, with what the thief kept upstairs", s.Hero.Gold+s.Shelf[1].Monsters[0].Stolen[0].Count, 30)
	want(t, "the hash once stored and resumed", stored(t, s.Game).Hash(), s.Hash())
}

func TestAimingIntoTheDarkFindsNothing(t *testing.T) {
	for _, row := range []string{"@........", "@....p...", "@.....#.."} {
		s := drawPlain(t, row).hold(view.BowSlot, "short-bow")
		s.bear(&s.Hero.Actor, "blind", 9).edit(func() { s.Here.Memory = tile.NewMap(s.Here.Map.Bounds) })
		want(t, "tiles foretold on "+row, len(s.Preview(game.Command{Verb: game.Use, Slot: view.BowSlot, Target: grid.Pt(6, 0)}).Path), 6)
	}
}
