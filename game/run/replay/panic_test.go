package replay_test

import (
	"testing"
	"time"

	"lawfall/game"
	"lawfall/game/run/replay"
	"lawfall/game/world"
	"lawfall/gen/content"
)

func TestALinkLeadsIntoAPanicInTheRules(t *testing.T) {
	c := content.Builtin()
	for _, before := range []int{0, replay.CheckTurns - 1, replay.CheckTurns} {
		recorder := replay.NewRecorder(game.New(c, world.New(c, world.Settings{Seed: 1, Tune: world.Tune{Opening: "thief"}})))
		for range before {
			_, _ = recorder.Do(game.Command{Verb: game.Wait}, 0)
		}
		fatal := game.Command{Verb: game.Move, Dir: 1}
		func() {
			defer func() { _ = recover() }()
			recorder.Game.Here = nil
			_, _ = recorder.Do(fatal, 0)
			t.Fatal("a game with no place did not panic")
		}()
		link, err := world.ParseLink(recorder.Reproduction().Link("https://example.org/"), time.Time{})
		if err != nil {
			t.Fatal(err)
		}
		if got, err := replay.FromLink(link); err != nil || got.Turns != before+1 || got.Commands[before] != fatal {
			t.Errorf("after %d turns the link holds %+v: %v", before, got, err)
		}
	}
}
