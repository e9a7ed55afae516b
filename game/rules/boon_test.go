package rules_test

import (
	"fmt"
	"slices"
	"testing"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/rules/fact"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/seed/sweep"
	"lawfall/gen/tile"
)

// gifted is a stage whose hero has a boon made of some TOML, and a blow of 10. Each 'p' never moves, and has 100 health.
func gifted(t *testing.T, parts string, rows ...string) *stage {
	t.Helper()
	c := withPack(t, "[[item]]\nid='gift'\nname='Gift'\nkind='boon'\n"+parts+"\n[[item]]\nid='ten'\nname='ten'\nkind='weapon'\ndamage=10\n"+
		"[[species]]\nid='post'\nname='post'\nfamily='beast'\ntier=1\nbehaviours=[{do='still'}]\n"+
		"[[species]]\nid='biter'\nname='biter'\nfamily='beast'\ntier=1\n")
	if faults := game.Check(c); len(faults) > 0 {
		t.Fatal(faults)
	}
	s := draw(t, c, map[rune]string{'p': "post", 'b': "biter", 'a': "post"}, rows...)
	return s.edit(func() {
		s.Hero.Gifts, s.Hero.Slots[view.WeaponSlot] = []item.Stack{{ID: "gift", Count: 1}}, item.Stack{ID: "ten", Count: 1}
		for _, m := range s.Here.Monsters {
			if m.Health, m.Full = 100, 100; rows[m.At.Y][m.At.X] == 'a' {
				m.Side, m.Energy = view.Ally, -1<<20
			}
		}
	})
}

// wounds returns what each monster has lost, in reading order.
func (s *stage) wounds() string {
	var lost []int
	for _, m := range s.Here.Monsters {
		lost = append(lost, m.Full-m.Health)
	}
	return fmt.Sprint(lost)
}

func TestABlowEastwardsDoesWhatABoonSays(t *testing.T) {
	const half = "effects=[{do='damage', blow=50}]"
	for _, c := range []struct{ parts, row, wounds string }{
		{"on=[{when='hit', " + half + "}]", "@p.p", "[15 0]"},
		{"on=[{when='hit', at='next', " + half + "}]", "@p.p.p", "[10 5 0]"},
		{"on=[{when='hit', at='foes', " + half + "}]", "a@p.p", "[0 15 5]"},
		{"on=[{when='hit', at='foes', who='bloodied', " + half + "}]", "@p.p", "[10 0]"},
		{"on=[{when='hit', at='nearest', " + half + "}]", "p.@p", "[0 15]"},
		{"on=[{when='hit', at='beyond', " + half + "}]", "@pp.pp", "[10 5 5 0]"},
		{"on=[{when='hit', per='foe', " + half + "}]", "p@p", "[0 20]"},
		{"on=[{when='hit', per='ally', " + half + "}]", "@p", "[10]"},
		{"on=[{when='hit', effects=[{do='damage', blow=50, radius=2}]}]", "a@pp", "[0 15 5]"},
		{"on=[{when='hit', cooldown=1, effects=[{do='strike', blow=70}]}]", "@p", "[17]"},
		{"on=[{when='hit', if=[{is='other', of='unhurt'}], " + half + "}]", "@p", "[15]"},
		{"on=[{when='hit', if=[{is='other', of='cornered'}], " + half + "}]", "@p#", "[15]"},
		{"on=[{when='hit', if=[{is='other', of='cornered'}], " + half + "}]", "@p.", "[10]"},
		{"on=[{when='hit', if=[{is='other', of='flanked'}], " + half + "}]", "@pa", "[15 0]"},
		{"on=[{when='hit', if=[{is='other', of='lone'}], " + half + "}]", "@pp", "[10 0]"},
		{"on=[{when='hit', if=[{is='self', of='surrounded'}], " + half + "}]", "p@p", "[0 15]"},
		{"on=[{when='hit', effects=[{do='lay', of='caltrop'}]}]\nbonus=[{deals=100, with='trap'}]", "@p", "[32]"},
		{"on=[{when='hit', effects=[{do='inflict', of='wet'}, {do='damage', of='storm', blow=100}]}]", "@p", "[25]"},
		{"on=[{when='hit', effects=[{do='inflict', of='decay', amount=5}, {do='damage', blow=100}]}]", "@p", "[23]"},
		{"bonus=[{deals=50}, {deals=20, with='melee'}, {deals=90, with='fire'}]", "@p", "[17]"},
		{"bonus=[{deals=50, if=[{is='other', of='mighty'}]}]", "@p", "[10]"},
		{"bonus=[{deals=10, per='ally'}]", "aa@p", "[0 0 12]"},
	} {
		s := gifted(t, c.parts, c.row)
		struck := s.View().Strikes(grid.East)
		id, takes := struck.ID, struck.Takes
		s.move(grid.East)
		want(t, c.parts+" on "+c.row, s.wounds(), c.wounds)
		i := slices.IndexFunc(s.Here.Monsters, func(m *state.Actor) bool { return m.ID == id })
		want(t, c.parts+": the figure shown", takes, 100-s.monster(i).Health)
	}
}

func TestABonusChangesTheDamageTakenAndItsFigure(t *testing.T) {
	lost := func(percent int) int {
		s := gifted(t, fmt.Sprintf("bonus=[{takes=%d}]", percent), "@b")
		s.edit(func() { s.monster(0).Strength = 20 }).until("it aimed", func() bool { return s.foe().Next.Damage > 0 })
		shown := s.foe().Next.Damage
		s.wait(1)
		want(t, "the figure shown", shown, s.lost())
		return s.lost()
	}
	if less, more := lost(-50), lost(50); less == 0 || more < 3*less-2 || more > 3*less+2 {
		t.Errorf("lost %d at half and %d at half as much again", less, more)
	}
}

func TestABlowsFigureNamesTheBonusesAndStacksInIt(t *testing.T) {
	s := gifted(t, "bonus=[{deals=50}]", "@p")
	foe := s.bear(&s.Hero.Actor, "flow", 2).bear(&s.Hero.Actor, "veiled", 2).foe()
	want(t, "its figure", foe.Takes, 36)
	want(t, "why", fmt.Sprint(words.Reasons(s.Content, &foe)), "[with your flow while you are veiled with Gift]")
}

func TestStacksLastThroughAFightAndBrimOver(t *testing.T) {
	s := gifted(t, "on=[{when='hit', effects=[{do='inflict', of='chill'}]}]", "@p")
	s.move(grid.East, grid.East)
	s.wait(3)
	want(t, "chill", s.monster(0).Left("chill"), 2)
	s.move(grid.East)
	want(t, "frozen, with no chill left", s.monster(0).Has("frozen") && !s.monster(0).Has("chill"), true)
	want(t, "a blow on ice", s.foe().Takes, 15)
	s.move(grid.East)
	want(t, "frozen once struck", s.monster(0).Has("frozen"), false)

	s = gifted(t, "grants=[{of='sight', amount=1}]", "@.")
	s.bear(&s.Hero.Actor, "flow", 5).wait(2)
	want(t, "flow after two quiet turns", s.Hero.Left("flow"), 3)
}

func TestAStatusActsAsItRunsOutAndAsItsBearerDoes(t *testing.T) {
	s := gifted(t, "on=[{when='hit', effects=[{do='inflict', of='primed', turns=3}]}]", "@pp")
	s.move(grid.East)
	s.wait(1)
	want(t, "before the blast", s.wounds(), "[10 0]")
	s.wait(1)
	want(t, "after it", s.wounds(), "[28 18]")

	s = gifted(t, "grants=[{of='sight', amount=1}]", "@....b")
	s.bear(s.monster(0), "bleeding", 9).wait(2)
	want(t, "two bleeding steps", s.wounds(), "[10]")
}

func TestAVeiledBlowIsAnAmbushOnce(t *testing.T) {
	s := gifted(t, "on=[{when='ambush', effects=[{do='coins', amount=1}]}]", "@p")
	s.bear(&s.Hero.Actor, "veiled", 9).move(grid.East, grid.East)
	want(t, "wounds", s.wounds(), "[30]")
	want(t, "ambushes", s.Hero.Gold, 1)
}

func TestStatusesSpreadFromTheDeadAndCanBeSpent(t *testing.T) {
	s := gifted(t, "on=[{when='death', effects=[{do='spread', radius=2}]}]", "a@pp..p")
	s.monster(1).Health = 1
	s.bear(s.monster(1), "decay", 3).bear(s.monster(1), "stunned", 5).move(grid.East)
	want(t, "the ally's, the near foe's and the far foe's", fmt.Sprint(s.monster(0).Statuses, s.monster(1).Statuses, s.monster(2).Statuses), "[] [{decay 3 1}] []")

	s = gifted(t, "on=[{when='hit', per='slowed', effects=[{do='damage', blow=100}, {do='end', of='slowed'}]}]", "@p")
	s.bear(s.monster(0), "slowed", 4).move(grid.East, grid.East)
	want(t, "two blows, and four turns spent", s.wounds(), "[60]")
}

func TestALaidTrapCatchesOnlyFoes(t *testing.T) {
	s := gifted(t, "on=[{when='step', at='behind', times=1, effects=[{do='lay', of='powder-mine'}]}, {when='snare', effects=[{do='coins', amount=1}]}]", ".@.....b")
	s.move(grid.West, grid.East, grid.West)
	want(t, "the hero, having crossed it", s.lost()+s.Hero.Gold, 0)
	s.until("it was sprung", func() bool { return s.Hero.Gold == 1 })
	want(t, "the foe", s.wounds(), "[11]")
	want(t, "the hero beside the blast", s.lost(), 0)
}

func TestAMusterKeepsToItsNumberAndItsAlliesAreHeard(t *testing.T) {
	s := gifted(t, "on=[{when='wait', effects=[{do='muster', of='sworn-hound', amount=2}]}, {when='ally-hit', effects=[{do='coins', amount=1}]}]", ".....", ".@..p", ".....")
	s.bear(s.monster(0), "stunned", 99).wait(8)
	want(t, "creatures", len(s.Here.Monsters), 3)
	want(t, "they bit", s.Hero.Gold > 1, true)
}

func TestACorpseIsUsedUp(t *testing.T) {
	s := gifted(t, "on=[{when='wait', at='corpse', effects=[{do='damage', blow=100, radius=1}]}]", "@pp")
	s.edit(func() { s.monster(0).Health = 1 }).move(grid.East)
	s.wait(2)
	want(t, "its neighbour", s.wounds(), "[10]")
	want(t, "corpses", len(s.Here.Corpses), 0)
}

func TestARefundWaitsForASpentCharge(t *testing.T) {
	s := gifted(t, "on=[{when='wait', times=1, effects=[{do='refund'}]}]", "@.")
	s.wait(1)
	s.edit(func() { s.Hero.Slots[view.SkillSlot].Used = 2 }).wait(2)
	want(t, "charges spent", s.Hero.Slots[view.SkillSlot].Used, 1)
}

func TestATriggerIsNotSpentOnNothingAndCostsOnce(t *testing.T) {
	s := gifted(t, "on=[{when='wait', times=1, effects=[{do='heal', amount=10}]}, {when='wait', effects=[{do='damage', blow=50, radius=1}]}]", "@..p")
	s.wait(1)
	want(t, "anything fired", s.saw(view.Fired), false)

	s = gifted(t, "on=[{when='wait', at='foes', effects=[{do='damage', blow=50}, {do='bleed', amount=25, self=true}]}]", "@..p.p")
	s.wait(1)
	want(t, "wounds", s.wounds(), "[5 5]")
	want(t, "the cost", s.lost(), s.Hero.Full/4)
}

func TestABoonsBlastSetsOffNoBarrel(t *testing.T) {
	s := gifted(t, "on=[{when='hit', effects=[{do='damage', of='fire', blow=50, radius=1}]}]", "@p.")
	barrel := s.Content.Props.Index("powder-barrel")
	s.edit(func() { s.Here.Map.SetProp(grid.Pt(2, 0), barrel) }).move(grid.East)
	want(t, "wounds", s.wounds(), "[15]")
	want(t, "the barrel", int(s.Here.Map.At(grid.Pt(2, 0)).Prop), barrel)
}

func TestAFightBeginsOnceAndAFoeApproachesOnce(t *testing.T) {
	s := gifted(t, "on=[{when='fight', effects=[{do='coins', amount=10}]}, {when='approach', effects=[{do='coins', amount=1}]}]", "@...b")
	s.edit(func() { s.Record.QuietFor = 9 }).wait(6)
	want(t, "gold", s.Hero.Gold, 11)
}

func TestImmunityCoversGasAndAllies(t *testing.T) {
	s := gifted(t, "immune=['poisoned']\non=[{when='wait', effects=[{do='cloud', of='miasma', radius=2}]}]", "a@.p")
	s.wait(2)
	s.move(grid.East)
	want(t, "who is poisoned", fmt.Sprint(s.Hero.Has(item.Poisoned), s.monster(0).Has(item.Poisoned), s.monster(1).Has(item.Poisoned)), "false false true")
	want(t, "the view warns of it", s.View().Gassed(s.Hero.At), false)
	want(t, "the ground", s.kind(2, 0), tile.Ground)
}

// Each hero has a quarter of all the boons at once, so that far more of them meet than in any run.
func TestManyBoonsNeverLieNorRunOnNorHarmAFriend(t *testing.T) {
	var n tally
	onAllCores(func(i int) bool { return i < sweep.Size(24, 200) }, func(i int) {
		g, r := nthGame(i), seed.Seed(i).Rand()
		for _, it := range g.Content.Items.All {
			if it.Kind == item.Boon && r.Below(4) == 0 {
				g.Hero.Gifts = append(g.Hero.Gifts, item.Stack{ID: it.ID, Count: 1})
			}
		}
		g = g.Clone()
		n.runs.Add(1)
		w := witness{tally: &n, t: t, g: g, chance: r}
		player, fired := bot.New(bot.Careful, g.Plan), 0
		for commands := 0; commands < 500 && g.Outcome == view.Unfinished; commands++ {
			v := g.View()
			w.check(v, player.Next(v))
			for _, f := range g.Facts() {
				if f.Kind == fact.Fired {
					fired++
				}
				it := g.Content.Items.Get(f.Source.ID)
				byBoon := f.Source.Kind == state.FromGear && it != nil && it.Kind == item.Boon
				switch {
				case f.Depth > 8 || f.Links > 9:
					t.Errorf("run %d, turn %d: %+v is too deep", i, g.Turn, f)
				case byBoon && f.Kind == fact.Hurt && f.Actor.FightsFor() != view.Foe && !(f.Actor.IsHero() && costsHealth(it)):
					t.Errorf("run %d, turn %d: %s hurt a friend", i, g.Turn, it.ID)
				}
			}
		}
		if fired == 0 {
			t.Errorf("run %d: no boon fired", i)
		}
	})
	n.report(t)
}

func costsHealth(it *item.Item) bool {
	return slices.ContainsFunc(it.Triggers(), func(t item.Trigger) bool {
		return slices.ContainsFunc(t.Effects, func(e item.Effect) bool { return e.Do == "bleed" })
	})
}
