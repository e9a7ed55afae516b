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
		s := d.draw("pack-leader", "@x")
		s.edit(func() { s.monster(0).Health = 14 }).move(grid.East)
		return one(s.monster(0).Has(item.Enraged))
	},
	"temperance": func(d decreed) int {
		s := d.draw("", "@")
		s.edit(func() { s.Hero.Health = 1 })
		s.use("healing-potion", 0, 0)
		return one(s.Hero.Has("weakened"))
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
		s := d.draw("", "@.....b")
		s.wait(1)
		return s.lost()
	},
	"stay-of-execution": func(d decreed) int {
		s := d.fight("labyrinth-bull", species.Warden)
		s.edit(func() { s.monster(0).Health = s.monster(0).Full * s.monster(0).Breed.Phases[0].Below / 100 }).use("scroll-of-winter", 0, 0)
		return one(s.monster(0).Has(item.Hasted))
	},
	"death-duty": func(d decreed) int {
		s := d.draw("", "@p")
		s.edit(func() { s.monster(0).Rank = species.Boss }).slay()
		return -s.Hero.Full
	},
	"right-of-reply": func(d decreed) int {
		s := d.draw("pack-leader", "@x")
		s.edit(func() { s.monster(0).Rank = species.Boss }).bear(s.monster(0), item.Stunned, 3).move(grid.East, grid.East)
		return s.lost()
	},
	"embargo": func(d decreed) int {
		s := d.draw(world.Trader, "@x").trading(0)
		return one(s.row("Sell") < 0 && !slices.ContainsFunc(s.Offer.Options, func(o state.Option) bool { return s.Content.Resolve(o.Item).Kind == item.Upgrade }))
	},
	"officers": func(d decreed) int {
		return d.floor().some(func(m *state.Actor) bool { return m.Rank == "" && m.Modifier != "" })
	},
	"licence": func(d decreed) int {
		s := d.draw("", "@p...")
		s.do(game.Command{Verb: game.Use, Slot: view.SkillSlot, Target: grid.Pt(1, 0)})
		return s.lost()
	},
	"immunity": func(d decreed) int {
		s := d.fight("labyrinth-bull", species.Warden)
		s.edit(func() { s.monster(0).Windup = nil }).move(s.Hero.At.Toward(s.monster(0).At))
		return s.monster(0).Health
	},
	"second-offence": func(d decreed) int {
		s := d.draw("", "@b")
		s.move(grid.East, grid.East)
		return one(s.Hero.Has(item.Exposed))
	},
	"divine-right": func(d decreed) int {
		s := d.fight("hollow-king", species.Tyrant)
		weakened := 0
		for range 8 {
			s.wait(1)
			weakened += one(s.Hero.Has("weakened"))
		}
		return weakened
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
