package replay_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"lawfall/game"
	"lawfall/game/run/replay"
	"lawfall/game/view"
	"lawfall/game/world"
	"lawfall/gen/grid"
)

// invent returns a recording of steps in random directions, the hardest to pack,
// with a pause before each.
func invent(turns int, pause func(*rand.Rand) time.Duration) *replay.Recording {
	random := rand.New(rand.NewPCG(1, uint64(turns)))
	r := &replay.Recording{Result: replay.Result{Settings: world.Settings{Seed: 77, Rules: world.Rules}, Turns: turns, Hash: random.Uint64()}}
	for i := range turns {
		r.Time += pause(random)
		r.Commands, r.Times = append(r.Commands, game.Command{Dir: grid.Dir(random.IntN(8))}), append(r.Times, r.Time)
		if (i+1)%replay.CheckTurns == 0 {
			r.Checks = append(r.Checks, uint16(random.Uint32()))
		}
	}
	return r
}

func upTo(most int) func(*rand.Rand) time.Duration {
	return func(r *rand.Rand) time.Duration { return time.Duration(r.IntN(most+1)) * time.Millisecond }
}

func fromLink(text string) (*replay.Recording, error) {
	link, err := world.ParseLink(text, time.Time{})
	if err != nil {
		return nil, err
	}
	return replay.FromLink(link)
}

func TestPackingLosesNothingButFractionsOfASecond(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := invent(rapid.IntRange(0, 600).Draw(t, "turns"), upTo(rapid.SampledFrom([]int{0, 3, 400, 1e8}).Draw(t, "pause")))
		for i := range want.Commands {
			if i%7 == 3 {
				aim := rapid.IntRange(-game.MaxRange, game.MaxRange)
				want.Commands[i] = game.Command{
					Verb: game.Verb(rapid.IntRange(1, int(game.Verbs)-1).Draw(t, "verb")),
					Slot: rapid.IntRange(0, 99).Draw(t, "slot"), Target: grid.Pt(aim.Draw(t, "x"), aim.Draw(t, "y")),
				}
			}
		}
		want.Claims = replay.Claims{Runner: replay.CleanName(rapid.String().Draw(t, "runner")), Origin: replay.Random, Assists: replay.Bot, Restored: true}
		want.Outcome, want.Settings.Calling = view.Won, "thief"
		want.Splits = []replay.Split{{Stage: 1, Turn: want.Turns / 2}, {Milestone: replay.Milestone{Kind: replay.Tyrant}, Turn: want.Turns, Time: want.Time}}

		link := want.Link("https://h/")
		got, err := fromLink(link)
		if err != nil || strings.ContainsAny(link[len(link)-1:], "-_") {
			t.Fatalf("%s: %v", link, err)
		}
		if diff := cmp.Diff(want, got, cmpopts.IgnoreUnexported(replay.Recording{}), cmpopts.EquateEmpty(), cmpopts.IgnoreFields(*want, "Times")); diff != "" {
			t.Fatal(diff)
		}
		for i, at := range got.Times {
			if at/time.Second != want.Times[i]/time.Second || at > want.Time {
				t.Fatalf("command %d was at %v and is now at %v", i, want.Times[i], at)
			}
		}
		if again, err := replay.FromFile(got.File()); err != nil || again.Link("https://h/") != link {
			t.Fatalf("the file gives another link: %v", err)
		}
	})
}

func TestEvenRandomStepsAreSmall(t *testing.T) {
	const turns = 3000
	bare := len(invent(turns, upTo(0)).File())
	if perStep := float64(bare) / turns; perStep > 0.9 {
		t.Errorf("%.2f bytes a step", perStep)
	}
	for _, pause := range []int{60, 400, 2000, 9000} {
		timed := invent(turns, upTo(pause))
		perSecond := float64(len(timed.File())-bare) / timed.Time.Seconds()
		t.Logf("%.2f bytes a step; pauses of up to %d ms add %.2f bytes a second", float64(bare)/turns, pause, perSecond)
		if perSecond > 1 {
			t.Errorf("timing adds %.2f bytes a second", perSecond)
		}
	}
}

func TestEveryCutAndEveryChangeIsNamed(t *testing.T) {
	run := invent(300, upTo(300))
	file, link := run.File(), run.Link("https://h/")
	for n := range file {
		if _, err := replay.FromFile(file[:n]); !errors.Is(err, replay.ErrTruncated) {
			t.Fatalf("a file cut to %d bytes: %v", n, err)
		}
		changed := []byte(string(file))
		changed[n] ^= 0x10
		if _, err := replay.FromFile(changed); err == nil {
			t.Fatalf("a change to byte %d passed", n)
		}
	}
	for n := strings.Index(link, "#replay=") + len("#replay="); n < len(link)-2; n++ {
		if _, err := fromLink(link[:n]); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Fatalf("a link cut to %d characters: %v", n, err)
		}
	}
	for text, want := range map[string]string{
		strings.Replace(link, "&v=", "&difficulty=hard&v=", 1): "altered",
		link[:100] + "AAAA" + link[104:]:                       "altered",
		link + "AAAA":                                          "altered",
		strings.Replace(link, "&v=", "&v=9", 1):                "newer",
		strings.Replace(link, "&v=", "&length=saga&v=9", 1):    "newer",
		strings.Replace(link, "replay=A", "replay=B", 1):       "newer format",
		link + strings.Repeat("A", 1e6):                        "too big",
	} {
		if _, err := fromLink(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.70s: got %v, want a message with %q", text, err, want)
		}
	}
}

func TestANameIsOneVisibleLine(t *testing.T) {
	if got := replay.CleanName(" Zoë\x1b[2J\n\u202e" + strings.Repeat("a", 40)); got != "Zoë [2J "+strings.Repeat("a", 16) {
		t.Errorf("got %q", got)
	}
}
