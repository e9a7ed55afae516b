package rules_test

import (
	"fmt"
	"slices"
	"testing"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/seed"
)

// freeSteps returns the steps that are neither marked nor barred.
func (s *stage) freeSteps() (dirs []grid.Dir) {
	for d := range grid.Dirs {
		if v, p := s.View(), s.Hero.At.Step(d); v.Safe(p) && !v.Threatened(p) && v.ActorAt(p) == nil {
			dirs = append(dirs, d)
		}
	}
	return dirs
}

func TestABlowCoversTheStepStraightBack(t *testing.T) {
	s := facing(t, "", room...)
	s.wait(1)
	s.move(grid.West)
	want(t, "hurt", s.lost() > 0, true)
}

func TestAPincerSparesItselfOnlyIfTheHeroStaysBetween(t *testing.T) {
	rows := []string{".....", ".....", ".b@c.", ".....", "....."}
	s := drawPlain(t, rows...)
	s.wait(2)
	want(t, "their health with the hero between", s.monster(0).Health+s.monster(1).Health, 60)

	s = drawPlain(t, rows...)
	s.edit(func() { s.monster(0).Missed, s.monster(1).Missed = true, true }).wait(1)
	s.move(s.freeSteps()[0])
	want(t, "each struck the other", s.monster(0).Health < 30 && s.monster(1).Health < 30, true)
	want(t, "the log", s.said(fmt.Sprintf("The biter hits the biter for %d.", 30-s.monster(0).Health)), true)
	want(t, "health lost", s.lost(), 0)
	want(t, "marks while both are open", len(s.View().Marks), 0)
}

func TestAWallAtTheHerosBackLeavesEvenAWaryFoeOpen(t *testing.T) {
	for back, open := range map[string]bool{".": false, "#": true} {
		s := drawPlain(t, ".....", ".....", "."+back+"@b.", ".....", ".....")
		s.edit(func() { s.monster(0).Missed = true }).wait(1)
		want(t, "shown as wary before "+back, s.foe().Wary, !open)
		s.sidestep()
		want(t, "open after a miss before "+back, len(s.View().Marks) == 0, open)
	}
}

func TestAChaserCutsOffEveryStepOnward(t *testing.T) {
	s := drawPlain(t, ".......", ".......", "...@b..", ".......", ".......")
	s.move(grid.West)
	want(t, "the steps left", slices.Equal(s.freeSteps(), []grid.Dir{grid.North, grid.NorthEast, grid.SouthEast, grid.South}), true)
}

func TestAShooterBehindItsShieldAimsAtAWayOut(t *testing.T) {
	c := withSpecies(t, map[string]string{"biter": "", "archer": "{do='shoot', weight=10000}"})
	s := draw(t, c, map[rune]string{'b': "biter", 'm': "archer"}, ".......", ".......", "..@b.m.", ".......", ".......")
	s.wait(1)
	want(t, "it covers a step", slices.ContainsFunc(s.View().Marks, func(m view.Mark) bool {
		return m.By == s.monster(1).ID && m.At.Dist(s.Hero.At) == 1
	}), true)
}

func TestHuntersSpreadRoundTheHero(t *testing.T) {
	s := drawPlain(t, ".......", ".......", "..@.bc.", ".......", ".......")
	s.until("both are beside the hero", func() bool { return s.monster(0).At.Dist(s.Hero.At)+s.monster(1).At.Dist(s.Hero.At) == 2 })
	want(t, "they stand apart", s.monster(0).At.Dist(s.monster(1).At), 2)
}

func TestFoesLeaveOneWayOut(t *testing.T) {
	for _, rows := range [][]string{{"#####", "..@b.", "#####"}, {".....", "..b..", "..@c.", ".d...", "....."}, {"#...", "#b..", "#@c.", "#...", "#..."}} {
		s := drawPlain(t, rows...)
		s.wait(1)
		want(t, "the hero's tile is marked", s.View().Threatened(s.Hero.At), true)
		steps := s.freeSteps()
		want(t, "a step is free", len(steps) > 0 && s.Preview(game.Command{Verb: game.Move, Dir: steps[0]}).Loses == 0, true)
	}
}

// A turn holds a choice if striking the nearest foe and stepping straight back both cost health, and another step or blow costs none.
func TestThreatsOftenHoldAChoiceAndSeldomLackAnAnswer(t *testing.T) {
	const enough = 600 // turns under threat
	turns, choices, hopeless := 0, 0, 0
	for code := seed.Code(0); turns < enough; code++ {
		g := game.New(builtin(), world.New(builtin(), world.Settings{Seed: code, Rules: world.Rules}))
		costs := func(d grid.Dir) bool {
			p := g.Preview(game.Command{Verb: game.Move, Dir: d})
			return p.Err != nil || p.Loses > 0
		}
		bot.New(bot.Careful, g.Plan).DriveUntil(g, 800, func(cmd game.Command) ([]view.Event, error) {
			v := g.View()
			if foes := v.Threats(); len(foes) > 0 && v.Offer == nil && !v.Place.Outdoors() && v.Threatened(v.Hero.At) {
				toward, answered := v.Hero.At.Toward(foes[0].At), false
				for d := range grid.Dirs {
					answered = answered || !costs(d)
				}
				if turns++; !answered {
					hopeless++
				} else if costs(toward) && costs(toward.Turn(4)) {
					choices++
				}
			}
			return g.Do(cmd)
		})
	}
	t.Logf("of %d turns under threat, %d hold a choice and %d have no free answer", turns, choices, hopeless)
	want(t, "a choice on over 45% of turns", 100*choices > 45*turns, true)
	want(t, "no answer on under 15%", 100*hopeless < 15*turns, true)
}

func TestNoStandOffLastsForEver(t *testing.T) {
	s := drawPlain(t, ".......", ".......", "...@b..", ".......", ".......")
	for range 100 {
		next := game.Command{Verb: game.Wait}
		for d := range grid.Dirs {
			if v, to := s.View(), s.Hero.At.Step(d); v.Threatened(s.Hero.At) && v.Free(to) && !v.Threatened(to) {
				next = game.Command{Verb: game.Move, Dir: d}
			}
		}
		if s.do(next); s.lost() > 0 {
			want(t, "a long dance first", s.Turn > 20, true)
			return
		}
	}
	t.Error("the hero is still dodging")
}
