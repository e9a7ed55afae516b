package rules_test

import (
	"slices"
	"strings"
	"testing"

	"lawfall/game"
	"lawfall/game/bot/pilot"
	"lawfall/game/rules/act"
	"lawfall/game/rules/resolve"
	"lawfall/game/rules/state"
	"lawfall/game/rules/turn"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/overworld"
)

// afield returns a visit at a minute of a day, with a hero who cannot die of what follows.
func afield(t *testing.T, code, dawns, minute int) *visit {
	v := visiting(t, code, "")
	v.edit(func() {
		v.Tick = (dawns*view.DayMinutes + minute - view.Morning) * v.Plan.Length.Scale().Day * state.TurnTicks / view.DayMinutes
		v.Hero.Grown[item.Health], v.Hero.Gold = 1<<20, 1000
	})
	v.Hero.Health = v.Hero.Full
	return v
}

func (v *visit) host(kind world.HostKind) world.Host {
	v.t.Helper()
	hosts := v.View().Hosts
	i := slices.IndexFunc(hosts, func(h world.Host) bool { return h.Kind == kind })
	if i < 0 {
		v.t.Fatalf("the map has no host of kind %d", kind)
	}
	return hosts[i]
}

func (v *visit) members(id world.HostID, side view.Side) []*state.Actor {
	return slices.DeleteFunc(slices.Clone(v.Here.Monsters), func(m *state.Actor) bool { return m.Host != id || m.Side != side })
}

// approach travels towards a tile until something is so, whatever stands in the way.
func (v *visit) approach(to grid.Point, done func() bool) {
	v.t.Helper()
	route, finder := pilot.Route{Waypoints: pilot.Waypoints(v.View(), to, false)}, pilot.Finder{Bold: true}
	for steps := 0; !done(); steps++ {
		cmd, ok := route.Step(v.View(), &finder)
		if steps > 300 {
			v.t.Fatalf("nothing came of going to %v", to)
		} else if !ok {
			cmd = game.Command{Verb: game.Wait}
		}
		v.do(cmd)
	}
}

// fell kills a monster as the hero's doing, and lets a turn pass.
func (v *visit) fell(m *state.Actor) {
	r := turn.Attach(v.Content, v.Plan, v.State)
	act.Slay(r, m, "", resolve.Cause{By: r.You})
	r.Settle()
	v.edit(func() {}).wait(1)
}

// beat goes to a host and kills its chief.
func (v *visit) beat(h world.Host) {
	v.t.Helper()
	chief := func() int {
		return slices.IndexFunc(v.Here.Monsters, func(m *state.Actor) bool { return m.Host == h.HostID && m.Role == state.Chief })
	}
	v.approach(h.At, func() bool { return chief() >= 0 })
	v.fell(v.monster(chief()))
}

// outside carries the hero to the way between a tile and the first town, some tiles short of it.
func (v *visit) outside(at grid.Point, tiles int) {
	way := v.Plan.Land.Route(at, v.Plan.Sites[0].At)
	v.goTo(way[max(slices.IndexFunc(way, func(p grid.Point) bool { return p.Dist(at) >= tiles }), 0)])
}

func TestLiftingASiegeSavesATownForGoodAndEarnsItsThanks(t *testing.T) {
	for code := range 4 {
		v := afield(t, code, 1, view.Morning)
		siege := v.host(world.Siege)
		v.outside(siege.At, 44)
		v.approach(siege.At, func() bool { return len(v.members(siege.HostID, view.Foe)) > 0 })
		foes, militia := v.View().Law.Sides(siege.HostID)
		want(t, "besiegers", len(v.members(siege.HostID, view.Foe)), foes)
		want(t, "militia", len(v.members(siege.HostID, view.Ally)), militia)
		want(t, "it would fall", v.View().Law.FallsIn(siege.Site) > 0, true)
		v.beat(siege)
		law := v.View().Law
		want(t, "its state at the last dawn", law.Later(100).State(siege.Site), world.Standing)
		want(t, "its thanks", slices.Contains(v.Hero.Gifts, item.Stack{ID: v.Plan.Sites[siege.Site].Thanks, Count: 1}), true)
		want(t, "militia that follow the hero away", len(v.members(siege.HostID, view.Ally)), 0)
		_, militia = law.Sides(v.host(world.Guard).HostID)
		want(t, "those that it sends to the citadel", militia, 2)
	}
}

func TestAWarbandIsWhereTheMapShowsAndBreakingItSparesATownAndWeakensItsDungeon(t *testing.T) {
	for code := range 4 {
		v := afield(t, code, 0, view.Morning)
		band := v.host(world.Warband)
		before := v.View().Law.Later(1)
		v.goTo(band.At)
		v.wait(1)
		members := v.members(band.HostID, view.Foe)
		for _, m := range members {
			want(t, "a member is near the mark", m.At.Dist(band.At) <= 20, true)
		}
		v.fell(members[len(members)-1])
		v.goTo(v.Plan.Land.Pole)
		v.goTo(v.host(world.Warband).At)
		v.wait(1)
		want(t, "members on coming back", len(v.members(band.HostID, view.Foe)), len(members)-1)
		v.beat(band)
		after := v.View().Law.Later(1)
		want(t, "its town, had it come", before.State(band.Bound), world.Besieged)
		want(t, "it is still on the map", slices.ContainsFunc(v.View().Hosts, func(h world.Host) bool { return h.HostID == band.HostID }), false)
		want(t, "its town's besiegers are its own", after.Master(world.HostID{Kind: world.Siege, Site: band.Bound}) == band.Site, false)
		want(t, "its dungeon is weaker", after.SiteStrength(band.Site) < before.SiteStrength(band.Site), true)
	}
}

func TestHostsFightOnceOneIsLedIntoAnother(t *testing.T) {
	for mind, hurt := range map[view.Mind]bool{view.Unaware: false, view.Hunting: true} {
		s := drawPlain(t, "@#......", "##....bc")
		s.edit(func() {
			s.monster(0).Host, s.monster(1).Host = world.HostID{Kind: world.Warband, Site: 3}, world.HostID{Kind: world.Warband, Site: 4}
			s.monster(0).Mind, s.monster(1).Mind = mind, view.Unaware
		}).wait(3)
		want(t, "a blow between them when one is "+mind.String(), s.monster(0).Health+s.monster(1).Health < 60, hurt)
	}
}

func TestAFallenTownSendsOutRefugeesAndCanBeRaided(t *testing.T) {
	v := afield(t, 3, 0, view.Morning)
	v = afield(t, 3, v.View().Law.FallsIn(1), view.Morning)
	refugees := v.host(world.Refugees)
	v.goTo(refugees.At)
	v.until("the refugees are met", func() bool { return v.View().Law.Won(refugees.HostID) })
	want(t, "their guard follows", len(v.members(refugees.HostID, view.Ally)), 1)

	citadel := v.host(world.Guard).Site
	want(t, "the citadel has gained by it", v.View().Law.SiteStrength(citadel) > 10*v.Plan.Sites[citadel].Level+v.View().Law.Lost(), true)

	raiders := v.host(world.Raiders)
	v.goTo(raiders.At)
	lying := len(v.Here.Treasure)
	v.beat(raiders)
	want(t, "plunder", len(v.Here.Treasure) >= lying+2, true)
}

func TestATollCanBePaidGoneRoundOrPassedAsleep(t *testing.T) {
	forks := 0
	for code := range 6 {
		v := afield(t, code, 0, view.Morning)
		v.goTo(v.Plan.Sites[len(v.Plan.Land.Towns)].At)
		road, _ := pilot.Foresee(v.View(), v.Plan.Land.Pole, false)
		round, _ := pilot.Foresee(v.View(), v.Plan.Land.Pole, true)
		if len(round.Roadblocks) >= len(road.Roadblocks) {
			continue
		}
		forks++
		post := road.Roadblocks[0]
		band := world.HostID{Kind: world.TollBand, Site: v.Plan.PostAt(post)}
		v.approach(post, func() bool { return v.View().Fee > 0 })
		gold, fee := v.Hero.Gold, v.View().Fee
		want(t, "the toll is told", strings.Contains(v.View().Act, "toll") && fee == v.View().Law.Toll(), true)
		v.act()
		want(t, "gold paid", gold-v.Hero.Gold, fee)
		want(t, "foes at the post", len(v.members(band, view.Foe)), 0)

		night := afield(t, code, 0, view.Nightfall+10)
		night.outside(post, 2*overworld.Spacing+4)
		night.wait(1)
		want(t, "the band sleeps", slices.ContainsFunc(night.members(band, view.Foe), func(m *state.Actor) bool { return m.Mind == view.Sleeping }), true)
	}
	want(t, "most roads have a way round", forks >= 4, true)
}

func TestHuntersTakeToTheRoadsByNightAlone(t *testing.T) {
	for minute, hunted := range map[int]bool{view.Morning: false, view.Nightfall + 10: true} {
		v := afield(t, 3, 0, minute)
		v.goTo(v.Plan.Sites[len(v.Plan.Land.Towns)].At)
		v.bear(&v.Hero.Actor, "invisible", 200)
		last := v.LastID
		v.wait(40)
		sent := slices.ContainsFunc(v.Here.Monsters, func(m *state.Actor) bool { return m.ID > last && m.Origin.Kind == state.Born && m.Side == view.Foe })
		want(t, "hunters are sent", sent, hunted)
	}
}

func TestNoSiegeIsLiftedBeforeTheHeroComesUponItAndTravelLeadsThere(t *testing.T) {
	v := afield(t, 0, 1, view.Morning)
	siege := v.host(world.Siege)
	town := v.Plan.Sites[siege.Site].At
	v.outside(town, 44)
	way := pilot.Waypoints(v.View(), town, false)
	_, field := v.View().Law.Front(siege.Site, v.Hero.At)
	want(t, "where the way ends", way[len(way)-1], field)

	v.approach(town, func() bool { return len(v.members(siege.HostID, view.Foe)) > 0 })
	r := turn.Attach(v.Content, v.Plan, v.State)
	for _, m := range v.members(siege.HostID, view.Foe) {
		act.Wound(r, m, m.Full, "", resolve.Cause{})
		want(t, "whether one of them outlives a mortal wound", m.Alive(), m.Role == state.Chief)
	}
}
