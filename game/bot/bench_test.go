package bot_test

import (
	"testing"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/world"
	"lawfall/gen/seed"
)

func BenchmarkCarefulSprint(b *testing.B) {
	for code := seed.Code(1); b.Loop(); code++ {
		bot.Play(game.New(builtin(), world.New(builtin(), world.Settings{Seed: code, Rules: world.Rules})), bot.Careful, nil)
	}
}
