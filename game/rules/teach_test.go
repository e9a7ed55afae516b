package rules_test

import (
	"slices"
	"testing"

	"lawfall/game"
	"lawfall/game/rules/state"
	"lawfall/game/rules/teach"
	"lawfall/game/rules/turn"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/species"
)

func (s *stage) choose(option int) {
	s.t.Helper()
	s.do(game.Command{Verb: game.Choose, Slot: option})
}

func (s *stage) grant(ids ...string) *stage {
	return s.edit(func() {
		for _, id := range ids {
			teach.Grant(turn.Attach(s.Content, s.Plan, s.State), item.Stack{ID: id, Count: 1})
		}
	})
}

// takeEmblem lays a boss's emblem under the hero, takes it, and returns the offer.
func (s *stage) takeEmblem(boss string) []view.Option {
	s.t.Helper()
	s.edit(func() {
		emblem := item.Treasure{Stack: s.Content.Emblem(s.Content.Species.Get(boss)), At: s.Hero.At, Source: state.BossPrize}
		s.Here.Treasure = append(s.Here.Treasure, state.Treasure{Treasure: emblem})
	}).act()
	return s.View().Offer.Options
}

func bosses(c *content.Content) (list []*species.Species) {
	for i := range c.Species.All {
		if s := &c.Species.All[i]; s.Rank == species.Boss || s.Rank == species.Warden {
			list = append(list, s)
		}
	}
	return list
}

func boonsOf(c *content.Content, school string, role item.Role) (ids []string) {
	for i := range c.Items.All {
		if it := &c.Items.All[i]; it.Kind == item.Boon && it.Role == role && slices.Equal(it.Schools, []string{school}) {
			ids = append(ids, it.ID)
		}
	}
	return ids
}

func TestABossGuardsItsEmblemWhichHealsAndMustBeAnswered(t *testing.T) {
	s := drawPlain(t, "@.p").lay("fire-emblem", state.BossPrize, 1, 0)
	s.edit(func() {
		s.monster(0).Rank, s.monster(0).Health, s.Here.Treasure[0].Teacher, s.Hero.Health = species.Boss, 1, "wildfire", 20
	}).move(grid.East)
	want(t, "an offer while it lives", s.Offer != nil, false)
	s.move(grid.East)
	before := s.Hero.Health
	s.act()
	want(t, "healed", s.Hero.Health > before, true)
	if _, err := s.Do(game.Command{Verb: game.Wait}); err == nil {
		t.Error("the offer could be walked away from")
	}
	options := s.View().Offer.Options
	want(t, "the last option declines", options[len(options)-1].Declines, true)
	s.choose(len(options) - 1)
	want(t, "gold for declining", s.Hero.Gold, options[len(options)-1].Item.Count)
	want(t, "choices counted", len(s.Stats().Choices), 0)
}

func TestEveryBossOffersItsMoveAndItsSchoolAndTheMoveWorks(t *testing.T) {
	c, cast := plain(t)
	teachers := map[string]int{}
	for _, boss := range bosses(c) {
		s, school := draw(t, c, cast, ".........", ".@p......", "........."), c.SchoolOf(boss).ID
		teachers[school]++
		options := s.takeEmblem(boss.ID)
		for _, boon := range options[:2] {
			want(t, boss.ID+" offers its school", slices.Contains(c.Resolve(boon.Item).Schools, school), true)
		}
		s.choose(2)
		slot := view.SkillSlot + 1
		want(t, "the skill's teacher", s.Hero.Slots[slot].Teacher, boss.ID)
		cmd := game.Command{Verb: game.Use, Slot: slot, Target: grid.Pt(min(3, s.View().Range(slot)), 0)}
		s.edit(func() {
			s.monster(0).At = s.Hero.At.Add(grid.Pt(max(1, cmd.Target.X), 0))
			s.Here.Corpses = []state.Corpse{{At: grid.Pt(0, 0), Species: "rat", Strength: 10}}
		})
		preview := s.Preview(cmd)
		s.do(cmd)
		want(t, boss.ID+"'s move does what was shown", 30-s.postHealth(), min(30, preview.Change(1000).Damage))
		if s.postHealth() == 30 && !slices.ContainsFunc(s.Here.Monsters, func(m *state.Actor) bool { return m.Side == view.Ally }) {
			t.Errorf("%s's move did nothing: %s", boss.ID, words.Summary(c, s.Hero.Slots[slot]))
		}
	}
	for _, school := range c.Schools.IDs {
		if teachers[school] < 3 {
			t.Errorf("only %d bosses teach %s", teachers[school], school)
		}
	}
}

// postHealth is that of the stage's first monster, dead or alive.
func (s *stage) postHealth() int {
	if len(s.Here.Monsters) == 0 || s.monster(0).ID != 1000 {
		return 0
	}
	return s.monster(0).Health
}

func TestAPacksBossTeachesWithNothingAdded(t *testing.T) {
	c := withPack(t, `species = [{ id = "tallow", name = "Tallow", family = "ooze", traits = ["fire"], rank = "boss", tier = 1, behaviours = [{ do = "beam", of = "fire" }] }]`)
	options := draw(t, c, nil, "@.").takeEmblem("tallow")
	want(t, "its skill", options[2].Label, "Tallow's beam")
	want(t, "its element", c.MoveOf(options[2].Item).Of, "fire")
	want(t, "its school", c.Resolve(options[0].Item).Schools[0], "fire")
}

func TestAFourthSkillReplacesTheChosenOneAndTheSameSkillImproves(t *testing.T) {
	s := drawPlain(t, "@.")
	for _, boss := range []string{"wildfire", "old-tusker", "wildfire", "mole-baron"} {
		s.takeEmblem(boss)
		s.choose(2)
	}
	want(t, "skills to give up", len(s.View().Offer.Options), view.Skills)
	s.choose(2)
	want(t, "the repeated skill's plus", s.Hero.Slots[view.SkillSlot+1].Plus, 1)
	want(t, "the third skill", s.Hero.Slots[view.SkillSlot+2].Teacher, "mole-baron")
}

func TestAnOfferIsKeyedByItsSourceAndLeansToWhatIsHeld(t *testing.T) {
	c, _ := plain(t)
	frost, leaning := boonsOf(c, "frost", item.Setup)[:2], 0
	for _, boss := range bosses(c) {
		early, late := drawPlain(t, "@."), drawPlain(t, "@.")
		late.wait(7)
		same := func(a, b view.Option) bool { return a.Item == b.Item }
		want(t, boss.ID+"'s offer is the same later", slices.EqualFunc(early.takeEmblem(boss.ID), late.takeEmblem(boss.ID), same), true)

		options := drawPlain(t, "@.").grant(frost...).takeEmblem(boss.ID)
		want(t, "one boon is the boss's", slices.Contains(c.Resolve(options[0].Item).Schools, c.SchoolOf(boss).ID), true)
		if slices.Contains(c.Resolve(options[1].Item).Schools, "frost") {
			leaning++
		}
		want(t, "a held boon is offered", slices.ContainsFunc(options, func(o view.Option) bool { return slices.Contains(frost, o.Item.ID) }), false)
	}
	if n := len(bosses(c)); leaning < n/2 || leaning > n*9/10 {
		t.Errorf("%d of %d offers lean to what is held", leaning, n)
	}
}

func TestKeystonesAndPairsWaitForTheirSchools(t *testing.T) {
	c, _ := plain(t)
	for _, boss := range bosses(c) {
		for _, o := range drawPlain(t, "@.").takeEmblem(boss.ID) {
			if it := c.Resolve(o.Item); len(it.Schools) > 1 || it.Role == item.Keystone || it.Role == item.Mastered {
				t.Errorf("%s offers %s to a hero with nothing", boss.ID, it.ID)
			}
		}
	}
}

func TestMasteriesComeWithEnoughOfASchool(t *testing.T) {
	c, _ := plain(t)
	for _, school := range c.Schools.All {
		s, boons := drawPlain(t, "@."), slices.Concat(boonsOf(c, school.ID, item.Setup), boonsOf(c, school.ID, item.Payoff))
		for held := 1; held <= school.Masteries[len(school.Masteries)-1].At; held++ {
			s.grant(boons[held-1])
			for _, m := range school.Masteries {
				want(t, m.Gives, slices.Contains(s.Hero.Gifts, item.Stack{ID: m.Gives, Count: 1}), held >= m.At)
			}
		}
	}
}
