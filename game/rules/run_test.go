package rules_test

import (
	"slices"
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
	"lawfall/gen/species"
	"lawfall/gen/tile"
)

func stored(t *testing.T, g *game.Game) *game.Game {
	t.Helper()
	data, err := cbor.Marshal(g.State)
	loaded := new(state.State)
	if err == nil {
		err = cbor.Unmarshal(data, loaded)
	}
	if err == nil {
		g, err = game.Resume(g.Content, g.Plan, loaded)
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// Random commands are given from all through a careful run, with a pack of random
// items, so that they meet dungeons, bosses and every effect. Each stretch is then
// played again on a stored copy, which must agree, and must leave the run alone.
func TestRandomCommandsNeverPanicAndAlwaysReplay(t *testing.T) {
	c, given := builtin(), 0
	for code := seed.Code(1); given < sweep.Size(100_000, 1_000_000); code++ {
		plan := world.New(c, world.Settings{Seed: code, Rules: world.Rules})
		g, r, monkey := game.New(c, plan), code.Seed().Rand(), bot.New(bot.Random, plan)
		bot.Play(g, bot.Careful, func(game.Command) {
			if g.Turn%100 != 0 {
				return
			}
			before, wild := g.Hash(), withRandomPack(g, r)
			twin := stored(t, wild)
			for i := 0; i < 400 && wild.Outcome == view.Unfinished; i, given = i+1, given+1 {
				cmd := monkey.Next(wild.View())
				foretold := wild.Preview(cmd).Err
				_, err := wild.Do(cmd)
				if _, again := twin.Do(cmd); (err == nil) != (again == nil) || (err == nil) != (foretold == nil) {
					t.Fatalf("seed %d, turn %d: %+v gave %v, %v again, and %v foretold", code, wild.Turn, cmd, err, again, foretold)
				}
			}
			if wild.Hash() != twin.Hash() || wild.Hash() != stored(t, wild).Hash() || g.Hash() != before {
				t.Fatalf("seed %d: the copies differ after turn %d", code, g.Turn)
			}
		})
	}
}

// far starts a run with no foes to interrupt, and returns a way to stand anywhere.
func far(t *testing.T) (*stage, func(grid.Point)) {
	t.Helper()
	s := &stage{Game: game.New(builtin(), sprint()), t: t}
	return s, func(p grid.Point) {
		s.bear(&s.Hero.Actor, "invisible", 9).edit(func() { s.Hero.At = p }).wait(1)
	}
}

func TestChangesToTheLandLast(t *testing.T) {
	s, stand := far(t)
	var target grid.Point
	for p := range s.Here.Map.Bounds.Grow(-8).Points() {
		if s.kind(p.X, p.Y) == tile.Grass && s.View().Safe(p.Add(grid.Pt(-1, 0))) && s.View().Safe(p) {
			target = p
		}
	}
	stand(target.Add(grid.Pt(-1, 0)))
	s.use("tinderbox", 1, 0)
	stand(s.Plan.Sites[len(s.Plan.Sites)-1].At)
	stand(s.Plan.Sites[slices.IndexFunc(s.Plan.Sites, func(site world.Site) bool { return site.Kind == world.Citadel })].At)
	want(t, "the tile is live from far off", s.Here.Map.Bounds.Has(target), false)
	stand(target)
	want(t, "the burnt grass", s.kind(target.X, target.Y), tile.Ash)
}

func TestTheCitadelNeedsItsSeals(t *testing.T) {
	s, stand := far(t)
	stand(s.Plan.Sites[slices.IndexFunc(s.Plan.Sites, func(site world.Site) bool { return site.Kind == world.Citadel })].At)
	if _, err := s.Do(game.Command{Verb: game.Act}); err == nil {
		t.Fatal("it opened with none")
	}
	s.edit(func() { s.Cleared = []int{1, 2} }).act()
	want(t, "depth", s.Here.Depth, 1)
}

func TestDawnsRaiseDangerUpToACap(t *testing.T) {
	s, _ := far(t)
	day := world.Sprint.Scale().Day * state.TurnTicks
	site := slices.IndexFunc(s.Plan.Sites, func(site world.Site) bool { return site.Kind == world.Dungeon })
	level := func(days int) int { s.Tick = days * day; return s.View().Sites[site].Level }
	want(t, "danger rises", level(3) > level(0), true)
	want(t, "danger after many days", level(100), level(world.Sprint.Scale().Dawns))
}

func TestOnlyTheLiveBlocksAreKeptOnAWalk(t *testing.T) {
	c := builtin()
	plan := world.New(c, world.Settings{Seed: 3, Rules: world.Rules, Length: world.Epic})
	s := &stage{Game: game.New(c, plan), t: t}
	tiles := len(s.Here.Map.Cells)
	for x := 40; x < 2000; x += 16 {
		s.bear(&s.Hero.Actor, "floating", 9).edit(func() { s.Hero.At, s.Hero.Health = grid.Pt(x, 1000), s.Hero.Full }).wait(1)
	}
	if len(s.Here.Map.Cells) != tiles || len(s.Here.Monsters) > 150 || len(s.Blocks) > 60 {
		t.Errorf("%d tiles and %d monsters are live, and %d of 600 blocks passed are stored", len(s.Here.Map.Cells), len(s.Here.Monsters), len(s.Blocks))
	}
}

func TestWeatherAndNightMatter(t *testing.T) {
	s, _ := far(t)
	seen := map[string]int{}
	for turn := 0; turn < 60_000; turn += 50 {
		v := s.edit(func() { s.Tick = turn * state.TurnTicks }).View()
		sky := v.Sky.Weather
		if view.Night(v.Sky.Minute) {
			sky += " night"
		}
		if _, met := seen[sky]; met {
			continue
		}
		for p := range v.Map.Bounds.Points() {
			if v.Visible.At(p) {
				seen[sky]++
			}
		}
		if sky == "rain" {
			wet := &stage{Game: s.Clone(), t: t}
			wet.bear(&wet.Hero.Actor, item.Burning, 9).wait(1)
			want(t, "burning in the rain", wet.Hero.Has(item.Burning), false)
		}
	}
	if seen["fog"] == 0 || seen["rain"] == 0 || seen["fog"] >= seen["clear"] || seen["clear night"] >= seen["clear"] {
		t.Errorf("tiles in sight: %v", seen)
	}
}

func TestASealCalmsTheLandRoundItsDungeon(t *testing.T) {
	s, stand := far(t)
	site := slices.IndexFunc(s.Plan.Sites, func(site world.Site) bool { return site.Kind == world.Dungeon })
	s.Tick = 4 * world.Sprint.Scale().Day * state.TurnTicks
	stand(s.Plan.Sites[site].At)
	before := s.View().Place.Level
	s.edit(func() { s.Cleared = []int{site} })
	want(t, "danger falls", s.View().Place.Level < before, true)
}

func TestASealTakenAfterMeetingTheTyrantStillTakesAPower(t *testing.T) {
	settings := sprint().Settings
	settings.Tune.Floor = "citadel/2"
	s := &stage{Game: game.New(builtin(), world.New(builtin(), settings)), t: t}
	s.edit(func() { s.Offer = nil }).act()
	s.edit(func() { s.Cleared = []int{1, 2, 3, 4} }).act()
	tyrant := slices.IndexFunc(s.Here.Monsters, func(m *state.Actor) bool { return m.Rank == species.Tyrant })
	want(t, "powers taken", s.monster(tyrant).Stripped, 2)
}

func TestNoLeapEndsWhereThereIsNoWayOut(t *testing.T) {
	s, _ := far(t)
	ring := grid.Around(s.Hero.At.Add(grid.Pt(3, 0)), 1)
	s.hold(0, "rod-of-blinking").edit(func() {
		for p := range ring.Grow(2).Points() {
			s.Here.Map.Set(p, tile.Cell{Kind: tile.Ground})
			if ring.Has(p) && p != ring.Centre() {
				s.Here.Map.SetKind(p, tile.Cliff)
			}
		}
	})
	want(t, "into the ring is refused", s.Preview(game.Command{Verb: game.Use, Target: grid.Pt(3, 0)}).Err != nil, true)
	s.use("rod-of-blinking", 5, 0)
	want(t, "over it", s.Hero.At, ring.Centre().Add(grid.Pt(2, 0)))
}
