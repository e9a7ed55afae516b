package replay_test

import (
	"testing"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/run/replay"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/seed"
)

func BenchmarkVerify(b *testing.B) {
	var runs []*replay.Recording
	turns := 0
	for code := range seed.Code(6) {
		recorder := replay.NewRecorder(game.New(builtin(), world.New(builtin(), world.Settings{Seed: code, Rules: world.Rules})))
		bot.Drive(recorder.Game, bot.Careful, func(cmd game.Command) ([]view.Event, error) { return recorder.Do(cmd, 0) })
		runs, turns = append(runs, recorder.Recording()), turns+recorder.Turns
	}
	for b.Loop() {
		for _, r := range runs {
			if _, err := replay.Verify(builtin(), r); err != nil {
				b.Fatal(err)
			}
		}
	}
	b.ReportMetric(float64(turns*b.N)/b.Elapsed().Seconds(), "turns/s")
}
