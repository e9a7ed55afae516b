package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"lawfall/game"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/grid"
	"lawfall/gen/item"
)

var (
	east = game.Command{Dir: grid.East}
	wait = game.Command{Verb: game.Wait}
)

func (s *stage) foe() view.Actor { return s.View().Actors[0] }

func facing(t *testing.T, behaviours string, rows ...string) *stage {
	t.Helper()
	return draw(t, withSpecies(t, map[string]string{"foe": behaviours, "biter": ""}), map[rune]string{'m': "foe", 'b': "biter"}, rows...)
}

func TestAShieldIsShownOnTheTurnThatItIsBack(t *testing.T) {
	s, blocked := facing(t, "{do='shield', every=2}", "@m"), 0
	for s.monster(0).Health > 10 {
		shown, before := s.foe().Takes, s.monster(0).Health
		if s.move(grid.East); shown == 0 {
			blocked++
			want(t, "the log", s.said("The foe blocks it."), true)
		}
		want(t, "damage", before-s.monster(0).Health, shown)
	}
	want(t, "it blocked more than once", blocked > 1, true)
}

func TestAnArchersFigureIsItsShot(t *testing.T) {
	s := facing(t, "{do='shoot', weight=100000, amount=300}", "@...m")
	s.wait(1)
	shown := s.foe()
	s.wait(1)
	want(t, "its next attack", shown.Next, view.Attack{Damage: s.lost(), With: "shoot"})
	want(t, "its usual attack", shown.Usual, shown.Next)
	want(t, "the log", s.said(fmt.Sprintf("The foe shoots you for %d.", s.lost())), true)
}

func TestAFoeThatTheBlowEnragesShowsItsAnswer(t *testing.T) {
	s := facing(t, "{do='enrage'}", "@m")
	s.wait(1)
	shown := s.edit(func() { s.monster(0).Health, s.monster(0).Strength = 16, 20 }).foe()
	s.move(grid.East)
	want(t, "its answer", shown.Answer.Damage, s.lost())
	want(t, "that is more than it would have done", shown.Answer.Damage > shown.Next.Damage, true)
}

func woundUp(t *testing.T, behaviour string, rows ...string) *stage {
	t.Helper()
	s := facing(t, behaviour, rows...)
	s.until("it wound up", func() bool { return s.View().Threatened(s.Hero.At) })
	return s
}

func TestAMarkCountsOnlyTheStatusesThatWillStillHold(t *testing.T) {
	for _, status := range []string{"shielded", "fireproof"} {
		for turns := 1; turns <= 2; turns++ {
			s := woundUp(t, "{do='smash', of='fire', weight=100000, amount=350}", "@m")
			s.bear(&s.Hero.Actor, status, turns).edit(func() { s.Hero.Health = 8 })
			marked, fatal := s.View().Marked(s.Hero.At), s.Preview(wait).Fatal
			s.wait(1)
			want(t, status+": the mark", min(marked, 8), 8-s.Hero.Health)
			want(t, status+": fatal", fatal, turns == 1)
		}
	}
}

func TestABombThatKillsOneFoeIsNotPresumedToKillAnother(t *testing.T) {
	s := woundUp(t, "{do='beam', weight=100000, amount=500}, {do='still'}", "@...m", "#####", "....b")
	s.hold(0, "bomb").edit(func() { s.Hero.Health, s.monster(1).Health, s.monster(1).At = 3, 1, grid.Pt(3, 0) })
	p := s.Preview(game.Command{Verb: game.Throw, Target: grid.Pt(3, 0)})
	want(t, "the near one dies", p.Fate(s.monster(1).ID).Dies, true)
	want(t, "the far one dies", p.Fate(s.monster(0).ID).Dies, false)
}

func TestTheFigureForABlowHoldsAllThatItSetsOff(t *testing.T) {
	s := drawPlain(t, "@p").hold(view.WeaponSlot, "thunderhead")
	shown := s.foe().Takes
	s.move(grid.East)
	want(t, "damage", 30-s.monster(0).Health, shown)
	want(t, "it is more than the blade's", shown > s.Content.Items.Get("thunderhead").Damage, true)
}

func TestAGemPaysWhatItShows(t *testing.T) {
	s := drawPlain(t, "@.").lay("pearl", "scatter", 1, 0).hold(view.CharmSlot, "misers-penny")
	v := s.edit(func() { s.Here.Treasure[0].Plus = 1 }).View()
	shown := words.Loot(v, &v.Items[0])[0]
	s.move(grid.East)
	want(t, "what it said", shown, fmt.Sprintf("Worth %d gold.", s.Hero.Gold))
}

func TestEveryKnownWayToDieAsksFirst(t *testing.T) {
	inLava := func() *stage {
		s := drawPlain(t, "@^b").hold(view.CharmSlot, "winged-boots")
		return s.edit(func() { s.Hero.At, s.Hero.Health, s.monster(0).Mind = grid.Pt(1, 0), 5, view.Sleeping })
	}
	floating := drawPlain(t, "@^")
	floating.bear(&floating.Hero.Actor, "floating", 2).edit(func() { floating.Hero.Health = 5 }).move(grid.East)
	floating.wait(1)
	spiny := facing(t, "{do='spines'}, {do='still'}", "@m")
	burning := drawPlain(t, "@.")
	for name, c := range map[string]struct {
		*stage
		game.Command
	}{
		"floating runs out":    {floating, wait},
		"taking off the boots": {inLava(), game.Command{Verb: game.Use, Slot: view.CharmSlot}},
		"dropping the boots":   {inLava(), game.Command{Verb: game.Drop, Slot: view.CharmSlot}},
		"striking spines":      {spiny.edit(func() { spiny.Hero.Health, spiny.monster(0).Energy = 1, -100_000 }), east},
		"burning":              {burning.bear(&burning.Hero.Actor, item.Burning, 3).edit(func() { burning.Hero.Health = 1 }), east},
	} {
		p := c.Preview(c.Command)
		if c.do(c.Command); c.Outcome != view.Died || p.Question() == "" || !strings.HasSuffix(p.Warning, "would kill you.") {
			t.Errorf("%s: %v after %+v", name, c.Outcome, p)
		}
	}
}

func TestSwappingAnAllyOverAChasmAsksFirst(t *testing.T) {
	s := drawPlain(t, "@:b").hold(view.CharmSlot, "winged-boots")
	p := s.edit(func() { s.Hero.At, s.monster(0).Side = grid.Pt(1, 0), view.Ally }).Preview(east)
	want(t, "the question", p.Question(), "That Would Kill an Ally")
	want(t, "the warning", p.Warning, "The biter would die.")
	s.move(grid.East)
	want(t, "allies left", len(s.Here.Monsters), 0)
}

func TestABombThatFallsShortSaysSo(t *testing.T) {
	p := drawPlain(t, "@.#").hold(0, "bomb").Preview(game.Command{Verb: game.Throw, Target: grid.Pt(2, 0)})
	want(t, "the warning", p.Warning, "You would be caught in it.")
	want(t, "it costs health", p.Loses > 0, true)
}

func TestAPreviewSaysWhereEveryoneEndsUp(t *testing.T) {
	s := drawPlain(t, "@b____.p")
	p := s.Preview(game.Command{Verb: game.Use, Slot: view.SkillSlot, Target: grid.Pt(1, 0)})
	want(t, "where the ice will leave it", p.Fate(s.monster(0).ID).To, grid.Pt(6, 0))
}

func TestAMimicIsRememberedAsWhatItSeemed(t *testing.T) {
	s := facing(t, "{do='mimic', of='gold'}", "m...@.........")
	s.edit(func() { s.monster(0).Hidden, s.monster(0).Mind = true, view.Unaware })
	for range 9 {
		s.move(grid.East)
	}
	v := s.View()
	want(t, "its tile is in sight", v.Visible.At(grid.Pt(0, 0)), false)
	want(t, "things on the map", len(v.Items), 1)
}

func TestAWardenIsKnownThroughSmokeOnceTheGatesAreShut(t *testing.T) {
	s := facing(t, "", "#########", "#@.....m#", "#########").enthrone(grid.Box(0, 0, 9, 3))
	s.wait(1)
	seenAt := s.monster(0).At
	s.edit(func() { s.Here.Clouds = []state.Cloud{{At: grid.Pt(2, 1), Gas: item.Smoke, Turns: 9}} }).wait(2)
	want(t, "it has moved", s.monster(0).At != seenAt, true)
	want(t, "the goal", s.View().Goal.At, s.monster(0).At)
}

func TestWhatAThiefTookComesBackAsItWas(t *testing.T) {
	s := facing(t, "{do='steal'}, {do='still'}", "@m").hold(view.CharmSlot, "misers-penny")
	s.edit(func() { s.Hero.Gold = 330 }).wait(2)
	want(t, "gold once robbed", s.Hero.Gold, 220)
	s.edit(func() { s.monster(0).Health = 1 }).move(grid.East, grid.East)
	want(t, "gold once recovered", s.Hero.Gold, 330)
	want(t, "gold earned", s.Stats().GoldEarned, 0)
}

func TestAnIdolsGiftIsItsOwnFromEverySide(t *testing.T) {
	gifts := map[item.Stack]bool{}
	for d := range grid.Dirs {
		s, idol := drawPlain(t, "@..", "...", "..."), grid.Pt(1, 1)
		s.edit(func() {
			s.Hero.At, s.Hero.Gold = idol.Step(d), 1000
			s.Here.Map.SetProp(idol, s.Content.Props.Index("hungry-idol"))
		}).move(d.Turn(4))
		s.do(game.Command{Verb: game.Choose})
		gifts[s.Here.Treasure[0].Stack] = true
	}
	want(t, "different gifts", len(gifts), 1)
}

func TestTheLogNamesATyrantsPower(t *testing.T) {
	c := withPack(t, "[[species]]\nid='king'\nname='king'\nfamily='beast'\ntier=1\npowers=[{name='the Long Arm', behaviour={do='beam', weight=100000}}]")
	s := draw(t, c, map[rune]string{'m': "king"}, "@...m")
	s.wait(1)
	want(t, "named", s.said("The king uses the Long Arm."), true)
}
