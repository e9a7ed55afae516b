package rules_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/fxamacker/cbor/v2"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/seed/sweep"
	"lawfall/gen/tile"
)

func endless(code int) *game.Game {
	return game.New(builtin(), world.New(builtin(), world.Settings{Seed: seed.Code(code), Rules: world.Rules, Length: world.Endless, Difficulty: world.Easy}))
}

// reloaded is a game as a save of it opens, which is from the plan that the run began in.
func reloaded(t *testing.T, g *game.Game, first *world.Plan) *game.Game {
	t.Helper()
	return stored(t, &game.Game{State: g.State, Content: builtin(), Plan: first})
}

// Each crossing is also made by a copy that was saved just before it.
func TestTheBotFreesTwentyRealmsAndKeepsOnlyWhatItChanged(t *testing.T) {
	const goal, mostBytesARealm = 20, 40_000
	runs, reached := sweep.Size(3, 40), 0
	for code := 0; code < runs && reached < sweep.Size(1, runs); code++ {
		g, ages := endless(code), map[string]bool{}
		first, danger := g.Plan, 100
		do := func(cmd game.Command) ([]view.Event, error) {
			if g.Offer == nil || g.Offer.Kind != state.KeepOffer {
				return g.Do(cmd)
			}
			twin, from := reloaded(t, g, first), g.Plan
			events, err := g.Do(cmd)
			if _, again := twin.Do(cmd); err != nil || again != nil || twin.Hash() != g.Hash() {
				t.Fatalf("seed %d, turn %d: a saved copy goes another way (%v, %v)", code, g.Turn, err, again)
			}
			if g.Plan == from {
				return events, nil
			}
			kept, _ := cbor.Marshal(g.Campaign.Left)
			if now := g.View().Campaign.Danger; len(g.Shelf) > 0 || len(kept) > 1+mostBytesARealm*len(g.Campaign.Left) || now <= danger {
				t.Fatalf("seed %d: %d floors and %d bytes of %d realms are kept, at a danger of %d", code, len(g.Shelf), len(kept), len(g.Campaign.Left), now)
			}
			danger, ages[g.Content.Age().ID] = g.View().Campaign.Danger, true
			return events, nil
		}
		outcome, player := "", bot.New(bot.Careful, g.Plan)
		for g.Outcome == view.Unfinished && g.Campaign.Freed < goal && outcome != bot.Stuck {
			outcome = player.DriveUntil(g, g.Turn+2*bot.StuckTurns, do)
		}
		t.Logf("seed %d: %s after %d turns, %d realms and %d ages", code, outcome, g.Turn, g.Campaign.Freed, len(ages))
		if outcome == bot.Stuck {
			t.Errorf("seed %d is stuck at turn %d", code, g.Turn)
		}
		if g.Campaign.Freed >= goal && len(ages) > 1 {
			reached++
		}
	}
	if reached == 0 {
		t.Errorf("none of %d runs freed %d realms in more than one age", runs, goal)
	}
}

// free gives the hero the seal of the realm's tyrant.
func (s *stage) free() *stage {
	return s.edit(func() {
		s.Cleared, s.Offer, s.Hero.Owed = append(s.Cleared, s.Plan.Realm().Last), nil, nil
		s.Campaign.Freed++
	})
}

// pickFrom chooses the first of the open offer's options that passes a test.
func (s *stage) pickFrom(such func(view.Option) bool) {
	s.t.Helper()
	cmd := game.Command{Verb: game.Choose, Slot: slices.IndexFunc(s.View().Offer.Options, such)}
	foretold := s.Preview(cmd).Err
	if _, err := s.Do(cmd); err != nil || foretold != nil {
		s.t.Fatal(err, foretold)
	}
}

func (s *stage) chooseVoyage(such func(view.Option) bool) {
	s.t.Helper()
	s.act()
	s.pickFrom(such)
}

// sail takes a voyage from a realm that is free, with nothing but what is named.
func (s *stage) sail(such func(*view.Voyage) bool, take ...string) {
	s.t.Helper()
	s.chooseVoyage(func(o view.Option) bool { return such(o.Voyage) })
	for _, id := range take {
		s.pickFrom(func(o view.Option) bool { return o.Item.ID == id })
	}
	if s.Offer != nil && s.Offer.Kind == state.KeepOffer {
		s.pickFrom(func(o view.Option) bool { return o.Grave })
	}
}

func nextDoor(v *view.Voyage) bool { return v.By == world.NextDoor && !v.IsFree }

func someBoons(s *stage, count int) (ids []string) {
	for _, it := range s.Content.Items.All {
		if it.Kind == item.Boon && it.Role != item.Mastered && len(ids) < count {
			ids, s.Hero.Gifts = append(ids, it.ID), append(s.Hero.Gifts, item.Stack{ID: it.ID, Count: 1})
		}
	}
	return ids
}

func TestOnlyAFreeRealmCanBeLeftAndOnlyWhatIsPackedGoes(t *testing.T) {
	s := &stage{Game: endless(1), t: t}
	want(t, "the ways on are offered at the start", s.View().Campaign.Ready, false)
	boons := someBoons(s, 8)
	s.Hero.Gold = 500
	s.free().sail(nextDoor, boons[2], boons[5])
	for i, id := range boons {
		want(t, id+" is held", slices.ContainsFunc(s.Hero.Gifts, func(g item.Stack) bool { return g.ID == id }), i == 2 || i == 5)
	}
	want(t, "gold", s.Hero.Gold, 0)
	want(t, "the score", s.Stats().Realms, 1)

	boons = someBoons(s, 16)[8:]
	from, room := s.Plan, 0
	s.free().chooseVoyage(func(o view.Option) bool { room = o.Voyage.Room; return nextDoor(o.Voyage) })
	for _, id := range boons[:room] {
		want(t, "the hero is still packing", s.Plan == from, true)
		s.pickFrom(func(o view.Option) bool { return o.Item.ID == id })
	}
	want(t, "the hero has left with a full pack", s.Plan != from, true)
}

func TestCratersAndFallenTownsAreStillThereOnComingBack(t *testing.T) {
	s := &stage{Game: endless(2), t: t}
	first := s.Plan
	scale := first.Length.Scale()
	s.edit(func() { s.Tick, s.Held = scale.Dawns*scale.Day*state.TurnTicks, make([]int, scale.Dawns) }).free()
	for range 40 { // The law takes some turns to cross the land in sight.
		s.edit(func() { s.Here.Monsters, s.Hero.Health = nil, s.Hero.Full }).wait(1)
	}
	near := grid.Around(s.Hero.At, 8)
	ground := func() (kinds []tile.Kind) {
		for p := range near.Points() {
			kinds = append(kinds, s.kind(p.X, p.Y))
		}
		return kinds
	}
	whole := ground()
	s.hold(0, "bomb").do(game.Command{Verb: game.Throw, Target: grid.Pt(4, 0)})
	s.wait(30)
	blasted := ground()
	want(t, "the bomb has left its mark", !slices.Equal(whole, blasted), true)
	towns := slices.Clone(s.View().Law.Towns)
	if !slices.ContainsFunc(first.Sites, func(site world.Site) bool {
		return site.Kind == world.Town && s.View().Law.State(first.TownAt(site.At)) == world.Fallen
	}) {
		t.Fatal("no town has fallen")
	}
	s.sail(nextDoor)
	s.Game = reloaded(t, s.Game, first)
	s.free().sail(func(v *view.Voyage) bool { return v.To == first.Province.ID() })
	want(t, "the realm", s.Here.Realm, first.Province.ID())
	want(t, "the ground is as it was left", slices.Equal(ground(), blasted), true)
	want(t, "the towns are as they were", slices.Equal(s.View().Law.Towns, towns), true)
	want(t, "the score", s.Campaign.Freed, 2)
}

func TestARealmThatTheLawHasLeftBeginsLate(t *testing.T) {
	s := &stage{Game: endless(3), t: t}
	s.Campaign.Days = 200
	told := ""
	s.free().chooseVoyage(func(o view.Option) bool { told = o.Detail; return nextDoor(o.Voyage) })
	want(t, "its dawns", s.View().Law.Dawns, world.MostLate)
	want(t, "that was told", strings.Contains(told, "3 dawns"), true)
}
