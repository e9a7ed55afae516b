package rules_test

import (
	"slices"
	"testing"

	"lawfall/game"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/tile"
)

var hall = []string{
	"#############",
	"#...........#",
	"#...........#",
	"#...........#",
	"#..@..m.....#",
	"#...........#",
	"#...........#",
	"#...........#",
	"#############",
}

func TestEveryHeavyAttackGivesATurnToStepAside(t *testing.T) {
	parts := map[string]string{}
	for _, part := range []string{"smash", "slam", "beam", "breathe", "lob", "rain", "charge", "explode", "burrow"} {
		parts[part] = "{do='" + part + "', weight=100000}"
	}
	parts["wide-slam"] = "{do='slam', range=3, weight=100000}"
	parts["long-breath"] = "{do='breathe', range=12, weight=100000}"
	c := withSpecies(t, parts)
	for id := range parts {
		s := draw(t, c, map[rune]string{'m': id}, hall...)
		s.until(id+" marked the hero", func() bool { return s.View().Marked(s.Hero.At) > 0 })
		s.Hero.Health = s.Hero.Full
		stayer, foretold := s.Clone(), s.View().Marked(s.Hero.At)
		if _, err := stayer.Do(game.Command{Verb: game.Wait}); err != nil || s.Hero.Full-stayer.Hero.Health != foretold {
			t.Errorf("%s: staying cost %d, but %d was shown", id, s.Hero.Full-stayer.Hero.Health, foretold)
		}
		for d := range grid.Dirs {
			if v, to := s.View(), s.Hero.At.Step(d); v.Safe(to) && v.ActorAt(to) == nil {
				s.move(d)
				break
			}
		}
		if s.Hero.Last != game.Move || s.lost() > 0 {
			t.Errorf("%s could not be dodged", id)
		}
	}
}

func TestBehavioursDoWhatTheySay(t *testing.T) {
	afar := func(s *stage) bool { return s.monster(0).At.Dist(s.Hero.At) > 1 }
	cases := map[string]struct {
		parts string
		shown func(*stage) bool
	}{
		"archer":   {"{do='shoot'}, {do='keep-away'}", func(s *stage) bool { return s.saw(view.Shot) && s.lost() > 0 && afar(s) }},
		"hexer":    {"{do='curse', effects=[{do='inflict', of='slowed'}]}", func(s *stage) bool { return s.Hero.Has("slowed") }},
		"spinner":  {"{do='web'}", func(s *stage) bool { return s.Hero.Has(item.Webbed) }},
		"angler":   {"{do='hook'}, {do='still'}", func(s *stage) bool { return s.Hero.At == grid.Pt(5, 4) }},
		"leaper":   {"{do='pounce', weight=100000}", func(s *stage) bool { return s.Turn == 2 && s.lost() > 0 }},
		"flitter":  {"{do='blink', weight=100000}", func(s *stage) bool { return s.saw(view.Blinked) && !afar(s) }},
		"caller":   {"{do='summon', of='wolf'}", func(s *stage) bool { return len(s.Here.Monsters) == 3 && s.monster(2).Species == "wolf" }},
		"stinger":  {"{do='touch', effects=[{do='inflict', of='poisoned'}]}", func(s *stage) bool { return s.Hero.Has(item.Poisoned) }},
		"pikeman":  {"{do='reach'}", func(s *stage) bool { return s.lost() > 0 && afar(s) }},
		"bracer":   {"{do='brace', effects=[{do='inflict', of='shielded'}]}", func(s *stage) bool { return s.monster(0).Has("shielded") }},
		"oozer":    {"{do='trail', effects=[{do='terrain', of='mud'}]}", func(s *stage) bool { return s.kind(6, 4) == tile.Mud }},
		"reeker":   {"{do='aura', effects=[{do='inflict', of='weakened'}]}", func(s *stage) bool { return s.Hero.Has("weakened") }},
		"cutpurse": {"{do='steal'}", func(s *stage) bool { return len(s.monster(0).Stolen) == 1 && afar(s) }},
	}
	parts := map[string]string{}
	for id, c := range cases {
		parts[id] = c.parts
	}
	c := withSpecies(t, parts)
	for id, behaviour := range cases {
		s := draw(t, c, map[rune]string{'m': id}, hall...)
		s.until("the "+id+" did its trick", func() bool { return behaviour.shown(s) })
	}
}

func TestPassivePartsAnswerABlow(t *testing.T) {
	c := withSpecies(t, map[string]string{
		"jelly": "{do='split'}", "shielded": "{do='shield'}", "bones": "{do='revive'}", "spiny": "{do='spines'}",
		"puff": "{do='burst', effects=[{do='cloud', of='miasma', radius=1}]}",
	})
	struck := func(id string, health int) *stage {
		s := draw(t, c, map[rune]string{'m': id}, "....", ".@m.", "....")
		s.edit(func() { s.monster(0).Health, s.monster(0).Energy = health, -10000 }).move(grid.East)
		return s
	}
	want(t, "jellies", len(struck("jelly", 30).Here.Monsters), 2)
	want(t, "health behind a shield", struck("shielded", 30).monster(0).Health, 30)
	want(t, "spines hurt", struck("spiny", 30).lost() > 0, true)
	want(t, "a burst gasses", struck("puff", 1).Hero.Has(item.Poisoned), true)
	bones := struck("bones", 1)
	trodden := &stage{Game: bones.Clone(), t: t}
	bones.until("the bones rose", func() bool { return len(bones.Here.Monsters) == 1 })
	trodden.move(grid.East, grid.West)
	trodden.wait(10)
	want(t, "trodden bones that rose", len(trodden.Here.Monsters), 0)
}

func TestAHunterFollowsRoundACorner(t *testing.T) {
	s := drawPlain(t,
		"@#b",
		".#.",
		"...")
	s.until("it came", func() bool { return s.lost() > 0 })
}

func TestNoiseWakesAndStealthDoesNot(t *testing.T) {
	s := drawPlain(t, "@......b")
	s.edit(func() { s.monster(0).Mind = view.Sleeping }).wait(40)
	want(t, "mind at a distance", s.monster(0).Mind, view.Sleeping)
	s.use("firecracker", 3, 0)
	want(t, "asleep after a bang", s.monster(0).Mind == view.Sleeping, false)
}

func TestRivalsAndPredatorsFightEachOther(t *testing.T) {
	c := builtin()
	for _, hunter := range c.Species.All {
		i := slices.IndexFunc(hunter.Eats, func(word string) bool { return word == "vermin" })
		if i < 0 || hunter.Rank != "" || len(hunter.Behaviours) > 1 || hunter.Family == "vermin" {
			continue
		}
		s := draw(t, c, map[rune]string{'h': hunter.ID, 'p': "pack-rat"}, "@#....", ".#.hp.")
		s.edit(func() { s.monster(1).Ecology = 1 })
		s.until(hunter.Name+" fought a rat", func() bool { return s.monster(1).Health < 30 })
		return
	}
	t.Fatal("nothing eats vermin")
}

func TestControlOfTheHeroCannotBeChained(t *testing.T) {
	c := withSpecies(t, map[string]string{"basher": "{do='touch', effects=[{do='inflict', of='stunned', turns=9}]}"})
	s := draw(t, c, map[rune]string{'m': "basher"}, "m@m")
	stunned := 0
	for range 24 {
		s.Hero.Health = s.Hero.Full
		if s.wait(1); s.Hero.Has(item.Stunned) {
			stunned++
		}
	}
	if stunned == 0 || stunned > 4 {
		t.Errorf("stunned for %d of 24 turns", stunned)
	}
}

func TestTheDirectorSendsWanderersFromOutOfSight(t *testing.T) {
	s := draw(t, builtin(), map[rune]string{'w': "wolf"}, "@......................#w")
	s.edit(func() { s.monster(0).Mind = view.Sleeping })
	for len(s.Here.Monsters) == 1 && s.Turn < 200 {
		s.wait(1)
	}
	if len(s.Here.Monsters) != 3 || slices.ContainsFunc(s.Here.Monsters[1:], func(m *state.Actor) bool { return s.View().Visible.At(m.At) || len(m.Carries) > 0 }) {
		t.Fatalf("after %d calm turns there are %d monsters", s.Turn, len(s.Here.Monsters))
	}
	s = draw(t, builtin(), map[rune]string{'w': "wolf"}, "@......................#w")
	s.edit(func() { s.monster(0).Mind, s.Director.Strain = view.Sleeping, 60 }).wait(85)
	want(t, "monsters during a lull", len(s.Here.Monsters), 1)
}

func TestVanishingShakesOffHunters(t *testing.T) {
	s := drawPlain(t, "b...@.....")
	s.use("shadow-step", 3, 0)
	want(t, "mind", s.monster(0).Mind, view.Unaware)
}

func TestABurrowerThatIsBrokenOffComesUp(t *testing.T) {
	s := draw(t, withSpecies(t, map[string]string{"mole": "{do='burrow', weight=100000}"}), map[rune]string{'m': "mole"}, hall...)
	s.until("it dug in", func() bool { return s.monster(0).Hidden })
	at := s.monster(0).At.Sub(s.Hero.At)
	s.use("flash-bomb", at.X, at.Y)
	want(t, "hidden", s.monster(0).Hidden, false)
}

func TestStoopingUnderAKillingBlowIsCalledFatal(t *testing.T) {
	s := draw(t, withSpecies(t, map[string]string{"ogre": "{do='smash', weight=100000}"}), map[rune]string{'m': "ogre"}, "@m").lay("bomb", "dropped", 0, 0)
	s.until("it wound up", func() bool { return s.View().Marked(s.Hero.At) > 0 })
	s.edit(func() { s.Hero.Health = 1 })
	want(t, "fatal", s.Preview(game.Command{Verb: game.Act}).Fatal, true)
}
