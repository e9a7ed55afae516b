package rules_test

import (
	"testing"

	"lawfall/game"
	"lawfall/game/rules/trigger"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

// Each of these measures something that a calling's rule raises. They all begin with the hero beside one biter, and another behind it.
var callingMeasures = map[string]func(s *stage) int{
	"knight": func(s *stage) int {
		s.until("the hero is struck", func() bool { return s.lost() > 0 })
		return -s.lost()
	},
	"ranger": func(s *stage) int {
		s.hold(view.BowSlot, "short-bow").edit(func() { s.Hero.Slots[view.BowSlot].Used = 3 }).move(grid.North, grid.West, grid.South)
		return -s.Hero.Slots[view.BowSlot].Used
	},
	"rogue": func(s *stage) int {
		s.slay()
		return one(s.monster(0).Mind == view.Unaware)
	},
	"witch": func(s *stage) int {
		s.hold(0, "wand-of-embers").edit(func() { s.Hero.Slots[0].Used = 2 }).slay()
		return -s.Hero.Slots[0].Used
	},
	"lamplighter": func(s *stage) int {
		s.slay()
		return one(s.monster(0).Has(item.Burning))
	},
	"duellist": func(s *stage) int {
		s.until("a blow is aimed", func() bool { return s.View().Threatened(s.Hero.At) })
		s.move(grid.West)
		return s.View().Actors[0].Takes
	},
	"drover": func(s *stage) int {
		s.wait(3)
		return len(s.Here.Monsters)
	},
	"bloodletter": func(s *stage) int {
		s.edit(func() { s.Hero.Health = 20 }).slay()
		return s.Hero.Health
	},
	"tinker": func(s *stage) int {
		s.edit(func() {
			third := s.monster(1).Clone()
			third.ID, third.At = 2000, s.Hero.At.Step(grid.North)
			s.Here.Monsters = append(s.Here.Monsters, &third)
			for _, m := range s.Here.Monsters {
				m.Health = 1
			}
		}).use("scroll-of-winter", 0, 0)
		bombs := 0
		for _, held := range s.Hero.Slots {
			bombs += one(held.ID == "bomb") * held.Count
		}
		return bombs
	},
	"rainmaker": func(s *stage) int {
		s.bear(s.monster(0), item.Stunned, 9).bear(s.monster(1), item.Webbed, 9).move(grid.East, grid.East, grid.East)
		return -s.monster(1).Health
	},
	"icecutter": func(s *stage) int {
		s.edit(func() { s.Hero.At, s.Here.Monsters = grid.Pt(1, 1), s.Here.Monsters[:1] }).wait(1)
		s.move(s.Hero.At.Toward(s.monster(0).At))
		return one(s.monster(0).Has("frozen"))
	},
	"apothecary": func(s *stage) int {
		s.move(grid.East)
		s.wait(3)
		return -s.monster(0).Health
	},
}

func TestEachCallingsRuleChangesAFight(t *testing.T) {
	callings, newcomers := builtin().Callings.All, 0
	want(t, "callings", len(callings), 12)
	for _, calling := range callings {
		newcomers += one(calling.Newcomer)
		t.Run(calling.ID, func(t *testing.T) {
			fight := func(gifts ...item.Stack) int {
				s := drawPlain(t, "........", "..@bc...", "........")
				return callingMeasures[calling.ID](s.edit(func() { s.Hero.Gifts, s.Record.QuietFor = gifts, 20 }))
			}
			if without, with := fight(), fight(item.Stack{ID: calling.Gives, Count: 1}); with <= without {
				t.Errorf("it measures %d, and %d without the rule", with, without)
			}
		})
	}
	want(t, "callings for a newcomer", newcomers, 1)
	want(t, "what a new hero bears", game.New(builtin(), sprint()).Hero.Gifts[0].ID, builtin().Callings.Get(game.DefaultCalling).Gives)
}

func TestMostCharmsAndArmoursActAndEverySchoolHasGear(t *testing.T) {
	c := builtin()
	all, acting, served := map[item.Kind]int{}, map[item.Kind]int{}, map[string]bool{}
	for i := range c.Items.All {
		gear := &c.Items.All[i]
		if gear.Kind != item.Charm && gear.Kind != item.Armour {
			continue
		}
		all[gear.Kind]++
		acting[gear.Kind] += one(len(gear.Triggers())+len(gear.Bonus) > 0)
		for j := range c.Items.All {
			if boon := &c.Items.All[j]; boon.Kind == item.Boon && len(boon.Schools) == 1 && (trigger.TiesOf(c, gear).Feeds(trigger.TiesOf(c, boon)) || trigger.TiesOf(c, boon).Feeds(trigger.TiesOf(c, gear))) {
				served[boon.Schools[0]] = true
			}
		}
	}
	for kind, n := range all {
		if 4*acting[kind] < 3*n {
			t.Errorf("only %d of %d of the kind %s do anything", acting[kind], n, kind)
		}
	}
	t.Log(acting, all)
	want(t, "schools that some gear works with", len(served), len(c.Schools.All))
}
