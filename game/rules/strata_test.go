package rules_test

import (
	"slices"
	"testing"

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

// alone takes every monster away, as the tests of digging are not about them.
func (s *stage) alone() *stage { return s.edit(func() { s.Here.Monsters = nil }) }

// underSinkhole starts a run at the foot of a sinkhole's ladder, and returns where that is.
func underSinkhole(t *testing.T) (*stage, grid.Point) {
	t.Helper()
	s, stand := far(t)
	hole := s.Plan.Ground(s.Content).Sinkholes(s.Plan.Land.Bounds())[0]
	stand(hole)
	want(t, "the sinkhole's prompt", s.alone().View().Act, "Climb down to the soil")
	s.act()
	want(t, "the place", s.Here.Address, view.Address{Depth: -1})
	return s.alone(), hole
}

// face puts the hero a step off any ladder, with a kind of tile to the east, and returns that tile.
func (s *stage) face(kind tile.Kind) grid.Point {
	s.edit(func() {
		s.Hero.At = s.Hero.At.Step(grid.North)
		s.Here.Map.SetKind(s.Hero.At, tile.Ground)
		s.Here.Map.SetKind(s.Hero.At.Step(grid.East), kind)
	})
	return s.Hero.At.Step(grid.East)
}

// choose answers the open offer with the option that fits.
func (s *stage) chooseWhere(fits func(view.Option) bool) {
	s.t.Helper()
	s.do(game.Command{Verb: game.Choose, Slot: slices.IndexFunc(s.View().Offer.Options, fits)})
}

func rises(o view.Option) bool { return o.Rises }

func TestDiggingCostsTheDaylightThatIsShown(t *testing.T) {
	for _, tool := range []string{"bandage", "pick"} {
		s, _ := underSinkhole(t)
		s.edit(func() { clear(s.Hero.Slots[:view.PackSlots]) }).hold(0, tool)
		to, tick, shown := s.face(tile.Ore), s.Tick, s.View().Place.DigTurns
		s.move(grid.East)
		want(t, "turns shown with a "+tool, shown, map[string]int{"bandage": 3, "pick": 2}[tool])
		want(t, "ticks", s.Tick-tick, shown*state.TurnTicks)
		want(t, "the hero", s.Hero.At, to)
		want(t, "ore", s.Hero.Ore, 1)

		tick = s.Tick
		s.act()
		want(t, "ticks to think of a shaft", s.Tick, tick)
		s.do(game.Command{Verb: game.Choose, Slot: 2})
		want(t, "ticks for a shaft", s.Tick-tick, map[string]int{"bandage": 16, "pick": 8}[tool]*state.TurnTicks)
		want(t, "the layer", s.Here.Layer(), 2)
		want(t, "underfoot", s.Here.Map.At(to).Kind, tile.Ladder)
	}
}

func TestNobodyDigsWithAHunterBesideThem(t *testing.T) {
	s, _ := underSinkhole(t)
	s.face(tile.Wall)
	s.edit(func() {
		at := s.Hero.At.Step(grid.South)
		s.Here.Monsters = []*state.Actor{{Body: view.Body{At: at, Health: 9, Full: 9}, ID: 1000, Label: state.Label{Species: "toad"}, Mind: view.Hunting}}
	})
	want(t, "a tunnel is refused", s.Preview(game.Command{Verb: game.Move, Dir: grid.East}).Err != nil, true)
	want(t, "the prompt", s.View().Act, "")
}

func TestBombsAndPicksOpenTheGroundButNotATown(t *testing.T) {
	for _, id := range []string{"bomb", "pick"} {
		s, stand := far(t)
		hole := s.Plan.Ground(s.Content).Sinkholes(s.Plan.Land.Bounds())[0]
		stand(hole)
		reach := map[string]int{"bomb": 3, "pick": 1}[id]
		s.alone().edit(func() { s.Here.Map.FillRect(grid.Around(hole, 4), tile.Cell{Kind: tile.Ground}) }).use(id, reach, 0)
		want(t, "the ground after a "+id, s.kind(hole.X+reach, hole.Y), tile.Shaft)

		square := s.Plan.Sites[0].At
		stand(square)
		s.alone().hold(0, id)
		_, _ = s.Do(game.Command{Verb: game.Use, Target: grid.Pt(reach, 0)})
		want(t, "a shaft in town", s.kind(square.X+reach, square.Y) == tile.Shaft, false)
	}
}

func TestABombMinesInOneTurn(t *testing.T) {
	s, _ := underSinkhole(t)
	s.edit(func() {
		s.Here.Map.FillRect(grid.Around(s.Hero.At, 5), tile.Cell{Kind: tile.Ground})
		s.Here.Map.FillRect(grid.Box(s.Hero.At.X+4, s.Hero.At.Y-1, 1, 3), tile.Cell{Kind: tile.Ore})
	})
	tick := s.Tick
	s.use("bomb", 3, 0)
	want(t, "ore", s.Hero.Ore, 3)
	want(t, "ticks", s.Tick-tick, state.TurnTicks)
}

func TestOnlyOreBuysForgingAndEachSealMakesRoomForOne(t *testing.T) {
	s, _ := underSinkhole(t)
	s.face(tile.Anvil)
	try := func(option int) error {
		s.move(grid.East)
		_, err := s.Do(game.Command{Verb: game.Choose, Slot: option})
		return err
	}
	s.edit(func() { s.Hero.Gold = 10_000 })
	want(t, "gold is refused", try(1) != nil, true)
	offer := s.View().Offer.Options
	want(t, "prices", [3]int{offer[1].Ore, offer[2].Ore, offer[3].Ore}, [3]int{6, 20, 56})
	s.edit(func() { s.Hero.Ore = 100 })
	want(t, "the first", try(2), nil)
	want(t, "ore left", s.Hero.Ore, 80)
	want(t, "it is borne", slices.Contains(s.Hero.Gifts, offer[2].Item), true)
	want(t, "a second is refused", try(1) != nil, true)
	s.edit(func() {
		s.Cleared = []int{slices.IndexFunc(s.Plan.Sites, func(s world.Site) bool { return s.Floors > 0 })}
	})
	want(t, "a second, after a seal", try(2), nil)
	want(t, "it is another", s.Hero.Gifts[len(s.Hero.Gifts)-1] != offer[2].Item, true)
}

func TestATunnelPassesUnderABarrier(t *testing.T) {
	const width = 8 // tiles
	s, stand := far(t)
	land := s.Plan.Land
	for c := range land.Clearings(land.Bounds(), 0) {
		beyond := land.NearestClearing(c.At.Add(grid.Pt(2*width, 0)))
		if kind := land.TerrainAt(c.At.Add(grid.Pt(width, 0))); !kind.Solid() || beyond.Dist(c.At.Add(grid.Pt(2*width, 0))) > 2 || s.Plan.BuiltOn(c.At) {
			continue
		}
		stand(c.At)
		s.alone().edit(func() { s.Here.Map.SetKind(c.At, tile.Shaft) }).act()
		for s.Hero.At != beyond {
			s.alone().edit(func() { s.Hero.Health = s.Hero.Full }).move(s.Hero.At.Toward(beyond))
		}
		if s.alone().act(); s.Offer != nil {
			s.chooseWhere(rises)
		}
		want(t, "outdoors", s.Here.Outdoors(), true)
		want(t, "the hero", s.Hero.At, beyond)
		want(t, "the way back", s.View().Act, "Climb down to the soil")
		return
	}
	t.Fatal("this world has no barrier to pass under")
}

func TestAStratumKeepsOnlyWhatWasChangedAndSeen(t *testing.T) {
	s, hole := underSinkhole(t)
	dug := s.face(tile.Wall)
	s.move(grid.East)
	known := s.View().Map.Clone()
	s.edit(func() { s.Hero.At = hole }).act()
	blocks, patches := 0, 0
	for _, b := range s.Blocks {
		if b.Layer == 1 {
			blocks, patches = blocks+1, patches+len(b.Patches)
		}
	}
	if blocks == 0 || blocks > 4 || patches != 1 || len(s.Shelf) != 0 {
		t.Errorf("one tile dug is kept as %d patches in %d blocks, and %d places", patches, blocks, len(s.Shelf))
	}
	s.Game = stored(t, s.Game)
	s.alone().act()
	want(t, "the dug tile", s.Here.Map.At(dug).Kind, tile.Rubble)
	for p := range grid.Around(hole, 8).Points() {
		if known.At(p).Kind != tile.Void && s.View().Map.At(p).Kind == tile.Void {
			t.Fatalf("%v has been forgotten", p)
		}
	}
}

// buried returns a game with the hero put anywhere at all under the world, sea and all, and then a few layers further by hand.
func buried(t *testing.T, n int) *game.Game {
	t.Helper()
	r := seed.Seed(n).Rand()
	s := &stage{Game: nthGame(n), t: t}
	at := grid.Pt(r.Below(s.Plan.Land.Bounds().W()), r.Below(s.Plan.Land.Bounds().H()))
	s.bear(&s.Hero.Actor, "floating", 2).edit(func() { s.Hero.At = at }).wait(1)
	s.alone().edit(func() { s.Here.Map.Set(at, tile.Cell{Kind: tile.Shaft}); s.Offer = nil }).act()
	for range r.Below(len(s.Content.Layers())) {
		if s.alone().edit(func() { s.Here.Map.Set(s.Hero.At, tile.Cell{Kind: tile.Shaft}) }).View().Act != "" {
			s.act()
		}
	}
	return s.Game
}

// The hero makes any mess with any tools, loses them all, and must then reach a trail. Health is kept up, since to die is not to be stranded.
func TestNobodyIsEverStrandedUnderground(t *testing.T) {
	const messTurns, mostTurns = 60, 300
	var search grid.Search
	var n tally
	longest := 0
	for i := range sweep.Size(24, 2000) {
		r := seed.Seed(i).Rand()
		g := withRandomPack(buried(t, i), r)
		g.Hero.Grown[item.Health], g.Hero.Grown[item.Might] = 100_000, 500
		g = g.Clone()
		g.Hero.Health = g.Hero.Full
		w, monkey := witness{tally: &n, t: t, g: g, chance: r}, bot.New(bot.Random, g.Plan)
		for turn := 0; turn < messTurns && g.Here.Layer() > 0 && g.Hero.Health > g.Hero.Full/2; turn++ {
			v := g.View()
			w.check(v, monkey.Next(v))
		}
		clear(g.Hero.Slots[:view.PackSlots])
		hash := g.Hash()
		g = stored(t, g)
		want(t, "the hash of the saved game", g.Hash(), hash)
		player, began := bot.New(bot.Careful, g.Plan), g.Turn
		for tries := 0; !g.Here.Outdoors(); tries++ {
			if g.Hero.Health = g.Hero.Full; tries > mostTurns {
				t.Fatalf("game %d: still at %v in layer %d", i, g.Hero.At, g.Here.Layer())
			}
			_, _ = g.Do(player.Next(g.View()))
		}
		longest = max(longest, g.Turn-began)
		reached := search.Flood(g.Here.Map.Bounds, 100, func(p grid.Point) bool { return g.Content.Tiles().Safe(g.Here.Map.At(p)) }, g.Hero.At)
		if !slices.ContainsFunc(reached, g.Plan.Land.Junction) || g.Plan.Route(g.Content, g.Hero.At, g.Plan.Start) == nil {
			t.Fatalf("game %d: came up at %v, from where no trail can be reached", i, g.Hero.At)
		}
	}
	t.Logf("the longest way out took %d commands; %d previews were held to", longest, n.commands.Load())
}

func TestWhatIsShownIsWhatHappensToAMiner(t *testing.T) {
	var n tally
	forged, runs := 0, sweep.Size(6, 200)
	for i := range runs {
		g := nthGame(i)
		w, player := witness{tally: &n, t: t, g: g, chance: seed.Seed(i).Rand()}, bot.New(bot.Miner, g.Plan)
		for tries := 0; tries < 300 && g.Outcome == view.Unfinished && !g.Here.OnFloor(); tries++ {
			v := g.View()
			w.check(v, player.Next(v))
		}
		if slices.ContainsFunc(g.Hero.Gifts, func(s item.Stack) bool { return g.Content.Resolve(s).Kind == item.Forging }) {
			forged++
		}
	}
	if t.Logf("%d of %d forged before their first dungeon", forged, runs); forged == 0 {
		t.Error("a miner should find a sinkhole, ore and an anvil on the way")
	}
}
