package rules_test

import (
	"slices"
	"strings"
	"testing"

	"lawfall/game"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
	"lawfall/gen/item"
	"lawfall/gen/seed"
)

// visit is a run in a generated world, whose hero a test can carry about.
type visit struct {
	*stage
	log string // all that has been said
}

func visiting(t *testing.T, code int, tune string) *visit {
	t.Helper()
	tuned, err := world.ParseTune(tune)
	if err != nil {
		t.Fatal(err)
	}
	v := &visit{stage: &stage{Game: game.New(builtin(), world.New(builtin(), world.Settings{Seed: seed.Code(code), Tune: tuned})), t: t}}
	v.Hero.Gold, v.Hero.Grown[item.Health] = 1000, 5000
	v.Tale.Opening.Stands = state.Deserted // A visit begins at the gate, with the opening behind it.
	v.Here.Monsters = slices.DeleteFunc(v.Here.Monsters, func(m *state.Actor) bool { return m.Origin.Kind == state.Staged })
	v.Here.Clouds = nil
	v.carry(v.Plan.Gate)
	v.Hero.Health = v.Hero.Full
	return v
}

func (v *visit) do(cmd game.Command) {
	v.t.Helper()
	v.stage.do(cmd)
	if v.Offer != nil {
		v.log += v.View().Offer.Text + "\n"
	}
	for _, e := range v.events {
		v.log += e.Text + "\n"
	}
}

func (v *visit) wait(turns int) {
	for range turns {
		v.do(game.Command{Verb: game.Wait})
	}
}

// carry sets the hero down on a tile, as if a save had been made there.
func (v *visit) carry(to grid.Point) {
	v.t.Helper()
	for _, m := range v.Here.Monsters {
		if m.At == to {
			m.At = v.Hero.At
		}
	}
	if v.Here.Map.Bounds.Has(to) {
		v.edit(func() { v.Hero.At = to })
	} else {
		v.Hero.At = to // the next turn brings the land there to life
	}
}

// twin returns a visit that goes on by itself from the same state.
func (v *visit) twin() *visit { return &visit{stage: &stage{Game: v.Clone(), t: v.t}} }

// stepOnto walks on to a tile, or into whoever stands there, from beside it.
func (v *visit) stepOnto(at grid.Point) {
	v.t.Helper()
	for d := range grid.Dirs {
		from := at.Step(d)
		if v.Content.Tiles().Safe(v.Here.Map.At(from)) && !slices.ContainsFunc(v.Here.Monsters, func(m *state.Actor) bool { return m.At == from }) {
			v.carry(from)
			v.do(game.Command{Verb: game.Move, Dir: d.Turn(4)})
			return
		}
	}
	v.t.Fatalf("there is no room beside %v", at)
}

func (v *visit) person(trade string) *state.Actor {
	i := slices.IndexFunc(v.Here.Monsters, func(m *state.Actor) bool { return m.Role == trade })
	if i < 0 {
		return nil
	}
	return v.Here.Monsters[i]
}

// goTo carries the hero to a tile of the surface, and lets the place come to life.
func (v *visit) goTo(at grid.Point) {
	v.carry(at)
	v.wait(4)
}

// talkTo finds someone in the first town and walks into them.
func (v *visit) talkTo(trade string) {
	v.t.Helper()
	if v.goTo(v.Plan.Sites[0].At); v.person(trade) == nil {
		v.t.Fatalf("there is no %s", trade)
	}
	v.stepOnto(v.person(trade).At)
}

// option returns the index of the open offer's option that starts with the words, or -1.
func (v *visit) option(words string) int {
	if v.Offer == nil {
		return -1
	}
	return slices.IndexFunc(v.View().Offer.Options, func(o view.Option) bool { return strings.HasPrefix(o.Label, words) })
}

func (v *visit) choose(words string) {
	v.t.Helper()
	if v.option(words) < 0 {
		v.t.Fatalf("%q is not on offer: %+v", words, v.Offer)
	}
	v.do(game.Command{Verb: game.Choose, Slot: v.option(words)})
}

// kill fights a townsperson to the death.
func (v *visit) kill(trade string) {
	v.t.Helper()
	v.talkTo(trade)
	v.choose("Draw steel")
	for m := v.person(trade); m.Health > 0; {
		v.stepOnto(m.At)
	}
}

// enter goes down the stairs of the first dungeon.
func (v *visit) enter() {
	v.goTo(v.Plan.Sites[len(v.Plan.Land.Towns)].At)
	v.do(game.Command{Verb: game.Act})
}
