package rules_test

import (
	"slices"
	"strings"
	"testing"

	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/lore"
	"lawfall/gen/tile"
)

func TestPeopleStandAsideAndAnyCommandEndsATalk(t *testing.T) {
	v := visiting(t, 1, "")
	v.goTo(v.Plan.Sites[0].At)
	smith := v.person("smith").At
	v.stepOnto(smith)
	if v.Hero.At != smith || v.Offer == nil || v.Offer.Binding() {
		t.Fatalf("the hero is at %v, not %v, with the offer %+v", v.Hero.At, smith, v.Offer)
	}
	if v.wait(1); v.Offer != nil {
		t.Error("waiting left the offer open")
	}
}

func TestNewsFillsTheChronicle(t *testing.T) {
	v := visiting(t, 2, "")
	v.talkTo("innkeeper")
	var told string
	for v.option("Ask for news") >= 0 {
		v.choose("Ask for news")
		told += v.View().Offer.Text
	}
	c := v.Chronicle()
	if len(c.Rumours) < 2 || !strings.Contains(told, c.Rumours[len(c.Rumours)-1]) || strings.Count(told, "“") > len(c.Rumours) || // Each answer is a rumour.
		!slices.ContainsFunc(c.History, func(a view.Annal) bool { return a.Text != "" }) ||
		!slices.ContainsFunc(c.History, func(a view.Annal) bool { return a.Text == "" }) {
		t.Errorf("told %q, and the chronicle is %+v", told, c)
	}
}

func TestServicesDoWhatTheySayForTheirPrice(t *testing.T) {
	for _, c := range []struct {
		trade, option string
		measure       func(*visit) int
		again         bool
	}{
		{"innkeeper", "Sleep", func(v *visit) int { return v.View().Sky.Day * (v.Hero.Health / v.Hero.Full) }, true},
		{"smith", "Make it", func(v *visit) int { return v.Hero.Slots[view.WeaponSlot].Plus }, false},
		{"priest", "Be blessed", func(v *visit) int { return v.Hero.Full }, false},
		{"scholar", "Take a lesson", func(v *visit) int { return v.Tale.Letters[0].Count() }, true},
	} {
		v := visiting(t, 3, "")
		v.Hero.Health = 10
		v.talkTo(c.trade)
		before, left := c.measure(v), v.Hero.Gold-v.Offer.Options[v.option(c.option)].Price
		if v.choose(c.option); c.measure(v) <= before || v.Hero.Gold != left || left == 1000 {
			t.Errorf("the %s took %d to %d, and left %d gold", c.trade, before, c.measure(v), v.Hero.Gold)
		}
		if v.talkTo(c.trade); v.option(c.option) >= 0 != c.again {
			t.Errorf("the %s then offers %+v", c.trade, v.Offer.Options)
		}
	}
}

func TestCoachesGoOnlyToVisitedTowns(t *testing.T) {
	v := visiting(t, 4, "")
	if v.talkTo("coachman"); v.option("Ride") >= 0 {
		t.Fatal("a ride is offered to a town never seen")
	}
	other := v.Plan.Sites[1]
	v.goTo(other.At)
	v.talkTo("coachman")
	tick := v.Tick
	if v.choose("Ride to " + other.Name); v.Plan.TownAt(v.Hero.At) != 1 || v.Tick == tick || v.person("reeve") == nil {
		t.Errorf("the coach left the hero at %v", v.Hero.At)
	}
}

func TestPeopleGoHomeAtNight(t *testing.T) {
	v := visiting(t, 5, "")
	v.goTo(v.Plan.Sites[0].At)
	v.wait(100)
	v.goTo(v.Plan.Sites[0].At.Add(grid.Pt(3, 2)))
	for v.View().Sky.Minute < 1300 {
		v.wait(1)
	}
	town, out := v.Plan.Town(v.Content, 0), 0
	for i, post := range town.Posts {
		if post.Home == post.Work {
			continue
		}
		out++
		if m := v.Here.Monsters[slices.IndexFunc(v.Here.Monsters, func(m *state.Actor) bool { return m.Name == town.People[i].Name })]; m.At != post.Home && m.At.Dist(v.Hero.At) > 1 { // They stop for the hero.
			t.Errorf("%s is at %v, and lives at %v", m.Name, m.At, post.Home)
		}
	}
	if out == 0 {
		t.Error("nobody goes out by day")
	}
}

func TestTheftIsWarnedOfRememberedAndPardoned(t *testing.T) {
	honest, v := visiting(t, 6, ""), visiting(t, 6, "")
	price := func() int { v.talkTo("innkeeper"); return v.Offer.Options[v.option("Sleep")].Price }
	fair, wares := price(), v.Plan.Town(v.Content, 0).Treasure
	ware := wares[slices.IndexFunc(wares, func(t item.Treasure) bool { return t.Price > 0 && t.ID == "rope" })]
	slots := v.Hero.Slots
	v.stepOnto(ware.At)
	if v.choose("Steal"); v.Hero.Slots != slots || !strings.Contains(v.View().Offer.Text, "warning") {
		t.Fatal("there was no warning")
	}
	v.Offer.Options[v.option("Steal")].Risk = 0
	if v.choose("Steal"); v.Hero.Slots == slots || v.Hero.Gold < 1000 || price() <= fair {
		t.Errorf("after a theft the hero has %d gold, and a bed costs %d, from %d", v.Hero.Gold, price(), fair)
	}
	thief := v.twin()
	v.talkTo("reeve")
	want(t, "a pardon costs more than the goods", v.Offer.Options[v.option("Buy a pardon")].Price > ware.Price, true)
	v.choose("Buy a pardon")
	for _, each := range []*visit{honest, thief, v} {
		each.enter()
	}
	if due := honest.View().Place.Bailiff; thief.View().Place.Bailiff >= due || v.View().Place.Bailiff != due {
		t.Errorf("the Bailiff is due in %d, for a thief %d, and after a pardon %d", due, thief.View().Place.Bailiff, v.View().Place.Bailiff)
	}
}

func TestTheDeadStayDeadAndGetAGrave(t *testing.T) {
	v := visiting(t, 7, "")
	v.kill("smith")
	v.goTo(v.Plan.Sites[1].At)
	v.goTo(v.Plan.Gate.Mul(2).Sub(v.Plan.Sites[0].At))
	v.goTo(v.Plan.Gate)
	town := v.Plan.Town(v.Content, 0)
	smith := slices.IndexFunc(town.People, func(p lore.Person) bool { return p.Trade == "smith" })
	if v.wait(8); v.person("smith") != nil || !strings.Contains(v.log, "guard: “") || !slices.ContainsFunc(v.Here.Monsters, func(m *state.Actor) bool {
		return m.Species == "guard" && m.Side == view.Foe
	}) {
		t.Error("the smith is back, or the guards have forgotten")
	}
	v.stepOnto(town.Plot(smith))
	if !strings.Contains(v.log, "Here lies "+town.People[smith].Name) || v.Content.Props.All[v.Here.Map.At(v.Hero.At).Prop].ID != "gravestone" {
		t.Error("the smith has no grave")
	}
	if ending := strings.Join(v.Ending(), " "); !strings.Contains(ending, town.People[smith].Name) {
		t.Errorf("the ending is %q", ending)
	}
}

func TestTheftIsAGambleThatCanBeLost(t *testing.T) {
	const worlds = 60
	caught, risk := 0, 0
	for code := range worlds {
		v := visiting(t, code, "")
		v.goTo(v.Plan.Sites[0].At)
		ware := slices.MaxFunc(v.Plan.Town(v.Content, 0).Treasure, func(a, b item.Treasure) int { return a.Price - b.Price })
		v.stepOnto(ware.At)
		v.choose("Steal")
		slots := v.Hero.Slots
		risk += v.Offer.Options[v.option("Steal")].Risk
		if v.choose("Steal"); v.Hero.Slots == slots {
			caught++
			want(t, "gold after the fine", v.Hero.Gold, 1000-ware.Price/2)
			want(t, "the ware is still there to try again", v.Here.TreasureAt(ware.At) >= 0, false)
		}
	}
	if shown := risk / worlds; grid.Abs(100*caught/worlds-shown) > 20 || shown < 40 {
		t.Errorf("%d of %d thieves were caught, at a shown risk of %d%%", caught, worlds, shown)
	}
}

func TestAFireHasAnAuthorHoweverFarItRuns(t *testing.T) {
	v := visiting(t, 1, "")
	v.goTo(v.Plan.Sites[0].At)
	victim := v.person("reeve")
	v.edit(func() {
		victim.At, victim.Health, victim.Energy = v.Hero.At.Add(grid.Pt(4, 0)), 2, -1_000_000
		for p := range grid.Box(v.Hero.At.X+1, v.Hero.At.Y-1, 4, 3).Points() {
			v.Here.Map.Set(p, tile.Cell{Kind: tile.Grass})
		}
	}).use("tinderbox", 2, 0)
	v.until("the fire reached the reeve", func() bool { return !victim.Alive() })
	want(t, "murders", v.Tale.Crimes.Murders, 1)
	v.goTo(v.Plan.Gate)
	v.until("a guard came", func() bool {
		return slices.ContainsFunc(v.Here.Monsters, func(m *state.Actor) bool { return m.Role == "guard" && m.Side == view.Foe })
	})
}

func TestAnErrandIsGivenOnlyToOneWhoStopsToHearIt(t *testing.T) {
	v := visiting(t, 9, "arc:bounty")
	errand := v.Plan.Story.Quests[1].Beats[0]
	v.goTo(v.Plan.Sites[0].At)
	for range 10 {
		v.goTo(v.person(errand.Who).At.Add(grid.Pt(0, 1)))
	}
	want(t, "steps done in passing", v.Tale.Quests[1].Done, 0)
	v.talkTo(errand.Who)
	want(t, "steps done by talking", v.Tale.Quests[1].Done, 1)
}

func TestNoRumourWarnsOfTheDead(t *testing.T) {
	v := visiting(t, 2, "")
	for i, site := range v.Plan.Sites {
		if site.Kind == world.Dungeon {
			v.Cleared = append(v.Cleared, i)
		}
	}
	for v.talkTo("innkeeper"); v.option("Ask for news") >= 0; {
		v.choose("Ask for news")
	}
	for _, i := range v.Tale.Heard {
		if r := v.Plan.Story.Rumours[i]; r.Claim != lore.Crossing && slices.Contains(v.Cleared, r.Subject) && strings.Contains(v.log, r.Text) {
			t.Errorf("told %q", r.Text)
		}
	}
	want(t, "the innkeeper knew of a dungeon", slices.ContainsFunc(v.Plan.Town(v.Content, 0).People[v.person("innkeeper").Origin.Index].Rumours,
		func(i int) bool { return slices.Contains(v.Cleared, v.Plan.Story.Rumours[i].Subject) }), true)
}
