package rules_test

import (
	"slices"
	"strings"
	"testing"

	"lawfall/game"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/species"
)

// decreed sets stages under one decree.
type decreed struct {
	t    *testing.T
	plan *world.Plan
}

// draw has 'b' and 'p' for plain monsters, and 'x' for one of a species.
func (d decreed) draw(x string, rows ...string) *stage {
	c, _ := plain(d.t)
	s := draw(d.t, c, map[rune]string{'b': "biter", 'p': "post", 'x': x}, rows...)
	gifts := game.New(c, d.plan).Hero.Gifts[1:] // without the calling's
	return s.edit(func() { s.Plan, s.Hero.Gifts = d.plan, gifts })
}

// floor goes down to the first dungeon's second floor.
func (d decreed) floor() *stage {
	s := d.draw("", "@>")
	s.move(grid.East)
	s.act()
	return s
}

func (s *stage) slay() {
	s.edit(func() { s.monster(0).Health = 1 }).move(grid.East)
}

func (s *stage) some(is func(*state.Actor) bool) (n int) {
	for _, m := range s.Here.Monsters {
		if is(m) {
			n++
		}
	}
	return n
}

// gains reports whether the hero's wait, or another command, gives the hero a status.
func (s *stage) gains(status string, do func()) bool {
	do()
	return s.Hero.Has(status)
}

// fight shuts the hero in with an arena's master.
func (d decreed) fight(master string, rank species.Rank) *stage {
	s := d.draw(master, "#########", "#.......#", "#..@x...#", "#.......#", "#########").enthrone(grid.Box(0, 0, 9, 5))
	s.edit(func() { s.monster(0).Rank, s.Hero.Grown[item.Health] = rank, 500 }).edit(func() { s.Hero.Health = s.Hero.Full }).wait(1)
	return s
}

// Each of these measures something that its decree raises.
var decreeMeasures = map[string]func(d decreed) int{
	"titles": func(d decreed) int {
		return d.floor().some(func(m *state.Actor) bool { return m.Rank == species.Boss && m.Modifier != "" })
	},
	"tariff": func(d decreed) int {
		s := d.draw(world.Trader, "@x").trading(5000)
		s.deal("Buy a healing potion")
		return s.View().Offer.Options[s.row("Buy")].Price
	},
	"hue-and-cry": func(d decreed) int {
		s := d.draw("", "@p......b")
		s.edit(func() { s.monster(1).Mind = view.Sleeping }).slay()
		return s.some(func(m *state.Actor) bool { return m.Mind != view.Sleeping })
	},
	"good-repair": func(d decreed) int {
		s, trap := d.draw("", "@.."), builtin().Props.Index("alarm-trap")
		s.edit(func() { s.Here.Map.SetProp(grid.Pt(1, 0), trap) }).move(grid.East, grid.East)
		s.wait(6)
		return one(int(s.Here.Map.At(grid.Pt(1, 0)).Prop) == trap)
	},
	"no-quarter": func(d decreed) int {
		s := d.draw("jackal", "@x")
		s.edit(func() { s.monster(0).Health = 14 }).move(grid.East)
		return one(s.monster(0).Has(item.Enraged))
	},
	"temperance": func(d decreed) int {
		s := d.draw("", "@")
		s.edit(func() { s.Hero.Health = 1 })
		return one(s.gains("weakened", func() { s.use("healing-potion", 0, 0) }))
	},
	"no-burial": func(d decreed) int {
		s := d.draw("jackal", "@x")
		s.slay()
		return len(s.Here.Clouds)
	},
	"stair-toll": func(d decreed) int {
		s := d.draw("", "@>")
		s.edit(func() { s.Hero.Gold = 100 }).move(grid.East)
		s.act()
		return 100 - s.Hero.Gold
	},
	"drill": func(d decreed) int { return one(d.draw("footpad", "@.x").View().Actors[0].Wary) },
	"short-list": func(d decreed) int {
		s := d.draw("", "@")
		s.edit(func() { s.Hero.Owed = []state.Teaching{{Kind: state.ByBoss, Teacher: "pack-leader"}} }).wait(1)
		return -len(s.Offer.Options)
	},
	"loitering": func(d decreed) int {
		s := d.draw("", "@")
		return one(s.gains(item.Exposed, func() { s.wait(1) }))
	},
	"retinue": func(d decreed) int {
		s := d.fight("labyrinth-bull", species.Warden)
		for range 25 {
			s.edit(func() { s.Hero.Health = s.Hero.Full }).wait(1)
		}
		return s.monster(0).Calls
	},
	"death-duty": func(d decreed) int {
		s := d.draw("", "@p")
		s.edit(func() { s.monster(0).Rank = species.Boss }).slay()
		return -s.View().Place.Bailiff
	},
	"right-of-appeal": func(d decreed) int {
		s := d.draw("watch-hound", "@x")
		s.slay()
		s.wait(7)
		return len(s.Here.Monsters)
	},
	"embargo": func(d decreed) int { return one(d.draw(world.Trader, "@x").trading(0).row("Sell") < 0) },
	"officers": func(d decreed) int {
		return d.floor().some(func(m *state.Actor) bool { return m.Rank == "" && m.Modifier != "" })
	},
	"licence": func(d decreed) int {
		s := d.draw("", "@")
		return one(s.gains(item.Exposed, func() { s.use("scroll-of-mapping", 0, 0) }))
	},
	"immunity": func(d decreed) int {
		s := d.fight("labyrinth-bull", species.Warden)
		s.edit(func() { s.monster(0).Windup = nil }).move(s.Hero.At.Toward(s.monster(0).At))
		return s.monster(0).Health
	},
	"second-offence": func(d decreed) int {
		s := d.draw("", "@b")
		s.hold(view.ArmourSlot, "").until("the hero is struck", func() bool { return s.lost() > 0 })
		s.move(grid.East) // By now what waiting brought has worn off.
		return one(s.Hero.Has(item.Exposed))
	},
	"divine-right": func(d decreed) int {
		s := d.fight("hollow-king", species.Tyrant)
		s.edit(func() { s.monster(0).Health = 25 }).wait(4)
		return s.monster(0).Health
	},
}

func one(is bool) int {
	if is {
		return 1
	}
	return 0
}

func TestEachDecreeActsFromItsNumberOn(t *testing.T) {
	under := func(n int) *world.Plan {
		return world.New(builtin(), world.Settings{Seed: 7, Rules: world.Rules, Tune: world.Tune{Decree: n}})
	}
	decrees, before := builtin().DecreesUpTo(content.MaxDecree), sprint()
	want(t, "decrees", len(decrees), content.MaxDecree)
	for i, d := range decrees {
		plan := under(i + 1)
		t.Run(d.ID, func(t *testing.T) {
			want(t, "number", d.Number, i+1)
			measure := decreeMeasures[d.ID]
			if without, with := measure(decreed{t, before}), measure(decreed{t, plan}); with <= without {
				t.Errorf("it measures %d, and %d at the decree below", with, without)
			}
			g := game.New(builtin(), plan)
			want(t, "those that the view lists", slices.Equal(g.View().Decrees, decrees[:i+1]), true)
			want(t, "the opening tells of it", slices.ContainsFunc(g.Opening(), func(e view.Event) bool { return strings.Contains(e.Text, d.Name) }), true)
		})
		before = plan
	}
}
