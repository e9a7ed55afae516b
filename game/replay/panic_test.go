package replay_test

import (
	"fmt"
	"testing"
	"time"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/replay"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
)

func TestALinkRepeatsAPanicInTheRules(t *testing.T) {
	cause := func(work func()) (text string) {
		defer func() { text = fmt.Sprint(recover()) }()
		work()
		return ""
	}
	c := content.Builtin()
	c.Rooms = content.Table[content.RoomEntry]{} // No floor can be made.
	recorder := replay.NewRecorder(game.New(c, world.New(c, world.Settings{Seed: 1})))
	first := cause(func() {
		bot.Drive(recorder.Game, bot.Rush, func(cmd game.Command) ([]view.Event, error) { return recorder.Do(cmd, 0) })
	})
	link, err := world.ParseLink(recorder.Reproduction().Link("https://example.org/"), time.Time{})
	if err != nil {
		t.Fatal(err)
	}
	recording, err := replay.FromLink(link)
	if err != nil {
		t.Fatal(err)
	}
	if again := cause(func() { _, _ = replay.Verify(c, recording) }); first == fmt.Sprint(nil) || again != first {
		t.Errorf("the run panicked with %s, and its link with %s", first, again)
	}
}
