package rules_test

import (
	"slices"
	"strings"
	"testing"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/seed"
	"lawfall/gen/seed/sweep"
)

func planOpening(id string, code int) *world.Plan {
	c := builtin()
	return world.New(c, world.Settings{Seed: seed.Code(code), Rules: world.Rules, Calling: c.Callings.IDs[code%len(c.Callings.IDs)], Tune: world.Tune{Opening: id}})
}

// playToFirstBoon lets a bot play, holding each turn of the opening to its preview. It returns the health lost in the opening, in percent.
func playToFirstBoon(t *testing.T, g *game.Game, style bot.Style, n *tally) (lost int) {
	const patience = 300 // turns
	b, w := bot.New(style, g.Plan), witness{tally: n, t: t, g: g, chance: seed.Seed(1).Rand()}
	for i := 0; i < patience && g.Outcome == view.Unfinished && g.Here.Outdoors(); i++ {
		if v := g.View(); v.Opening != nil {
			w.check(v, b.Next(v))
			lost = max(lost, 100-100*g.Hero.Health/g.Hero.Full)
		} else {
			_ = g.Play(b.Next(v)) // Asked again, it gives another.
		}
	}
	return lost
}

func TestEveryStyleGetsThroughEveryOpening(t *testing.T) {
	const boonBy = 150
	var n tally
	seeds, styles := sweep.Size(2, 40), []bot.Style{bot.Careful, bot.Plain, bot.Dive, bot.Rush}
	for i, o := range builtin().OpeningsFor(false) {
		id := o.ID
		var achieved, turns, lost, boon, latest [4]int
		for k := range seeds {
			plan := planOpening(id, 1000*i+k)
			for s, style := range styles {
				g := game.New(builtin(), plan)
				lost[s] += playToFirstBoon(t, g, style, &n)
				if g.Offer == nil || g.Offer.Kind != state.BoonOffer || g.Turn > boonBy {
					t.Errorf("?%s: %s has had no boon by turn %d (%v)", plan.Query(), style, g.Turn, g.Outcome)
				}
				if g.Tale.Opening.Stands == state.Achieved {
					achieved[s]++
				}
				turns[s], boon[s], latest[s] = turns[s]+g.Tale.Opening.Ended, boon[s]+g.Turn, max(latest[s], g.Turn)
			}
		}
		t.Logf("%-8s careful met %d of %d in %d turns, plain %d; health lost %d%%, plain %d%%, rush %d%%; first boon on turn %d, rush %d, latest %d",
			id, achieved[0], seeds, turns[0]/seeds, achieved[1], lost[0]/seeds, lost[1]/seeds, lost[3]/seeds, boon[0]/seeds, boon[3]/seeds, slices.Max(latest[:]))
		if 2*achieved[0] < seeds || lost[1] > 40*seeds {
			t.Errorf("%s is too hard", id)
		}
	}
}

func TestEachOpeningHasLootAndAFightWithinTwentySteps(t *testing.T) {
	var search grid.Search
	for i, o := range builtin().OpeningsFor(false) {
		id := o.ID
		for k := range sweep.Size(2, 40) {
			g := game.New(builtin(), planOpening(id, 1000*i+500+k))
			search.Flood(g.Here.Map.Bounds, 20, func(p grid.Point) bool { return g.Content.Tiles().Safe(g.Here.Map.At(p)) }, g.Hero.At)
			near := func(p grid.Point) bool { return search.Dist(p) <= 20 }
			loot := slices.ContainsFunc(g.Here.Treasure, func(t state.Treasure) bool { return t.Source == world.OpeningLoot && near(t.At) })
			v, fight := g.View(), false
			if v.Offer != nil || v.Opening == nil || len(v.Tasks) > 0 || len(g.Opening()) != 1 || len(v.Marks) > 0 ||
				slices.ContainsFunc(v.Actors, func(a view.Actor) bool { return a.Duty != "" }) {
				t.Errorf("?%s opens with more than its one line and its goal", g.Plan.Query())
			}
			for range 3 {
				fight = fight || slices.ContainsFunc(g.Here.Monsters, func(m *state.Actor) bool { return m.Side == view.Foe && near(m.At) })
				_ = g.Play(game.Command{Verb: game.Wait})
			}
			if !loot || !fight {
				t.Errorf("?%s: loot %v, fight %v", g.Plan.Query(), loot, fight)
			}
		}
	}
}

func TestTheSeedChoosesAmongAtLeastTenOpenings(t *testing.T) {
	seen := map[string]bool{}
	for code := range 60 {
		seen[planOpening("", code).Opening.ID] = true
	}
	if len(seen) < 10 {
		t.Errorf("60 seeds opened in only these ways: %v", seen)
	}
}

func opened(t *testing.T, id string) *visit {
	return &visit{stage: &stage{Game: game.New(builtin(), planOpening(id, 5)), t: t}}
}

func TestAnOpeningEndsWithItsTimeOrItsWard(t *testing.T) {
	v := opened(t, "wreck")
	prize := v.View().Opening.At
	v.edit(func() { v.Here.Monsters = nil })
	v.wait(v.Plan.Opening.Turns - 1)
	want(t, "the last turn is told", strings.HasSuffix(v.View().Opening.Text, "within 1 turn"), true)
	v.wait(1)
	want(t, "the prize is gone", v.Here.TreasureAt(prize) < 0 && strings.Contains(v.log, v.Plan.Opening.Lost) && v.Hero.Gold == 0, true)

	v = opened(t, "caravan")
	v.edit(func() {
		v.Here.Monsters = slices.DeleteFunc(v.Here.Monsters, func(m *state.Actor) bool { return m.Side == view.Ally })
	})
	v.wait(1)
	want(t, "standing", v.Tale.Opening.Stands, state.Failed)
}

func TestAPackAddsAnOpeningAndCannotWallTheHeroIn(t *testing.T) {
	const scene = "[[opening]]\nid = 'yard'\nname = 'Yard'\nat = 'wild'\ngoal = 'reach'\ntext = 'Go.'\ntask = 'Leave'\nwon = 'Out.'\npay = [{ do = 'coins', amount = 7 }]\nkey = { x = 'goal' }\n"
	c := withPack(t, scene+"rows = '''\n0x0\n0@0\n000\n'''")
	g := game.New(c, world.New(c, world.Settings{Seed: 3, Tune: world.Tune{Opening: "yard"}}))
	if err := g.Play(game.Command{Verb: game.Move, Dir: g.Hero.At.Toward(g.View().Opening.At)}); err != nil || g.Hero.Gold != 7 {
		t.Errorf("one step gave %d gold (%v)", g.Hero.Gold, err)
	}
	want(t, "faults", len(c.Check()), 0)
	if faults := withPack(t, scene+"rows = '''\n000\n0x0\n0@0\n000\n'''").Check(); len(faults) != 1 || !strings.Contains(faults[0].Problem, "cannot walk") {
		t.Errorf("a sealed scene gave %v", faults)
	}
}
