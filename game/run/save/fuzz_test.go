package save

import (
	"slices"
	"testing"
	"time"

	"lawfall/game"
	"lawfall/gen/grid"
)

// FuzzLog puts anything between two moves of a log.
func FuzzLog(f *testing.F) {
	first := Move{game.Command{Verb: game.Throw, Slot: 11, Target: grid.Pt(-game.MaxRange, 3)}, time.Hour, 1e12}
	second := Move{Command: game.Command{Dir: grid.West}, Played: 1e12 + 1}
	f.Add([]byte{})
	f.Add(tip{}.frame(first)[:9])
	f.Add(tip{1, 7}.frame(second))
	f.Fuzz(func(t *testing.T, noise []byte) {
		log := append(append(tip{}.frame(first), noise...), tip{}.next(first).frame(second)...)
		moves, damaged := readLog(log, tip{})
		if len(moves) < 2 || moves[0] != first || len(noise) < framedBytes && (damaged || moves[1] != second) {
			t.Fatalf("got %+v, damaged %v", moves, damaged)
		}
	})
}

func TestANameCannotLeaveTheStore(t *testing.T) {
	for _, name := range []string{"../x", "a/b", `a\b`, ".locks", "..", "", "C:x"} {
		file, _ := encode(bundle{map[string][]byte{name: {1}}})
		if _, err := Unpack(file); err == nil {
			t.Errorf("%q was imported", name)
		}
	}
}

// FuzzNotes puts anything before, between and after two notes, which must still be read.
func FuzzNotes(f *testing.F) {
	f.Add([]byte(mark + "\x01\xff\xff\xff\xff"))
	f.Add([]byte(mark[:3]))
	f.Fuzz(func(t *testing.T, noise []byte) {
		first, _ := Note("first")
		second, _ := Note("second")
		if got := ReadNotes[string](slices.Concat(noise, first, noise, second, noise)); !slices.Contains(got, "first") || !slices.Contains(got, "second") {
			t.Fatalf("got %q", got)
		}
	})
}
