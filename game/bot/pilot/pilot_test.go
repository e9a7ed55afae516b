package pilot_test

import (
	"errors"
	"slices"
	"sync"
	"testing"

	"lawfall/game"
	"lawfall/game/bot/pilot"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

var builtin = sync.OnceValue(content.Builtin)

// seen draws a view: '@' the hero, '#' wall, ' ' unseen, '^' a trap, '~' lava, '$'
// gold, 'x' wares for sale.
func seen(rows ...string) *view.View {
	c, bounds := builtin(), grid.Box(0, 0, len(rows[0]), len(rows))
	v := &view.View{Content: c, Map: tile.NewMap(bounds), Place: view.Place{Address: view.Address{Depth: 1}}}
	for p := range bounds.Points() {
		v.Map.SetKind(p, tile.Ground)
		switch symbol := rows[p.Y][p.X]; symbol {
		case '@':
			v.Hero.At = p
		case '#', ' ', '~':
			v.Map.SetKind(p, map[byte]tile.Kind{'#': tile.Wall, '~': tile.Lava}[symbol])
		case '^':
			v.Map.SetProp(p, c.Props.Index("dart-trap"))
		case '$', 'x':
			v.Items = append(v.Items, view.Item{Treasure: item.Treasure{Stack: item.Stack{ID: "gold"}, At: p}, Manual: symbol == 'x'})
		}
	}
	return v
}

// follow walks the hero as the pilot says, and returns the tiles entered and why it stopped.
func follow(p *pilot.Pilot, v *view.View, each func()) ([]grid.Point, error) {
	var trail []grid.Point
	for range 50 {
		cmd, err := p.Next(v)
		if err != nil {
			return trail, err
		}
		v.Hero.At = v.Hero.At.Step(cmd.Dir)
		trail = append(trail, v.Hero.At)
		v.Items = slices.DeleteFunc(v.Items, func(it view.Item) bool { return it.At == v.Hero.At })
		each()
	}
	return trail, nil
}

func TestExploreDoesNothingRisky(t *testing.T) {
	v := seen(
		"x.$.@.^. ",
		"####.####",
		" .~.....$")
	v.Place.Arena = grid.Box(7, 2, 2, 1)
	trail, err := follow(pilot.Explore(), v, func() {})
	if want := []grid.Point{{X: 3}, {X: 2}}; !slices.Equal(trail, want) || err == nil || err.Error() != "The dart trap to the east is in the way." {
		t.Errorf("walked %v and stopped with %v, want only the gold at %v", trail, err, want)
	}
}

func TestAPilotStopsAtANewFoeOrAWound(t *testing.T) {
	for name, change := range map[string]func(*view.View){
		"foe":   func(v *view.View) { v.Actors = []view.Actor{{ID: 9, Name: "rat", Mind: view.Unaware}} },
		"wound": func(v *view.View) { v.Hero.Health-- },
	} {
		v := seen(".@.......")
		trail, err := follow(pilot.Walk(grid.Pt(8, 0)), v, func() { change(v) })
		if len(trail) != 1 || errors.Is(err, pilot.Arrived) {
			t.Errorf("after a %s it walked %v and said %q", name, trail, err)
		}
	}
}

func TestAPilotPassesAFarFoeUntilItHunts(t *testing.T) {
	v := seen("@........")
	trail, err := follow(pilot.Walk(grid.Pt(8, 0)), v, func() {
		v.Actors = []view.Actor{{ID: 9, Name: "rat", Mind: view.Unaware, Body: view.Body{At: grid.Pt(0, 6)}}}
		if v.Hero.At.X == 4 {
			v.Actors[0].Mind = view.Hunting
		}
	})
	if len(trail) != 4 || errors.Is(err, pilot.Arrived) {
		t.Errorf("it walked %v and said %q", trail, err)
	}
}

func TestRunStopsAtASidePassage(t *testing.T) {
	v := seen("####.###", "@.......", "########")
	if _, err := follow(pilot.Run(grid.East), v, func() {}); v.Hero.At.X != 4 || !errors.Is(err, pilot.Arrived) {
		t.Errorf("stopped at %v with %v", v.Hero.At, err)
	}
}

func TestTravelReachesEveryDungeonOnSafeGround(t *testing.T) {
	c := builtin()
	for code := range seed.Code(4) {
		plan := world.New(c, world.Settings{Seed: code, Rules: world.Rules})
		for _, site := range plan.Sites {
			if site.Floors == 0 {
				continue
			}
			g := game.New(c, plan)
			for p := pilot.Travel(plan.Route(c, plan.Start, site.At)); g.Hero.At != site.At; {
				for _, m := range g.Here.Monsters {
					m.Side = view.Ally
				}
				cmd, err := p.Next(g.View())
				if err == nil && g.View().Safe(g.Hero.At.Step(cmd.Dir)) {
					_, err = g.Do(cmd)
				} else if g.Turn++; err != nil {
					p, err = pilot.Travel(plan.Route(c, g.Hero.At, site.At)), nil
				}
				if err != nil || g.Turn > 1500 {
					t.Fatalf("seed %d: at %v after %d turns on the way to %s: %v", code, g.Hero.At, g.Turn, site.ID, err)
				}
			}
		}
	}
}

func TestExploreKeepsOutOfALair(t *testing.T) {
	v := seen("@.......$$")
	v.Items[1].Guarded = true
	if trail, _ := follow(pilot.Explore(), v, func() {}); len(trail) > 0 {
		t.Errorf("walked %v", trail)
	}
}

func TestOnwardStopsAtAnArenasGate(t *testing.T) {
	v := seen("@.........")
	v.Place.Arena = grid.Box(5, 0, 5, 1)
	v.Goal = view.Goal{Known: true, At: grid.Pt(9, 0)}
	if _, err := follow(pilot.Onward(), v, func() {}); v.Hero.At != grid.Pt(4, 0) || !errors.Is(err, pilot.Arrived) {
		t.Errorf("stopped at %v with %v, want the tile before the arena", v.Hero.At, err)
	}
}

func TestOnwardGoesRoundLavaAndPassesLoot(t *testing.T) {
	v := seen(
		"$@~..",
		"#...#")
	v.Goal = view.Goal{Known: true, At: grid.Pt(4, 0)}
	trail, err := follow(pilot.Onward(), v, func() {})
	if v.Hero.At != v.Goal.At || !errors.Is(err, pilot.Arrived) || slices.Contains(trail, grid.Pt(2, 0)) || len(v.Items) != 1 {
		t.Errorf("walked %v and stopped with %v", trail, err)
	}
}

// The forecast is of a walk that nothing holds up, so the land is emptied of monsters. Odd worlds go the way round.
func TestAJourneyTakesAboutAsLongAsForeseen(t *testing.T) {
	c, dawns := content.Builtin(), 0
	for code := range seed.Code(6) {
		g := game.New(c, world.New(c, world.Settings{Seed: code}))
		g.Tick += (g.View().Sky.ToDawn - 40) * state.TurnTicks
		to, start := g.Plan.Land.Pole, g.Tick
		j, ok := pilot.Foresee(g.View(), to, code%2 == 1)
		if !ok {
			t.Fatalf("world %d has no way to its citadel", code)
		}
		route, finder := pilot.Route{Waypoints: pilot.Waypoints(g.View(), to, code%2 == 1)}, new(pilot.Finder)
		for steps := 0; g.Hero.At != to; steps++ {
			g.Hero.Health = g.Hero.Full
			if len(g.Here.Monsters) > 0 {
				g.Here.Monsters = nil
				g = g.Clone()
			}
			cmd, ok := route.Step(g.View(), finder)
			if !ok || steps > 1000 || g.Play(cmd) != nil {
				t.Fatalf("world %d: the walk fails at %v", code, g.Hero.At)
			}
		}
		took := (g.Tick - start) / state.TurnTicks
		if dawns += j.Dawns; grid.Abs(took-j.Turns) > took/6 || !slices.Equal(j.Law.Towns, g.View().Law.Towns) {
			t.Errorf("world %d: the walk took %d turns and not %d, or other towns fell", code, took, j.Turns)
		}
		if trail := g.View().Trail; trail[0].At.Dist(g.Plan.Start) > 1 || trail[len(trail)-1].At.Dist(to) > 8 || trail[len(trail)-1].Dawns == 0 {
			t.Errorf("world %d: the run's trail is %v", code, trail)
		}
	}
	if dawns < 6 {
		t.Errorf("only %d dawns were foreseen", dawns)
	}
}
