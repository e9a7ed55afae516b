package rules_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lawfall/game"
	"lawfall/game/tools/cli/pipe"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/species"
)

// pipes checks what pipe answers to a line that takes no turn.
func (s *stage) pipes(line, format string, args ...any) {
	s.t.Helper()
	var out strings.Builder
	if err := (pipe.Terminal{In: strings.NewReader(line + "\n"), Out: &out}).Play(s.Game, s.Plan, nil); err != nil {
		s.t.Fatal(err)
	}
	if text := fmt.Sprintf(format, args...); !strings.Contains(out.String(), text) {
		s.t.Errorf("%q is not in the answer to %q:\n%s", text, line, &out)
	}
}

// gear returns a stage whose hero wears a charm of the given TOML.
func gear(t *testing.T, charm string, rows ...string) *stage {
	t.Helper()
	c := withPack(t, "[[species]]\nid='post'\nname='post'\nfamily='beast'\nrank='special'\ntier=1\nbehaviours=[{do='still'}]\n"+
		"[[item]]\nid='trinket'\nname='trinket'\nkind='charm'\ntier=1\nvalue=9\nlook={shape='ring'}\n"+charm)
	return draw(t, c, map[rune]string{'p': "post"}, rows...).hold(view.CharmSlot, "trinket")
}

func TestAPreviewCountsTheBurningThatABlowStarts(t *testing.T) {
	s := gear(t, "hit=[{do='inflict', of='burning', turns=3}]", "@p")
	p := s.Preview(east)
	fate := p.Fate(s.monster(0).ID)
	want(t, "it burns in the same turn", fate.Later > 0, true)
	want(t, "the forecast", words.Forecast(&p), fmt.Sprintf("%d damage; burning", fate.Damage))
	s.pipes("preview e", "gains “burning”; later in the turn it loses %d (%d left).", fate.Later, fate.Left)
	s.move(grid.East)
	want(t, "health", s.monster(0).Health, fate.Left)
}

func TestAPreviewTellsOfAPhaseThatThrowsTheHeroBack(t *testing.T) {
	c := withPack(t, "[[species]]\nid='king'\nname='king'\nfamily='beast'\ntier=1\nbehaviours=[{do='still'}]\n[[species.phases]]\nbelow=99\ntext='It roars.'\n"+
		"effects=[{do='inflict', of='slowed', turns=4, radius=1}, {do='push', amount=2, radius=1}]")
	s := draw(t, c, map[rune]string{'m': "king"}, "...@m")
	p := s.Preview(east)
	want(t, "the forecast", strings.HasSuffix(words.Forecast(&p), "; you are slowed; you are moved"), true)
	s.pipes("preview e", "You gain “slowed”. You are moved to -2,0.")
	s.move(grid.East)
	want(t, "where the hero is", s.Hero.At, grid.Pt(1, 0))
}

func TestAnAmbushFigureSaysThatItMayNotLast(t *testing.T) {
	s := drawPlain(t, "@....p")
	alert := s.foe().Takes
	asleep := s.edit(func() { s.monster(0).Mind = view.Sleeping }).foe()
	want(t, "the line", strings.HasSuffix(words.Exchange(&asleep), fmt.Sprintf("you hit for %d if unaware", 2*alert)), true)
	s.pipes("look", "takes %d (only while it is unaware)", 2*alert)
}

func TestEveryChangeInWhatAFoeTakesHasItsReason(t *testing.T) {
	usual := drawPlain(t, "@p").foe()
	want(t, "reasons for the usual", len(usual.Reasons), 0)
	grants := func(stat string) *stage { return gear(t, "grants=[{of='"+stat+"', amount=3}]", "@.p") }
	stepped, waited, wounded := grants("momentum"), grants("patience"), grants("fury")
	stepped.move(grid.East)
	waited.wait(1)
	enraged, exposed := drawPlain(t, "@p"), drawPlain(t, "@p")
	for why, s := range map[string]*stage{
		"just after a step":                   stepped,
		"just after waiting":                  waited,
		"while you are below half health":     wounded.edit(func() { wounded.Hero.Health = 2 }),
		"while you are enraged":               enraged.bear(&enraged.Hero.Actor, item.Enraged, 5),
		"while it is exposed":                 exposed.bear(exposed.monster(0), "exposed", 5),
		"with trinket":                        gear(t, "hit=[{do='damage', amount=2}]", "@p"),
		"counting a crash, a fall or a blast": gear(t, "hit=[{do='crush', amount=10}]", "@p"),
		"while its shield is up, which any hit knocks aside for some turns": facing(t, "{do='shield'}", "@m"),
		"until you enter its arena":                                         facing(t, "", "..#####", "@...m.#", "..#####").enthrone(grid.Box(2, 0, 5, 3)),
	} {
		a := s.foe()
		want(t, why+": the figure differs", a.Takes != usual.Takes, true)
		s.pipes("look", "takes %d (%s)", a.Takes, why)
		want(t, why+": described", slices.Contains(words.Actor(s.View(), a), fmt.Sprintf("It takes %d %s.", a.Takes, why)), !a.Warded)
	}
}

func TestABossThatWatchesFromItsLairIsNotAmbushed(t *testing.T) {
	shot := func(mind view.Mind) (*stage, int) {
		s := drawPlain(t, "@.....b").hold(view.BowSlot, "longbow")
		p := s.edit(func() { s.monster(0).Rank, s.monster(0).Mind = species.Boss, mind }).Preview(game.Command{Verb: game.Use, Slot: view.BowSlot, Target: grid.Pt(6, 0)})
		return s, p.Fate(s.monster(0).ID).Damage
	}
	_, hunting := shot(view.Hunting)
	_, asleep := shot(view.Sleeping)
	s, watching := shot(view.Unaware)
	want(t, "the shot lands", hunting > 0, true)
	want(t, "asleep", asleep, 2*hunting)
	want(t, "watching", watching, hunting)
	s.pipes("look", "it is watching you")
}

func TestTheStairsCountWhatANewFloorTakes(t *testing.T) {
	for charm, verb := range map[string]string{"floor=[{do='bleed', amount=60}]": "lose %d health", "grants=[{of='healing', amount=100}]": "heal %d"} {
		s := gear(t, charm, "@>")
		s.edit(func() { s.Hero.Health = s.Hero.Full / 2 }).move(grid.East)
		said, before := s.View().Act, s.Hero.Health
		s.act()
		want(t, charm, said, "Go down, and "+fmt.Sprintf(verb, grid.Abs(s.Hero.Health-before)))
	}
}

func TestAMarkBesideTheHeroIsWhatSteppingThereCosts(t *testing.T) {
	s := woundUp(t, "{do='slam', weight=100000, amount=300}", "@m", "..")
	waiting := s.View().Marked(s.Hero.At)
	c := withPack(t, "[[species]]\nid='foe'\nname='foe'\nfamily='beast'\nrank='special'\ntier=1\nbehaviours=[{do='slam', weight=100000, amount=300}]\n"+
		"[[item]]\nid='trinket'\nname='trinket'\nkind='charm'\ntier=1\nvalue=9\nlook={shape='ring'}\non=[{when='step', effects=[{do='inflict', of='shielded', turns=3, self=true}]}]")
	s.Content = c
	marked := s.hold(view.CharmSlot, "trinket").View().Marked(grid.Pt(0, 1))
	s.pipes("look", "struck for %d if you wait", waiting)
	s.move(grid.South)
	want(t, "the mark", marked, s.lost())
	want(t, "the step made it less", marked < waiting, true)
}

func TestVenomKillsAFoeAndNeverTheHero(t *testing.T) {
	s := drawPlain(t, "@.p")
	s.bear(s.monster(0), "poisoned", 5).bear(&s.Hero.Actor, "poisoned", 5).edit(func() { s.monster(0).Health, s.monster(0).Strength, s.Hero.Health = 2, 40, 1 })
	s.pipes("preview wait", "later in the turn it loses")
	s.wait(1)
	want(t, "foes left", len(s.Here.Monsters), 0)
	want(t, "the hero's health", s.Hero.Health, 1)
}

func TestAFoeIsSaidToDieOnlyIfItWill(t *testing.T) {
	s := drawPlain(t, "@p")
	takes := s.foe().Takes
	s.edit(func() { s.monster(0).Health = takes }).pipes("look", "takes %d and dies", takes)
	s.edit(func() { s.monster(0).Health++ }).pipes("preview e", "takes %d and is at 1,0 (1 left).", takes)
	want(t, "it dies", s.foe().Dies, false)
}

func TestEveryTrapAndBadGroundSaysWhatAStepCosts(t *testing.T) {
	stages := map[string]*stage{"lava": drawPlain(t, "@^"), "water": drawPlain(t, "@~")}
	for i, prop := range stages["lava"].Content.Props.All {
		if len(prop.Trap) > 0 {
			s := drawPlain(t, "@....")
			stages[prop.ID] = s.edit(func() { s.Here.Map.SetProp(grid.Pt(1, 0), i) })
		}
	}
	for name, s := range stages {
		_, said := words.Ground(s.View(), grid.Pt(1, 0))
		lost := 0
		s.move(grid.East)
		for _, e := range s.events {
			if e.Kind == view.Hurt && e.Actor == view.HeroID {
				lost += e.Amount
			}
		}
		if strings.HasSuffix(said, fmt.Sprintf("would cost you %d health.", lost)) != (lost > 0) {
			t.Errorf("%s took %d after %q", name, lost, said)
		}
	}
}

func TestAnAllyInTheWayOfAChargeShowsWhatItWillLose(t *testing.T) {
	s := woundUp(t, "{do='charge', weight=100000}", "..@...m", "#######", "b......")
	ally := s.monster(1)
	s.bear(ally, item.Stunned, 5).edit(func() { ally.Side, ally.At = view.Ally, s.Hero.At.Step(grid.East) })
	shown := s.View().ActorAt(ally.At).Suffers
	s.pipes("look", "loses %d if you wait", shown)
	s.wait(1)
	want(t, "it is hurt", shown > 0, true)
	want(t, "what it lost", 30-ally.Health, shown)
}

func TestABlinkIsNotToldAsAWalk(t *testing.T) {
	c := withPack(t, "[[species]]\nid='king'\nname='king'\nfamily='beast'\ntier=1\npowers=[{name='Long Stride', behaviour={do='blink', weight=100000}}]")
	draw(t, c, map[rune]string{'m': "king"}, "@...m").pipes("look", "will blink if you wait (Long Stride), reappears at 1,0")
}

func TestHarmThatTurnsOnAnUnknownSummonsIsUnsure(t *testing.T) {
	for of, unsure := range map[string]bool{"": true, "post": false} {
		s := gear(t, "hit=[{do='summon', of='"+of+"', amount=2}, {do='damage', amount=1, radius=2}]", "...", "@p.", "...")
		want(t, "summoning "+of, s.Preview(east).Unsure, unsure)
	}
}
