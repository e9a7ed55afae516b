package rules_test

import (
	"testing"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/rules/state"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/seed"
	"lawfall/gen/seed/sweep"
)

func dash(code int) *game.Game {
	return game.New(builtin(), world.New(builtin(), world.Settings{Seed: seed.Code(code), Rules: world.Rules, Length: world.Dash, Difficulty: world.Easy}))
}

func TestASiegeGivesThreeBoonsAndThenTheDawn(t *testing.T) {
	for code := range sweep.Size(6, 300) {
		g := dash(code)
		player, boons := bot.New(bot.Careful, g.Plan), 0
		for tries := 0; tries < 1000 && (g.Tale.Opening.Stands == state.Playing || g.Offer != nil); tries++ {
			v := g.View()
			binding := v.Offer != nil && v.Offer.Binding
			if _, err := g.Do(player.Next(v)); err == nil && binding {
				boons++
			}
		}
		if v := g.View(); g.Tale.Opening.Stands != state.Achieved || boons != 3 || v.Sky.Day != 2 || v.Goal.At != v.Sites[0].At {
			t.Errorf("seed %d: the siege stands at %v with %d boons on day %d, and the goal is %q", code, g.Tale.Opening, boons, v.Sky.Day, v.Goal.Text)
		}
	}
}

func TestADashCanBeWonWithoutItsSiege(t *testing.T) {
	for code := range 10 {
		g := dash(code)
		for runner := bot.New(bot.Rush, g.Plan); g.Here.Outdoors() && g.Turn < 100; {
			_, _ = g.Do(runner.Next(g.View())) // It tries something else when it is refused.
		}
		if bot.Drive(g, bot.Careful, g.Do); g.Outcome == view.Won && g.Tale.Opening.Stands == state.Deserted {
			return
		}
	}
	t.Error("no easy dash was won by going straight down")
}
