package pipe

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lawfall/game"
	"lawfall/game/rules/state"
	"lawfall/game/world"
	"lawfall/gen/grid"
)

func TestOneLineMakesSeveralDealsAndTheDecreesAreListed(t *testing.T) {
	g := begin(world.Settings{Tune: world.Tune{Floor: "dungeon-1/2", Decree: 2}})
	g.Here.Monsters = slices.DeleteFunc(g.Here.Monsters, func(m *state.Actor) bool { return m.Species != world.Trader })
	for d := range grid.Dirs {
		if p := g.Here.Monsters[0].At.Step(d); g.Content.Tiles().Safe(g.Here.Map.At(p)) && g.Here.TreasureAt(p) < 0 {
			g.Hero.At, g.Hero.Gold = p, 500
		}
	}
	g, err := game.Resume(g.Content, g.Plan, g.State)
	if err != nil {
		t.Fatal(err)
	}
	open := replies(t, play(t, g, "act\n", true))[1]
	if len(open.Decrees) != 2 || open.Offer == nil {
		t.Fatalf("the decrees are %q, and the offer %+v", open.Decrees, open.Offer)
	}
	options := open.Offer.Options
	buy := slices.IndexFunc(options, func(o option) bool { return o.Price > 0 })
	sell := slices.IndexFunc(options, func(o option) bool { return strings.HasPrefix(o.Label, "Sell a bomb") })
	after := replies(t, play(t, g, fmt.Sprintf("choose %d; choose %d\n", buy+1, sell+1), true))[1]
	if after.Hero.Gold != 500-options[buy].Price+options[sell].Pays || !after.Offer.Options[buy].Gone || !after.Offer.Options[sell].Gone {
		t.Errorf("%d gold is left, and the offer is %+v", after.Hero.Gold, after.Offer)
	}
}
