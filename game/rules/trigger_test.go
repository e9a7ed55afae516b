package rules_test

import (
	"fmt"
	"slices"
	"testing"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/view"
	"lawfall/game/words"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/seed"
)

// holding returns a stage whose hero has a boon with those triggers, and a pack with some more TOML.
func holding(t *testing.T, triggers, more string, rows ...string) *stage {
	t.Helper()
	c := withPack(t, more+"\n[[item]]\nid='gift'\nname='Gift'\nkind='boon'\non=["+triggers+"]\n"+
		"[[species]]\nid='post'\nname='post'\nfamily='beast'\ntier=1\nbehaviours=[{do='still'}]\n")
	if faults := game.Check(c); len(faults) > 0 {
		t.Fatal(faults)
	}
	s := draw(t, c, map[rune]string{'p': "post"}, rows...)
	return s.edit(func() { s.Hero.Gifts = []item.Stack{{ID: "gift", Count: 1}} })
}

func TestADodgeMakesTheNextHitStun(t *testing.T) {
	s := woundUp(t, "{do='smash', weight=100000}", "....", ".@m.", "....")
	s.edit(func() { s.Hero.Gifts = []item.Stack{{ID: "riposte", Count: 1}} }).move(grid.West)
	want(t, "poised", s.Hero.Has("poised"), true)
	s.until("it came", func() bool { return s.foe().InReach })
	want(t, "its answer to the blow", s.foe().Answer.Damage, 0)
	s.move(s.Hero.At.Toward(s.monster(0).At))
	want(t, "it was stunned", slices.ContainsFunc(s.events, func(e view.Event) bool { return e.Of == item.Stunned }), true)
	want(t, "still poised", s.Hero.Has("poised"), false)
}

func TestANewStatusIsTOMLAlone(t *testing.T) {
	s := holding(t, "{when='hit', effects=[{do='inflict', of='rusting', turns=2}]}",
		"[[status]]\nid='rusting'\nkind='bad'\ntakes=200\neach=[{do='sap', of='acid', amount=100}]", "@p")
	first := s.foe().Takes
	s.move(grid.East)
	want(t, "it rusts between blows", 30-s.monster(0).Health > first, true)
	want(t, "the second blow", s.foe().Takes, 2*first)
	want(t, "its words", words.Status(s.Content, "rusting"), "Rusting: each turn deals acid damage that cannot kill the hero; takes 200% damage.")
}

func TestAStatusMustSayWhetherItIsGood(t *testing.T) {
	want(t, "faults", len(game.Check(withPack(t, "[[status]]\nid='odd'"))), 1)
}

func TestTriggersKeepTheirCountsCooldownsAndConditions(t *testing.T) {
	for limit, fired := range map[string]int{
		"": 12, "every=3,": 4, "cooldown=5,": 3, "times=2,": 2, "if=[{is='below', amount=50}],": 0, "if=[{is='on', of='ground'}],": 12,
	} {
		s := holding(t, "{when='wait', "+limit+" effects=[{do='coins', amount=1}]}", "", "@.")
		s.wait(12)
		want(t, "times fired with "+limit, s.Hero.Gold, fired)
	}
}

func TestTheReleasedFieldsAreTriggers(t *testing.T) {
	const pay = "[{do='coins', amount=%d}]"
	short, long := "", ""
	for i, when := range []string{"hit", "kill", "hurt", "floor"} {
		effects := fmt.Sprintf(pay, []int{1, 100, 1000, 100_000}[i])
		short, long = short+when+"="+effects+"\n", long+"{when='"+when+"', effects="+effects+"},"
	}
	for _, s := range []*stage{holding(t, long, "", ">@p"), holding(t, "", "[[item]]\nid='old'\nname='Old'\nkind='charm'\n"+short, ">@p").hold(view.CharmSlot, "old")} {
		s.wait(1)
		s.edit(func() { s.monster(0).Health = s.foe().Takes + 1 }).move(grid.East, grid.East, grid.West)
		s.act()
		want(t, "two hits, a kill, a blow taken and a floor", s.Hero.Gold, 101_102)
	}
}

func TestNoChainIsEndless(t *testing.T) {
	s := holding(t, "{when='healed', effects=[{do='bleed', amount=5, self=true}, {do='bleed', amount=5, self=true}]}, "+
		"{when='wounded', effects=[{do='heal', amount=9, self=true}, {do='heal', amount=9, self=true}]}", "", "@p")
	s.wait(2)
	if n := len(s.Facts()); n < 8 || n > 2000 {
		t.Errorf("%d facts in one turn", n)
	}
}

func TestStatsAreWorkedOutFromTheRun(t *testing.T) {
	g, quiet, outdoors := nthGame(0), 0, 0
	for i := 1; bot.Play(g.Clone(), bot.Careful, nil) != "won"; i++ {
		g = nthGame(i)
	}
	bot.Drive(g, bot.Careful, func(cmd game.Command) ([]view.Event, error) {
		v := g.View()
		hunted := slices.ContainsFunc(v.Actors, func(a view.Actor) bool {
			return a.Side == view.Foe && !a.Sensed && (a.Mind == view.Hunting || a.Mind == view.WindingUp)
		})
		outside := v.Place.Outdoors()
		events, err := g.Do(cmd)
		if err == nil && !hunted {
			quiet++
		}
		if err == nil && outside {
			outdoors++
		}
		return events, err
	})
	s := g.Stats()
	want(t, "quiet turns", s.Quiet, quiet)
	want(t, "turns outdoors", s.Outdoors, outdoors)
	if len(s.Choices) == 0 {
		t.Error("no choice was counted")
	}
	want(t, "arenas", len(s.Arenas), len(g.Cleared)+1)
	want(t, "the route's end", s.Route[len(s.Route)-1], "citadel")
	want(t, "where it ended", s.EndedAt, fmt.Sprint("citadel/", g.Here.Depth))
	want(t, "the rest are in order", s.LongestQuiet < s.Quiet && s.OutdoorsQuiet < s.Outdoors && s.GoldLeft <= s.GoldEarned && s.Arenas[0] > 0, true)
}

func TestADeepDungeonGivesEachMonsterItsOwnStream(t *testing.T) {
	plan := *sprint()
	site := slices.IndexFunc(plan.Sites, func(s world.Site) bool { return s.Kind == world.Dungeon })
	plan.Sites = slices.Clone(plan.Sites)
	plan.Sites[site].Floors = 40
	v := &visit{stage: &stage{Game: game.New(builtin(), &plan), t: t}}
	ids, streams := map[int]bool{}, map[seed.Seed]bool{}
	for _, at := range []int{site, site + 1} {
		v.goTo(plan.Sites[at].At)
		for v.do(game.Command{Verb: game.Act}); v.Here.Depth < plan.Sites[at].Floors; v.do(game.Command{Verb: game.Act}) {
			for _, m := range v.Here.Monsters {
				if m.Origin.Place == v.Here.Address && (ids[m.ID] || streams[m.Seed]) {
					t.Fatalf("on %+v, the %s has the id or the stream of another", v.Here.Address, m.Species)
				}
				ids[m.ID], streams[m.Seed] = true, true
			}
			v.settle()
			v.carry(v.Here.Exit)
		}
		v.climbOut()
	}
	want(t, "places shelved", len(v.Shelf), 40+plan.Sites[site+1].Floors)
}

func TestEachLinkOfAChainIsShownAndOneLineNamesThem(t *testing.T) {
	s := holding(t, "{when='hit', effects=[{do='inflict', of='slowed'}]}",
		"[[item]]\nid='echo'\nname='echo'\nkind='charm'\non=[{when='inflict', effects=[{do='damage', amount=3}]}]", "@p").hold(view.CharmSlot, "echo")
	s.move(grid.East)
	var links []string
	for _, e := range s.events {
		if e.Kind == view.Fired {
			links = append(links, fmt.Sprint(e.Of, e.Amount, e.To.X))
		}
	}
	want(t, "the links", fmt.Sprint(links), "[gift1 1 echo2 1]")
	want(t, "the line", s.said("Your Gift takes effect, then Echo (3 damage)."), true)
}
