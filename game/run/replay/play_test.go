package replay_test

import (
	"errors"
	"slices"
	"sync"
	"testing"
	"time"

	"lawfall/game"
	"lawfall/game/bot"
	"lawfall/game/run/replay"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/content"
	"lawfall/gen/seed"
	"lawfall/gen/seed/sweep"
)

var builtin = sync.OnceValue(content.Builtin)

// botRun records the careful bot at a brisk person's pace, with the hash after each turn if asked.
func botRun(code seed.Code, hashes *[]uint64) *replay.Recording {
	const mostTurns, pace = 8000, 300 * time.Millisecond
	r := replay.NewRecorder(game.New(builtin(), world.New(builtin(), world.Settings{Seed: code})))
	player, clock := bot.New(bot.Careful, r.Game.Plan), time.Duration(0)
	for tries := 0; r.Outcome == view.Unfinished && tries < mostTurns; tries++ {
		if hashes != nil && len(*hashes) == r.Turns {
			*hashes = append(*hashes, r.Game.Hash())
		}
		_, _ = r.Do(player.Next(r.Game.View()), clock)
		clock += time.Duration(code.Seed().Nth(tries).Below(int(2 * pace)))
	}
	return r.Recording()
}

// wins is the bot's first few winning sprints.
var wins = sync.OnceValue(func() (found []*replay.Recording) {
	for code := seed.Code(1); len(found) < sweep.Size(5, 31) && code < 1000; code++ {
		if r := botRun(code, nil); r.Outcome == view.Won {
			found = append(found, r)
		}
	}
	return found
})

func TestAWinningSprintFitsAChat(t *testing.T) {
	var lengths, turns []int
	bytes, commands := 0, 0
	for _, r := range wins() {
		lengths, turns = append(lengths, len(r.Link("https://someone.github.io/lawfall/"))), append(turns, r.Turns)
		untimed := *r
		untimed.Time, untimed.Splits = 0, nil
		bytes, commands = bytes+len(untimed.File()), commands+r.Turns
	}
	slices.Sort(lengths)
	slices.Sort(turns)
	median, perCommand := lengths[len(lengths)/2], float64(bytes)/float64(commands)
	t.Logf("%d wins: median %d turns and %d characters with timing, longest %d; %.2f bytes a command",
		len(lengths), turns[len(turns)/2], median, slices.Max(lengths), perCommand)
	if median > replay.ChatLimit || perCommand > 0.9 {
		t.Fail()
	}
}

func TestAWinVerifiesAndSplitsAtEveryStage(t *testing.T) {
	for _, played := range wins() {
		r, err := fromLink(played.Link("https://h/"))
		if err != nil {
			t.Fatal(err)
		}
		if _, err := replay.Verify(builtin(), r); err != nil {
			t.Errorf("%v: %v", r.Settings.Seed, err)
		}
		for i, name := range replay.Stages(world.Sprint) {
			if _, reached := r.Stage(i + 1); !reached {
				t.Errorf("%v has no split for %s", r.Settings.Seed, name)
			}
		}
		if last := r.Splits[len(r.Splits)-1]; last.Kind != replay.Tyrant || last.Turn != r.Turns || last.Time != r.Time {
			t.Errorf("%v ends on %+v", r.Settings.Seed, last)
		}
	}
}

func TestAForgeryIsLocated(t *testing.T) {
	honest := wins()[0]
	step := 300 + slices.IndexFunc(honest.Commands[300:], func(c game.Command) bool { return c.Verb == game.Move })
	for name, c := range map[string]struct {
		forge func(*replay.Recording)
		turn  int
	}{
		"a move":      {func(r *replay.Recording) { r.Commands[step] = game.Command{Verb: game.Wait} }, step + 1},
		"a bad verb":  {func(r *replay.Recording) { r.Commands[5] = game.Command{Verb: game.Verbs} }, 6},
		"the hash":    {func(r *replay.Recording) { r.Hash++ }, honest.Turns},
		"the outcome": {func(r *replay.Recording) { r.Outcome = view.Died }, honest.Turns},
		"a split":     {func(r *replay.Recording) { r.Splits[0].Turn-- }, honest.Splits[0].Turn},
		"the seed":    {func(r *replay.Recording) { r.Settings.Seed++ }, 1},
	} {
		r, _ := replay.FromFile(honest.File())
		c.forge(r)
		r, _ = replay.FromFile(r.File())
		var mismatch replay.Mismatch
		if _, err := replay.Verify(builtin(), r); !errors.As(err, &mismatch) || mismatch.From >= c.turn || mismatch.To < c.turn {
			t.Errorf("with %s forged at turn %d: %v", name, c.turn, err)
		}
	}
}

func TestSeekingAndGhostsAgreeWithPlay(t *testing.T) {
	var hashes []uint64
	r := botRun(wins()[0].Settings.Seed, &hashes)
	hashes = append(hashes, r.Hash)
	player, err := replay.NewPlayer(builtin(), r)
	if err != nil {
		t.Fatal(err)
	}
	ghost, _ := replay.NewGhost(builtin(), r)
	for i := range 60 {
		turn := seed.Seed(1).Nth(i).Below(r.Turns+200) - 100
		player.Seek(turn)
		if turn = max(0, min(turn, r.Turns)); player.Turn != turn || player.Game.Hash() != hashes[turn] {
			t.Fatalf("seeking turn %d gives another state, at turn %d", turn, player.Turn)
		}
		spot, ok := ghost.At(turn)
		for !ok {
			spot, ok = ghost.At(turn)
		}
		if v := player.Game.View(); spot.At != v.Hero.At || spot.Address != v.Place.Address {
			t.Fatalf("at turn %d the ghost is at %+v and the hero at %v", turn, spot, v.Hero.At)
		}
	}
	if player.Load(r.Turns + 1); player.Fault != nil {
		t.Error(player.Fault)
	}
}
