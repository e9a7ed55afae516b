package rules_test

import (
	"slices"
	"strings"
	"testing"

	"lawfall/game"
	"lawfall/game/rules/state"
	"lawfall/game/rules/turn"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/overworld"
	"lawfall/gen/seed"
	"lawfall/gen/tile"
)

// nearDawn sets the clock to the last turn before the dawn of that number.
func nearDawn(g *game.Game, dawn int) {
	clock := turn.Attach(g.Content, g.Plan, g.State).Clock()
	g.Tick += clock.ToDawn() + (dawn-1-clock.Dawns())*g.Plan.Length.Scale().Day*state.TurnTicks - 1
}

// watch lets the law cross the live land, with the hero unseen.
func (v *visit) watch(each func()) {
	v.t.Helper()
	v.bear(&v.Hero.Actor, "invisible", 200)
	for turns := 0; turns < 2 || len(v.Here.Wave.Stale) > 0 || v.Here.Wave.Reach < 6*overworld.BlockSize && len(v.Here.Wave.Changes) > 0; turns++ {
		if v.wait(1); turns > 100 {
			v.t.Fatal("the change never ends")
		}
		each()
	}
}

func TestADawnCrossesTheLandAndSparesTheHero(t *testing.T) {
	changed := 0
	for code := range 6 {
		v := visiting(t, code, "")
		plots := v.Plan.Land.Plots()
		v.goTo(plots[seed.Seed(code).Below(len(plots))].At)
		v.edit(func() { v.Here.Monsters = nil })
		mark := tile.Cell{Kind: tile.Rubble, Prop: uint16(v.Content.Props.Index("milestone"))}
		own, left := v.Hero.At.Add(grid.Pt(5, 0)), v.Hero.At.Add(grid.Pt(-5, 0))
		turn.Attach(v.Content, v.Plan, v.State).SetCell(own, mark)
		v.Here.Treasure = append(v.Here.Treasure, state.Treasure{Treasure: item.Treasure{Stack: item.Stack{ID: "tinderbox", Count: 1}, At: left}, Seen: true})
		v.Here.Map.Set(left, tile.Cell{Kind: tile.Ground})
		before, last := v.Here.Map.Clone(), v.Here.Map.Clone()
		nearDawn(v.Game, 9)
		v.watch(func() {
			moved := 0
			for i, cell := range v.Here.Map.Cells {
				if was := last.Cells[i]; cell != was {
					if moved++; last.Point(i).Dist(v.Hero.At) <= 2 && (cell.Kind != was.Kind || cell.Prop != was.Prop) && !was.Kind.Flammable() {
						t.Errorf("world %d: %v beside the hero becomes %v", code, was, cell)
					}
				}
			}
			if last = v.Here.Map.Clone(); moved > len(last.Cells)/6 {
				t.Errorf("world %d: %d tiles change in one turn", code, moved)
			}
		})
		law, astray := v.View().Law, 0
		for _, block := range v.Here.Live {
			made := law.Block(block.At).Map
			for at := range made.Bounds.Points() {
				if made.At(at) != before.At(at) {
					changed++
				}
				if made.At(at) != v.Here.Map.At(at) && at.Dist(v.Hero.At) > overworld.Spacing &&
					!slices.ContainsFunc(block.Patches, func(p state.Patch) bool { return p.At == at }) {
					astray++
				}
			}
		}
		want(t, "tiles that differ from the law's, but for those under monsters", astray <= len(v.Here.Monsters), true)
		for range 2 { // while live, and once made again
			want(t, "the hero's own work", v.Here.Map.At(own).Prop, mark.Prop)
			want(t, "the ground under what was left", v.Content.Tiles().Safe(v.Here.Map.At(left)), true)
			here := v.Hero.At
			v.goTo(grid.Pt(here.X, (here.Y+192)%384))
			v.goTo(here)
		}
	}
	want(t, "much of the land changed", changed > 6*1000, true)
}

func TestAFallenTownHasNoPeopleAndNothingToSell(t *testing.T) {
	v := visiting(t, 3, "")
	v.goTo(v.Plan.Sites[0].At)
	wares := func() bool {
		return slices.ContainsFunc(v.Here.Treasure, func(t state.Treasure) bool { return t.Price > 0 && v.Plan.TownAt(t.At) == 0 })
	}
	falls := v.View().Law.FallsIn(0)
	nearDawn(v.Game, falls-1)
	v.watch(func() {})
	want(t, "the siege is told", strings.Contains(v.log, v.Plan.Sites[0].Name+" is besieged, and will fall in 1 dawn."), true)
	want(t, "a besieged town trades", wares() && v.person("innkeeper") != nil, true)
	nearDawn(v.Game, falls)
	v.watch(func() {})
	want(t, "the fall is told", strings.Contains(v.log, v.Plan.Sites[0].Name+" has fallen."), true)
	want(t, "its state", v.View().Sites[0].State, world.Fallen)
	want(t, "wares while it is watched", wares(), false)
	v.goTo(v.Plan.Land.Pole)
	v.edit(func() { v.Cleared = []int{len(v.Plan.Land.Towns)} })
	v.goTo(v.Plan.Sites[0].At)
	want(t, "wares or people on coming back with a seal", wares() || v.person("innkeeper") != nil, false)
}

// BenchmarkDawnOutdoors plays the turns in which an epic world's middle dawn crosses the land round a dungeon.
func BenchmarkDawnOutdoors(b *testing.B) {
	const turns = 40
	start := game.New(builtin(), world.New(builtin(), world.Settings{Seed: 1, Length: world.Epic}))
	start.Hero.At, start.Hero.Health = start.Plan.Sites[len(start.Plan.Land.Towns)].At, 1<<20
	wait := func(g *game.Game) {
		if err := g.Play(game.Command{Verb: game.Wait}); err != nil {
			b.Fatal(err)
		}
	}
	wait(start)
	nearDawn(start, 16)
	for b.Loop() {
		g := start.Clone()
		for range turns {
			wait(g)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*turns), "ns/turn")
}
