package bot_test

import (
	"testing"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/seed"
)

func BenchmarkCarefulSprint(b *testing.B) {
	c := content.Builtin()
	for code := seed.Code(1); b.Loop(); code++ {
		bot.Play(game.New(c, world.New(c, world.Settings{Seed: code, Rules: world.Rules})), bot.Careful, nil)
	}
}
